// The scorer's walk with one lane, which any processor can run.
//
// A *lane* is one of the paths that the walk follows side by side. `Cells` is a mask with a bit for
// each cell, and there is a walk for boards of up to 16, 32 and 64 cells. rounds.hpp has the walk
// itself.
#define WORDPLAN_TARGET
#include "boggle/rounds.hpp"

namespace wordplan {

namespace {

template <class Cells, int kCells>
HOT int walk(const SpreadTrie& trie, const Layout& board, Workspace& space) {
  return Rounds<OneLane<Cells>, kCells>::walk(trie, board, space);
}

}  // namespace

Walks portable_walks() { return {"portable", walk<uint32_t, 16>, walk<uint32_t, 32>, walk<uint64_t, 64>}; }

}  // namespace wordplan
