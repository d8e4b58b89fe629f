// The search that finishes a game once no cell can open. ending.hpp says what it is for.
//
// A *value* is twice the points still to be made, plus 1 if the plan clears, so that clearing
// breaks ties. A set of `Tiles` is a mask with a bit for each open tile.
#include "rollout/ending.hpp"

namespace wordplan {
namespace {
constexpr size_t kTableSize = 1 << 14;  // entries in each hash table, which every position's policy allocates anew
}

// Finds the best finish within `most_work`. Plans that score `floor` or less are not told apart.
Ending::Result Ending::solve(const Game& start, int64_t floor, int64_t most_work) {
  game = &start, effort = most_work, first = {0, -1}, board_key = 0, solve_key = mix(solve_key);
  states.resize(kTableSize), areas.resize(kTableSize), cleared.resize(start.squares.size());
  for (size_t cell = 0; cell < start.squares.size(); ++cell) {
    const int kind = start.squares[cell].kind;
    cleared[cell] = kind == kCleared;
    if (kind < 0 && kind != kCleared) board_key ^= mix(cell);
  }
  Tiles iced = all = 0;
  for (size_t tile = 0; tile < start.open.size(); ++tile) {
    squares[tile] = start.squares[start.open[tile]];
    all |= 1u << tile, iced |= Tiles(squares[tile].iced) << tile;
  }
  each_tile(all, [&](int tile) {
    neighbours[tile] = 0;
    each_tile(iced, [&](int ice) { neighbours[tile] |= Tiles(start.steps(start.open[tile], start.open[ice]) == 1) << ice; });
  });
  words.clear();
  work = 20 + start.squares.size() / 4 + 2 * Speller(index, start, true, words).steps;
  const bool listed = words.size() < kMostWords;
  const Value value = search(0, 0, all, iced, 0, 2 * floor + 1);
  return {value >> 1, bool(value & 1), first, listed && work <= effort, work};
}

// Returns the value of the cleared area if just these tiles are played, or a ceiling on it for any part of
// them.
Ending::Value Ending::area(Tiles played, bool as_ceiling) {
  as_ceiling &= game->setting->every_rectangle;  // otherwise more cleared cells never score less
  uint64_t key = board_key ^ (2 + as_ceiling);
  each_tile(all & ~played, [&](int tile) { key ^= mix(game->open[tile]); });
  Known& known = areas[key % kTableSize];
  if (known.key != key) {
    each_tile(all, [&](int tile) { cleared[game->open[tile]] = played >> tile & 1; });
    known = {key, as_ceiling ? game->area_ceiling(cleared) : game->area_score(cleared), true};
  }
  work += 4 + cleared.size() / 8;  // counted even if it was known, so that earlier games do not change this one
  return 2 * known.value + (played == all && !game->stones && !game->hidden);
}

// Returns the value of the best plan from a turn on, or only a ceiling if that is `floor` or less. The
// `alive` tiles are neither played nor stones, and `words[from..]` are the words of the turn before.
HOT Ending::Value Ending::search(size_t from, Tiles played, Tiles alive, Tiles iced, int turn, Value floor) {
  if (turn == game->turns_left || !alive) return area(played, false);
  const uint64_t key = mix(solve_key + (uint64_t(turn) << 32 | played));
  if (const Known& known = states[key % kTableSize]; known.key == key && (known.exact || known.value <= floor))
    return known.value;

  // Keep the words that still fit, and note the most that any of them makes of each tile.
  const size_t to = words.size();
  Tiles usable = 0;
  bool playable = false;
  std::array<int64_t, kMostTiles> multiplier, share{};  // a share of a bonus is in 64ths of a point
  multiplier.fill(1);
  for (size_t at = from; at < to; ++at) {
    const Word word = words[at];
    if (word.tiles & ~alive) continue;
    words.push_back(word), usable |= word.tiles, playable |= !(word.tiles & iced);
    if (!index.has_bears()) continue;
    const Gift gift = index.scoring(word.variant).at_best();
    if (gift.multiplier == 1 && !gift.bonus) continue;
    const int64_t size = std::popcount(word.tiles), each = (64ll * gift.bonus + size - 1) / size;
    each_tile(word.tiles, [&](int tile) {
      multiplier[tile] = std::max<int64_t>(multiplier[tile], gift.multiplier), share[tile] = std::max(share[tile], each);
    });
  }
  work += 10 + (to - from) / 8 + 3 * (words.size() - to);
  if (!playable) return area(played, false);

  // Work out the most that each tile could bring on a later turn, in 64ths of a point.
  std::array<int, kMostTiles> timer;
  std::array<int64_t, kMostTiles> later;
  int64_t all_later = 0;
  Tiles lasting = 0;
  each_tile(usable, [&](int tile) {
    const Square& square = squares[tile];
    timer[tile] = square.timer - (square.frozen ? 0 : turn);
    const int next = turn + 1 < game->turns_left ? timer[tile] - !square.frozen : 0;
    later[tile] = next ? 64ll * game->setting->timer_points * multiplier[tile] * next + 64ll * square.bonus + share[tile] : 0;
    all_later += later[tile], lasting |= Tiles(next > 0) << tile;
  });

  // Give each word a ceiling: its own score, the most for the tiles that it leaves, and the best area.
  const size_t start = options.size(), end = words.size();
  const Value most_area = area(played | usable, true);
  Value best = -1;
  for (size_t at = to; at < end; ++at) {
    const Word word = words[at];
    if (word.tiles & iced) continue;
    WordTally tally;
    int64_t rest = all_later;
    each_tile(word.tiles, [&](int tile) { tally.add(squares[tile], timer[tile]), rest -= later[tile]; });
    const Value gain = 2 * tally.score(*game->setting, index.scoring(word.variant)), points = gain + 2 * (rest / 64);
    // The area's ceiling is worked out afresh only if the word may matter and lets some tile turn to stone.
    const bool whole = points + most_area <= floor || !(usable & ~lasting & ~word.tiles);
    const Value ceiling = points + (whole ? most_area : area(played | word.tiles | lasting, true));
    if (ceiling > floor) options.push_back({ceiling, gain, word});
    else best = std::max(best, ceiling);
  }

  // Try the words by falling ceiling. A heap is quicker than sorting, because the first few usually settle
  // it.
  auto worse = [](const Option& a, const Option& b) { return std::pair(a.ceiling, a.word.tiles) < std::pair(b.ceiling, b.word.tiles); };
  std::make_heap(options.begin() + start, options.end(), worse);
  while (options.size() > start && options[start].ceiling > best) {
    std::pop_heap(options.begin() + start, options.end(), worse);
    const auto [ceiling, gain, word] = options.back();
    options.pop_back();
    Tiles thawed = 0;
    if (iced) each_tile(word.tiles, [&](int tile) { thawed |= neighbours[tile]; });
    const Value value = gain + search(to, played | word.tiles, lasting & ~word.tiles, iced & ~thawed, turn + 1, std::max(floor, best) - gain);
    words.resize(end);
    if (value > best && !turn) first = word;
    best = std::max(best, value);
    if (work > effort) break;
  }
  options.resize(start);
  if (work <= effort) states[key % kTableSize] = {key, best, best > floor};
  return best;
}

}  // namespace wordplan
