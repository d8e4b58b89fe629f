// Works out the bound at some prices, and moves the prices to lower it.
//
// A *pair* is a move on a turn, and its *value* is its bonus plus the prices of the tiles that it takes. A
// *pool* holds the pairs still in question, and a turn's *floor* is the least value that is of use there.
// pricing.hpp explains the bound, and describes each public function.
#include "endgame/pricing.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace wordplan {
namespace {

constexpr int kBlock = 8;      // turns that are valued together, as one vector operation
constexpr int kBuckets = 128;  // the bands of value into which a turn's entries are sorted

// The rest were chosen by trial.
// Valuing a large pool is slow, and only the best pairs of each turn decide the bound. So prices are
// tuned on a *core* of those, and the whole pool is valued only once a round. Each round adds the best
// kEnlisted pairs of each turn to the core, and takes up to kCoreSteps steps.
constexpr size_t kEnlisted = 32;
constexpr int kRounds = 6, kCoreSteps = 40;
// A round's prices are tried on the pool only if they promise to close 1/kWorthwhile of the gap to the target.
constexpr int kWorthwhile = 6;
constexpr Value kBoldest = 16 * kScale;  // the most by which one round tries to lower the bound
constexpr float kMomentum = 0.6;         // the share of each step's direction that the next one keeps

// Calls visit(pair) where a value reaches its turn's floor; visit may raise the floors.
// Turns are valued a block at a time, from a copy of the prices laid out for that.
template <class Visit>
void scan(const Problem& problem, std::span<const int> moves, const Prices& prices, int from,
          std::vector<Value>& floors, Poll& poll, Visit visit) {
  const int turns = floors.size(), blocks = (turns + kBlock - 1) / kBlock, roles = problem.roles.size();
  std::vector<Value> laid(size_t(blocks) * roles * kBlock), highest(size_t(blocks + 1) * roles, kImpossible);
  std::vector<Value> lowest(blocks + 1, -kImpossible);
  // By block, over that block and all later ones: `highest` has each role's price, `lowest` the floor.
  for (int i = turns; i--;) {
    size_t block = i / kBlock;
    lowest[block] = std::min({lowest[block], lowest[block + 1], floors[i]});
    for (int role = 0; role < roles; ++role) {
      Value price = prices[from + i][role] - kScale * problem.roles[role].decay * (from + i);
      laid[(block * roles + role) * kBlock + i % kBlock] = price;
      Value& most = highest[block * roles + role];
      most = std::max({most, highest[(block + 1) * roles + role], price});
    }
  }
  floors.resize(blocks * kBlock, -kImpossible);
  for (int number : moves) {
    const Move& move = problem.moves[number];
    const int alive = std::min(turns, problem.lasts[number] - from);
    for (size_t block = 0; int(block * kBlock) < alive; ++block) {
      // Before every second block, see whether the move can still reach any floor.
      if (block % 2) {  // with long timers there are many turns, and the late ones are hopeless
        Value most = move.bonus;
        for (int role : problem.parts_of(move)) most += highest[block * roles + role];
        if (most < lowest[block]) break;
      }
      Value values[kBlock], below = -1;  // its sign bit stays set while every value is under its floor
      for (auto& value : values) value = move.bonus;
      for (int role : problem.parts_of(move))
#ifdef __GNUC__
#pragma GCC unroll 8
#endif
        for (int i = 0; i < kBlock; ++i) values[i] += laid[(block * roles + role) * kBlock + i];
      for (int i = 0; i < kBlock; ++i) below &= values[i] - floors[block * kBlock + i];
      for (int i = 0, at = block * kBlock; below >= 0 && i < kBlock && at < alive; ++i, ++at)
        if (values[i] >= floors[at] && from + at >= move.first) visit(Pair{number, from + at, values[i]});
      poll.spend(2);
    }
    if (poll.stopped) break;
  }
  floors.resize(turns);
}

// Orders pairs by value, the highest first, and equal ones by move so that a run repeats.
bool better(const Pair& a, const Pair& b) {
  return a.value != b.value ? a.value > b.value : a.move < b.move;
}

}  // namespace

