// Lists every way in which a class of boards can hold a word. models/best-board.md has the argument.
//
// A *class* gives each cell a set of letters, and stands for all the boards that those can make. A *term* is
// one word on one path: some cells, each with a letter. Cells are numbered in the order in which they are
// decided, and letters from 0 for A, with Q standing for QU.
#pragma once

#include <array>
#include <cstdint>
#include <new>
#include <span>
#include <string>
#include <vector>

namespace wordplan {

using Letters = uint32_t;  // a bit for each
constexpr int kAlphabet = 26, kMostClassCells = 16;

// Thrown when a class would take more memory than is allowed, as if there were no more. Its halves may fit.
struct TooLarge : std::bad_alloc {};

// The terms of one class, as numbers that sort by their first cell, then their second, and so on.
//
// A term has a *digit* for each cell: 0 if it leaves the cell free, and otherwise the place of its letter
// among the cell's, from 1. Its first few digits name its *bin*. The others are stored, above a byte's *tag*.
class Terms {
 public:
  // A tag has the word's length less 1, and then three bits that tell it from its anagrams.
  static constexpr int kTagBits = 8, kAnagrams = 8;

  // `neighbours` has a bit for each cell that touches a cell. No class may have more than `most` terms.
  Terms(const std::vector<std::string>& words, std::vector<uint32_t> neighbours, size_t most);

  // Replaces the terms with those of this class, or throws TooLarge.
  void list(std::span<const Letters> boards);

  const int cells, bin_cells;
  std::array<int, kMostClassCells> digit_bits;  // by cell
  std::vector<uint64_t> stored;                 // bin after bin
  std::vector<uint32_t> ends;                   // by bin: where it ends in `stored`

 private:
  // Letters are of one *sort* if no cell of the class tells them apart, and a *pattern* is a run of sorts.
  // All the words of a pattern fit the same paths, so a path is found once for them all.
  struct Pattern {
    std::array<int, kAlphabet> longer{};  // by the next sort
    std::string words;                    // end to end, each with its tag after it
  };

  void find_patterns();
  int number_letters();
  template <class Visit>
  void each_path(int pattern, int length, uint32_t reachable, uint32_t used, Visit visit);
  template <class Visit>
  void each_term(Visit visit);

  std::vector<std::string> words;  // each with its tag after it
  const std::vector<uint32_t> neighbours;
  const size_t most;
  std::span<const Letters> boards;
  std::vector<Letters> sorts;
  std::vector<Pattern> patterns;
  uint64_t digits[kMostClassCells][kAlphabet];  // of a letter on a cell, shifted to their place in a bin or a term
  int path[kMostClassCells];
};

}  // namespace wordplan
