// Bounds from prices, and better prices by subgradient steps.
//
// A *role* is a place that a word has for a tile, and a *pair* is a move on a turn. Put any price on each
// role on each turn. A pair's *value* is then its bonus plus the prices of its roles, and a tile's *profit*
// is what it scores less the price there. No plan beats the best value of each turn plus the best profit of
// each tile (models/pricing.md). The second sum is the *tiles' side* of that bound.
//
// A turn's *floor* is the least value that a pair needs there, to be in a plan of the score that is sought.
// A *rack* is the tiles as the words so far have left them.
#pragma once

#include "poll.hpp"
#include "endgame/rack.hpp"

namespace wordplan {

// The pairs still in question, for the turns from `from` on.
struct Pool {
  struct Entry {
    Mask needs;          // the tiles that its move takes
    Value fixed, value;  // without and with the prices
    int move, start, size;  // the move's number, and where its roles lie in Problem::parts
  };

  int from = 0;
  std::vector<Entry> entries;  // by turn
  std::vector<size_t> ends;    // by turn: where its entries end
  std::vector<Value> best;     // by turn, as of the last evaluation
  std::vector<Value> grain;    // by turn: no entry's value is this much above an earlier one's

  int to() const { return from + ends.size(); }
  size_t begin(size_t i) const { return i ? ends[i - 1] : 0; }
  void reset(int first_turn) { from = first_turn, entries.clear(), ends.clear(), best.clear(), grain.clear(); }
  // Ends the turn being filled, and says whether it has any entry: no turn can follow an empty one.
  bool close_turn(Value most, Value disorder = -kImpossible) {
    if (entries.size() == begin(ends.size())) return false;
    ends.push_back(entries.size());
    best.push_back(most);
    grain.push_back(disorder);
    return true;
  }
  // Fills the pool with these pairs, up to the first turn that has none.
  void assign(const Problem& problem, int first_turn, const std::vector<Pair>& pairs);
  // Leaves only these moves on the first turn; with none, nothing at all.
  void keep_first(std::vector<int> moves);
  // Puts each turn but the first roughly in order, best first, so that a scan can stop at a floor.
  void sort(std::vector<Entry>& scratch);
};

// Sets `floors[i]` to the least value that turn i's word can have in a plan whose words' values add up
// to `needed`, when no word beats `best` on its turn. Returns the most that they can add up to. The
// first `owed` turns must be played.
Value set_floors(std::span<const Value> best, int owed, Value needed, std::vector<Value>& floors);

// Finds the `count` best pairs of each turn in [from, to), best first, leaving out those below `floor`.
std::vector<std::vector<Pair>> best_pairs(const Problem& problem, std::span<const int> moves,
                                          const Prices& prices, int from, int to, size_t count,
                                          Value floor, Poll& poll);

// Finds every pair that reaches its turn's floor. If there are more than `limit`, the floors are raised.
std::vector<Pair> pairs_above(const Problem& problem, std::span<const int> moves, const Prices& prices,
                              int from, std::vector<Value>& floors, size_t limit, Poll& poll);

// Bounds the continuations of a rack from a pool, and tunes the prices to bring that bound down.
class Tuner {
 public:
  Tuner(Rack& rack, Poll& poll) : rack(rack), poll(poll) {}

  // Values the pool's entries, and bounds every plan that continues the rack from the pool.
  Value evaluate(Pool& pool, const Prices& prices);
  // Drops the entries that, as last evaluated, are in no plan that reaches `target`.
  void filter(Pool& pool, Value target);
  // Moves the prices against the last evaluation's excess demand, aiming to lower the bound by `drop`.
  // Returns false if supply already meets demand.
  bool step(const Pool& pool, Prices& prices, Value drop);
  // Takes up to `steps` steps towards a bound that is `drop` lower. Leaves the best prices met, and
  // returns how far they lowered the bound.
  Value descend(Pool& pool, Prices& prices, Value drop, int steps);
  // Tunes the prices for a large pool on its core, the best few of each turn, until the pool is `small`.
  // Leaves it filtered and valued at the best prices. Says whether the target may still be in reach.
  bool settle(Pool& pool, Prices& prices, Value target, size_t small);
  // Returns the bound as of the last evaluation.
  Value bound(const Pool& pool) { return tiles + set_floors(pool.best, rack.turns_owed(pool.from), 0, floors); }
  // Forgets the direction of the earlier steps.
  void restart() { fresh = true; }

  // Adds up the tiles' side of the bound: what the rack has earned, and the best profit of each kind.
  Value tile_side(const Prices& prices, int from, int to, Prices* supply = nullptr);

 private:
  void enlist(const Pool& pool);

  Rack& rack;
  Poll& poll;
  Value tiles = 0;          // the tiles' side, as last evaluated
  Prices excess;            // supply less demand
  std::vector<int> chosen;  // by turn: its best move
  std::vector<Value> floors;
  std::vector<float> direction;  // of the last step, by turn and role
  bool fresh = true;             // whether the next step forgets that direction
  Pool core, larger;             // `larger` is where the next core is built
};

}  // namespace wordplan
