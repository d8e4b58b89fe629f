// Describes a game to the network of value.hpp. Any change here needs a new fit.
//
// A count is mostly given as one of a run of inputs (one-hot), capped at the run's length. The other plain
// numbers only scale an input to about 1. A tile is *unseen* if it has just opened or is still hidden, so
// that its letter is not known. hand.hpp explains due tiles, safe words and leaves.
//
// A tile's *age* is its timer's band, from 0 for timer 1. A cell's *harm* is what the best
// rectangle loses if it turns to stone, and its *depth* is how many words away it is from opening.
#include <bit>
#include <cmath>

#include "rollout/value.hpp"

namespace wordplan {
namespace {

constexpr int kLetters = 26, kTimers = 6, kSorts = 3, kDepths = 6;  // a sort: consonant, vowel or unseen
constexpr int kSpecials = kKey - kSun + 1, kActions = kReroll + 1;
constexpr int kUntimed = 30;       // with so many turns left, the clock does not matter
constexpr int kLateCells = 5;      // with so few hidden cells, it matters how the hand can be used up
constexpr float kLargestGain = 60;  // bears that give a word more points are shown scaled down to this

// Where each group of features starts among the inputs. See `age_of` and `Game::harm` for ages and harm.
enum Start {
  kBias,
  kRichness,
  kFlawless,  // no stone so far
  kHopeShare,
  kLetterByAge,
  kTwins = kLetterByAge + kLetters * 5,
  kLetterHarm = kTwins + kLetters,
  kOpeners = kLetterHarm + kLetters,  // by age, sort, and hidden neighbours
  kTileHarm = kOpeners + kTimers * kSorts * 3,
  kTilesByAge = kTileHarm + kTimers * kSorts,  // one-hot, for the first four ages
  kOpenCount = kTilesByAge + 4 * 10,
  kUnseenCount = kOpenCount + 24,
  kVowelCount = kUnseenCount + 14,
  kHiddenCount = kVowelCount + 8,
  kHiddenAmount = kHiddenCount + 20,
  kAtDepth,
  kNextCount = kAtDepth + kDepths,
  kDeepest = kNextCount + 14,
  kHiddenByAge = kDeepest + 9,  // beside a tile, or deeper
  kHiddenHarm = kHiddenByAge + 2 * kTimers,
  kLoneOpener = kHiddenHarm + kTimers,  // by the age of the one tile that can open a cell
  kShutIn = kLoneOpener + kTimers,
  kWorstHarm,                  // of one tile at timer 1; and at timer 2
  kForced = kWorstHarm + 2,    // hidden cells, by the age of the most urgent tile at their side
  kForcedCount = kForced + 4,  // one-hot, for timer 1
  kDeadEnds = kForcedCount + 8,  // hidden cells with no other at their side, by that age too
  kLongTimers = kDeadEnds + 4,   // their sum, the longest, and the frozen tiles
  // What the tiles whose letters show can spell by themselves.
  kDueLeft = kLongTimers + 3,  // the fewest tiles at timer 1 that a word leaves
  kSafeWords = kDueLeft + 4,   // how many words leave none
  kSafeLeft,                   // the fewest tiles that such a word leaves
  kUseless = kSafeLeft + 6,    // tiles in no word, by age
  kGainInHand = kUseless + 3,  // the bears' most from a word that leaves none, and from any
  // Cells with rules of their own.
  kSpecialByDepth = kGainInHand + 2,
  kSpecialTimer = kSpecialByDepth + kSpecials * 4,
  kLocksByKeyDepth = kSpecialTimer + kSpecials * 2,
  kIceBySlack = kLocksByKeyDepth + 5 * 2,  // the turns that it has to spare: tiles, harm, awkwardness
  // The bears.
  kSupply = kIceBySlack + 7 * 3,
  kRackGain = kSupply + 2 * kSupplyTraits,
  kLengthGain = kRackGain + 2 * 4,
  kOverFavourite = kLengthGain + BearProfile::kLengths,  // tiles in hand, over the length that gains most
  kLiftByAge = kOverFavourite + 10,
  kLiftOthers = kLiftByAge + kTimers,
  kActionLeft = kLiftOthers + 5,  // by action: uses, wait, reach, amount
  kSummoned = kActionLeft + kActions * 4,
  // A timed level.
  kTurnsLeft = kSummoned + 1,
  kBehind = kTurnsLeft + 16,  // tiles left, over 3, 4, 5, 6 and 7 a turn
  kRectangles = kBehind + 5,  // the score of the one that is cleared, and of that with the open tiles
  // How new tiles would complete what words leave of the hand.
  kRescue = kRectangles + 4,
  kRarestUse = kRescue + 3,
  kFewestLeft = kRarestUse + 4,  // by two words
  kLeaves = kFewestLeft + 6,     // by the tiles still unseen
  kClearing = kLeaves + 6 * 7,
  kEnd,
};
static_assert(kEnd <= Network::kInputs);

// Returns a tile's age. To the network, a frozen timer is just a long one.
int tile_age(const Square& square) { return square.frozen ? kTimers - 1 : age_of(square.timer); }

}  // namespace

bool Survey::covers(const Game& game) { return !game.setting->every_rectangle && game.squares.size() <= kMostCells; }

// Lists a game's features, and returns its *ideal* score, which has every tile played at its present timer.
// Only the letters of the first `known` open tiles are seen.
float Survey::take(const Game& game, size_t known) {
  const Setting& setting = *game.setting;
  count = 0;
  add(kBias);
  add(kRichness, setting.richness);
  add(kFlawless, game.flawless());
  add(kClearing, game.flawless() * std::min(setting.clearing / 50, 3.f));
  add(kHopeShare, std::min(setting.by_area[game.hope.area()] / 200.f, 5.f));
  measure_depths(game);
  const float timers = hidden_cells(game) + open_tiles(game, known);
  const int unseen = game.open.size() - known + reached, left = known + unseen;
  words_in_hand(game, known);
  bears(game, known, unseen, left);
  actions(game);
  if (game.turns_left < kUntimed) clock(game, left);
  // On a timed level, the bears are reckoned to gain on at most six tiles a turn.
  const int in_time = std::min<int64_t>(left, 6ll * game.turns_left);
  return game.points + timers + setting.supply_traits[0] * unseen + index.profile.rate * in_time + setting.by_area[game.hope.area()];
}

// Finds how many words away each hidden or iced cell is, breadth first, and describes the locks. Those lie
// one word beyond the nearest key.
HOT void Survey::measure_depths(const Game& game) {
  depth.assign(game.squares.size(), 0);
  queue.clear();
  for (int cell : game.open)
    if (!game.squares[cell].iced) queue.push_back(cell);
  playable = queue.size();
  int key_depth = 0;
  for (size_t at = 0; at < queue.size(); ++at)
    game.beside(queue[at], [&, from = queue[at]](int cell) {
      const Square& square = game.squares[cell];
      if (depth[cell] || !(game.openable(cell) || (square.kind >= 0 && square.iced))) return;
      depth[cell] = depth[from] + 1, queue.push_back(cell);
      if (square.kind != kHidden || square.special != kKey || key_depth) return;
      key_depth = depth[cell];
      for (size_t lock = 0; game.locks && lock < depth.size(); ++lock)
        if (game.squares[lock].kind == kHidden && !game.openable(lock)) depth[lock] = key_depth + 1, queue.push_back(lock);
    });
  if (!game.locks) return;
  add(kLocksByKeyDepth + 2 * std::min(key_depth, 4));
  add(kLocksByKeyDepth + 2 * std::min(key_depth, 4) + 1, game.locks / 10.f);
}

// Describes the hidden cells: how deep they lie, their timers, and which tiles must open them. Returns the
// sum of the timers of those that can be reached.
HOT float Survey::hidden_cells(const Game& game) {
  int at_depth[kDepths] = {}, by_age[2 * kTimers] = {}, lone[kTimers] = {}, forced[4] = {}, dead_ends[4] = {};
  int specials[kSpecials * 4] = {}, special_timers[kSpecials * 2] = {}, deepest = 0, timers = 0;
  float harm[kTimers] = {};
  reached = 0;
  for (int cell : std::span(queue).subspan(playable)) {
    const Square& square = game.squares[cell];
    if (square.kind != kHidden) continue;
    const int age = age_of(square.timer), deep = depth[cell], special = square.special - kSun;
    ++reached, ++at_depth[std::min(deep, kDepths) - 1], ++by_age[kTimers * (deep > 1) + age];
    deepest = std::max(deepest, deep), timers += square.timer, harm[age] += game.harm(cell);
    if (special >= 0 && special < kSpecials)
      ++specials[special * 4 + std::min(deep, 4) - 1], special_timers[special * 2 + (deep > 1)] += std::min(square.timer, 150);
    if (deep > 1) continue;
    int tiles = 0, hidden = 0, soonest = kTimers - 1;
    game.beside(cell, [&](int other) {
      const Square& next = game.squares[other];
      hidden += next.kind == kHidden;
      if (next.kind >= 0) ++tiles, soonest = std::min(soonest, tile_age(next));
    });
    lone[soonest] += tiles + hidden == 1, ++forced[std::min(soonest, 3)], dead_ends[std::min(soonest, 3)] += !hidden;
  }
  add_each(kAtDepth, at_depth, 0.15), add_each(kHiddenByAge, by_age, 0.1), add_each(kHiddenHarm, harm, 0.05);
  add_each(kLoneOpener, lone, 0.5), add_each(kForced, forced, 0.25), add_each(kDeadEnds, dead_ends, 0.5);
  if (!game.specials.empty()) add_each(kSpecialByDepth, specials, 0.4), add_each(kSpecialTimer, special_timers, 0.05);
  add(kForcedCount + std::min(forced[0], 7));
  add(kHiddenCount + std::min(reached, 19));
  add(kHiddenAmount, reached / 30.f);
  add(kNextCount + std::min(at_depth[0], 13));
  add(kDeepest + std::min(deepest, 8));
  float shut_in = 0;
  for (size_t cell = 0; reached < game.hidden && cell < depth.size(); ++cell)
    if (game.squares[cell].kind == kHidden && !depth[cell]) shut_in += 0.2f + game.harm(cell);
  add(kShutIn, shut_in);
  return timers;
}

// Describes the open tiles by letter, age and place. Returns the sum of their timers and bonuses.
HOT float Survey::open_tiles(const Game& game, size_t known) {
  int by_age[kTimers] = {}, vowels = 0, timers = 0, long_timers = 0, longest = 0, frozen = 0;
  float worst[2] = {}, openers[kTimers * kSorts * 3] = {}, harms[kTimers * kSorts] = {}, ice[7 * 3] = {};
  uint32_t seen = 0;
  for (size_t i = 0; i < game.open.size(); ++i) {
    const int cell = game.open[i];
    const Square& square = game.squares[cell];
    const Kind& kind = game.setting->kinds[square.kind];
    const float harm = game.harm(cell);
    timers += square.timer + square.bonus;
    if (square.iced) {
      float* by_slack = ice + 3 * (depth[cell] ? std::clamp(square.frozen ? 9 : square.timer - depth[cell], 0, 6) : 0);
      by_slack[0] += 1, by_slack[1] += harm, by_slack[2] += kind.awkward / 5;
      continue;
    }
    const int age = tile_age(square), sort = i < known ? kind.vowel : 2;
    int hidden = 0;
    game.beside(cell, [&](int other) { hidden += game.squares[other].kind == kHidden; });
    ++openers[(age * kSorts + sort) * 3 + std::min(hidden, 2)], harms[age * kSorts + sort] += harm, ++by_age[age];
    if (age < 2) worst[age] = std::max(worst[age], harm);
    if (square.timer > 6) long_timers += square.timer, longest = std::max(longest, square.timer);
    frozen += square.frozen;
    if (i >= known) continue;
    add(kLetterByAge + kind.letter * 5 + std::min(age, 4));
    if (age < 2) add(kLetterHarm + kind.letter, harm / (1 + age));
    if (seen >> kind.letter & 1) add(kTwins + kind.letter);
    seen |= 1u << kind.letter, vowels += kind.vowel;
  }
  add_each(kOpeners, openers, 0.5), add_each(kTileHarm, harms, 0.5), add_each(kWorstHarm, worst, 1);
  if (size_t(playable) < game.open.size()) add_each(kIceBySlack, ice, 0.3);
  for (int age = 0; age < 4; ++age) add(kTilesByAge + age * 10 + std::min(by_age[age], 9));
  add(kOpenCount + std::min(playable, 23));
  add(kUnseenCount + std::min<int>(game.open.size() - known, 13));
  add(kVowelCount + std::min(vowels, 7));
  add(kLongTimers, std::min(long_timers, 200) / 40.f), add(kLongTimers + 1, std::min(longest, 100) / 20.f);
  add(kLongTimers + 2, frozen / 3.f);
  return timers;
}

// Describes what the `known` tiles can spell by themselves.
void Survey::words_in_hand(const Game& game, size_t known) {
  const auto shown = std::span(game.open).first(known);
  Hand hand(index, game, shown);
  int useless[3] = {};
  for (int cell : shown)
    if (const Square& square = game.squares[cell]; !square.iced && hand.walked_all())
      useless[std::min(tile_age(square), 2)] += !(hand.usable >> square.kind & 1);
  add(kDueLeft + std::min(hand.all_due - hand.most_due, 3));
  add(kSafeWords, std::bit_width(unsigned(hand.safe_words)) / 3.f);
  if (hand.safe_words) add(kSafeLeft + std::min(hand.tiles - hand.longest_safe, 5));
  add_each(kUseless, useless, 0.4);
  add(kGainInHand, std::min(hand.safe_gain, 2 * kLargestGain) / 20), add(kGainInHand + 1, std::min(hand.any_gain, 2 * kLargestGain) / 20);
  if (hand.is_small()) leaves(hand, game.open.size() - known);
}

// Describes how the tiles that are `opening` could save the due ones and, late in a game, use up the hand.
void Survey::leaves(const Hand& hand, int opening) {
  if (!hand.safe_words && hand.all_due && opening) {
    const Hand::Chances rescue = hand.rescues();
    const float by_any = 1 - std::pow(1 - std::min(rescue.by_one, 1.f), float(opening));
    add(kRescue, 2 * by_any), add(kRescue + 1, (opening > 1) * rescue.by_two), add(kRescue + 2, (opening > 2) * rescue.by_three);
  }
  if (reached > kLateCells) return;
  const Hand::Leaves left = hand.leaves();
  add(kRarestUse + std::min<int>(std::bit_width(unsigned(hand.rarest_use())), 3));
  add(kFewestLeft + std::min(left.fewest, 5));
  const auto [one, two, three] = left.completed;
  const std::array amounts{1.f, float(!left.fewest), std::bit_width(unsigned(left.ways_to_none)) / 2.f, 2 * one, 2 * one * one, 2 * two, 2 * three};
  add_each(kLeaves + 7 * std::clamp(opening + reached - 1, 0, 5), amounts, 1);
}

// Describes what the bears do to the supply and to words. `left` counts all the tiles still to be played.
void Survey::bears(const Game& game, size_t known, int unseen, int left) {
  for (int trait = 0; trait < kSupplyTraits; ++trait)
    if (const float amount = std::clamp(game.setting->supply_traits[trait], -3.f, 3.f))
      add(kSupply + 2 * trait, amount * std::min(unseen, 8) / 8), add(kSupply + 2 * trait + 1, amount * unseen / 30);
  if (!index.has_bears()) return;
  const BearProfile& profile = index.profile;
  const float scale = std::min(1.f, kLargestGain / (profile.largest + 1)) / 20, to_come = left / 30.f;
  const std::array racks{profile.by_rack[0], profile.by_rack[1], profile.by_rack[2], 5 * profile.rate};
  add_each(kRackGain, racks, scale), add_each(kRackGain + 4, racks, scale * to_come);
  const auto favourite = std::ranges::max_element(profile.by_length);
  const int length = favourite - profile.by_length.begin() + 2;
  const float edge = *favourite - std::min(profile.by_length.back(), profile.by_length.front());
  add(kLengthGain + length - 2, scale * edge * to_come);
  add(kOverFavourite + std::clamp(playable - length + 2, 0, 9), scale * edge);
  float by_age[kTimers] = {}, others[5] = {};
  for (int cell : std::span(game.open).first(known)) {
    const Square& square = game.squares[cell];
    if (square.iced) continue;
    const float lift = profile.lift[square.kind];
    by_age[tile_age(square)] += lift, others[0] = std::max(others[0], lift);
    if (profile.multiplies) others[1] += lift * std::min(square.timer, 12) / 4;
    if (tile_age(square) > 0) others[2] = std::max(others[2], lift);
  }
  others[3] = profile.mean_lift * (game.open.size() - known), others[4] = profile.mean_lift * unseen / 8;
  add_each(kLiftByAge, by_age, scale), add_each(kLiftOthers, others, scale);
}

// Describes the actions that have uses left.
void Survey::actions(const Game& game) {
  for (size_t number = 0; number < game.uses.size(); ++number) {
    const Action& action = game.setting->actions[number];
    const int uses = std::min(game.uses[number], 4), start = kActionLeft + 4 * action.what;
    if (!uses) continue;
    const float reach = action.what == kSummon ? action.letters.size() / 3.f : action.to == kTile ? 0.3f : action.to == kAll ? 2.5f : 1.f;
    add(start, 0.5f + uses / 2.f), add(start + 1, std::clamp(action.wait - game.turn, 0, 8) / 3.f);
    add(start + 2, reach * uses), add(start + 3, std::min(reach * uses * action.amount / 4, 4.f));
    float awkward = 0;
    for (int kind : action.letters) awkward += game.setting->kinds[kind].awkward;
    if (action.what == kSummon) add(kSummoned, awkward / 15);
  }
}

// Describes how far a timed game is behind, and the rectangles that it could settle for.
void Survey::clock(const Game& game, int left) {
  add(kTurnsLeft + std::min(game.turns_left, 15));
  for (int pace = 3; pace <= 7; ++pace) add(kBehind + pace - 3, std::max(left - pace * game.turns_left, 0) / 15.f);
  const float pressure = std::clamp(left / (2.f * game.turns_left + 0.1f) - 1.5f, 0.f, 1.f), late = 2.f / (1 + game.turns_left);
  for (int with_tiles = 0; pressure && with_tiles < 2; ++with_tiles) {
    const float score = std::min(game.setting->by_area[game.cleared_box(with_tiles).area()] / 80.f, 6.f);
    add(kRectangles + 2 * with_tiles, pressure * score), add(kRectangles + 2 * with_tiles + 1, pressure * late * score);
  }
}

}  // namespace wordplan
