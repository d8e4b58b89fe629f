// Every usage that a game could ever call for, in a trie of sorted kinds. A rollout walks this
// instead of the words, so anagrams cost nothing.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace wordplan {

// One way to score with a usage. Python has worked out the bears.
struct Variant {
  int multiplier, bonus;
  uint64_t due;  // the kinds that must have a tile at timer 1
  int next = -1;
};

class Book {
 public:
  struct Page {
    uint64_t kinds = 0;  // those that can follow
    uint32_t first_child = 0;
    int variant = -1;
  };

  // Usage u is items[starts[u] .. starts[u + 1]), sorted; kinds are below 64.
  Book(std::span<const int> starts, std::span<const int> items, std::span<const int> usage_of,
       std::vector<Variant> variants);

  std::vector<Page> pages;
  std::vector<Variant> variants;
  int most_bonus = 0, most_multiplier = 1;
};

}  // namespace wordplan
