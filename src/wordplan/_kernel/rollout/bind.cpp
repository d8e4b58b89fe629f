#include <cstring>

#include "binding.hpp"
#include "rollout/policy.hpp"

namespace wordplan {
namespace {

using Ints = Array<int32_t>;
using KindRow = std::tuple<double, int, bool, bool, float>;
using SquareRow = std::tuple<int, int, bool>;

std::span<const int> view(const Ints& array) { return {array.data(), array.size()}; }

// Rollouts from one position. Not for use by two threads at once.
struct Rollouts {
  Rollouts(const Book& book, const std::vector<float>& numbers, const std::vector<KindRow>& kinds,
           const std::vector<SquareRow>& rows, int width, int area_bonus, int new_timer, int turns_left,
           std::vector<int> summons)
      : setting{width, area_bonus, new_timer, {}, std::move(summons)}, start(setting, squares(rows), turns_left),
        policy(book, weights) {
    if (numbers.size() * sizeof(float) != sizeof(Weights)) throw nb::value_error("wrong number of weights");
    std::memcpy(&weights, numbers.data(), sizeof(Weights));
    for (auto [odds, extra, frozen, vowel, awkward] : kinds) setting.kinds.push_back({odds, extra, frozen, vowel, awkward});
  }

  static std::vector<Square> squares(const std::vector<SquareRow>& rows) {
    std::vector<Square> all;
    for (auto [kind, timer, frozen] : rows) all.push_back({kind, timer, frozen});
    return all;
  }

  // The game after a first word on `cells`, whose points are left to the caller.
  Game after(const std::vector<int>& cells, bool summon, uint64_t deal) const {
    Game game = start;
    game.luck = mix(deal);
    game.play(cells, {0, 0, 0});
    if (summon) game.summon();
    return game;
  }

  Setting setting;
  Weights weights;
  Game start;
  Policy policy;
};

}  // namespace

void bind_rollout(nb::module_& module) {
  nb::class_<Book>(module, "Book")
      .def("__init__", [](Book* self, Ints starts, Ints items, Ints usages, Ints multipliers, Ints bonuses,
                          Array<uint64_t> due) {
        std::vector<Variant> variants;
        for (size_t i = 0; i < usages.size(); ++i) variants.push_back({multipliers.data()[i], bonuses.data()[i], due.data()[i]});
        new (self) Book(view(starts), view(items), view(usages), std::move(variants));
      });

  nb::class_<Rollouts>(module, "Rollouts")
      .def(nb::init<const Book&, const std::vector<float>&, const std::vector<KindRow>&, const std::vector<SquareRow>&,
                    int, int, int, int, std::vector<int>>(),
           nb::keep_alive<1, 2>())
      .def("rank",
           [](Rollouts& self, size_t count) {
             std::vector<std::tuple<double, int, std::vector<int>>> plays;
             for (auto& [merit, play] : self.policy.rank(self.start, count))
               plays.emplace_back(merit, play.variant, play.cells);
             return plays;
           })
      .def("run",
           [](Rollouts& self, std::vector<int> cells, bool summon, uint64_t deal, int count, ShouldStop should_stop) {
             return interruptibly(should_stop, [&](Poll& poll) {
               std::vector<std::pair<int64_t, bool>> outcomes;
               while (count-- && !poll.spend(100)) {
                 Game game = self.after(cells, summon, deal++);
                 self.policy.play_out(game, poll, nullptr);
                 if (!poll.stopped) outcomes.emplace_back(game.final_score(), game.cleared());
               }
               return outcomes;
             });
           })
      // For the tests: the kinds on the board after the first word, then each later play likewise.
      .def("trace", [](Rollouts& self, std::vector<int> cells, bool summon, uint64_t deal) {
        Game game = self.after(cells, summon, deal);
        std::vector<std::pair<Play, std::vector<Square>>> trace{{{-1, cells}, game.squares}};
        Poll poll([] { return false; });
        self.policy.play_out(game, poll, &trace);
        std::vector<std::tuple<int, std::vector<int>, std::vector<int>>> plays;
        for (auto& [play, squares] : trace) {
          std::vector<int> kinds;
          for (auto& square : squares) kinds.push_back(square.kind);
          plays.emplace_back(play.variant, play.cells, kinds);
        }
        return plays;
      });
}

}  // namespace wordplan