void Pool::assign(const Problem& problem, int first_turn, const std::vector<Pair>& unsorted) {
  reset(first_turn);
  // A counting sort puts the pairs in order of turn.
  std::vector<size_t> place(problem.turns + 1);
  for (auto& pair : unsorted) ++place[pair.turn + 1];
  std::partial_sum(place.begin(), place.end(), place.begin());
  std::vector<Pair> pairs(unsorted.size());
  for (auto& pair : unsorted) pairs[place[pair.turn]++] = pair;
  entries.reserve(pairs.size());
  for (auto pair = pairs.begin();;) {
    Value most = kImpossible;
    for (; pair != pairs.end() && pair->turn == to(); ++pair) {
      const Move& move = problem.moves[pair->move];
      entries.push_back({move.needs, move.bonus - move.decay * pair->turn, pair->value, pair->move, move.start, move.size});
      most = std::max(most, pair->value);
    }
    if (!close_turn(most)) return;
  }
}

void Pool::keep_first(std::vector<int> moves) {
  if (moves.empty()) return reset(from);
  std::ranges::sort(moves);
  const auto end = entries.begin() + ends[0];
  const auto kept = std::remove_if(entries.begin(), end, [&](auto& entry) { return !std::ranges::binary_search(moves, entry.move); });
  best[0] = std::ranges::max(std::span(entries.begin(), kept), {}, &Entry::value).value;
  for (auto& turn_end : ends) turn_end -= end - kept;
  entries.erase(kept, end);
}

void Pool::sort(std::vector<Entry>& scratch) {
  for (size_t i = 1; i < ends.size(); ++i) {
    const std::span turn(entries.begin() + ends[i - 1], entries.begin() + ends[i]);
    if (turn.size() < kBuckets / 4) continue;  // so few are scanned whole
    // A counting sort puts the entries into bands of 2^shift values, within which they stay unordered.
    const Value range = best[i] - std::ranges::min(turn, {}, &Entry::value).value;
    const int shift = std::bit_width(uint64_t(range / kBuckets));
    uint32_t place[kBuckets + 1] = {};
    for (auto& entry : turn) ++place[((best[i] - entry.value) >> shift) + 1];
    std::partial_sum(place, place + kBuckets, place);
    scratch.assign(turn.begin(), turn.end());
    for (auto& entry : scratch) turn[place[(best[i] - entry.value) >> shift]++] = entry;
    grain[i] = Value(1) << shift;
  }
}

// Turns are played without gaps, so a plan takes the first n of them, for some n.
Value set_floors(std::span<const Value> best, int owed, Value needed, std::vector<Value>& floors) {
  floors.resize(best.size());
  // `floors` first holds the running sums. `most` is then the best sum of a plan that includes turn i.
  Value sum = 0, most = kImpossible;
  for (size_t i = 0; i < best.size(); ++i) floors[i] = sum += best[i];
  for (int i = best.size(); i--;) {
    if (i + 1 >= owed) most = std::max(most, floors[i]);
    floors[i] = needed - (most - best[i]);
  }
  return owed ? most : std::max<Value>(most, 0);
}

HOT std::vector<std::vector<Pair>> best_pairs(const Problem& problem, std::span<const int> moves,
                                              const Prices& prices, int from, int to, size_t count,
                                              Value floor, Poll& poll) {
  std::vector<std::vector<Pair>> heaps(to - from);
  std::vector<Value> floors(to - from, floor);
  scan(problem, moves, prices, from, floors, poll, [&](Pair pair) {
    auto& heap = heaps[pair.turn - from];
    if (heap.size() == count) std::ranges::pop_heap(heap, better), heap.pop_back();
    heap.push_back(pair);
    std::ranges::push_heap(heap, better);
    if (heap.size() == count) floors[pair.turn - from] = heap.front().value + 1;
  });
  for (auto& heap : heaps) std::ranges::sort(heap, better);
  return heaps;
}

HOT std::vector<Pair> pairs_above(const Problem& problem, std::span<const int> moves, const Prices& prices,
                                  int from, std::vector<Value>& floors, size_t limit, Poll& poll) {
  std::vector<Pair> pairs;
  scan(problem, moves, prices, from, floors, poll, [&](Pair pair) {
    pairs.push_back(pair);
    if (pairs.size() <= limit) return;
    // Too many: raise the floors until a third of them have gone.
    auto margin = [&](const Pair& p) { return p.value - floors[p.turn - from]; };
    std::vector<Value> margins;
    for (auto& p : pairs) margins.push_back(margin(p));
    std::ranges::nth_element(margins, margins.begin() + limit / 3);
    for (auto& floor : floors) floor += margins[limit / 3] + 1;
    std::erase_if(pairs, [&](auto& p) { return margin(p) < 0; });
  });
  return pairs;
}

