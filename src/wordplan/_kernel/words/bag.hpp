// Finds the words that a bag of tiles can spell, where any unused tile may come next.
// Its twin in Python is core/candidates: `walk` with a `Bag`.
#pragma once

#include "words/trie.hpp"

namespace wordplan {

// Each way to spell a word is a *candidate*. Its *usage* is the tiles that it takes, in no order, so anagrams
// share one.
struct Candidates {
  std::vector<int32_t> words, usages;  // each candidate: a word's number and its usage
  std::vector<int32_t> starts{0};      // usage u is tiles[starts[u] .. starts[u + 1]), sorted
  std::vector<int32_t> tiles;
  bool complete = true;                // false if the walk stopped at `limit` steps
};

// Lists every candidate of at least `min_letters`, in at most `limit` steps. `tiles` are all different, and
// `counts` says how many copies there are of each.
Candidates walk_bag(const Trie& trie, const std::vector<Symbols>& tiles, std::vector<int> counts,
                    int min_letters, int64_t limit);

// Scrambles a number, by SplitMix64's finaliser. The sum of such numbers is a hash that ignores order.
inline uint64_t mix(uint64_t x) {
  x += 0x9E3779B97F4A7C15;
  x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
  x = (x ^ x >> 27) * 0x94D049BB133111EB;
  return x ^ x >> 31;
}

}  // namespace wordplan
