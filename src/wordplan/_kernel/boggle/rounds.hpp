// The walk that finds a Boggle board's words for the scorer, written once for every instruction set.
//
// A *branch* is a path across the board that begins some word, and a *lane* holds one of the branches that
// a vector instruction handles side by side. A *symbol* is a letter's number. A trie node's *child mask* has
// a bit for each symbol that can follow it, and that child lies at the node's *base* plus the symbol
// (spread.hpp). The *frontier* is all the branches of a round, kept in a *column* for each of their values.
//
// A file that includes this defines WORDPLAN_TARGET, the attribute of its functions, and gives `walks_with`
// a `Lanes` with:
//
//   Cells, Vector, kLanes    a set of cells, and so many of them side by side
//   kBits                    how many bits of a child mask to look up at once
//   nonzero(x)               a bit for each lane that is not 0
//   append(to, keep, x)      writes the lanes with a bit in `keep`, then anything
//   any(x)                   all ones in each lane that is not 0
//   place_of(x, bit)         the place of x's lowest bit, which is `bit`, in the low bits
//   look_up<kSize>(t, i)     each lane's entry of a table, by the low bits of its index
//   fetch(nodes, at, s, l)   the child masks and links of kLanes nodes
//
// A recursive walk spends its time on mispredicted jumps. Here a branch of the walk is plain data (a
// node's base, the cells used, the neighbours still to try). A round tries one neighbour of every
// branch: it writes both successors, and merely decides whether to keep them.
#pragma once

#include <cstring>

#include "boggle/scorer.hpp"

namespace wordplan {
namespace {

// The walk of one board of up to kCells cells.
template <class Lanes, int kCells>
class Rounds {
  using Cells = typename Lanes::Cells;
  using Vector = typename Lanes::Vector;
  static constexpr int kLanes = Lanes::kLanes, kBits = Lanes::kBits, kEntries = 1 << kBits;
  // A child mask is looked up in parts of kBits. All 32 symbols take kParts, but English's 26 take only
  // kUsualParts.
  static constexpr int kParts = (31 + kBits) / kBits, kUsualParts = (25 + kBits) / kBits;
  static constexpr size_t kColumn = Workspace::kColumn;
  // With 16 cells, the untried column holds the used cells too, in its high half; and `around` holds the symbols.
  static constexpr bool kPacked = kCells == 16;
  static constexpr Cells kHigh = kPacked ? 0xFFFF0000 : 0;
  // Where each of a branch's three values lies, counted from its first.
  enum { kBase = 0, kUntried = kColumn, kUsed = 2 * kColumn };

 public:
  // Fills `met` with the word nodes that it reaches, and returns how many, or -1 if too many.
  WORDPLAN_TARGET static int walk(const SpreadTrie& trie, const Layout& board, Workspace& space) {
    Rounds rounds{trie, board};
    rounds.lay();
    return rounds.long_tiles || rounds.high_symbols ? rounds.template run<true>(space) : rounds.template run<false>(space);
  }

 private:
  Rounds(const SpreadTrie& trie, const Layout& board) : trie(trie), board(board) {}

  WORDPLAN_TARGET static Vector load(const Cells* from) {
    Vector values;
    std::memcpy(&values, from, sizeof values);
    return values;
  }
  WORDPLAN_TARGET static void store(Cells* to, Vector values) { std::memcpy(to, &values, sizeof values); }

  // Fills the tables that the rounds look things up in: `symbol`, `around` and `showing`.
  WORDPLAN_TARGET void lay() {
    Cells by_symbol[kParts * kBits] = {};
    for (int cell = 0; cell < board.cells; ++cell) {
      const auto tile = board.tiles[cell];
      around[cell] = board.neighbours[cell];
      if (tile.empty()) continue;
      by_symbol[symbol[cell] = tile[0]] |= Cells(1) << cell;
      around[cell] |= symbol[cell] << 16 & kHigh;
      long_tiles |= Cells(tile.size() > 1) << cell;
      high_symbols |= tile[0] >= kUsualParts * kBits;
    }
    // Entry i of a part's table joins the cells of the symbols whose bits are in i. The first kLanes entries
    // are made side by side, and each further bit doubles the table.
    for (int part = 0; part < (high_symbols ? kParts : kUsualParts); ++part) {
      const Cells* cells = by_symbol + kBits * part;
      Vector first = Vector{} | kHigh;
      for (int bit = 0; 1 << bit < kLanes; ++bit) first |= -(load(kCounting) >> bit & 1) & cells[bit];
      store(showing[part], first);
      for (int bit = std::countr_zero(unsigned(kLanes)); bit < kBits; ++bit)
        for (int low = 0; low < 1 << bit; low += kLanes) store(showing[part] + (1 << bit) + low, load(showing[part] + low) | cells[bit]);
    }
  }

  // Gives the cells that begin with one of a child mask's symbols. Here and below, kUnusual means that the
  // board has a tile of several symbols or a symbol past the usual 26, which most boards are spared checking
  // for.
  template <bool kUnusual>
  WORDPLAN_TARGET Vector matching(Vector symbols) const {
    Vector cells{};
    for (int part = 0; part < kUsualParts; ++part) cells |= Lanes::template look_up<kEntries>(showing[part], symbols >> kBits * part);
    if (kUnusual && high_symbols)
      for (int part = kUsualParts; part < kParts; ++part) cells |= Lanes::template look_up<kEntries>(showing[part], symbols >> kBits * part);
    return cells;
  }

  // Writes to the next frontier those of these branches that still have a cell to try.
  WORDPLAN_TARGET static void keep(Cells*& out, Vector base, Vector used, Vector untried) {
    const unsigned kept = Lanes::nonzero(untried & ~kHigh);
    Lanes::append(out + kBase, kept, base);
    if (!kPacked) Lanes::append(out + kUsed, kept, used);
    Lanes::append(out + kUntried, kept, untried);
    out += kLanes == 1 ? kept : std::popcount(kept);
  }

