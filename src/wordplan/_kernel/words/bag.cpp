// Walks the trie with a bag of tiles, to list the words that they spell. See bag.hpp.
#include "words/bag.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace wordplan {
namespace {

// One depth-first walk down the trie, which takes a tile at each step and puts it back afterwards.
class BagWalk {
  // Remembering a state takes memory, so it counts as this many steps against the limit.
  static constexpr int kStepsToRemember = 10;

 public:
  BagWalk(const Trie& trie, const std::vector<Symbols>& tiles, std::vector<int> counts,
          int min_letters, int64_t limit)
      : trie(trie), tiles(tiles), left(std::move(counts)), min_letters(min_letters), steps(limit) {
    for (size_t tile = 0; tile < tiles.size(); ++tile) {
      if (tiles[tile].empty() || !left[tile]) continue;
      starting[tiles[tile][0]].push_back(tile);
      first_symbols |= 1u << tiles[tile][0];
    }
    // If no tile begins another, a word has one tiling, and no state can be met twice.
    auto sorted = tiles;
    std::ranges::sort(sorted);
    for (size_t i = 1; i < sorted.size(); ++i)
      ambiguous |= !sorted[i - 1].empty() && sorted[i].starts_with(sorted[i - 1]);
  }

  Candidates run() {
    descend(0, 0, false);
    found.complete = steps >= 0;
    number_usages();
    longest_first();
    return std::move(found);
  }

 private:
  // Lists the words at and below a node. `hash` is that of the tiles taken. `merged` says that other tilings,
  // such as Q and U for QU, may lead to the same node with the same tiles, so repeats must be looked for.
  HOT void descend(uint32_t at, uint64_t hash, bool merged) {
    if (--steps < 0) return;
    if (merged && (steps -= kStepsToRemember, !met.emplace(at, usage).second)) return;
    Node node = trie.nodes[at];
    if (node.is_word() && trie.lengths[trie.words[at]] >= min_letters) {
      found.words.push_back(trie.words[at]);
      hashes.push_back(hash);
      found.tiles.insert(found.tiles.end(), usage.begin(), usage.end());
      found.starts.push_back(found.tiles.size());
    }
    for (uint32_t symbols = node.symbols & first_symbols; symbols; symbols &= symbols - 1) {
      uint32_t child = node.child(symbols & -symbols);
      for (int tile : starting[std::countr_zero(symbols)]) {
        if (!left[tile]) continue;
        bool several = tiles[tile].size() > 1;
        uint32_t next = several ? trie.follow(at, tiles[tile]) : child;
        if (!next) continue;
        size_t place = take(tile);
        descend(next, hash + mix(tile), merged || (ambiguous && several));
        usage.erase(usage.begin() + place);
        ++left[tile];
      }
    }
  }

  // Adds a tile to the usage, which is kept sorted, and returns its place there.
  size_t take(int tile) {
    --left[tile];
    size_t place = usage.size();
    for (usage.push_back(tile); place && usage[place - 1] > tile; --place)
      usage[place] = usage[place - 1];
    usage[place] = tile;
    return place;
  }

  // Gives each different usage a number. So far each candidate has had its own copy; a hash table finds the
  // first of each, and those are moved up in place.
  void number_usages() {
    auto& starts = found.starts;
    auto* all = found.tiles.data();
    std::vector<int32_t> table(std::bit_ceil(2 * hashes.size() + 1), -1);
    std::vector<uint64_t> kept;
    size_t mask = table.size() - 1;
    for (size_t i = 0, from = 0; i < hashes.size(); ++i) {
      size_t to = starts[i + 1], slot = hashes[i] & mask;
      auto same = [&](int32_t u) {
        return kept[u] == hashes[i] &&
               std::equal(all + from, all + to, all + starts[u], all + starts[u + 1]);
      };
      while (table[slot] >= 0 && !same(table[slot])) slot = (slot + 1) & mask;
      if (table[slot] < 0) {
        size_t u = table[slot] = kept.size();
        kept.push_back(hashes[i]);
        if (size_t(starts[u]) != from) std::copy(all + from, all + to, all + starts[u]);
        starts[u + 1] = starts[u] + (to - from);
      }
      found.usages.push_back(table[slot]);
      from = to;
    }
    starts.resize(kept.size() + 1);
    found.tiles.resize(starts.back());
  }

  // Renumbers the usages, longest first. The planner scans them by size, which is several times faster if
  // they also lie that way.
  void longest_first() {
    const auto starts = std::move(found.starts), all = std::move(found.tiles);
    std::vector<std::vector<int32_t>> by_size;
    for (size_t u = 0; u + 1 < starts.size(); ++u) {
      size_t size = starts[u + 1] - starts[u];
      if (size >= by_size.size()) by_size.resize(size + 1);
      by_size[size].push_back(u);
    }
    std::vector<int32_t> renamed(starts.size());
    found.starts = {0};
    found.tiles.reserve(all.size());
    for (size_t size = by_size.size(); size--;)
      for (int32_t u : by_size[size]) {
        renamed[u] = found.starts.size() - 1;
        found.tiles.insert(found.tiles.end(), &all[starts[u]], &all[starts[u]] + size);
        found.starts.push_back(found.tiles.size());
      }
    for (auto& u : found.usages) u = renamed[u];
  }

  const Trie& trie;
  const std::vector<Symbols>& tiles;
  std::vector<int> left;  // by tile: the copies not taken
  int min_letters;
  int64_t steps;  // that may still be made
  std::array<std::vector<int>, 32> starting;  // by symbol: the tiles that begin with it
  uint32_t first_symbols = 0;  // a bit for each symbol that begins a tile
  bool ambiguous = false;  // whether some tile begins another
  std::vector<int32_t> usage;  // the tiles taken, sorted
  std::set<std::pair<uint32_t, std::vector<int32_t>>> met;  // nodes, with the usages that reached them
  std::vector<uint64_t> hashes;  // by candidate
  Candidates found;
};

}  // namespace

Candidates walk_bag(const Trie& trie, const std::vector<Symbols>& tiles, std::vector<int> counts,
                    int min_letters, int64_t limit) {
  return BagWalk(trie, tiles, std::move(counts), min_letters, limit).run();
}

}  // namespace wordplan
