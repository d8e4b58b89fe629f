// The priced search: depth first, a word a turn, pruned by the bound from the prices.
#pragma once

#include <deque>

#include "endgame/explore.hpp"

namespace wordplan {

// A plan that the search has found.
struct Found {
  int64_t score;
  int obscurity;       // the sum over its words; of two equal scores, the lower wins
  uint64_t signature;  // the same for plans that differ only in order, anagrams or copies
  std::vector<int> moves;
  std::vector<std::vector<int>> tiles;  // by turn
};

enum class Mode {
  kProve,  // miss no plan that reaches the target
  kGuess,  // a beam search, which proves nothing
  kTies,   // go on looking for more familiar words at the same score
  kAny,    // stop at the first plan
};

// What one run of the search is asked for.
struct Query {
  Mode mode;
  std::vector<int> first_moves;  // already decided
  int64_t target;                // only plans that score this much are wanted
  size_t keep;                   // the best this many, of different signatures
  int64_t effort;                // give up after this much; for a guess, it is for each turn
  size_t memory;                 // in bytes, for the pools of pairs
  bool eager;                    // for the tests: take every short cut, however small the pool
};

// Remembers, for each state met, a ceiling on what can still be earned. It grows up to `memory` bytes,
// and then overwrites. All the searches of one solve share a memo, so that its size has one limit.
class Memo {
 public:
  explicit Memo(size_t memory) : memory(memory) {}
  // Returns the ceiling that was stored for a state, or null if none is held.
  const Value* find(const Key& key) const;
  void store(const Key& key, Value ceiling);
  // Makes a key to add to those of one search's states, which keeps them apart from any other's.
  Key new_salt() { return ++searches, Key{mix(2 * searches), mix(2 * searches + 1)}; }

 private:
  struct Entry {
    Key key;
    Value ceiling;
  };
  std::vector<Entry> entries = std::vector<Entry>(256);
  size_t memory, stored = 0;
  uint64_t searches = 0;
};

// The search for one goal. What one run learns is used by the next, so every run must have the same
// problem and required tiles.
class Search {
 public:
  explicit Search(Memo& memo) : memo(memo), salt(memo.new_salt()) {}

  // Searches, and says whether nothing was skipped: `found` then holds the best plans that reach the target.
  bool run(Rack& rack, const Prices& prices, const Query& query, Poll& poll);

  std::vector<Found> found;  // best first
  bool overflowed = false;   // there were more pairs than memory allows

 private:
  class Run;
  Memo& memo;
  Key salt;
};

}  // namespace wordplan
