// Finds first prices and a first plan, on positions too wide to list every pair. See explore.hpp.
#include "endgame/explore.hpp"

#include <algorithm>

namespace wordplan {
namespace {

// These were chosen by trial.
constexpr size_t kCorePerTurn = 32;  // the pairs of each turn that one look at every move adds to the core
constexpr int kStepsPerRound = 60;   // the steps on the core between two such looks
// Among over kWide moves, one look at them all takes longer than many steps. So there are only kWideLooks.
// Each adds about kShortlisted pairs, the best of each turn, to a *shortlist* that stands for all the moves.
constexpr size_t kWide = 30'000, kShortlisted = 6000;
constexpr int kWideLooks = 2;
// A dive mostly looks at the moves of the next kDiveHorizon turns alone, and takes kDiveSteps at a time.
constexpr int kDiveHorizon = 8, kDiveSteps = 25;

// A turn's best value is taken to be at least this, which saves finding it. Python has the same number.
Value hopeless(const Problem& problem) { return -30 * kScale * std::max(problem.roles.back().multiplier, 1); }

// Works out the bound at some prices, from the best pairs of each turn.
Value bound_of(Rack& rack, const std::vector<std::vector<Pair>>& by_turn, const Prices& prices, Poll& poll) {
  std::vector<Value> best, floors;
  for (auto& turn : by_turn) best.push_back(turn.empty() ? hopeless(rack.problem) : turn[0].value);
  const Value tiles = Tuner(rack, poll).tile_side(prices, rack.turn(), rack.problem.turns);
  return tiles + set_floors(best, rack.turns_owed(rack.turn()), 0, floors);
}

// The few pairs that have been among the best of their turn. Prices are tuned on these alone.
class Core {
 public:
  Core(Rack& rack, Poll& poll) : rack(rack), poll(poll), tuner(rack, poll) {}

  // Takes in the best pairs up to turn `to`. Returns the bound at these prices, which holds only if
  // that is the last turn.
  Value refresh(std::span<const int> moves, const Prices& prices, int to) {
    const Problem& problem = rack.problem;
    const auto best = best_pairs(problem, moves, prices, rack.turn(), to, kCorePerTurn, hopeless(problem), poll);
    for (auto& turn : best) pairs.insert(pairs.end(), turn.begin(), turn.end());
    if (rack.turn())
      std::erase_if(pairs, [&](auto& p) { return p.turn < rack.turn() || !problem.fits(problem.moves[p.move], rack.left); });
    auto name = [](const Pair& p) { return std::pair(p.turn, p.move); };
    std::ranges::sort(pairs, {}, name);
    pairs.erase(std::ranges::unique(pairs, {}, name).begin(), pairs.end());
    pool.assign(problem, rack.turn(), pairs);
    // Turns without a pair stay in, empty: their prices must move with the others.
    pool.ends.resize(problem.turns - rack.turn(), pool.entries.size());
    pool.best.resize(pool.ends.size());
    return bound_of(rack, best, prices, poll);
  }

  // Tunes the prices on the core alone: see Tuner::descend.
  Value tune(Prices& prices, Value drop, int steps) { return tuner.descend(pool, prices, drop, steps); }

