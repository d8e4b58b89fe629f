// Gives a board's total score without listing its words, as fast as possible.
// rounds.hpp has the walk, and lanes_*.cpp its instruction sets.
//
// The walk follows many paths at once, in rounds. Each path is a *branch*, and those of one round are its
// *frontier*. A board with too many of them goes to the plain depth-first walk of grid.hpp.
#pragma once

#include <tuple>

#include "boggle/grid.hpp"
#include "boggle/spread.hpp"

namespace wordplan {

// A board of up to 64 cells, with each cell's neighbours as a mask.
struct Layout {
  int cells = 0, width = 0;
  std::array<std::string_view, 64> tiles;
  std::array<uint64_t, 64> neighbours;
};

// The memory of the scorer's walk, which is kept from one board to the next.
struct Workspace {
  // Past these a board is left to the depth-first walk, whose memory is bounded. Only boards with very many
  // paths, such as those of one repeated letter, get that far.
  static constexpr size_t kMaxBranches = 1 << 15, kMaxMet = 1 << 17;
  static bool too_many(size_t branches, size_t words_met, size_t steps) {
    return branches > kMaxBranches || words_met > kMaxMet || steps > 16 * kMaxMet;
  }

  // The walk has two frontiers, this round's and the next, of three columns each. The padding leaves room for
  // a vector's overrun, and keeps the columns in different cache sets.
  static constexpr size_t kColumn = 2 * kMaxBranches + 176;
  template <class Cells>
  Cells* columns() {
    auto& storage = std::get<std::vector<Cells>>(frontiers);
    storage.resize(6 * kColumn);
    return storage.data();
  }

  std::tuple<std::vector<uint32_t>, std::vector<uint64_t>> frontiers;
  // The node of each word that was reached, once for each of its paths.
  std::vector<uint32_t> met = std::vector<uint32_t>(kMaxMet + kMaxBranches + 16);
};

// One instruction set's walks, for up to 16, 32 and 64 cells. Each is `Rounds::walk`.
struct Walks {
  using Walk = int (*)(const SpreadTrie&, const Layout&, Workspace&);

  const char* name;
  Walk up_to_16, up_to_32, up_to_64;
};
Walks portable_walks(), avx2_walks(), avx512_walks(), neon_walks();

// Names the instruction sets that this processor can run, slowest first.
std::vector<std::string> scorer_paths();

// Scores one board after another. It is not for use by two threads at once; each thread makes its own.
class Scorer {
 public:
  // `points` is indexed by a word's length in letters. `path` names an instruction set, and any other name
  // means the fastest.
  Scorer(const Trie& trie, std::vector<uint16_t> points, std::string_view path);

  // Returns the total of the points of a board's words.
  int64_t score(const Board& board, Poll& poll);

  // Scores each line. Only a square of ASCII letters is read here, `letters` being the tiles that A to Z and
  // then a to z stand for. Any other line gets -1, and is left to the Python reader.
  std::vector<int64_t> score_lines(std::string_view text, const std::vector<Symbols>& letters, Poll& poll);

  const Trie& trie;

 private:
  // A word's points, and the last board that had it, so that it counts once with nothing to clear in between.
  struct Tally {
    uint16_t points, last_board;
  };

  void shape(int cells, int width);
  int64_t score_layout(Poll& poll);
  int64_t score_depth_first(const Board& board, Poll& poll);

  std::vector<uint16_t> points;
  SpreadTrie spread;
  std::vector<Tally> tallies;  // by node of `spread`
  uint16_t boards = 0;         // how many were scored, wrapping round
  Walks walks;
  GridWalk depth_first;
  Layout layout;
  Workspace space;
};

}  // namespace wordplan
