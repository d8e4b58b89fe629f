#include "rollout/policy.hpp"

#include <algorithm>
#include <cmath>

namespace wordplan {
namespace {

int urgency(const Square& square) { return square.frozen ? 1 << 30 : square.timer; }

int phase_of(int hidden) { return (hidden > 0) + (hidden > 4) + (hidden > 12); }

// The cells that the hoped-for rectangle loses if this one turns to stone.
int harm(const Box& box, int row, int column) {
  if (row < box.top || row >= box.bottom || column < box.left || column >= box.right) return 0;
  return box.area() - std::max(std::max(row - box.top, box.bottom - row - 1) * (box.right - box.left),
                               std::max(column - box.left, box.right - column - 1) * (box.bottom - box.top));
}

}  // namespace

Policy::Sum Policy::Sum::plus(const Sum& o) const {
  return {merit + o.merit, due + o.due,     tiles + o.tiles,     vowels + o.vowels,
          timers + o.timers, taken | o.taken, reveals | o.reveals, at_one | o.at_one};
}

Policy::Sum Policy::weigh(const Game& game, int cell) {
  const Square& square = game.squares[cell];
  const Setting& setting = *game.setting;
  const Kind& kind = setting.kinds[square.kind];
  const int age = square.frozen ? 5 : std::min(square.timer, 5) - 1;
  const float loss = float(setting.area_bonus) * harm(game.hope, cell / setting.width, cell % setting.width);
  Sum sum{weights.timer[age] + (weights.awkward[age] + weights.shedding[phase_of(game.hidden / 2)]) * kind.awkward +
          weights.harm[age] * std::min(loss / 50, 3.f)};
  if (age == 1) sum.due = std::max(weights.due[0] + weights.due[1] * kind.awkward, 0.f);
  sum.tiles = 1, sum.vowels = kind.vowel, sum.timers = square.timer;
  sum.at_one = uint64_t(square.timer == 1) << square.kind;
  game.hidden_around(cell, [&](int other) {
    size_t bit = std::ranges::find(frontier, other) - frontier.begin();
    if (bit == frontier.size()) frontier.push_back(other);
    sum.reveals |= 1ull << bit % 64;
  });
  return sum;
}

void Policy::take_hand(const Game& game) {
  cells = game.open;
  if (cells.size() > kHand) {
    std::ranges::partial_sort(cells, cells.begin() + kHand, {}, [&](int c) { return std::pair(urgency(game.squares[c]), c); });
    cells.resize(kHand);
  }
  hand.clear(), frontier.clear();
  for (int cell : cells) hand.push_back({cell, game.squares[cell].kind, weigh(game, cell)});
  std::ranges::sort(hand, {}, [](auto& h) {
    return std::tuple(h.kind, -h.sum.merit - h.sum.due, -std::popcount(h.sum.reveals), h.cell);
  });
  kinds = 0, whole = {}, hidden = game.hidden;
  to_gain[hand.size()] = 0;
  for (int i = hand.size(); i--;) {
    auto& [cell, kind, sum] = hand[i];
    if (!(kinds >> kind & 1)) end[kind] = i + 1;
    kinds |= 1ull << kind;
    next[kind] = i;
    sum.taken = 1u << i;
    sum.merit += weights.duplicate[sum.vowels] * (end[kind] - i - 1);
    to_gain[i] = to_gain[i + 1] + std::max(sum.merit, 0.f);
    whole = whole.plus(sum);
  }
}

void Policy::consider(const Book::Page& page, const Sum& sum) {
  const int left = whole.tiles - sum.tiles, revealed = std::popcount(sum.reveals), phase = phase_of(hidden - revealed);
  const float excess = whole.vowels - sum.vowels - weights.vowel_share[phase] * left, due = whole.due - sum.due;
  const float merit = sum.merit + weights.rack[phase][std::min(left + revealed, kRackSizes - 1)] +
                      weights.reveal[phase] * revealed -
                      std::abs(weights.balance[phase]) * excess * excess / (1 + left + revealed) -
                      std::abs(weights.due[2]) * due * due;
  for (int number = page.variant; number >= 0; number = book.variants[number].next) {
    const Variant& variant = book.variants[number];
    const float total = merit + weights.points[0] * (variant.bonus + (variant.multiplier - 1.f) * sum.timers);
    if (total <= floor || variant.due & ~sum.at_one) continue;
    auto place = std::ranges::upper_bound(ranked, -total, {}, [](auto& r) { return -r.merit; });
    ranked.insert(place, {total, number, sum.taken});
    if (ranked.size() > wanted) ranked.pop_back();
    if (ranked.size() == wanted) floor = ranked.back().merit;
  }
}

HOT void Policy::descend(const Book::Page& page, const Sum& sum, uint64_t available) {
  if (page.variant >= 0 && sum.merit + slack > floor) consider(page, sum);
  for (uint64_t options = page.kinds & available; options; options &= options - 1) {
    const uint64_t bit = options & -options;
    const int kind = std::countr_zero(bit), at = next[kind];
    if (sum.merit + to_gain[at] + slack <= floor) return;
    const auto& child = book.pages[page.first_child + std::popcount(page.kinds & (bit - 1))];
    const uint64_t rest = ++next[kind] == end[kind] ? available ^ bit : available;
    descend(child, sum.plus(hand[at].sum), rest);
    --next[kind];
  }
}

void Policy::search(size_t count) {
  wanted = count, floor = -INFINITY;
  ranked.clear();
  slack = -INFINITY;
  const int most = frontier.size();
  for (int phase = phase_of(hidden - most); phase <= phase_of(hidden); ++phase)
    slack = std::max(slack, std::ranges::max(weights.rack[phase]) + std::max(weights.reveal[phase] * most, 0.f));
  slack += weights.points[0] * (book.most_bonus + (book.most_multiplier - 1.f) * whole.timers);
  descend(book.pages[0], {}, kinds);
}

Play Policy::play_of(const Ranked& choice) const {
  Play play{choice.variant, {}};
  for (uint32_t taken = choice.taken; taken; taken &= taken - 1) play.cells.push_back(hand[std::countr_zero(taken)].cell);
  return play;
}

std::vector<std::pair<float, Play>> Policy::rank(const Game& game, size_t count) {
  take_hand(game);
  search(count);
  std::vector<std::pair<float, Play>> plays;
  for (auto& choice : ranked) plays.emplace_back(choice.merit, play_of(choice));
  return plays;
}

// The ending: with nothing left to reveal, a short search for a plan that clears.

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
  if (!frontier.empty() || hand.empty() || game.open.size() > kEndingTiles) return false;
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

void Policy::play_out(Game& game, Poll& poll, std::vector<std::pair<Play, std::vector<Square>>>* trace) {
  auto play = [&](const Play& chosen) {
    game.play(chosen.cells, book.variants[chosen.variant]);
    if (trace) trace->emplace_back(chosen, game.squares);
  };
  while (game.turns_left > 0 && !poll.spend(2000 + game.squares.size())) {
    take_hand(game);
    if (plan_ending(game)) {
      for (auto& ending : best_line) play(play_of(game, ending));
      return;
    }
    search(1);
    if (ranked.empty()) return;
    play(play_of(ranked[0]));
  }
}

}  // namespace wordplan