 private:
  Rack& rack;
  Poll& poll;
  Tuner tuner;
  std::vector<Pair> pairs;
  Pool pool;
};

// Tunes the prices on the core, and then checks them on these moves. The aim, `drop`, is halved when a round
// falls well short of it and doubled when one does well. Below a sixteenth of a point, the tuning ends.
void ascend_among(Rack& rack, std::span<const int> moves, Prices& prices, int rounds, Value enough, Poll& poll) {
  Core core(rack, poll);
  Value lowest = core.refresh(moves, prices, rack.problem.turns);
  Value drop = 0;  // how far the next round tries to lower the bound: at first, half a point a tile
  for (int left : rack.left) drop += left * kScale / 2;
  while (rounds-- && !poll.stopped && lowest >= enough && drop > kScale / 16) {
    Prices trial = prices;
    Value hoped = core.tune(trial, drop, kStepsPerRound);
    if (hoped < drop / 8) {
      drop /= 2, ++rounds;  // no need to look at every move to know that this was too bold
      continue;
    }
    Value bound = core.refresh(moves, trial, rack.problem.turns);
    if (poll.stopped) break;
    if (hoped < drop / 2 || bound >= lowest) drop /= 2;
    else if (lowest - bound > drop / 2) drop = std::min(2 * drop, kMaxPrice);
    if (bound < lowest) lowest = bound, prices = std::move(trial);
  }
}

}  // namespace

std::vector<int> fitting(const Rack& rack, std::span<const int> moves) {
  const Problem& problem = rack.problem;
  const Mask have = problem.mask_of(rack.left);
  std::vector<int> kept;
  for (int number : moves) {
    const Move& move = problem.moves[number];
    if (!move.needs.within(have) || problem.lasts[number] <= rack.turn() || rack.would_repeat(number)) continue;
    if (problem.exact_masks || problem.fits(move, rack.left)) kept.push_back(number);
  }
  return kept;
}

std::vector<Value> turn_ceilings(const Rack& rack, std::span<const int> moves, const Prices& prices,
                                 Poll& poll) {
  const Problem& problem = rack.problem;
  std::vector<Value> best;
  for (auto& turn : best_pairs(problem, moves, prices, rack.turn(), problem.turns, 1, hopeless(problem), poll))
    best.push_back(turn.empty() ? hopeless(problem) : turn[0].value);
  return best;
}

void Children::prepare(const Prices& now, int end) {
  const Problem& problem = rack.problem;
  prices = &now, to = end;
  unplayed = rack.earned;
  idle.resize(problem.kinds());
  for (int kind = 0; kind < problem.kinds(); ++kind)
    unplayed += idle[kind] = rack.profit(kind, now, rack.turn() + 1, to);
  change.resize((problem.first_bit.back() + problem.most.back()) * (problem.roles.size() / problem.kinds()));
  known.assign(change.size(), false);
  poll.spend(rack.effort(to - rack.turn()));
}

HOT Value Children::tile_side(const Move& move) {
  const Problem& problem = rack.problem;
  const int turn = rack.turn(), bits = problem.first_bit.back() + problem.most.back();
  auto parts = problem.parts_of(move);
  Value sum = unplayed + move.bonus - move.decay * turn;
  for (size_t first = 0, end; first < parts.size(); first = end) {
    const int kind = problem.roles[parts[first]].kind;
    for (end = first + 1; end < parts.size() && problem.roles[parts[end]].kind == kind;) ++end;
    // A kind's parts share a multiplier, and a due one is last, so the last part names them all.
    size_t at = parts[end - 1] / problem.kinds() * bits + problem.first_bit[kind] + (end - first - 1);
    if (!known[at]) {
      for (size_t i = first; i < end; ++i) rack.add_slot(parts[i], turn);
      change[at] = rack.profit(kind, *prices, turn + 1, to) - idle[kind];
      for (size_t i = first; i < end; ++i) rack.drop_slot(kind);
      known[at] = true;
      poll.spend(10);
    }
    sum += change[at];
  }
  poll.spend(3);
  return sum;
}

// With few moves, tunes the prices among them all. With many, tunes on the shortlist and checks on them all.
void ascend(Rack& rack, std::span<const int> moves, Prices& prices, int rounds, Value enough, Poll& poll) {
  if (moves.size() <= kWide) return ascend_among(rack, moves, prices, rounds, enough, poll);
  const Problem& problem = rack.problem;
  const size_t count = std::max(kShortlisted / std::max(problem.turns - rack.turn(), 1), 4 * kCorePerTurn);
  std::vector<int> shortlist;
  Prices trial = prices;
  Value lowest = -kImpossible;
  for (int look = 0;; ++look) {
    const auto best = best_pairs(problem, moves, trial, rack.turn(), problem.turns, look < kWideLooks ? count : 1, hopeless(problem), poll);
    if (poll.stopped) return void(prices = trial);  // unchecked, but seldom worse
    if (const Value bound = bound_of(rack, best, trial, poll); bound < lowest) lowest = bound, prices = trial;
    if (look == kWideLooks || lowest < enough) return;
    for (auto& turn : best)
      for (auto& pair : turn) shortlist.push_back(pair.move);
    std::ranges::sort(shortlist);
    shortlist.erase(std::ranges::unique(shortlist).begin(), shortlist.end());
    ascend_among(rack, shortlist, trial = prices, rounds, enough, poll);
  }
}

// Plays the move that leaves the highest bound, turn after turn.
void dive(Rack& rack, Prices prices, Poll& poll) {
  const Problem& problem = rack.problem;
  Core core(rack, poll);
  Children children(rack, poll);
  for (auto moves = fitting(rack, problem.by_size); !moves.empty(); moves = fitting(rack, moves)) {
    const int turn = rack.turn();
    core.refresh(moves, prices, turn % kDiveHorizon ? std::min(turn + kDiveHorizon, problem.turns) : problem.turns);
    // Tune towards a bound that is 8 points lower, and then 2.
    for (Value drop : {8 * kScale, 2 * kScale}) core.tune(prices, drop, kDiveSteps);
    children.prepare(prices, problem.turns);
    const Value before = Tuner(rack, poll).tile_side(prices, turn, problem.turns);
    Value best = kImpossible / 2;
    int choice = -1;
    for (int number : moves) {
      const Move& move = problem.moves[number];
      if (move.first > turn || before + problem.value(move, turn, prices) <= best) continue;
      if (Value bound = children.tile_side(move); bound > best) best = bound, choice = number;
    }
    if (poll.spend(moves.size()) || choice < 0) return;
    rack.play(choice);
  }
}

}  // namespace wordplan