Value Tuner::tile_side(const Prices& prices, int from, int to, Prices* supply) {
  Value sum = rack.earned;
  for (int kind = 0; kind < rack.problem.kinds(); ++kind) sum += rack.profit(kind, prices, from, to, supply);
  poll.spend(rack.effort(to - from));
  return sum;
}

HOT Value Tuner::evaluate(Pool& pool, const Prices& prices) {
  const Problem& problem = rack.problem;
  chosen.resize(pool.ends.size());
  pool.grain.assign(pool.ends.size(), -kImpossible);
  // `words` is the best sum of values over the first few turns, and `used` is how many turns make it.
  const size_t owed = rack.turns_owed(pool.from);
  Value sum = 0, words = owed ? kImpossible : 0;
  size_t used = 0;
  for (size_t i = 0; i < pool.ends.size(); ++i) {
    const Value* price = prices[pool.from + i];
    Value most = kImpossible;
    for (size_t at = pool.begin(i); at < pool.ends[i]; ++at) {
      auto& entry = pool.entries[at];
      Value value = entry.fixed;
      for (int role : std::span(&problem.parts[entry.start], entry.size)) value += price[role];
      entry.value = value;
      if (value > most) most = value, chosen[i] = entry.move;
    }
    pool.best[i] = most;
    if ((sum += most) > words && i + 1 >= owed) words = sum, used = i + 1;
  }
  poll.spend(pool.entries.size());

  // Those turns' best words demand tiles, and `tile_side` adds what the tiles would supply.
  excess.roles = prices.roles;
  excess.values.resize(prices.values.size());
  std::fill_n(excess.values.begin() + size_t(pool.from) * prices.roles, pool.ends.size() * prices.roles, 0);
  for (size_t i = 0; i < used; ++i)
    for (int role : problem.parts_of(problem.moves[chosen[i]])) --excess[pool.from + i][role];
  tiles = tile_side(prices, pool.from, pool.to(), &excess);
  return tiles + words;
}

HOT void Tuner::filter(Pool& pool, Value target) {
  set_floors(pool.best, rack.turns_owed(pool.from), target - tiles, floors);
  size_t kept = 0, at = 0, turns = 0;
  for (; turns < floors.size() && floors[turns] <= pool.best[turns]; pool.ends[turns++] = kept)
    for (; at < pool.ends[turns]; ++at) {
      pool.entries[kept] = pool.entries[at];
      kept += pool.entries[at].value >= floors[turns];
    }
  pool.entries.resize(kept);
  pool.ends.resize(turns);
  pool.best.resize(turns);
  pool.grain.resize(turns);
}

// Adds the best few of each of the pool's turns to the core.
void Tuner::enlist(const Pool& pool) {
  larger.reset(pool.from);
  auto& entries = larger.entries;
  for (size_t i = 0; i < pool.ends.size(); ++i) {
    const size_t first = entries.size();
    Value floor = kImpossible;
    // Cuts this turn's new entries down to the best kEnlisted.
    auto trim = [&] {
      if (entries.size() <= first + kEnlisted) return;
      std::ranges::nth_element(std::span(entries).subspan(first), std::span(entries).begin() + first + kEnlisted,
                               [](auto& a, auto& b) { return std::pair(a.value, b.move) > std::pair(b.value, a.move); });
      floor = entries[first + kEnlisted].value;
      entries.resize(first + kEnlisted);
    };
    for (size_t at = pool.begin(i); at < pool.ends[i]; ++at) {
      if (pool.entries[at].value <= floor) continue;
      entries.push_back(pool.entries[at]);
      if (entries.size() == first + 3 * kEnlisted) trim();
    }
    trim();
    // Add the turn's old core, and drop the moves that are now there twice.
    if (i < core.ends.size()) entries.insert(entries.end(), core.entries.begin() + core.begin(i), core.entries.begin() + core.ends[i]);
    const std::span turn = std::span(entries).subspan(first);
    std::ranges::sort(turn, {}, &Pool::Entry::move);
    entries.resize(entries.size() - std::ranges::unique(turn, {}, &Pool::Entry::move).size());
    larger.close_turn(0);
  }
  std::swap(core, larger);
  poll.spend(pool.entries.size() / 4);
}

