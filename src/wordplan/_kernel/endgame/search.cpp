// Searches for plans a word a turn, dropping the lines that the prices rule out. See search.hpp.
//
// A *node* stands for the words played so far, which the *rack* keeps. Its *pool* has the *pairs*, each a
// move on a turn, that could still be in a plan that reaches the *target* score. Its *bound* is each later
// turn's best value at some prices, plus the *tiles' side*: see pricing.hpp. A *child* is a word that could
// come next. A proof goes depth first (`expand`), and a *guess* keeps only the best few lines (`beam`).
#include "endgame/search.hpp"

#include <algorithm>
#include <utility>

#include "endgame/dealer.hpp"

namespace wordplan {
namespace {

// Estimates of memory. The first pool is held as a list of pairs, a sorted copy and entries, and its
// children need room too.
constexpr size_t kBytesAPair = 128, kLineBytes = 1000;

// The rest were chosen by trial.
// A guess cannot afford every pair. It starts from the best kGuessPairs, and one more for each
// kEffortAPair of its effort. When a turn's effort runs out, it keeps one line in kBeamSift.
constexpr size_t kGuessPairs = 20'000, kEffortAPair = 200, kBeamSift = 3;
// The prices were made for the whole game, so a search of an ending first tunes them this many rounds.
constexpr int kEndingRounds = 6;
// Tuning the prices again at a node shrinks its pool, but takes time. It pays on pools of kTuneFrom
// pairs or more, and with more than kForced words to choose from. It goes on for at most kMaxSteps,
// while every kPatience steps shrink the pool to kGain of its size.
constexpr size_t kTuneFrom = 100, kForced = 4, kMaxSteps = 20, kPatience = 4;
constexpr float kGain = 0.9;
// A step aims half a point below the target, or below kStepReach under the lowest bound so far if that is
// nearer. It is then made kOvershoot times as long.
constexpr Value kStepReach = 4 * kScale;
constexpr float kOvershoot = 1.5;
// A pool of kCoreFrom pairs is too large to value at every step, so it is tuned on its core until
// it is down to kSettled.
constexpr size_t kCoreFrom = 3000, kSettled = 1500;
// Probing tries each next word before any tuning, and drops those that lead nowhere. It pays where the
// pool has kPairsAProbe pairs or more for each such word, as it often has on a board with bears.
constexpr size_t kPairsAProbe = 32;
constexpr size_t kSortFrom = 8;  // sorting a pool pays once so many children will scan it

}  // namespace

const Value* Memo::find(const Key& key) const {
  auto& entry = entries[key.a & (entries.size() - 1)];
  return entry.key == key ? &entry.ceiling : nullptr;
}

void Memo::store(const Key& key, Value ceiling) {
  // The table doubles once a quarter of it is used, if there is room for the old and the new one together.
  if (++stored > entries.size() / 4 && 3 * entries.size() * sizeof(Entry) <= memory) {
    std::vector<Entry> larger(entries.size() * 2);
    for (auto& entry : entries)
      if (entry.key != Key{}) larger[entry.key.a & (larger.size() - 1)] = entry;
    entries = std::move(larger);
  }
  entries[key.a & (entries.size() - 1)] = {key, ceiling};
}

// One run of a search, with all that it needs only while it runs.
class Search::Run {
 public:
  Run(Search& search, Rack& rack, const Query& query, Poll& poll)
      : search(search), problem(rack.problem), rack(rack), query(query), poll(poll), tuner(rack, poll),
        children(rack, poll), dealer(rack, poll), target(query.target * kScale) {}

