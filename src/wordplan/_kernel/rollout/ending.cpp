#include <algorithm>

#include "rollout/policy.hpp"

namespace wordplan {
namespace {
constexpr uint64_t kGuards = 0x8888888888888888;
constexpr int kEndingTiles = 16, kEndingEffort = 30'000;
bool fits(uint64_t counts, uint64_t within) { return (((within | kGuards) - counts) & kGuards) == kGuards; }
}  // namespace

HOT void Policy::list_endings(const Book::Page& page, uint64_t counts, int size, uint64_t available) {
  Ending ending{counts, size, -1, page.variant};
  for (int number = page.variant; number >= 0; number = book.variants[number].next) {
    const Variant& variant = book.variants[number];
    const int extra = variant.bonus + (variant.multiplier - 1) * 3 * size;  // 3: a usual timer
    if (!variant.due) ending.extra = std::max(ending.extra, extra);
  }
  if (ending.extra >= 0) endings.push_back(ending);
  for (uint64_t options = page.kinds & available; options; options &= options - 1) {
    const uint64_t bit = options & -options;
    const int kind = std::countr_zero(bit);
    const auto& child = book.pages[page.first_child + std::popcount(page.kinds & (bit - 1))];
    list_endings(child, counts + (1ull << shift[kind]), size + 1, ++next[kind] == end[kind] ? available ^ bit : available);
    --next[kind];
  }
}

// endings[from..] are those that fit `left`. Every tile still there after a turn loses a point.
void Policy::try_endings(size_t from, uint64_t left, int tiles, int gain) {
  if (!tiles) {
    if (gain > best_gain) best_gain = gain, best_line = line;
    return;
  }
  const size_t to = endings.size();
  for (size_t at = from; at < to && effort > 0 && line.size() < lasting.size(); ++at) {
    const Ending ending = endings[at];
    const uint64_t rest = left - ending.counts;
    const int after = gain + ending.extra - (tiles - ending.size);
    if (after + (rest ? std::min(book.most_bonus + book.most_multiplier - 1, 5) : 0) <= best_gain) break;
    if (!fits(rest, lasting[line.size()])) continue;
    uint64_t covered = 0;
    for (size_t other = from; other < to; ++other)
      if (fits(endings[other].counts, rest)) endings.push_back(endings[other]), covered |= endings.back().counts;
    effort -= to - from + 10;
    auto present = [](uint64_t counts) { return (counts + ~kGuards) & kGuards; };
    line.push_back(ending);
    if (present(covered) == present(rest)) try_endings(to, rest, tiles - ending.size, after);
    line.pop_back();
    endings.resize(to);
  }
}

bool Policy::plan_ending(const Game& game) {
  if (!frontier.empty() || hand.empty() || !icy.empty() || game.open.size() > kEndingTiles) return false;
  uint64_t all = 0;
  int place = 0;
  lasting.assign(std::min(game.turns_left, 5), 0);
  for (size_t i = 0; i < hand.size(); ++i) {
    const int kind = hand[i].kind;
    if (end[kind] - next[kind] > 7) return false;
    if (int(i) == next[kind]) shift[kind] = 4 * place++;
    all += 1ull << shift[kind];
    for (int turn = 0; turn < int(lasting.size()) && urgency(game.squares[hand[i].cell]) > turn + 1; ++turn)
      lasting[turn] += 1ull << shift[kind];
  }
  endings.clear(), best_line.clear();
  list_endings(book.pages[0], 0, 0, kinds);
  std::ranges::sort(endings, {}, [](auto& e) { return std::pair(-e.size - e.extra, e.counts); });
  best_gain = -1000, effort = kEndingEffort;
  try_endings(0, all, hand.size(), 0);
  return !best_line.empty();
}

Play Policy::play_of(const Game& game, const Ending& ending) const {
  auto by_urgency = game.open;
  std::ranges::sort(by_urgency, {}, [&](int c) { return std::pair(urgency(game.squares[c]), c); });
  Play play{-1, {}};
  uint64_t counts = ending.counts, at_one = 0;
  int64_t timers = 0, best = -1;
  for (int cell : by_urgency) {
    const Square& square = game.squares[cell];
    if (!(counts >> shift[square.kind] & 7)) continue;
    counts -= 1ull << shift[square.kind];
    play.cells.push_back(cell);
    timers += square.timer, at_one |= uint64_t(square.timer == 1) << square.kind;
  }
  for (int number = ending.variants; number >= 0; number = book.variants[number].next) {
    const Variant& variant = book.variants[number];
    if (int64_t points = variant.multiplier * timers + variant.bonus; points > best && !(variant.due & ~at_one))
      best = points, play.variant = number;
  }
  return play;
}

}  // namespace wordplan
