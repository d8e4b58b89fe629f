// The depth-first walk of the trie over a grid, as one branch-free step on an explicit stack, for boards
// of any size. A *branch* is a path so far: its trie node, its used cells and the neighbours left to try.
// rounds.hpp takes the same step on many branches at once.
#pragma once

#include <array>

#include "words/trie.hpp"

namespace wordplan {

// A rectangle of plain tiles, whose cells are numbered in reading order.
struct Board {
  std::vector<std::string_view> tiles;  // symbols in reading order; empty for a blocker
  int width = 1;

  int cells() const { return tiles.size(); }

  // Calls `visit` with each cell that touches this one by a side or a corner.
  template <class Visit>
  void around(int cell, Visit visit) const {
    int row = cell / width, column = cell % width;
    for (int r = std::max(row - 1, 0); r <= row + 1 && r * width < cells(); ++r)
      for (int c = std::max(column - 1, 0); c <= column + 1 && c < width; ++c)
        if (r != row || c != column) visit(r * width + c);
  }
};

// The cells of a board that has up to 64, where a set of cells is a mask over the whole board. `Window`
// offers the same functions for larger boards.
struct Whole {
  struct Branch {
    Node node;
    uint64_t used, untried;
  };

  // Notes each cell's neighbours and first symbol, and fills `table`.
  explicit Whole(const Board& laid) : board(&laid) {
    std::array<uint64_t, 32> showing{};  // by symbol: the cells that begin with it
    for (int cell = 0; cell < laid.cells(); ++cell) {
      laid.around(cell, [&](int other) { neighbours[cell] |= 1ull << other; });
      auto tile = laid.tiles[cell];
      bits[cell] = tile.empty() ? 0 : 1u << tile[0];
      if (!tile.empty()) showing[tile[0]] |= 1ull << cell;
      long_tiles |= uint64_t(tile.size() > 1) << cell;
    }
    for (int part = 0; part < 4; ++part)
      for (int bit = 0; bit < 8; ++bit) {
        uint64_t these = showing[8 * part + bit];
        for (int low = 0; low < 1 << bit; ++low) table[part][1 << bit | low] = table[part][low] | these;
      }
  }

  // Makes the branch that will try just this cell, if any word begins with it.
  Branch start(Node root, int cell) const {
    return {root, 0, uint64_t((root.symbols & bits[cell]) != 0) << cell};
  }
  int next_cell(const Branch& branch) const { return std::countr_zero(branch.untried); }
  bool is_long(int cell) const { return long_tiles >> cell & 1; }

  // Makes the branch that goes on from `cell`, whose tile has led to `node`.
  Branch enter(const Branch& from, int cell, Node node) const {
    uint32_t s = node.symbols;
    uint64_t matching =
        table[0][s & 255] | table[1][s >> 8 & 255] | table[2][s >> 16 & 255] | table[3][s >> 24];
    return {node, from.used | 1ull << cell, matching & neighbours[cell] & ~from.used};
  }

  const Board* board;
  uint64_t long_tiles = 0;          // the cells whose tiles have several symbols
  std::array<uint32_t, 64> bits{};  // by cell: its first symbol, as a bit
  std::array<uint64_t, 64> neighbours{};
  // For each byte of a node's child mask, this has the cells that begin with one of those symbols.
  uint64_t table[4][256] = {};
};

// The cells of a board of any size. A set of cells is a 7x7 window that moves with the last cell, so a step
// costs the same on every board. A path that leaves the window and returns may cross itself, so a word met
// this way counts only once a true path has been traced for it.
struct Window {
  struct Branch {
    Node node;
    uint64_t used, untried;
    int centre;
  };
  // A window has 8 bits for each row. The eighth is cleared after each move, so that no row runs into the
  // next.
  static constexpr int kCentre = 3 * 8 + 3;
  static constexpr uint64_t kColumns = 0x7F7F7F7F7F7F7F7F;

  explicit Window(const Board& laid) : board(&laid), inside(laid.cells()) {
    for (auto tile : laid.tiles) bits.push_back(tile.empty() ? 0 : 1u << tile[0]);
    for (int place = 0; place < 64; ++place)
      offset[place] = (place / 8 - 3) * laid.width + place % 8 - 3;
    for (int cell = 0; cell < laid.cells(); ++cell)
      laid.around(cell, [&](int other) {
        int down = other / laid.width - cell / laid.width;
        inside[cell] |= 1ull << (kCentre + 8 * down + other % laid.width - cell % laid.width);
      });
  }

  Branch start(Node root, int cell) const {
    return {root, 0, uint64_t((root.symbols & bits[cell]) != 0) << kCentre, cell};
  }
  int next_cell(const Branch& b) const { return b.centre + offset[std::countr_zero(b.untried)]; }
  bool is_long(int cell) const { return board->tiles[cell].size() > 1; }

  Branch enter(const Branch& from, int cell, Node node) const {
    int shift = std::countr_zero(from.untried) - kCentre;
    uint64_t used = (shift > 0 ? from.used >> shift : from.used << -shift) & kColumns;
    uint64_t untried = 0;
    for (uint64_t free = inside[cell] & ~used; free; free &= free - 1) {
      int place = std::countr_zero(free);
      untried |= uint64_t((node.symbols & bits[cell + offset[place]]) != 0) << place;
    }
    return {node, used | 1ull << kCentre, untried, cell};
  }

  const Board* board;
  std::vector<uint32_t> bits;
  std::vector<uint64_t> inside;  // by cell: its neighbours, as places in its window
  std::array<int, 64> offset;    // by place in a window: how many cells it lies past the centre
};

// Tries a branch's first untried neighbour, and writes to `out` what is left of the branch and then the new
// one. `meet(node index, node, cell)` says whether to go on below that node.
template <class Cells, class Meet>
inline void step(const Trie& trie, const Cells& cells, typename Cells::Branch branch,
                 typename Cells::Branch*& out, Meet meet) {
  int cell = cells.next_cell(branch);
  uint64_t others = branch.untried & (branch.untried - 1);
  *out = branch;
  out->untried = others;
  out += others != 0;

  uint32_t at = branch.node.child(cells.bits[cell]);
  if (cells.is_long(cell)) [[unlikely]]
    if (!(at = trie.follow(at, cells.board->tiles[cell].substr(1)))) return;
  Node node = trie.nodes[at];
  if (!meet(at, node, cell)) return;
  auto below = cells.enter(branch, cell, node);
  *out = below;
  out += below.untried != 0;
}

}  // namespace wordplan
