// Finds words and their paths on a grid of plain tiles, of any size. Its twin is
// core/candidates/grid_paths.py.
#pragma once

#include "boggle/frontier.hpp"
#include "poll.hpp"

namespace wordplan {

// A word's number, and its cells in spelling order.
struct Path {
  uint32_t word;
  std::vector<int> cells;
};

// The walk only learns on which cell a word ends. The word's paths are then traced backwards from there.
class GridWalk {
 public:
  explicit GridWalk(const Trie& trie) : trie(trie) {}

  // Finds every word on the board, with one path each.
  std::vector<Path> words(const Board& board, Poll& poll);
  // Finds every path of the given words, stopping at `limit` paths.
  std::vector<Path> paths(const Board& board, const std::vector<uint32_t>& words, size_t limit,
                          Poll& poll);

 private:
  template <class Found>
  void walk(const Board& board, const std::vector<uint32_t>& words, Poll& poll, Found found);
  bool try_unpruned(const Board& board, Poll& poll);
  bool trace_one(const Board& board, uint32_t word, int cell, Poll& poll);
  void want(uint32_t word, int change);
  void trace(const Board& board, uint32_t word, int cell, size_t length, size_t limit, Poll& poll);

  const Trie& trie;
  std::vector<uint32_t> wanted_below;  // by node: how many wanted words have that prefix
  std::vector<bool> wanted;            // by word
  std::vector<bool> on_trail;          // by cell
  std::vector<int> trail;              // the path being traced, from its end
  std::vector<Path> traced;            // the answer so far
};

}  // namespace wordplan
