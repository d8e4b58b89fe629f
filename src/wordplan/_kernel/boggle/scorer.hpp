// Scores only, as fast as possible: the grid walk's frontier is advanced in whole rounds, whose
// steps are independent and so overlap in the processor, or run side by side in a vector.
#pragma once

#include "boggle/grid.hpp"

namespace wordplan {

// The branches that this processor can take at once: 16 with AVX-512, 8 with AVX2, otherwise 1.
int vector_lanes();

// Not for use by two threads at once; each thread makes its own.
class Scorer {
 public:
  // `points` is indexed by a word's length in letters.
  Scorer(const Trie& trie, std::vector<uint16_t> points, int max_lanes);

  int64_t score(const Board& board, Poll& poll);

  // A score for each line. Only a square of ASCII letters is read here, `letters[0..26)` being the
  // tile that each stands for; any other line gets -1 and is left to the Python reader.
  std::vector<int64_t> score_lines(std::string_view text, const std::vector<Symbols>& letters,
                                   Poll& poll);

  const Trie& trie;

  // Past these a board is left to the depth-first walk, whose memory is bounded.
  static constexpr size_t kMaxBranches = 1 << 15, kMaxMet = 1 << 17;
  static bool too_many(size_t branches, size_t words_met, size_t steps) {
    return branches > kMaxBranches || words_met > kMaxMet || steps > 16 * kMaxMet;
  }

 private:
  // Each fills `met` with the word nodes it reaches, and returns how many, or -1 if too many.
  int rounds();
  int portable_rounds();
  int avx2_rounds();
  int avx512_rounds();
  int64_t total(int count);

  std::vector<uint16_t> points, node_points;
  int lanes;
  GridWalk depth_first;
  Whole whole;
  std::vector<Whole::Branch> branches;
  std::vector<uint32_t> frontiers, met;
  std::vector<uint64_t> counted;  // a bit per node
};

}  // namespace wordplan
