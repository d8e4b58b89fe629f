// Offers the rollouts to Python. midgame/rollouts.py, setting.py and word_index.py are the callers.
//
// A *rollout* is a sampled game, and a *deal* is the number that seeds its hidden letters. The glossary is in
// alphabear/midgame/__init__.py. game.hpp, word_index.hpp and policy.hpp describe the classes offered here.
#include <nanobind/stl/array.h>
#include <nanobind/stl/optional.h>

#include <cstring>

#include "binding.hpp"
#include "rollout/policy.hpp"

namespace wordplan {
namespace {

using namespace nb::literals;
using Ints = Array<int32_t>;

std::span<const int> view(const Ints& array) { return {array.data(), array.size()}; }

// Reads a struct that holds nothing but floats.
template <class Floats>
void read_floats(Floats& into, const Array<float>& numbers) {
  if (numbers.nbytes() != sizeof(Floats)) throw nb::value_error("wrong number of weights");
  std::memcpy(&into, numbers.data(), sizeof(Floats));
}

// Returns a copy of a game on one deal, after a first step. With `summon`, the bears' summons follow it.
Game after(Game game, const Step& first, bool summon, uint64_t deal) {
  game.deal = deal, game.rolls = mix(~deal), game.summons_next = summon;
  game.take(first);
  return game;
}

// Python looks the members up by its own names for them, so the two sides cannot drift apart.
void bind_enums(nb::module_& module) {
  nb::enum_<NoTile>(module, "NoTile", nb::is_arithmetic())
      .value("HIDDEN", kHidden).value("CLEARED", kCleared).value("STONE", kStone).value("VOID", kVoid);
  nb::enum_<Special>(module, "HiddenKind")
      .value("PLAIN", kPlain).value("NUMBERED", kNumbered).value("SUN", kSun).value("MOON", kMoon).value("EGG", kEgg)
      .value("DICE", kDice).value("MEGAPHONE", kMegaphone).value("BULB", kBulb).value("KEY", kKey).value("LOCK", kLock);
  nb::enum_<Do>(module, "ActionDoes")
      .value("ADD", kAdd).value("DOUBLE", kDouble).value("STOP", kStop).value("SCORE", kScore).value("SWAP", kSwap)
      .value("COPY", kCopy).value("BREAK", kBreak).value("REVEAL", kReveal).value("SUMMON", kSummon).value("REROLL", kReroll);
  nb::enum_<To>(module, "ActionReach")
      .value("TILE", kTile).value("ROW", kRow).value("COLUMN", kColumn).value("CROSS", kCross).value("ALL", kAll).value("DUE", kDue);
}

// Offers the plain records in which Python describes a level, a game and a step.
void bind_records(nb::module_& module) {
  nb::class_<Square>(module, "KernelSquare")
      .def(nb::init<int, int, bool, bool, Special, int>(), "kind"_a, "timer"_a = 0, "frozen"_a = false, "iced"_a = false,
           "special"_a = kPlain, "bonus"_a = 0)
      .def_ro("kind", &Square::kind).def_ro("timer", &Square::timer).def_ro("frozen", &Square::frozen)
      .def_ro("iced", &Square::iced).def_ro("special", &Square::special);
  nb::class_<Kind>(module, "TileKind")
      .def(nb::init<double, int, bool, bool, float, int>(), "odds"_a, "extra_timer"_a, "frozen"_a, "vowel"_a, "awkward"_a,
           "letter"_a);
  nb::class_<Action>(module, "BearAction")
      .def(nb::init<Do, To, int, int, std::vector<int>, bool>(), "does"_a, "reach"_a, "amount"_a, "wait"_a, "letters"_a,
           "keeps_own_letters"_a);
  nb::class_<Use>(module, "ActionUse")
      .def(nb::init<int, int, int>(), "action"_a, "cell"_a, "other"_a)
      .def_ro("action", &Use::action).def_ro("cell", &Use::cell).def_ro("other", &Use::other);
  nb::class_<Step>(module, "GameStep")
      .def(nb::init<std::vector<int>, int64_t, int, std::optional<Use>>(), "cells"_a, "score"_a, "variant"_a = -1,
           "use"_a = nb::none())
      .def_ro("cells", &Step::cells).def_ro("score", &Step::score).def_ro("variant", &Step::variant).def_ro("use", &Step::use);
  nb::class_<Setting>(module, "KernelSetting")
      .def(nb::init<int, int, int, int, int, int, int, std::vector<int>, std::vector<int64_t>, bool, std::vector<Kind>,
                    std::vector<int>, std::vector<Action>, float, double, float, std::array<float, kSupplyTraits>>(),
           "width"_a, "new_timer"_a, "max_timer"_a, "timer_points"_a, "sun"_a, "moon"_a, "bulb_reach"_a, "faces"_a,
           "by_area"_a, "every_rectangle"_a, "kinds"_a, "summons"_a, "actions"_a, "richness"_a, "needed"_a,
           "clearing"_a, "supply_traits"_a);
  nb::class_<Game>(module, "KernelGame")
      .def(nb::init<const Setting&, std::vector<Square>, int, std::vector<int>>(), "setting"_a, "squares"_a, "turns_left"_a,
           "uses"_a, nb::keep_alive<1, 2>());
}

// Offers the trie of sets of letters, and the index that adds a team's gifts to it.
void bind_word_index(nb::module_& module) {
  module.def("lay_out_letter_sets",
             [](Ints starts, Ints items) {
               const auto [followers, node_of] = LetterSets::lay_out(view(starts), view(items));
               return std::pair(to_bytes(followers), to_bytes(node_of));
             },
             "starts"_a, "items"_a);
  nb::class_<LetterSets>(module, "LetterSets")
      .def("__init__",
           [](LetterSets* self, Array<uint64_t> followers, Ints ends) {
             new (self) LetterSets({followers.data(), followers.size()}, view(ends));
           },
           "followers"_a, "ends"_a)
      .def("__len__", [](LetterSets& self) { return self.starts.size() - 1; });
  nb::class_<WordIndex>(module, "WordIndex")
      .def("__init__",
           [](WordIndex* self, const LetterSets& sets, std::vector<std::tuple<int, std::optional<uint64_t>, Ints>> given,
              std::vector<double> odds) {
             std::vector<WordBear> bears;
             for (auto& [multiplier, due_kinds, points] : given) bears.push_back({multiplier, due_kinds, view(points)});
             new (self) WordIndex(sets, bears, odds);
           },
           "sets"_a, "bears"_a, "odds"_a, nb::keep_alive<1, 2>())
      .def("word", [](WordIndex& self, size_t variant) { return self.variants.at(variant).word; }, "variant"_a);
}

// Offers the policy, with its weights and network, and the ways to play games with it.
void bind_policy(nb::module_& module) {
  nb::class_<Network>(module, "Network")
      .def("__init__", [](Network* self, Array<float> numbers) { read_floats(*new (self) Network, numbers); }, "numbers"_a);
  nb::class_<Weights>(module, "PolicyWeights")
      .def("__init__", [](Weights* self, Array<float> numbers) { read_floats(*new (self) Weights, numbers); }, "numbers"_a);
  nb::class_<Policy>(module, "Policy")
      .def(nb::init<const WordIndex&, const Weights&, const Network*>(), "index"_a, "weights"_a, "network"_a.none(),
           nb::keep_alive<1, 2>(), nb::keep_alive<1, 4>())
      .def("appraises", &Policy::appraises, "game"_a)
      .def("rank", &Policy::rank, "game"_a, "count"_a)
      // Does `play_for` after a first step on `count` deals from `deal` on, or on fewer if it is stopped.
      .def("run",
           [](Policy& self, const Game& start, Step first, bool summon, int words, uint64_t deal, int count, ShouldStop should_stop) {
             return interruptibly(should_stop, [&](Poll& poll) {
               std::vector<std::pair<double, double>> outcomes;
               // Each game is charged some effort of its own, so that even games with no move can be stopped.
               while (count-- && !poll.spend(100)) {
                 Game game = after(start, first, summon, deal++);
                 if (const auto outcome = self.play_for(game, words, poll); !poll.stopped) outcomes.push_back(outcome);
               }
               return outcomes;
             });
           },
           "start"_a, "first"_a, "summon"_a, "words"_a, "deal"_a, "count"_a, "should_stop"_a)
      // Plays a whole game with these kinds under its cells. Returns its score, and whether it cleared.
      .def("play_deal",
           [](Policy& self, Game game, std::vector<int> dealt, uint64_t rolls) {
             game.dealt = dealt, game.rolls = mix(rolls), game.summons_next = true;
             return interruptibly(nb::none(), [&](Poll& poll) { return self.play_for(game, 0, poll); });
           },
           "start"_a, "dealt"_a, "rolls"_a)
      // Lists the steps of the game that `run` plays on one deal, from the first, each with the squares after it.
      .def("trace",
           [](Policy& self, const Game& start, Step first, bool summon, uint64_t deal) {
             Game game = after(start, first, summon, deal);
             std::vector<Event> trace{{first, game.squares}};
             Poll poll([] { return false; });
             self.play_out(game, poll, &trace);
             return trace;
           },
           "start"_a, "first"_a, "summon"_a, "deal"_a)
      // Returns the rows of `Policy::study` for one deal, on which the open tiles get new letters too.
      .def("study",
           [](Policy& self, const Game& start, uint64_t deal) {
             Game game = after(start, {}, false, mix(deal));
             for (int cell : game.open) game.squares[cell].kind = game.draw_kind();
             std::vector<float> rows;
             Poll poll([] { return false; });
             self.study(game, rows, poll);
             return to_bytes(rows);
           },
           "start"_a, "deal"_a);
}

}  // namespace

void bind_exact_search(nb::module_& module);  // in exact.cpp

void bind_rollout(nb::module_& module) {
  for (auto bind : {bind_enums, bind_records, bind_word_index, bind_policy, bind_exact_search}) bind(module);
}

}  // namespace wordplan
