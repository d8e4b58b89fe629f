// Ranks words by the fitted weights, and plays a rollout with them. policy.hpp gives the overview. The plain
// numbers here shape what the weights multiply, and the weights were fitted with them in place.
//
// The *hand* is the tiles that are tried in words. A *prize* is a hidden or iced cell that playing
// one of them would open, and the *frontier* lists those. A tile's *load* is the pressure that it
// puts on later turns, and its *age* is its timer's band. midgame/weights.py says what each weight
// means.
#include "rollout/policy.hpp"

#include <algorithm>
#include <cmath>

namespace wordplan {
namespace {

// The exact ending takes over with so few tiles, and gets so much work a turn (about 0.3 ms).
constexpr size_t kEndingTiles = 16;
constexpr int64_t kEndingEffort = 30'000;

// Sorts a game by its hidden cells: none, up to 4, up to 12, or more.
int phase_of(int hidden) { return (hidden > 0) + (hidden > 4) + (hidden > 12); }

int tile_age(const Square& square) { return square.frozen ? kAges - 1 : age_of(square.timer); }

}  // namespace

// Adds a tile `b` to a set `a`. A cell that both would open counts once.
Policy::Sum Policy::plus(const Sum& a, const Sum& b) const {
  Sum sum{a.merit + b.merit, a.due + b.due,       a.load + b.load,     a.new_load,
          a.tiles + b.tiles, a.vowels + b.vowels, a.timers + b.timers, a.opened,
          a.taken | b.taken, a.reveals | b.reveals, a.at_one | b.at_one};
  for (uint64_t fresh = b.reveals & ~a.reveals; fresh; fresh &= fresh - 1) {
    const Prize& prize = frontier[std::countr_zero(fresh)];
    sum.merit += prize.merit, sum.new_load += prize.load, sum.opened += prize.tiles;
  }
  return sum;
}

// Rates opening a special cell now rather than later, and adds the tiles that open with it to `tiles`.
float Policy::special_merit(const Game& game, int cell, int& tiles) const {
  const Square& square = game.squares[cell];
  const float wait = std::min({game.hidden / 6.f, game.turns_left - 2.f, 6.f});  // turns, roughly
  switch (square.special) {
    case kSun: return weights.sun[0];
    case kMoon: return -weights.sun[0];
    case kDice: return weights.dice[0] * (square.timer - 7);
    case kEgg: return weights.egg[0] + weights.egg[1] * wait + weights.egg[2] * std::min(square.timer, 8);
    case kMegaphone: return weights.megaphone[0] * (square.timer - weights.megaphone[1] * game.setting->timer_points);
    case kKey:
      tiles += game.locks;
      return game.locks ? weights.key[0] + weights.key[1] * std::min(game.locks, 20) : 0;
    case kBulb:
      game.near(cell, game.setting->bulb_reach, [&](int other) {
        tiles += game.openable(other) && game.steps(cell, other) <= game.setting->bulb_reach;
      });
      return weights.bulb[0] * tiles;
    default: return 0;
  }
}

// Rates opening a hidden cell or thawing an iced tile, with the way that it clears towards keys and ice.
Policy::Prize Policy::prize(const Game& game, int cell) const {
  const Square& square = game.squares[cell];
  Prize prize{cell, 1, 0, 0};
  if (square.kind >= 0) {
    const int age = tile_age(square), next = age_of(std::max(square.timer - 1, 1));
    prize.merit = weights.thaw[age] * (1 + weights.ice[0] * game.harm(cell));
    prize.load = weights.opens_load[next];
  } else {
    const int age = age_of(square.timer);
    prize.merit = weights.opens[age] + (age < 2 ? weights.opens_harm[age] * game.harm(cell) : 0);
    if (square.special > kNumbered) prize.merit += special_merit(game, cell, prize.tiles);
    prize.load = weights.opens_load[age] + (prize.tiles - 1) * weights.opens_load[3];
  }
  game.beside(cell, [&](int other) { prize.merit += weights.beyond[0] * game.openable(other); });
  float pull = 0;
  for (int key : keys)
    if (key != cell) pull = std::max(pull, 1.f / game.steps(cell, key));
  prize.merit += pull * (weights.key[2] + weights.key[3] * game.locks / std::max(game.hidden, 1) * 10);
  pull = 0;
  for (int ice : icy)
    if (const int steps = game.steps(cell, ice))
      pull += 1.f / (steps * steps * std::max(urgency(game.squares[ice]) - steps - weights.ice[2], 1.f));
  prize.merit += weights.ice[1] * std::min(pull, 2.f);
  return prize;
}

// Finds the keys, and how much a nearby megaphone or the level's clock favours big words on this turn.
void Policy::weigh_board(const Game& game) {
  keys.clear();
  float megaphones = 0;
  for (int cell : game.specials) {
    if (game.squares[cell].special == kKey && game.locks) keys.push_back(cell);
    if (game.squares[cell].special != kMegaphone) continue;
    int nearest = 1 << 20;
    for (int tile : cells) nearest = std::min(nearest, game.steps(cell, tile));
    megaphones += nearest <= 2;
  }
  // On a timed level that cannot be finished, it is the timers played that count.
  const float late = std::clamp(1 - weights.rush[2] * game.turns_left / (game.hidden + game.open.size() + 1), 0.f, 1.f);
  per_timer = weights.megaphone[2] * std::min(megaphones, 3.f) + weights.rush[0] * late;
  bonus_rate = 1.f / game.setting->timer_points;
  per_tile = weights.rush[1] * late;
}

// Rates playing the tile on a cell now, and adds what it would open to `frontier`.
Policy::Sum Policy::weigh(const Game& game, int cell) {
  const Square& square = game.squares[cell];
  const Kind& kind = game.setting->kinds[square.kind];
  const int age = tile_age(square);
  Sum sum{weights.timer[age] + (weights.awkward[age] + weights.shedding[phase_of(game.hidden / 2)]) * kind.awkward +
          weights.harm[age] * game.harm(cell) + per_timer * square.timer + per_tile};
  sum.merit += weights.points[0] * square.bonus * bonus_rate / (1 + age);  // later, it may be lost
  if (age == 1) sum.due = std::max(weights.due[0] + weights.due[1] * kind.awkward, 0.f);
  sum.load = weights.load[age] * std::max(1 + weights.strain[2] * kind.awkward, 0.f);
  sum.tiles = 1, sum.vowels = kind.vowel, sum.timers = square.timer;
  sum.at_one = uint64_t(square.timer == 1) << square.kind;
  game.beside(cell, [&](int other) {
    const Square& next = game.squares[other];
    if (!game.openable(other) && !(next.kind >= 0 && next.iced && urgency(next) > 1)) return;
    if (bit_of[other] < 0 && frontier.size() < 64) bit_of[other] = frontier.size(), frontier.push_back(prize(game, other));
    if (bit_of[other] >= 0) sum.reveals |= 1ull << bit_of[other];
  });
  return sum;
}

// Rates and sorts the tiles that can be played, ready for `search`.
void Policy::take_hand(const Game& game) {
  cells.clear(), icy.clear();
  for (int cell : game.open) (game.squares[cell].iced ? icy : cells).push_back(cell);
  if (cells.size() > kHand) {
    std::ranges::partial_sort(cells, cells.begin() + kHand, {}, [&](int c) { return std::pair(urgency(game.squares[c]), c); });
    cells.resize(kHand);
  }
  weigh_board(game);
  bit_of.resize(game.squares.size(), -1);
  for (auto& prize : frontier) bit_of[prize.cell] = -1;
  hand.clear(), frontier.clear();
  for (int cell : cells) hand.push_back({cell, game.squares[cell].kind, weigh(game, cell)});
  for (auto& held : hand) held.rank = plus({}, held.sum).merit + held.sum.due + weights.strain[0] * 8 * held.sum.load;
  std::ranges::sort(hand, {}, [](auto& h) { return std::tuple(h.kind, -h.rank, h.cell); });
  kinds = 0, whole = {}, hidden = game.hidden;
  to_gain[hand.size()] = 0;
  for (int i = hand.size(); i--;) {
    auto& [cell, kind, sum, rank] = hand[i];
    if (!(kinds >> kind & 1)) end[kind] = i + 1;
    kinds |= 1ull << kind;
    next[kind] = i;
    sum.taken = 1u << i;
    sum.merit += weights.duplicate[sum.vowels] * (end[kind] - i - 1);
    float most = sum.merit;
    for (uint64_t bits = sum.reveals; bits; bits &= bits - 1) most += std::max(frontier[std::countr_zero(bits)].merit, 0.f);
    to_gain[i] = to_gain[i + 1] + std::max(most, 0.f);
    whole = plus(whole, sum);
  }
}

// Rates the words on one set of tiles, now also by what they leave behind and what the bears give them, and
// puts them into `ranked` if they are good enough.
void Policy::consider(const WordIndex::Node& node, const Sum& sum) {
  const int left = whole.tiles - sum.tiles, revealed = sum.opened, phase = phase_of(hidden - revealed);
  const float excess = whole.vowels - sum.vowels - weights.vowel_share[phase] * left, due = whole.due - sum.due;
  const float strain = std::max(whole.load - sum.load + sum.new_load - weights.strain[1], 0.f);
  const float merit = sum.merit + weights.rack[phase][std::min(left + revealed, kRackSizes - 1)] +
                      weights.reveal[phase] * revealed -
                      std::abs(weights.balance[phase]) * excess * excess / (1 + left + revealed) -
                      std::abs(weights.due[2]) * due * due - std::abs(weights.strain[0]) * strain * strain;
  for (int number = node.variant; number >= 0; number = index.variants[number].next) {
    const Gift gift = index.scoring(number).given(sum.at_one);
    const float total = merit + weights.points[0] * (gift.bonus * bonus_rate + (gift.multiplier - 1.f) * sum.timers);
    if (total <= floor) continue;
    auto place = std::ranges::upper_bound(ranked, -total, {}, [](auto& r) { return -r.merit; });
    ranked.insert(place, {total, number, sum.taken});
    if (ranked.size() > wanted) ranked.pop_back();
    if (ranked.size() == wanted) floor = ranked.back().merit;
  }
}

// Walks the index below a node with the `available` kinds, but not where no word could beat `floor`.
HOT void Policy::descend(const WordIndex::Node& node, const Sum& sum, uint64_t available) {
  if (node.variant >= 0 && sum.merit + slack > floor) consider(node, sum);
  for (uint64_t options = node.kinds & available; options; options &= options - 1) {
    const uint64_t bit = options & -options;
    const int kind = std::countr_zero(bit), at = next[kind];
    if (sum.merit + to_gain[at] + slack <= floor) return;
    const auto& child = index.child(node, bit);
    const uint64_t rest = ++next[kind] == end[kind] ? available ^ bit : available;
    descend(child, plus(sum, hand[at].sum), rest);
    --next[kind];
  }
}

// Fills `ranked` with the `count` words of highest merit, best first.
void Policy::search(size_t count) {
  wanted = count, floor = -INFINITY;
  ranked.clear();
  slack = -INFINITY;
  const int most = whole.opened;
  for (int phase = phase_of(hidden - most); phase <= phase_of(hidden); ++phase)
    slack = std::max(slack, std::ranges::max(weights.rack[phase]) + std::max(weights.reveal[phase] * most, 0.f));
  slack += weights.points[0] * (index.most.bonus * bonus_rate + (index.most.multiplier - 1.f) * whole.timers);
  descend(index.nodes[0], {}, kinds);
}

// Turns a ranked word into a step on its tiles' cells.
Step Policy::step_of(const Ranked& choice) const {
  Step step{.variant = choice.variant};
  each_tile(choice.taken, [&](int tile) { step.cells.push_back(hand[tile].cell); });
  return step;
}

// Leaves the best `count` words first in `ranked`. The network picks them out of `appraised` words.
void Policy::choose(const Game& game, size_t count, size_t appraised) {
  take_hand(game);
  if (appraises(game)) appraise(game, appraised, count);
  else search(count);
}

std::vector<std::pair<float, Step>> Policy::rank(const Game& game, size_t count) {
  choose(game, count, count + kAppraised);
  std::vector<std::pair<float, Step>> words;
  for (auto& choice : std::span(ranked).first(std::min(ranked.size(), count))) words.emplace_back(choice.merit, step_of(choice));
  return words;
}

void Policy::play_out(Game& game, Poll& poll, std::vector<Event>* trace, const std::function<bool()>& go_on) {
  // An action counts only if a word follows it, so the game and its trace may have to go back to here.
  std::optional<Game> after_word;
  size_t events = 0;
  while (game.turns_left > 0 && !poll.spend(4000 + game.squares.size())) {
    const bool exactly = game.open.size() <= kEndingTiles && !game.can_open();
    if (!exactly || game.armed()) choose(game);
    if (game.armed()) {
      if (auto use = spend(game)) {
        if (!after_word) after_word = game, events = trace ? trace->size() : 0;
        const int hidden = game.hidden;
        game.act(*use);
        // A reroll, or a score that opens cells, is a turn of its own, and counts whatever follows.
        const Do what = game.setting->actions[use->action].what;
        if (what == kReroll || (what == kScore && game.hidden < hidden)) after_word.reset();
        if (trace) trace->push_back({{.use = use}, game.squares});
        continue;
      }
    }
    Step word;
    if (exactly) {
      const Word first = ending.solve(game, -1, kEndingEffort).first;
      word = {cells_of(game, first.tiles), 0, first.variant};
    } else if (!ranked.empty()) {
      if (go_on && !go_on()) return;
      word = step_of(ranked[0]);
    }
    if (word.cells.empty()) break;
    game.play(word.cells, index.scoring(word.variant));
    if (trace) trace->push_back({word, game.squares});
    after_word.reset();
  }
  if (!after_word) return;
  game = *after_word;
  if (trace) trace->resize(events);
}

}  // namespace wordplan
