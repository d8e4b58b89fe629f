// The trie DFS over a bag of tiles: any unused tile may come next.
#pragma once

#include "words/trie.hpp"

namespace wordplan {

// A usage is a multiset of tiles. Anagrams share one.
struct Candidates {
  std::vector<int32_t> words, usages;  // each candidate: a word's number and its usage
  std::vector<int32_t> starts{0};      // usage u is tiles[starts[u] .. starts[u + 1]), sorted
  std::vector<int32_t> tiles;
  bool complete = true;                // false if the walk stopped at `limit` steps
};

// `tiles` are all different, and `counts` says how many copies there are of each.
Candidates walk_bag(const Trie& trie, const std::vector<Symbols>& tiles, std::vector<int> counts,
                    int min_letters, int64_t limit);

inline uint64_t mix(uint64_t x) {  // the SplitMix64 finaliser
  x += 0x9E3779B97F4A7C15;
  x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
  x = (x ^ x >> 27) * 0x94D049BB133111EB;
  return x ^ x >> 31;
}

}  // namespace wordplan
