// Fills the table of the new tiles that complete a leave, by taking up to three tiles out of every short
// word. See `Completions` in word_index.hpp.
//
// A *leave* is a few tiles left over after a word. Its *key* is a sum over its tiles, so their
// order does not matter.
#include "rollout/word_index.hpp"

namespace wordplan {

// Fills the table from the trie's `nodes`. `odds` has each kind's chance of being dealt.
Completions::Completions(std::span<const LetterSets::Node> nodes, std::span<const double> odds)
    : odds(odds.begin(), odds.end()), table(kSlots) {
  std::vector<int> word;
  visit(nodes, nodes[0], word, kEmpty);
}

// Goes through the short words at and below a node. `word` holds the kinds so far, and `key` is theirs.
void Completions::visit(std::span<const LetterSets::Node> nodes, const LetterSets::Node& node, std::vector<int>& word, uint64_t key) {
  if (node.variant >= 0) take_away(word, key, 0, 1, 1);
  if (word.size() == kLongestWord) return;
  uint32_t child = node.first_child;
  for (uint64_t kinds = node.kinds; kinds; kinds &= kinds - 1) {
    word.push_back(std::countr_zero(kinds));
    visit(nodes, nodes[child++], word, key + key_of(word.back()));
    word.pop_back();
  }
}

// Notes each different leave of a sorted word that lacks one more tile, from place `from` on, and so
// `missing` in all. `chance` is that of drawing the tiles taken so far, in any order. The orders of equal
// tiles are counted too often, which a feature can bear.
void Completions::take_away(std::span<const int> word, uint64_t key, size_t from, int missing, float chance) {
  for (size_t at = from; at < word.size(); ++at) {
    if (at > from && word[at] == word[at - 1]) continue;
    const uint64_t rest = key - key_of(word[at]);
    const float drawn = chance * odds[word[at]] * missing;
    Entry& entry = table[slot(rest)];
    if (entry.key != rest && ++used > kSlots * 3 / 4) return;  // only a vast list fills the table
    entry.key = rest;
    if (missing == 1) entry.by_one |= 1ull << word[at];
    else entry.by_more[missing - 2] += drawn;
    if (missing < 3) take_away(word, rest, at + 1, missing + 1, drawn);
  }
}

// Returns the chance that a new tile is of one of these kinds.
float Completions::chance_of(uint64_t kinds) const {
  float chance = 0;
  for (; kinds; kinds &= kinds - 1) chance += odds[std::countr_zero(kinds)];
  return chance;
}

}  // namespace wordplan
