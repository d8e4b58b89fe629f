// The endgame kernel as Python sees it. Long calls let go of the GIL, and stop when asked.
#include "binding.hpp"
#include "endgame/search.hpp"
#include "endgame/sketch.hpp"

namespace wordplan {
namespace {

using Ints = Array<int32_t>;
using Longs = Array<int64_t>;

// Builds the tiles' tables. `shown` has a row for each tile and a column for each turn.
// `order` lists the tiles, those that end soonest first.
void build_stock(Stock* self, int kinds, int least_turns, Longs order, Longs kind, Longs shown,
                 Longs extra, std::vector<std::tuple<int, int, std::vector<int>>> ice) {
  Stock& stock = *new (self) Stock{least_turns, std::vector<std::vector<Copy>>(kinds),
                                   std::make_shared<std::vector<int64_t>>(to_vector(shown)), {}};
  for (auto& [tile, free_from, beside] : ice) stock.ice.push_back({tile, free_from, beside});
  const size_t turns = shown.shape(1);
  for (int tile : to_vector(order)) {
    const int64_t* shows = stock.data->data() + tile * turns;
    int end = turns;
    while (end && !shows[end - 1]) --end;
    stock.copies[kind.data()[tile]].push_back({tile, end, shows, extra.data()[tile]});
  }
}

// Builds a problem. The first four arrays are by role. Move i fills the roles
// `parts[starts[i] .. starts[i + 1])`, and the other arrays are by move.
// A move whose `fixed_turn` is 0 or more is one of a plan's given first words.
void build_problem(Problem* self, int turns, const Stock& stock, Longs kind, Longs multiplier, Array<bool> due,
                   Longs decay, Ints starts, Ints parts, Longs bonus, Ints word, Ints usage, Ints obscurity,
                   Ints fixed_turn, bool may_stop, bool no_repeats, bool one_spelling) {
  Problem problem;
  problem.turns = turns;
  problem.may_stop = may_stop, problem.no_repeats = no_repeats, problem.one_spelling = one_spelling;
  for (size_t i = 0; i < kind.size(); ++i)
    problem.roles.push_back({int(kind.data()[i]), int(multiplier.data()[i]), due.data()[i], int(decay.data()[i])});
  problem.restock(stock);
  int first_free = 0;
  for (size_t i = 0; i < bonus.size(); ++i) first_free = std::max(first_free, fixed_turn.data()[i] + 1);
  Problem::Moves given{{}, to_vector(parts)};
  std::vector<int> lasts;
  given.moves.reserve(bonus.size());
  for (size_t i = 0; i < bonus.size(); ++i) {
    const int start = starts.data()[i], size = starts.data()[i + 1] - start, fixed = fixed_turn.data()[i];
    lasts.push_back(fixed < 0 ? turns : fixed + 1);
    given.moves.push_back({{}, bonus.data()[i] * kScale, 0, start, size, fixed < 0 ? first_free : fixed,
                           word.data()[i], usage.data()[i], obscurity.data()[i]});
  }
  problem.index(std::move(given), std::move(lasts));
  new (self) Problem(std::move(problem));
}

// Copies Python's table of prices, which has a row for each turn and a column for each role.
Prices prices_of(const Problem& problem, const Longs& values) {
  if (values.size() != problem.turns * problem.roles.size()) throw nb::value_error("wrong number of prices");
  return {int(problem.roles.size()), to_vector(values)};
}

// Lays pairs out as rows (move, turn, value), for NumPy.
nb::bytes flatten(const std::vector<Pair>& pairs) {
  std::vector<int64_t> rows;
  for (auto& pair : pairs) rows.insert(rows.end(), {pair.move, pair.turn, pair.value});
  return to_bytes(rows);
}

// Returns the `count` best pairs of each turn that reach `floor`.
nb::bytes best(const Problem& problem, Longs values, size_t count, Value floor, ShouldStop should_stop) {
  auto prices = prices_of(problem, values);
  return flatten(interruptibly(should_stop, [&](Poll& poll) {
    std::vector<Pair> pairs;
    for (auto& turn : best_pairs(problem, problem.by_size, prices, 0, problem.turns, count, floor, poll))
      pairs.insert(pairs.end(), turn.begin(), turn.end());
    return pairs;
  }));
}

// Returns whether no more than `limit` pairs reach their turn's floor, and those pairs.
auto above(const Problem& problem, Longs values, Longs asked, size_t limit, ShouldStop should_stop) {
  auto prices = prices_of(problem, values);
  auto floors = to_vector(asked);
  auto pairs = interruptibly(should_stop, [&](Poll& poll) {
    return pairs_above(problem, problem.by_size, prices, 0, floors, limit, poll);
  });
  return std::pair(floors == to_vector(asked), flatten(pairs));
}

// Returns prices, by turn and role, tuned for `rounds` passes or until the bound is below `enough`.
// `required` says, by tile, whether a plan must play it.
nb::bytes better_prices(const Problem& problem, std::vector<bool> required, Longs values, int rounds, Value enough,
                        ShouldStop should_stop) {
  auto prices = prices_of(problem, values);
  return to_bytes(interruptibly(should_stop, [&](Poll& poll) {
    Rack rack(problem, required);
    ascend(rack, problem.by_size, prices, rounds, enough, poll);
    return prices.values;
  }));
}

// Plays the most promising move on each turn, never going back. Returns the moves, and the tiles of each.
auto dived(const Problem& problem, std::vector<bool> required, Longs values, ShouldStop should_stop) {
  auto prices = prices_of(problem, values);
  return interruptibly(should_stop, [&](Poll& poll) {
    Rack rack(problem, required);
    dive(rack, prices, poll);
    rack.assign(prices, problem.turns);
    return std::pair(rack.played, rack.tiles_by_turn());
  });
}

// Runs a search; `Query` in search.hpp describes the arguments.
// Returns whether it finished, its effort, and the plans as (score, moves, tiles by turn).
auto run(Search& search, const Problem& problem, Mode mode, std::vector<bool> required, Longs values,
         std::vector<int> first_moves, int64_t target, size_t keep, int64_t effort, size_t memory, bool eager,
         ShouldStop should_stop) {
  auto prices = prices_of(problem, values);
  auto [complete, spent] = interruptibly(should_stop, [&](Poll& poll) {
    Rack rack(problem, required);
    bool complete = search.run(rack, prices, {mode, first_moves, target, keep, effort, memory, eager}, poll);
    return std::pair(complete, poll.work);
  });
  std::vector<std::tuple<int64_t, std::vector<int>, std::vector<std::vector<int>>>> plans;
  for (auto& plan : search.found) plans.emplace_back(plan.score, plan.moves, plan.tiles);
  return std::tuple(complete, spent, plans);
}

// Builds the index for quick plans. Usage u is the kinds `items[starts[u] .. starts[u + 1])`, and may be
// played `uses[u]` times. `timers` has each kind's timers.
void build_sketcher(Sketcher* self, Ints starts, Ints items, Ints uses, std::vector<std::vector<int>> timers, int turns) {
  if (timers.size() > Sketcher::kMostKinds) throw nb::value_error("too many kinds");
  new (self) Sketcher({starts.data(), starts.size()}, {items.data(), items.size()}, to_vector(uses), std::move(timers), turns);
}

// Returns a quick plan as usages, keeping `width` lines of play. Each `attempt` may find another.
auto sketch(const Sketcher& self, bool clear, size_t width, uint64_t attempt, ShouldStop should_stop) {
  return interruptibly(should_stop, [&](Poll& poll) { return self.plan(clear, width, attempt, poll); });
}

}  // namespace

void bind_endgame(nb::module_& module) {
  using namespace nb::literals;
  module.attr("PRICE_SCALE") = kScale;
  module.attr("MAX_PRICE") = kMaxPrice;
  module.attr("MOST_SKETCHED_KINDS") = Sketcher::kMostKinds;

  nb::class_<Stock>(module, "Stock")
      .def("__init__", build_stock, nb::kw_only(), "kinds"_a, "least_turns"_a, "order"_a, "kind"_a, "shown"_a, "extra"_a,
           "ice"_a);

  nb::class_<Problem>(module, "KernelProblem")
      .def("__init__", build_problem, nb::kw_only(), "turns"_a, "stock"_a, "kind"_a, "multiplier"_a, "due"_a, "decay"_a,
           "starts"_a, "parts"_a, "bonus"_a, "word"_a, "usage"_a, "obscurity"_a, "fixed_turn"_a, "may_stop"_a,
           "no_repeats"_a, "one_spelling"_a)
      // Each of these three changes a copy of the problem, and returns the copy.
      .def("restocked", [](Problem copy, const Stock& stock) { return copy.restock(stock), copy; }, "stock"_a)
      .def("scoreless", [](Problem copy) { return copy.forget_scores(), copy; })
      .def("narrowed", [](Problem copy) { return copy.narrow(), copy; })
      .def("best_pairs", best, nb::kw_only(), "prices"_a, "count"_a, "floor"_a, "should_stop"_a)
      .def("pairs_above", above, nb::kw_only(), "prices"_a, "floors"_a, "limit"_a, "should_stop"_a)
      .def("better_prices", better_prices, nb::kw_only(), "required"_a, "prices"_a, "rounds"_a, "enough"_a, "should_stop"_a)
      .def("dive", dived, nb::kw_only(), "required"_a, "prices"_a, "should_stop"_a);

  nb::class_<Sketcher>(module, "KernelSketcher")
      .def("__init__", build_sketcher, nb::kw_only(), "starts"_a, "items"_a, "uses"_a, "timers"_a, "turns"_a)
      .def("plan", sketch, nb::kw_only(), "clear"_a, "width"_a, "attempt"_a, "should_stop"_a);

  nb::enum_<Mode>(module, "SearchMode")
      .value("PROVE", Mode::kProve)
      .value("GUESS", Mode::kGuess)
      .value("TIES", Mode::kTies)
      .value("ANY", Mode::kAny);

  nb::class_<Memo>(module, "Memo").def(nb::init<size_t>(), nb::kw_only(), "memory"_a);

  nb::class_<Search>(module, "KernelSearch")
      .def(nb::init<Memo&>(), "memo"_a, nb::keep_alive<1, 2>())
      .def_ro("overflowed", &Search::overflowed)
      .def("run", run, "problem"_a, "mode"_a, nb::kw_only(), "required"_a, "prices"_a, "first_moves"_a, "target"_a,
           "keep"_a, "effort"_a, "memory"_a, "eager"_a, "should_stop"_a);
}

}  // namespace wordplan
