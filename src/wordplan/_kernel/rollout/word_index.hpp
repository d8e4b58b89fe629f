// Holds every set of letters that spells a word, in a trie whose edges are kinds of tile in rising order. A
// rollout walks this instead of the words, so anagrams cost nothing. A set of kinds is a 64-bit mask.
//
// A *kind* is the letters on a tile, and a *rollout* is a sampled game. The *network* estimates how a game
// will end (value.hpp). A *gain* is the points that the bears add to a word, and a *rack* is a hand of tiles.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "words/bag.hpp"

namespace wordplan {

// What bears give a word. Bonuses add, and only the largest multiplier counts.
struct Gift {
  int multiplier = 1, bonus = 0;
  void add(const Gift& other) { multiplier = std::max(multiplier, other.multiplier), bonus += other.bonus; }
  auto operator<=>(const Gift&) const = default;
};

// How a team of bears scores one word.
struct Scoring {
  Gift always;
  std::vector<std::pair<uint64_t, Gift>> due;  // each needs a tile at timer 1, of one of these kinds

  // Returns the gift when the word's tiles at timer 1 are of these kinds.
  Gift given(uint64_t kinds_at_one) const {
    Gift gift = always;
    for (auto& [kinds, more] : due)
      if (kinds & kinds_at_one) gift.add(more);
    return gift;
  }
  Gift at_best() const { return given(~0ull); }
  auto operator<=>(const Scoring&) const = default;
};

// The trie for the words that may be played. Every team of bears shares it.
struct LetterSets {
  struct Node {
    uint64_t kinds = 0;  // those that can follow
    uint32_t first_child = 0;  // the children lie together, in the order of their kinds
    int variant = -1;  // the first of the words that end here
  };

  // Lays out a whole list's trie as two arrays, which can be kept in a file: the kinds that can follow each
  // node, breadth first; and each set's node. Set s is items[starts[s] .. starts[s + 1]), sorted.
  static std::pair<std::vector<uint64_t>, std::vector<int>> lay_out(std::span<const int> starts, std::span<const int> items);

  // Keeps the part of such a trie that leads to a playable word. `ends` has each word's node, in rising
  // order.
  LetterSets(std::span<const uint64_t> followers, std::span<const int> ends);

  std::vector<Node> nodes;
  std::vector<uint8_t> sizes;  // how many tiles each word has, up to 255
  std::vector<int> starts;     // where each node's run of words starts, and last the number of words
};

// A table of the new tiles that would make a short word of a whole *leave*, which is a few tiles left over.
// It tells the network how likely awkward tiles are to be used up.
class Completions {
 public:
  static constexpr size_t kLongestWord = 5;  // in tiles, of the words that are entered
  static constexpr uint64_t kEmpty = 1;  // a leave's key is this plus the keys of its tiles
  static uint64_t key_of(int kind) { return mix(kind + 1); }

  struct Entry {
    uint64_t key = 0;
    uint64_t by_one = 0;    // the kinds of which one tile will do
    float by_more[2] = {};  // the chance that two new tiles will, and three
  };

  Completions(std::span<const LetterSets::Node> nodes, std::span<const double> odds);

  // Looks up a leave. One that no tiles complete has an empty entry.
  const Entry& of(uint64_t key) const { return table[slot(key)]; }
  // Returns the chance that a new tile is of one of these kinds.
  float chance_of(uint64_t kinds) const;

 private:
  static constexpr size_t kSlots = 1 << 15;  // in the hash table

  // Finds a key's place in the hash table, or the empty place where it would go.
  size_t slot(uint64_t key) const {
    size_t at = key % kSlots;
    while (table[at].key && table[at].key != key) at = (at + 1) % kSlots;
    return at;
  }
  void visit(std::span<const LetterSets::Node> nodes, const LetterSets::Node& node, std::vector<int>& word, uint64_t key);
  void take_away(std::span<const int> word, uint64_t key, size_t from, int missing, float chance);

  std::vector<float> odds;
  std::vector<Entry> table;
  size_t used = 0;
};

// A bear that scores on words. Python has worked out its conditions on their letters.
struct WordBear {
  int multiplier;
  std::optional<uint64_t> due_kinds;  // if it needs a tile at timer 1, the kinds that will do
  std::span<const int> points;        // its bonus for each word, or -1 where its conditions do not hold
};

class WordIndex;

// What a team of bears usually adds to a word, measured on random racks. From this the network
// judges teams that it has never met.
struct BearProfile {
  static constexpr int kLengths = 7;  // from 2 tiles to 8 or more

  BearProfile() = default;
  BearProfile(const WordIndex& index, std::span<const double> odds);

  std::array<float, 3> by_rack{};           // the gain on the best word of a small, a usual and a large rack
  std::array<float, kLengths> by_length{};  // the mean gain on a word of each length
  std::array<float, 64> lift{};             // how much one more tile of each kind raises the best gain
  float rate = 0;                           // the gain for each tile played
  float mean_lift = 0, largest = 0;         // `largest` is of all the figures above
  bool multiplies = false;                  // whether any bear has a multiplier
};

// The trie with what one team of bears gives each word.
class WordIndex {
 public:
  using Node = LetterSets::Node;
  // A variant is a word. Of anagrams there is one for each way in which the bears score them.
  struct Variant {
    int word, scoring, next = -1;  // `next` is another on the same node
  };

  // `odds` has each kind's chance in the usual supply.
  WordIndex(const LetterSets& sets, std::span<const WordBear> bears, std::span<const double> odds);

  // Follows the edge of one kind, which is given as a mask with one bit.
  const Node& child(const Node& node, uint64_t kind_bit) const {
    return nodes[node.first_child + std::popcount(node.kinds & (kind_bit - 1))];
  }
  // Returns the most that the bears add to a word on this node, whose tiles have this sum of timers.
  float best_gain(const Node& node, uint64_t kinds_at_one, float timers) const {
    float best = 0;
    for (int variant = node.variant; variant >= 0; variant = variants[variant].next) {
      const Gift gift = scoring(variant).given(kinds_at_one);
      best = std::max(best, gift.bonus + (gift.multiplier - 1) * timers);
    }
    return best;
  }
  const Scoring& scoring(int variant) const { return scorings[variants[variant].scoring]; }
  bool has_bears() const { return most.bonus || most.multiplier > 1; }
  // Returns a ceiling on the bonuses of at most `words` words on so many tiles.
  int64_t most_bonus_from(int tiles, int words) const {
    return std::min(int64_t(most.bonus) * std::min(words, tiles), bonus_by_tiles[std::min<size_t>(tiles, bonus_by_tiles.size() - 1)]);
  }

  std::span<const Node> nodes;
  std::vector<Variant> variants;
  Completions completions;
  Gift most;  // the largest multiplier and the largest bonus on any one word
  BearProfile profile;

 private:
  std::vector<Scoring> scorings;
  std::array<int64_t, 65> bonus_by_tiles{};  // the most bonus that words on so many tiles can add up to
};

}  // namespace wordplan
