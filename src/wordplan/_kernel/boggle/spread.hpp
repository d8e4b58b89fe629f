// The trie laid out for scoring: a child lies at its parent's base plus its symbol, and families
// interleave to fill the gaps. A path then needs no child mask, and a step no bit count.
#pragma once

#include "words/trie.hpp"

namespace wordplan {

struct SpreadTrie {
  explicit SpreadTrie(const Trie& trie);

  // Gives the node that these symbols lead to from `at`, or 0 (the root, nobody's child) if there is none.
  uint32_t follow(uint32_t at, std::string_view symbols) const {
    for (char symbol : symbols) {
      if (!(nodes[at].symbols >> symbol & 1)) return 0;
      at = (nodes[at].link >> 1) + symbol;
    }
    return at;
  }

  std::vector<Node> nodes;       // `link` is the base * 2, + 1 if a word ends here
  std::vector<uint32_t> places;  // by node of the original trie: its index here
};

}  // namespace wordplan