  // Makes the first pool and searches it. Says whether nothing was skipped.
  bool start(Prices prices) {
    for (int move : query.first_moves) play(move);
    auto moves = fitting(rack, problem.by_size);
    if (!query.first_moves.empty()) ascend(rack, moves, prices, kEndingRounds, target, poll);
    // List the pairs that reach their turn's floor. If they are too many, `pairs_above` raises the floors.
    std::vector<Value> floors;
    auto best = turn_ceilings(rack, moves, prices, poll);
    set_floors(best, owed(), target - tuner.tile_side(prices, rack.turn(), problem.turns), floors);
    for (size_t i = 0; i < floors.size(); ++i)
      if (floors[i] > best[i]) floors.resize(i);
    const auto asked = floors;
    const size_t room = query.memory / kBytesAPair + 1;
    const size_t limit = guessing ? std::min<size_t>(kGuessPairs + query.effort / kEffortAPair, room / 2 + 1) : room;
    auto pairs = pairs_above(problem, moves, prices, rack.turn(), floors, limit, poll);
    search.overflowed = floors != asked;
    // The first word must take every required tile that is about to turn to stone.
    std::erase_if(pairs, [&, due = rack.due()](const Pair& pair) {
      return pair.turn == rack.turn() && !(due && due->within(problem.moves[pair.move].needs));
    });
    if (poll.stopped || (search.overflowed && !guessing)) return false;

    Node& root = nodes.emplace_back();
    root.pool.assign(problem, rack.turn(), std::exchange(pairs, {}));
    root.prices = std::move(prices);
    root.prices.values.resize(size_t(root.pool.to()) * root.prices.roles);
    deadline = poll.work + query.effort;
    record();
    if (root.pool.ends.empty()) return !guessing;
    if (guessing) beam(std::move(root));
    else expand(0);
    return !gave_up() && !search.overflowed && !guessing;
  }

 private:
  // A word that could be played next.
  struct Child {
    Value bound, tiles;  // the ceiling on plans that go on with it, and the tiles' side of that
    int move;
  };
  // What the search keeps for one node.
  struct Node {
    Pool pool;
    Prices prices;
    std::vector<Child> children;
    Value bound = 0;       // as of the last `reprice`
    size_t most_bytes = 0;  // a vector that shrinks gives no memory back

    size_t bytes() const {
      return pool.entries.size() * sizeof(Pool::Entry) + pool.ends[0] * sizeof(Child) + prices.values.size() * sizeof(Value);
    }
  };

  // Gives the size of pool from which a short cut is taken: any size, if the tests ask for that.
  size_t from(size_t size) const { return query.eager ? 1 : size; }
  // Counts the turns that a plan must still play.
  int owed() const { return rack.turns_owed(rack.turn()); }
  bool gave_up() const { return poll.stopped || poll.work > deadline || (search.overflowed && !guessing); }

  void play(int move) {
    rack.play(move);
    obscurity += problem.moves[move].obscurity;
  }

  void undo() {
    obscurity -= problem.moves[rack.played.back()].obscurity;
    rack.undo();
  }

  // Keeps the plan that ends here, if it is good enough. Returns a ceiling on its score.
  Value record() {
    if (owed() || !rack.must_use().within({})) return kImpossible;
    Value total = rack.earned;
    for (int kind = 0; kind < problem.kinds(); ++kind) total += rack.final_profit(kind);
    poll.spend(rack.effort(0));
    if (total < target) return total;

    Found plan{total / kScale, obscurity, 0, rack.played, {}};
    for (int move : plan.moves) plan.signature += mix(problem.moves[move].usage);
    auto rank = [](const Found& f) { return std::pair(-f.score, f.obscurity); };
    auto& found = search.found;
    // A *twin* differs only in order, anagrams or copies, and just the better of the two is kept.
    auto twin = std::ranges::find(found, plan.signature, &Found::signature);
    if (twin != found.end() && rank(*twin) <= rank(plan)) return total;
    // With several kept, a game that is not over would take a real plan's place.
    const Value dealt = dealer.best(target, query.keep > 1 && !problem.may_stop);
    plan.score = dealt / kScale;
    if (dealt == kImpossible || (twin != found.end() && rank(*twin) <= rank(plan))) return total;
    plan.tiles = dealer.tiles;
    if (twin != found.end()) found.erase(twin);
    auto place = std::ranges::upper_bound(found, rank(plan), {}, rank);
    found.insert(place, std::move(plan));
    if (found.size() > query.keep) found.pop_back();
    if (found.size() == query.keep) target = (found.back().score + !ties) * kScale;
    if (query.mode == Mode::kAny) deadline = -1;  // one plan is enough, so this ends the search
    return total;
  }

