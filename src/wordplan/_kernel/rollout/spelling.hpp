// Lists every way to spell a word from the open tiles, for the searches that must miss none.
//
// A *kind* is the letters on a tile, and tiles of one kind are *copies*. A set of kinds is a 64-bit mask. The
// walk follows the index's trie (word_index.hpp), in which anagrams share a node.
#pragma once

#include <array>
#include <bit>

#include "rollout/game.hpp"

namespace wordplan {

using Tiles = uint32_t;  // bit i stands for the cell `game.open[i]`
constexpr size_t kMostTiles = 32;  // as many as `Tiles` has bits
// The list stops at this many words, which bounds its memory. A search with more could not finish.
constexpr size_t kMostWords = 200'000;

// A word (see WordIndex for variants) and the tiles that it is spelled on.
struct Word {
  Tiles tiles;
  int variant;
};

// Visits the number of each tile in a set, the lowest first.
template <class Visit>
void each_tile(Tiles tiles, Visit visit) {
  for (; tiles; tiles &= tiles - 1) visit(std::countr_zero(tiles));
}

// Lists the cells that a set of tiles lie on.
inline std::vector<int> cells_of(const Game& game, Tiles tiles) {
  std::vector<int> cells;
  each_tile(tiles, [&](int tile) { cells.push_back(game.open[tile]); });
  return cells;
}

// Constructing one adds to `words` each word on each choice among the copies of its letters.
class Speller {
 public:
  Speller(const WordIndex& index, const Game& game, bool with_ice, std::vector<Word>& words)
      : index(index), words(words) {
    uint64_t kinds = 0;
    for (size_t tile = 0; tile < game.open.size(); ++tile)
      if (const Square& square = game.squares[game.open[tile]]; with_ice || !square.iced)
        copies[square.kind] |= 1u << tile, kinds |= 1ull << square.kind;
    descend(index.nodes[0], 0, kinds);
  }

  int64_t steps = 0;  // of the walk, which callers count as work

 private:
  // Lists the words at and below a node. `kinds` are those that still have a copy left.
  HOT void descend(const WordIndex::Node& node, Tiles taken, uint64_t kinds) {
    if (++steps, words.size() >= kMostWords) return;
    for (int variant = node.variant; variant >= 0; variant = index.variants[variant].next) words.push_back({taken, variant});
    for (uint64_t options = node.kinds & kinds; options; options &= options - 1) {
      const uint64_t bit = options & -options;
      const auto& child = index.child(node, bit);
      Tiles& left = copies[std::countr_zero(bit)];
      const Tiles before = left;
      while (left) {  // copies are taken in order, so that each set of them is met once
        const Tiles tile = left & -left;
        left ^= tile;
        descend(child, taken | tile, left ? kinds : kinds ^ bit);
      }
      left = before;
    }
  }

  const WordIndex& index;
  std::vector<Word>& words;
  std::array<Tiles, 64> copies{};  // the tiles of each kind that are not taken yet
};

}  // namespace wordplan
