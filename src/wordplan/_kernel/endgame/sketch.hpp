// A good plan in milliseconds, for any number of tiles: a beam search with a rule of thumb in place
// of prices. It knows only timers that fall by one a turn, and proves nothing.
#pragma once

#include <memory>
#include <span>

#include "poll.hpp"
#include "words/bag.hpp"

namespace wordplan {

// An index of the words by the tiles that they need, which is built once and serves every attempt.
class Sketcher {
 public:
  static constexpr int kMostKinds = 32;  // a position with more kinds of tile is not sketched

  // Usage u is the sorted kinds `items[starts[u] .. starts[u + 1])`, and may be played `uses[u]` times.
  // `timers`: by kind, highest first.
  Sketcher(std::span<const int> starts, std::span<const int> items, std::vector<int> uses,
           std::vector<std::vector<int>> timers, int turns);

  // Returns a plan as usages in the order of play, keeping `width` lines of play each turn. With
  // `clear`, the plan is empty unless it clears.
  // A `whim` other than 0 bends the rule of thumb a little, so that another try finds another plan.
  std::vector<int> plan(bool clear, size_t width, uint64_t whim, Poll& poll) const;

 private:
  class Beam;
  static constexpr size_t kBlock = 8;  // machine words of bits that are combined at once

  // The copies that a word takes.
  std::span<const uint8_t> copies_of(size_t word) const { return {&copies[begins[word]], &copies[begins[word + 1]]}; }

  std::vector<int> uses;
  std::vector<std::vector<int>> timers;
  int turns;
  std::vector<float> rarity;  // by kind: minus the log of its share of the words' letters
  // A copy stands for the n-th tile of a kind in a word. Words are numbered most promising first.
  std::vector<int> first_copy, kind_of;  // by kind, its first copy; by copy, its kind
  std::vector<int> usage, begins;        // by word: its usage, and where its part of `copies` begins
  std::vector<uint8_t> copies;
  size_t row = 0;                 // the length of one row of `needing`
  std::vector<uint64_t> needing;  // by copy, a row of bits: the words that need it
};

}  // namespace wordplan
