// Lays the trie out again for the scorer. See spread.hpp.
//
// A node's children are a *family*. Each goes to the *place* that is the family's *base* plus its own symbol,
// so families can interleave. A "word" here is a machine word of 64 bits, not a word of the list.
#include "boggle/spread.hpp"

#include <algorithm>

namespace wordplan {

// Gives each family of children the first base at which all of its places are free.
SpreadTrie::SpreadTrie(const Trie& trie) : places(trie.nodes.size()) {
  constexpr size_t kLookBack = 4;  // in words of `taken`; older gaps are given up, to keep building quick
  std::vector<uint64_t> taken{~0ull};  // a bit for each place. The first 64 stay empty, but for the root
  // This gives a bit for each of 64 bases in a row: whether the place `shift` past it is free.
  auto free_from = [&](size_t word, int shift) { return ~(taken[word] >> shift | taken[word + 1] << 1 << (63 - shift)); };
  nodes.reserve(trie.nodes.size() * 9 / 8 + 256);  // a guess at the final size, with its gaps
  size_t first = 0, last = 0;  // the words of `taken` that are searched from, and that have the highest place
  for (size_t at = 0; at < trie.nodes.size(); ++at) {  // breadth first, so the busy nodes stay together
    const Node node = trie.nodes[at];
    // Keep empty words at the end, so that the search below always finds room.
    taken.resize(last + 4), nodes.resize(64 * taken.size());
    while (first + kLookBack < last || !~(taken[first] & taken[first + 1])) ++first;
    size_t base = 0;
    for (size_t word = first; node.symbols; ++word) {
      uint64_t bases = ~0ull;
      for (uint32_t rest = node.symbols; rest; rest &= rest - 1) bases &= free_from(word, std::countr_zero(rest));
      if (!bases) continue;
      base = 64 * word + std::countr_zero(bases);
      break;
    }
    for (uint32_t rest = node.symbols, child = node.link >> 1; rest; rest &= rest - 1) {
      const size_t place = places[child++] = base + std::countr_zero(rest);
      taken[place / 64] |= 1ull << place % 64;
      last = std::max(last, place / 64);
    }
    nodes[places[at]] = {node.symbols, uint32_t(2 * base + node.is_word())};
  }
}

}  // namespace wordplan
