// Works out what the tiles whose letters show can spell by themselves, and what they then lack. A network
// cannot learn a word list, so features.cpp tells it this.
//
// A tile is *due* when its timer is at 1, so that it turns to stone unless it is played next. A *safe* word
// plays every due tile. A *leave* is the tiles that some words leave over.
#pragma once

#include "rollout/game.hpp"

namespace wordplan {

class Hand {
 public:
  // The chances that one, two or three new tiles make a word together with some leave.
  struct Chances {
    float by_one, by_two, by_three;
  };
  // What can be left of the hand after at most two words.
  struct Leaves {
    int fewest, ways_to_none;  // the smallest leave, and how many ways leave nothing
    Chances completed;
  };

  // Walks through the words that the tiles on `cells` spell, each on its most urgent tiles.
  Hand(const WordIndex& index, const Game& game, std::span<const int> cells) : index(index) {
    for (int cell : cells) {
      const Square& square = game.squares[cell];
      if (square.iced) continue;
      const int kind = square.kind;
      if (!copies[kind]++) {
        units[kind] = 1ull << 4 * (std::popcount(kinds) % 16), keys[kind] = Completions::key_of(kind);
        timers[kind] = square.timer, kinds |= 1ull << kind;
      }
      timers[kind] = std::min(timers[kind], square.timer), crowded |= copies[kind] > 7;
      const bool is_due = square.timer == 1 && !square.frozen;
      whole = with(whole, kind, is_due);
      if (is_due) ++due[kind], urgent = with(urgent, kind, true);
    }
    tiles = whole.size, all_due = whole.due;
    descend(index.nodes[0], kinds, 0, 0, {}, 0);
  }

  // Says whether the walk met every word before its limit.
  bool walked_all() const { return steps < kMostSteps; }
  // Says whether the hand fits in a Part. `rescues`, `leaves` and `rarest_use` need that.
  bool is_small() const { return tiles <= kMostTiles && !crowded; }

  // Returns the chances that new tiles make a safe word.
  Chances rescues() const {
    Tally tally{index.completions};
    extend(tally, urgent, kinds);
    return tally.chances();
  }

  // Tries every word and pair of words. The due tiles must stay together, in one of the words or in the
  // leave.
  HOT Leaves leaves() const {
    Tally tally{index.completions};
    int fewest = tiles, ways_to_none = !tiles;
    auto note = [&](const Part& leave, bool saved) {
      if (saved) fewest = std::min(fewest, leave.size), ways_to_none += !leave.size;
      if (saved || leave.holds(urgent)) tally.add(leave);
    };
    tally.add(whole);
    for (int first = 0; first < listed; ++first) {
      const Part rest = whole - words[first];
      note(rest, words[first].due == all_due);
      for (int second = first; second < listed; ++second)
        if (rest.holds(words[second])) note(rest - words[second], std::max(words[first].due, words[second].due) == all_due);
    }
    return {fewest, ways_to_none, tally.chances()};
  }

  // Counts the words that use the least usable kind.
  int rarest_use() const {
    int fewest = listed;
    for (uint64_t left = kinds; left; left &= left - 1) {
      const uint64_t field = 7 * units[std::countr_zero(left)];
      fewest = std::min<int>(fewest, std::count_if(words.begin(), words.begin() + listed, [&](auto& word) { return word.counts & field; }));
    }
    return fewest;
  }

  int tiles = 0, all_due = 0, most_due = 0;  // `most_due` is the most due tiles that one word plays
  int safe_words = 0, longest_safe = 0;
  uint64_t usable = 0;                // the kinds that are in some word
  float safe_gain = 0, any_gain = 0;  // the most that the bears add to a safe word, and to any

 private:
  // A hand is described for every word that is appraised, so these limits keep it quick. The network was
  // fitted with them.
  static constexpr int kMostSteps = 300, kMostTiles = 14, kMostWords = 64;
  // The free bit of each count. A subtraction borrows it only if that count is too small.
  static constexpr uint64_t kGuards = 0x8888'8888'8888'8888;

  // Some of the hand's tiles.
  struct Part {
    uint64_t counts = 0;  // four bits for each kind in hand, of which the highest stays free
    uint64_t key = 0;     // the sum of the tiles' keys for `Completions`
    int size = 0, due = 0;

    Part operator-(const Part& part) const { return {counts - part.counts, key - part.key, size - part.size, due - part.due}; }
    bool holds(const Part& part) const { return (((counts | kGuards) - part.counts) & kGuards) == kGuards; }
  };

  // Adds up the ways in which new tiles complete any of several leaves.
  struct Tally {
    const Completions& completions;
    uint64_t by_one = 0;
    float by_two = 0, by_three = 0;

    void add(const Part& leave) {
      if (size_t(leave.size) >= Completions::kLongestWord) return;
      const auto& entry = completions.of(Completions::kEmpty + leave.key);
      by_one |= entry.by_one, by_two += entry.by_more[0], by_three += entry.by_more[1];
    }
    // The leaves overlap, so their sums are squeezed to below 1.
    Chances chances() const { return {completions.chance_of(by_one), by_two / (1 + by_two), by_three / (1 + by_three)}; }
  };

  Part with(const Part& part, int kind, bool is_due) const {
    return {part.counts + units[kind], part.key + keys[kind], part.size + 1, part.due + is_due};
  }

  // Notes the words at and below a node. `part` holds the tiles so far, `taken` their kinds, `at_one` the
  // kinds of those that are due, and `sum` their timers.
  HOT void descend(const WordIndex::Node& node, uint64_t available, uint64_t taken, uint64_t at_one, const Part& part, int sum) {
    if (node.variant >= 0) {
      const bool safe = part.due == all_due;
      usable |= taken, most_due = std::max(most_due, part.due);
      if (safe) ++safe_words, longest_safe = std::max(longest_safe, part.size);
      if (listed < kMostWords) words[listed++] = part;
      if (index.has_bears()) {
        const float gain = index.best_gain(node, at_one, sum);
        any_gain = std::max(any_gain, gain), safe_gain = std::max(safe_gain, safe ? gain : 0);
      }
    }
    for (uint64_t options = node.kinds & available; options && ++steps < kMostSteps; options &= options - 1) {
      const uint64_t bit = options & -options;
      const int kind = std::countr_zero(bit), is_due = due[kind]-- > 0;
      descend(index.child(node, bit), --copies[kind] ? available : available ^ bit, taken | bit, is_due ? at_one | bit : at_one,
              with(part, kind, is_due), sum + timers[kind]);
      ++copies[kind], ++due[kind];
    }
  }

  // Adds to the tally a part, and each short part that further tiles of the `others` kinds make of it.
  void extend(Tally& tally, const Part& part, uint64_t others) const {
    tally.add(part);
    for (; others && size_t(part.size + 1) < Completions::kLongestWord; others &= others - 1)
      if (const Part more = with(part, std::countr_zero(others), false); whole.holds(more)) extend(tally, more, others);
  }

  const WordIndex& index;
  int copies[64] = {}, due[64] = {}, timers[64];  // for each kind: its tiles, its due tiles, its shortest timer
  uint64_t units[64], keys[64], kinds = 0;  // what a tile of each kind adds to a Part; the kinds in hand
  Part whole, urgent;  // all the tiles, and the due ones
  std::array<Part, kMostWords> words;
  int steps = 0, listed = 0;
  bool crowded = false;  // with more copies of a kind than `Part` can count
};

}  // namespace wordplan