  // Says whether every plan from here would lose a tie with the worst one kept.
  bool too_obscure(Value bound) const {
    return ties && search.found.size() == query.keep && bound < target + kScale &&
           obscurity >= search.found.back().obscurity;
  }

  // Searches on from `child`, which has just been played. Returns a ceiling on the plans that begin so.
  Value visit(size_t depth, const Child& child) {
    if (too_obscure(child.bound)) return target;
    const Key key = rack.key(search.salt);
    if (auto known = search.memo.find(key); known && rack.earned + *known < target) return kImpossible;
    Value ceiling = child.tiles >= target ? record() : kImpossible;
    if (nodes.size() == depth) nodes.emplace_back();
    if (narrow(nodes[depth - 1].pool, nodes[depth].pool, child.tiles) &&
        thaws(nodes[depth].pool, nodes[depth - 1].prices)) {
      nodes[depth].prices = nodes[depth - 1].prices;
      ceiling = std::max(ceiling, expand(depth));
    }
    ceiling = std::max(ceiling, target - kScale);  // what was pruned may score up to a point under the target
    if (!gave_up()) search.memo.store(key, ceiling - rack.earned);
    return ceiling;
  }

  // Calls keep(entry) for each of the parent's entries on a turn that still fits the tiles and reaches
  // the floor, which `keep` may raise.
  template <class Keep>
  void scan(const Pool& parent, size_t turn, const Value& floor, Keep keep) {
    const Mask have = this->have, wanted = turn == 1 ? due : Mask{};
    const auto *first = &parent.entries[parent.ends[turn - 1]], *entry = first;
    const auto* end = first + (parent.ends[turn] - parent.ends[turn - 1]);
    for (const Value grain = parent.grain[turn]; entry < end && entry->value + grain > floor; ++entry)
      if (entry->needs.within(have) & wanted.within(entry->needs) & (entry->value >= floor))
        if ((problem.exact_masks || problem.fits(problem.moves[entry->move], rack.left)) && !rack.would_repeat(entry->move))
          keep(*entry);
    poll.spend((entry - first) / 6 + 5);
  }

  // Says whether the target may still be in reach, judging only by each later turn's best pair, which
  // is quick to find. Sets `have`, `due`, `tops` and `floors`.
  HOT bool goes_on(const Pool& parent, Value tiles) {
    const auto pressing = rack.due();
    if (!pressing) return false;
    due = *pressing, have = problem.mask_of(rack.left);
    set_floors(std::span(parent.best).subspan(1), owed(), target - tiles, floors);
    tops.clear();
    // What one turn's best pair has lost since the parent, the later turns must make up.
    for (Value shortfall = 0; tops.size() < floors.size();) {
      const size_t turn = tops.size() + 1;
      const Value least = floors[turn - 1] + shortfall;
      Value floor = least;
      scan(parent, turn, floor, [&](auto& entry) { floor = entry.value + 1; });
      if (floor == least) break;
      tops.push_back(floor - 1);
      shortfall += parent.best[turn] - tops.back();
    }
    set_floors(tops, owed(), target - tiles, floors);
    return !tops.empty() && floors[0] <= tops[0];
  }