  // Takes each branch's first untried cell, and keeps the rest of the branch. It writes to `reached` the node
  // that the cell leads to, the cell's free neighbours and the cells used.
  template <bool kUnusual>
  WORDPLAN_TARGET void choose(const Cells* branch, Cells* reached, int column, Cells*& out) const {
    const Vector base = load(branch + kBase), untried = load(branch + kUntried), used = kPacked ? untried >> 16 : load(branch + kUsed);
    const Vector others = untried & (untried - 1), bit = untried ^ others, cell = Lanes::place_of(untried, bit);
    keep(out, base, used, others);
    // A lane past the end of the frontier has nothing to try. It is sent to the root with no neighbours.
    const Vector live = Lanes::any(untried), beside = Lanes::template look_up<kCells>(around, cell) & live;
    if constexpr (kPacked) {
      store(reached, (base & live) + (beside >> 16));
      store(reached + column, (beside & ~(used | kHigh)) | (used | bit) << 16);
    } else {
      store(reached, (base + Lanes::template look_up<kCells>(symbol, cell)) & live);
      store(reached + column, beside & ~used);
      store(reached + 2 * column, used | bit);
    }
    if (!kUnusual) return;
    // That read one symbol. Read the rest of a longer tile, or end the branch.
    for (unsigned longer = Lanes::nonzero(bit & long_tiles); longer; longer &= longer - 1) {
      Cells bits[kLanes];
      store(bits, bit);
      const int lane = std::countr_zero(longer);
      reached[lane] = trie.follow(reached[lane], board.tiles[std::countr_zero(bits[lane])].substr(1));
      if (!reached[lane]) reached[lane + column] = 0;
    }
  }

  // Reads the nodes that `choose` reached, notes any words in `met`, and keeps the branches that go on.
  template <bool kUnusual>
  WORDPLAN_TARGET void enter(const Node* nodes, const Cells* reached, int column, Cells*& out, uint32_t*& met) const {
    Vector symbols, link;
    Lanes::fetch(nodes, reached, symbols, link);
    const unsigned words = Lanes::nonzero(link & 1);  // a link is twice the base, plus 1 if a word ends here
    Lanes::append(met, words, load(reached));
    met += kLanes == 1 ? words : std::popcount(words);
    keep(out, link >> 1, kPacked ? Vector{} : load(reached + 2 * column), matching<kUnusual>(symbols) & load(reached + column));
  }

  // Starts a branch at each cell, and plays rounds until none is left. It returns what `walk` does.
  template <bool kUnusual>
  WORDPLAN_TARGET int run(Workspace& space) const {
    Cells *now = space.columns<Cells>(), *next = now + 3 * kColumn, *end = now;
    const Node* const nodes = trie.nodes.data();
    uint32_t* met = space.met.data();
    for (int cell = 0; cell < board.cells; ++cell) {
      end[kBase] = nodes[0].link >> 1, end[kUsed] = 0, end[kUntried] = Cells(1) << cell;
      end += !board.tiles[cell].empty() && nodes[0].symbols >> symbol[cell] & 1;
    }
    for (size_t steps = 0; end != now; std::swap(now, next)) {
      if (Workspace::too_many(end - now, met - space.met.data(), steps += end - now)) return -1;
      Cells* out = next;
      if constexpr (kLanes == 1) {
        for (Cells *branch = now, reached[3]; branch < end; ++branch)
          choose<kUnusual>(branch, reached, 1, out), enter<kUnusual>(nodes, reached, 1, out, met);
      } else {  // two loops, so that no load waits for the arithmetic that found its address
        store(end + kUntried, Vector{});
        for (Cells* branch = now; branch < end; branch += kLanes) choose<kUnusual>(branch, branch, kColumn, out);
        for (Cells* branch = now; branch < end; branch += kLanes) enter<kUnusual>(nodes, branch, kColumn, out, met);
      }
      end = out;
    }
    return met - space.met.data();
  }

  // Loaded as a vector, this gives each lane its own number.
  static constexpr Cells kCounting[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

  const SpreadTrie& trie;
  const Layout& board;
  Cells long_tiles = 0;       // the cells whose tiles have several symbols
  bool high_symbols = false;  // whether any tile begins with a symbol past kUsualParts
  alignas(64) Cells symbol[kCells] = {}, around[kCells] = {};  // by cell: its first symbol, and its neighbours
  alignas(64) Cells showing[kParts][kEntries];  // by a part of a child mask: the cells that it matches
};

// The `Lanes` of one lane, for any processor and for boards too large for a vector's lanes.
template <class Set>
struct OneLane {
  using Cells = Set;
  using Vector = Set;
  static constexpr int kLanes = 1, kBits = 9;

  static unsigned nonzero(Set x) { return x != 0; }
  static Set any(Set) { return ~Set(0); }
  template <class Value>
  static void append(Value* to, unsigned, Set x) { *to = x; }
  static Set place_of(Set untried, Set) { return std::countr_zero(untried); }
  template <int kSize>
  static Set look_up(const Set* table, Set index) { return table[index % kSize]; }
  static void fetch(const Node* nodes, const Set* at, Set& symbols, Set& link) { symbols = nodes[*at].symbols, link = nodes[*at].link; }
};

// Gives an instruction set's walks for the three sizes of board.
template <class Lanes>
Walks walks_with(const char* name) {
  return {name, Rounds<Lanes, 16>::walk, Rounds<Lanes, 32>::walk, Rounds<OneLane<uint64_t>, 64>::walk};
}

}  // namespace
}  // namespace wordplan
