// Builds the trie of sets of letters, and notes what a team of bears gives each word. See word_index.hpp.
#include "rollout/word_index.hpp"

#include <bit>
#include <map>

namespace wordplan {

// Lays sorted sets of kinds out as a trie. Returns each node's *followers*, a mask of the kinds that can come
// next, and each set's node.
std::pair<std::vector<uint64_t>, std::vector<int>> LetterSets::lay_out(std::span<const int> starts, std::span<const int> items) {
  std::vector<uint64_t> followers(1);
  std::vector<int> node_of(starts.size() - 1), walking(node_of.size()), first_child;
  for (size_t set = 0; set < walking.size(); ++set) walking[set] = set;
  // A level at a time, so that a node's children lie together. Every set walks one step down.
  for (int depth = 0; std::erase_if(walking, [&](int set) { return starts[set] + depth == starts[set + 1]; }), !walking.empty(); ++depth) {
    for (int set : walking) followers[node_of[set]] |= 1ull << items[starts[set] + depth];
    size_t count = followers.size();
    while (first_child.size() < followers.size()) first_child.push_back(count), count += std::popcount(followers[first_child.size() - 1]);
    followers.resize(count);
    for (int set : walking) {
      int& node = node_of[set];
      node = first_child[node] + std::popcount(followers[node] & ((1ull << items[starts[set] + depth]) - 1));
    }
  }
  return {followers, node_of};
}

// Keeps only the part of that trie which leads to the nodes `ends`, one for each playable word.
LetterSets::LetterSets(std::span<const uint64_t> followers, std::span<const int> ends) : sizes(ends.size()) {
  // From the leaves up, find the nodes that lead to a word, and the edges to keep.
  std::vector<char> needed(followers.size());
  for (int node : ends) needed[node] = true;
  std::vector<uint64_t> kept(followers.size());
  for (size_t node = followers.size(), child = node; node--;) {
    child -= std::popcount(followers[node]);
    size_t at = child;
    for (uint64_t bits = followers[node]; bits; bits &= bits - 1) kept[node] |= needed[at++] ? bits & -bits : 0;
    needed[node] |= kept[node] || !node;
  }
  // From the root down, copy those nodes and attach their words.
  nodes.reserve(std::ranges::count(needed, 1));
  uint32_t children = 1, level_end = 1, depth = 0;
  for (size_t node = 0, word = 0; node < followers.size(); ++node) {
    if (!needed[node]) continue;
    if (nodes.size() == level_end) level_end = children, ++depth;
    nodes.push_back({kept[node], children});
    children += std::popcount(kept[node]);
    if (word < ends.size() && size_t(ends[word]) == node) starts.push_back(nodes.back().variant = word);
    while (word < ends.size() && size_t(ends[word]) == node) sizes[word++] = std::min(depth, 255u);  // a byte each
  }
  starts.push_back(ends.size());
}

// Works out what the bears give each word, and keeps the anagrams that they tell apart.
WordIndex::WordIndex(const LetterSets& sets, std::span<const WordBear> bears, std::span<const double> odds)
    : nodes(sets.nodes), variants(sets.sizes.size()), completions(sets.nodes, odds), scorings(1) {
  std::map<Scoring, int> numbers{{{}, 0}};
  Scoring scoring;
  // Each run of anagrams becomes a short list of variants, stored from the run's first place on.
  for (size_t run = 0; run + 1 < sets.starts.size(); ++run)
    for (int first = sets.starts[run], end = first, word = first; word < sets.starts[run + 1]; ++word) {
      scoring.always = {}, scoring.due.clear();
      for (auto& [multiplier, due_kinds, points] : bears) {
        if (points[word] < 0) continue;
        if (due_kinds) scoring.due.push_back({*due_kinds, {multiplier, points[word]}});
        else scoring.always.add({multiplier, points[word]});
      }
      const int number = scoring == scorings[0] ? 0 : numbers.try_emplace(scoring, scorings.size()).first->second;
      if (size_t(number) == scorings.size()) scorings.push_back(scoring);
      const Gift gift = scoring.at_best();
      most = {std::max(most.multiplier, gift.multiplier), std::max(most.bonus, gift.bonus)};
      if (size_t size = sets.sizes[word]; size < bonus_by_tiles.size()) bonus_by_tiles[size] = std::max<int64_t>(bonus_by_tiles[size], gift.bonus);

      // Of anagrams that differ only in their bonus, keep the highest, and of equals the first.
      int twin = first;
      while (twin < end && (scorings[variants[twin].scoring].always.multiplier != scoring.always.multiplier ||
                            scorings[variants[twin].scoring].due != scoring.due)) ++twin;
      if (twin == end) {
        if (end > first) variants[end - 1].next = end;
        variants[end++] = {word, number};
      } else if (scoring.always.bonus > scorings[variants[twin].scoring].always.bonus) {
        variants[twin].word = word, variants[twin].scoring = number;
      }
    }
  // Several short words may have more bonus than one long one.
  for (size_t tiles = 2; tiles < bonus_by_tiles.size(); ++tiles)
    for (size_t part = 1; part < tiles; ++part)
      bonus_by_tiles[tiles] = std::max(bonus_by_tiles[tiles], bonus_by_tiles[part] + bonus_by_tiles[tiles - part]);
  if (has_bears()) profile = BearProfile(*this, odds);
}

}  // namespace wordplan