Value Tuner::descend(Pool& pool, Prices& prices, Value drop, int steps) {
  Prices trial = prices;
  restart();
  const Value start = evaluate(pool, trial), aim = start - drop;
  Value lowest = start, now = start;
  // Getting three quarters of the way is enough.
  while (steps-- && now > aim + drop / 4 && !poll.stopped && step(pool, trial, now - aim))
    if ((now = evaluate(pool, trial)) < lowest) lowest = now, prices = trial;
  return start - lowest;
}

bool Tuner::settle(Pool& pool, Prices& prices, Value target, size_t small) {
  tiles = tile_side(prices, pool.from, pool.to());
  Value lowest = bound(pool), drop = std::min(lowest - target + kScale, kBoldest);
  bool valued = true;  // whether the pool's values are those at `prices`
  core.reset(pool.from);
  enlist(pool);
  for (int round = 0; round < kRounds && !poll.stopped && pool.entries.size() >= small; ++round) {
    Prices hopeful = prices;
    const Value gain = descend(core, hopeful, drop, kCoreSteps);
    // The core promises at least what the pool would give.
    if (gain < (lowest - target) / kWorthwhile) {
      if ((drop /= 2) < (lowest - target) / kWorthwhile) break;
      continue;
    }
    const Value now = evaluate(pool, hopeful);
    if (now < target) return false;
    filter(pool, target);
    if (pool.ends.empty()) return false;
    enlist(pool);
    if (gain < drop / 2 || now >= lowest) drop /= 2;
    if ((valued = now < lowest)) lowest = now, prices = std::move(hopeful);
    drop = std::min(drop, lowest - target + kScale);
  }
  if (valued) tiles = tile_side(prices, pool.from, pool.to());
  return (valued ? bound(pool) : evaluate(pool, prices)) >= target;
}

// A role's price is its price on the last turn plus a premium for each deadline ahead. Stepping in
// those terms moves all its turns together, which converges far sooner than one price at a time.
HOT bool Tuner::step(const Pool& pool, Prices& prices, Value drop) {
  const Problem& problem = rack.problem;
  const int roles = prices.roles, from = pool.from;
  // Gives the turn from which a role's prices no longer matter.
  auto end_of = [&](const Role& role) {
    return rack.turn() && !rack.left[role.kind] ? from : std::min(pool.to(), problem.ends[role.kind]);
  };
  if (std::exchange(fresh, false)) direction.clear();
  direction.resize(std::max(direction.size(), pool.ends.size() * roles));

  // Find the direction: the unmet demand up to each turn, with momentum. No push may make a steady kind
  // cheaper on a turn than on the next.
  float norm = 0;
  for (int role = 0; role < roles; ++role) {
    const bool alone = problem.roles[role].due, steady = problem.steady[problem.roles[role].kind];
    Value demand = 0;
    for (int turn = from, end = end_of(problem.roles[role]); turn < end; ++turn) {
      demand = (alone ? 0 : demand) - excess[turn][role];
      float& push = direction[(turn - from) * roles + role];
      push = kMomentum * push + demand;
      if (!alone && steady && turn + 1 < end && push > 0 && prices[turn][role] <= prices[turn + 1][role]) push = 0;
      norm += push * push;
    }
  }
  if (norm < 0.01f) return false;  // next to no direction is left

  // Take Polyak's step, which would lower a linear bound by just `drop`. It goes from the last turn back.
  const float length = std::min<float>(drop / norm, kMaxPrice);
  for (int role = 0; role < roles; ++role) {
    Value later = 0, was_later = 0;
    for (int end = end_of(problem.roles[role]), turn = end - 1; turn >= from; --turn) {
      Value& price = prices[turn][role];
      Value change = length * direction[(turn - from) * roles + role], premium = price - was_later;
      was_later = price;
      if (problem.roles[role].due || turn + 1 == end) price -= change;
      else if (!problem.steady[problem.roles[role].kind]) price = later + premium - change;
      else price = later + std::max(premium - change, std::min<Value>(premium, 0));
      later = price = std::clamp(price, -kMaxPrice, kMaxPrice);
    }
  }
  return true;
}

}  // namespace wordplan
