// The walk that lists the words of a plain grid, and traces their paths. See grid.hpp.
#include "boggle/grid.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "words/bag.hpp"

namespace wordplan {
namespace {

// Lists the words that the board has enough tiles for, or every word if that takes more than about two passes
// over the trie. On a board of one repeated letter every path is a prefix, and only knowing that nothing is
// left to find below a node ends the walk in time.
std::vector<uint32_t> possible_words(const Trie& trie, const Board& board) {
  std::map<std::string_view, int> copies;
  for (auto tile : board.tiles) ++copies[tile];
  std::vector<Symbols> tiles;
  std::vector<int> counts;
  for (auto [tile, count] : copies) tiles.emplace_back(tile), counts.push_back(count);
  auto found = walk_bag(trie, tiles, counts, 1, 2 * trie.nodes.size() + 1000);
  std::vector<uint32_t> words(found.words.begin(), found.words.end());
  if (!found.complete)
    for (size_t at = 0; at < trie.nodes.size(); ++at)
      if (trie.nodes[at].is_word()) words.push_back(trie.words[at]);
  return words;
}

// Walks from each cell in turn until `done`, calling `meet` at each node as `step` describes.
template <class Cells, class Meet>
void depth_first(const Trie& trie, const Cells& cells, const bool& done, Poll& poll, Meet meet) {
  std::vector<typename Cells::Branch> stack(64);
  for (int cell = 0; cell < cells.board->cells(); ++cell) {
    stack[0] = cells.start(trie.nodes[0], cell);
    for (size_t size = stack[0].untried != 0; size && !done && !poll.spend(1);) {
      if (size + 2 > stack.size()) stack.resize(2 * size);
      auto* top = &stack[size - 1];
      step(trie, cells, *top, top, meet);
      size = top - stack.data();
    }
  }
}

// Does the same, with whichever way of holding a set of cells suits the board's size.
template <class Meet>
void depth_first(const Trie& trie, const Board& board, const bool& done, Poll& poll, Meet meet) {
  // Up to 64 cells fit in one mask. On a larger board, a set of cells is held as a window onto it.
  if (board.cells() > 64) return depth_first(trie, Window(board), done, poll, meet);
  depth_first(trie, Whole(board), done, poll, meet);
}

}  // namespace

// Follows only the prefixes of `words`. At each of them it calls `found(word, last cell)`, which returns
// whether the walk is done.
template <class Found>
void GridWalk::walk(const Board& board, const std::vector<uint32_t>& words, Poll& poll, Found found) {
  wanted_below.resize(trie.nodes.size());
  wanted.resize(trie.lengths.size());
  on_trail.assign(board.cells(), false);
  for (uint32_t word : words) want(word, +1);
  bool done = false;
  auto meet = [&](uint32_t at, Node node, int cell) {
    if (node.is_word() && wanted_below[at] && wanted[trie.words[at]])
      done = found(trie.words[at], cell);
    return wanted_below[at] != 0;
  };
  depth_first(trie, board, done, poll, meet);
  for (uint32_t word : words) want(word, -1);
}

// Starts looking for a word if `change` is +1, or stops if it is -1.
void GridWalk::want(uint32_t word, int change) {
  if (wanted[word] == (change > 0)) return;
  wanted[word] = change > 0;
  uint32_t at = 0;
  for (char symbol : trie.spelling(word)) wanted_below[at = trie.nodes[at].child(1u << symbol)] += change;
}

// Adds the paths on which the word's first `length` symbols end at `cell`, walking backwards.
void GridWalk::trace(const Board& board, uint32_t word, int cell, size_t length, size_t limit,
                     Poll& poll) {
  auto tile = board.tiles[cell];
  if (traced.size() >= limit || poll.spend(1) || on_trail[cell] || tile.empty()) return;
  if (!trie.spelling(word).substr(0, length).ends_with(tile)) return;
  trail.push_back(cell);
  on_trail[cell] = true;
  if (length == tile.size()) traced.push_back({word, {trail.rbegin(), trail.rend()}});
  else board.around(cell, [&](int before) { trace(board, word, before, length - tile.size(), limit, poll); });
  on_trail[cell] = false;
  trail.pop_back();
}

// Adds one path of a word that ends at `cell`, and returns whether there is one.
bool GridWalk::trace_one(const Board& board, uint32_t word, int cell, Poll& poll) {
  const size_t before = traced.size();
  trace(board, word, cell, trie.spelling(word).size(), before + 1, poll);
  return traced.size() > before;
}

// Finds every word by a plain walk, and returns false if it gave up. Listing the possible words first would
// cost a few passes over the trie, far more than most boards need. So this gives up when it has cost as much.
bool GridWalk::try_unpruned(const Board& board, Poll& poll) {
  Poll trial([&] { return trial.work > int64_t(4 * trie.nodes.size()); });
  std::vector<bool> seen(trie.lengths.size());
  on_trail.assign(board.cells(), false);
  depth_first(trie, board, trial.stopped, trial, [&](uint32_t at, Node node, int cell) {
    if (node.is_word() && !seen[trie.words[at]]) seen[trie.words[at]] = trace_one(board, trie.words[at], cell, trial);
    return true;
  });
  poll.spend(trial.work);
  return !trial.stopped;
}

std::vector<Path> GridWalk::words(const Board& board, Poll& poll) {
  traced.clear();
  if (try_unpruned(board, poll)) return std::move(traced);
  traced.clear();
  walk(board, possible_words(trie, board), poll, [&](uint32_t word, int cell) {
    if (trace_one(board, word, cell, poll)) want(word, -1);
    return false;
  });
  return std::move(traced);
}

std::vector<Path> GridWalk::paths(const Board& board, const std::vector<uint32_t>& words,
                                  size_t limit, Poll& poll) {
  traced.clear();
  std::unordered_set<uint64_t> ends;  // each word and last cell whose paths have been traced
  walk(board, words, poll, [&](uint32_t word, int cell) {
    if (ends.insert(uint64_t(word) << 32 | cell).second)
      trace(board, word, cell, trie.spelling(word).size(), limit, poll);
    return traced.size() >= limit;
  });
  return std::move(traced);
}

}  // namespace wordplan
