// What the vector scorers share: their frontier's layout, and the steps taken a lane at a time.
#pragma once

#include "boggle/scorer.hpp"

#ifdef WORDPLAN_X86
#include <immintrin.h>

namespace wordplan {

// A vector frontier is four columns: child mask, link, cells used, cells untried. The odd stride
// keeps the columns in different cache sets.
constexpr size_t kColumn = 2 * Scorer::kMaxBranches + 112;

// A branch for each cell that can begin a word. Returns how many.
inline size_t start_frontier(Node root, const Whole& whole, uint32_t* frontier) {
  size_t size = 0;
  for (int cell = 0; cell < whole.cells; ++cell) {
    frontier[size] = root.symbols;
    frontier[size + kColumn] = root.link;
    frontier[size + 2 * kColumn] = 0;
    frontier[size + 3 * kColumn] = 1u << cell;
    size += (root.symbols & whole.bits[cell]) != 0;
  }
  return size;
}

// A vector step reads one symbol. This reads the rest of a longer tile, or ends the branch.
inline void finish_tile(const Trie& trie, const Whole& whole, uint32_t cell_bit, uint32_t& at,
                        uint32_t& untried) {
  at = trie.follow(at, whole.board->tiles[std::countr_zero(cell_bit)].substr(1));
  if (!at) untried = 0;
}

// Plain loads: they measure faster than a gather instruction.
inline __m128 two_nodes(const Node* nodes, const uint32_t* at) {
  return _mm_loadh_pi(_mm_castsi128_ps(_mm_loadu_si64(nodes + at[0])), (const __m64*)(nodes + at[1]));
}

}  // namespace wordplan

#endif