  // Fills `pool` with the parent's later pairs that still fit and could be in a plan that reaches the
  // target. Says whether such a plan may exist.
  HOT bool narrow(const Pool& parent, Pool& pool, Value tiles) {
    if (!goes_on(parent, tiles)) return false;
    Mask covered;
    pool.reset(parent.from + 1);
    for (size_t i = 0; i < tops.size() && floors[i] <= tops[i]; ++i) {
      scan(parent, i + 1, floors[i], [&](auto& entry) { pool.entries.push_back(entry), covered |= entry.needs; });
      pool.close_turn(tops[i], parent.grain[i + 1]);
    }
    poll.spend(pool.entries.size() / 2);
    return rack.must_use().within(covered);
  }

  // Drops the next words that lead nowhere. With few of them, that costs far less than pricing.
  void probe(Node& node) {
    list_children(node);
    std::erase_if(node.children, [&](const Child& child) {
      rack.play(child.move);
      const bool may_end = child.tiles >= target && rack.must_use().within({});
      const bool dead = !may_end && !goes_on(node.pool, child.tiles);
      rack.undo();
      return dead;
    });
    std::vector<int> alive;
    for (auto& child : node.children) alive.push_back(child.move);
    node.pool.keep_first(alive);
  }

  // Says whether the words so far can keep to the ice, with the pool's words still reaching the target.
  bool thaws(const Pool& pool, const Prices& prices) {
    return problem.ice.empty() || dealer.possible(prices, pool.to(), target - set_floors(pool.best, owed(), 0, floors));
  }

  // Tunes the prices for what is left, and says whether the target may still be in reach. Every set of
  // prices that is tried rules out some more pairs.
  bool reprice(Node& node) {
    Pool& pool = node.pool;
    if (pool.entries.size() >= from(kCoreFrom) && !tuner.settle(pool, node.prices, target, from(kSettled))) return false;
    if (pool.entries.size() >= kCoreFrom) return node.bound = tuner.bound(pool), true;
    tuner.restart();
    size_t size_at_progress = pool.entries.size();
    Value lowest = -kImpossible;
    for (size_t steps = 0, idle = 0;; ++steps) {
      const Value bound = tuner.evaluate(pool, node.prices);
      if (bound < target) return false;
      tuner.filter(pool, target);
      if (pool.ends.empty()) return false;
      if (bound < lowest) lowest = bound, best_prices = node.prices;
      if (pool.entries.size() < size_at_progress * kGain) size_at_progress = pool.entries.size(), idle = 0;
      const Value drop = (std::min(bound - target, bound - lowest + kStepReach) + kScale / 2) * kOvershoot;
      const bool done = pool.entries.size() < kTuneFrom || steps == kMaxSteps || ++idle > kPatience || poll.stopped;
      if (done || !tuner.step(pool, node.prices, drop)) {
        if (bound > lowest) tuner.evaluate(pool, node.prices = best_prices);
        node.bound = lowest;
        return true;
      }
    }
  }

  // Lists the next moves that could reach the target, the most promising first.
  void list_children(Node& node) {
    const Pool& pool = node.pool;
    const Value later = set_floors(std::span(pool.best).subspan(1), rack.turns_owed(rack.turn() + 1), 0, floors);
    children.prepare(node.prices, pool.to());
    node.children.clear();
    for (size_t at = 0; at < pool.ends[0]; ++at) {
      const int move = pool.entries[at].move;
      if (Value tiles = children.tile_side(problem.moves[move]); tiles + later >= target)
        node.children.push_back({tiles + later, tiles, move});
    }
    std::ranges::sort(node.children, {}, [](auto& c) { return std::pair(-c.bound, c.move); });
    if (node.children.size() >= from(kSortFrom) && pool.ends.size() > 1 && pool.grain[1] == -kImpossible) {
      node.pool.sort(spare);
      poll.spend(pool.entries.size());
    }
  }

  // Guesses turn by turn: prices as many continuations as the effort allows, and keeps the best.
  void beam(Node root) {
    struct Line {
      std::vector<int> moves;
      Node node;
    };
    auto follow = [&](const Line& line) {
      while (rack.turn()) undo();
      for (int move : line.moves) play(move);
    };
    std::deque<Line> lines{{rack.played, std::move(root)}};
    Memo met(query.memory / 8);  // the most earned in each state, so that a worse way to it is dropped
    while (!lines.empty() && !poll.stopped) {
      std::vector<std::pair<const Line*, Child>> queue;
      for (auto& line : lines) {
        follow(line);
        list_children(line.node);
        for (auto& child : line.node.children) queue.emplace_back(&line, child);
      }
      std::ranges::stable_sort(queue, {}, [](auto& next) { return -next.second.bound; });
      std::deque<Line> longer;
      size_t bytes = 0;
      deadline = poll.work + query.effort;
      for (auto& [line, child] : queue) {
        if (gave_up() && (poll.stopped || !longer.empty())) break;
        if (child.bound < target) break;
        follow(*line);
        play(child.move);
        poll.spend(100);
        if (auto earned = met.find(rack.key()); earned && *earned >= rack.earned) continue;
        met.store(rack.key(), rack.earned);
        if (child.tiles >= target) record();
        Node node{{}, line->node.prices, {}, child.bound};
        if (!narrow(line->node.pool, node.pool, child.tiles) || !thaws(node.pool, node.prices) || !reprice(node))
          continue;
        node.pool.entries.shrink_to_fit();
        // This turn's lines, the next turn's and the queue must all fit.
        if ((bytes += node.bytes() + kLineBytes) > query.memory / 4) deadline = 0;
        longer.push_back({rack.played, std::move(node)});
      }
      std::ranges::stable_sort(longer, {}, [](auto& line) { return -line.node.bound; });
      if (gave_up()) longer.resize((longer.size() + kBeamSift - 1) / kBeamSift);
      lines = std::move(longer);
    }
  }

  // Searches every continuation of a node, and returns a ceiling on them.
  Value expand(size_t depth) {
    Node& node = nodes[depth];
    const Pool& pool = node.pool;
    if (node.bytes() > node.most_bytes) nodes_bytes += node.bytes() - node.most_bytes, node.most_bytes = node.bytes();
    if (nodes_bytes + node.bytes() > query.memory) return search.overflowed = true, kImpossible;
    if (pool.ends[0] * from(kPairsAProbe) < pool.entries.size()) probe(node);
    if (pool.ends.empty()) return kImpossible;
    const bool forced = pool.ends[0] <= kForced;  // its children will price what is left
    if (((pool.entries.size() >= from(kTuneFrom) && !forced) || !depth) && !reprice(node)) return kImpossible;

    list_children(node);
    Value ceiling = kImpossible;
    for (const Child& child : node.children) {
      if (child.bound < target || gave_up()) break;
      play(child.move);
      poll.spend(50);
      ceiling = std::max(ceiling, visit(depth + 1, child));
      undo();
    }
    return ceiling;
  }

  Search& search;
  const Problem& problem;
  Rack& rack;
  const Query& query;
  const bool guessing = query.mode == Mode::kGuess, ties = query.mode == Mode::kTies;
  Poll& poll;
  Tuner tuner;
  Children children;
  Dealer dealer;
  Value target;          // the least score that is still of interest; it rises as plans are found
  int64_t deadline = 0;  // in units of work
  int obscurity = 0;     // of the words so far
  size_t nodes_bytes = 0;
  std::deque<Node> nodes;           // by depth
  Mask have, due;                   // the tiles left, and those that the next word must take
  std::vector<Value> floors, tops;  // by later turn: the least value of use, and the best that is left
  std::vector<Pool::Entry> spare;
  Prices best_prices;
};

bool Search::run(Rack& rack, const Prices& prices, const Query& query, Poll& poll) {
  found.clear();
  return Run(*this, rack, query, poll).start(prices);
}

}  // namespace wordplan
