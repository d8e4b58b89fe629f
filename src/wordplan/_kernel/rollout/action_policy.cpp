// Decides when a rollout uses a bear's action, by rules of thumb: save a tile that the best word would leave
// to turn to stone (a *doomed* tile), take points when there are unusually many, and leave nothing unused at
// the end. The numbers were set by hand, and the network was fitted on games played with them.
//
// A *rollout* is a sampled game that the policy plays to its end (policy.hpp). `ranked` has the words that it
// likes best now. A cell's *harm* rates what the cleared rectangle loses if that cell turns to stone.
#include <algorithm>

#include "rollout/policy.hpp"

namespace wordplan {
namespace {

constexpr int kFewHidden = 5;  // with so few hidden cells, there may be no later chance
constexpr float kRescue = 6;  // the points that saving a tile counts for, besides the rectangle's loss
constexpr float kPointsAHarm = 50;  // undoes the scale of Game::harm
constexpr size_t kSureToSpell = 12;  // more tiles than this are taken to spell some word
constexpr size_t kCopySources = 3;  // a copy tries only so many letters, the easiest

// Returns the gain in points at which an action is used without waiting for a better one. An add waits to
// reach 5 tiles, or 15 if it reaches all. A stop or a score waits for 6, and a double for high timers. On one
// tile only a double can reach its figure, so the others are kept for a rescue or the last chance.
float plenty(const Action& action) {
  if (action.what == kAdd) return action.amount * (action.to == kTile ? 2 : action.to == kAll ? 15 : 5);
  if (action.what == kStop || action.what == kScore) return action.to == kTile ? 100 : 6;
  return action.to == kTile ? 12 : action.to == kAll ? 70 : 28;
}

// Says whether a score action, which uses its tiles up, opens a cell or leaves a word. Otherwise it is not
// allowed.
bool plays_on(const WordIndex& index, const Game& game, const Use& use) {
  Game after = game;
  after.act(use);
  if (after.hidden < game.hidden || after.open.size() > kSureToSpell) return true;
  std::vector<Word> words;
  Speller(index, after, false, words);
  return !words.empty();
}

}  // namespace

// Lists the cells of the doomed tiles, with the worst loss first and ice last. With no word, all are doomed.
std::vector<int> Policy::doomed_tiles(const Game& game) const {
  std::vector<int> doomed, word = ranked.empty() ? std::vector<int>() : step_of(ranked[0]).cells;
  for (int cell : game.open)
    if ((urgency(game.squares[cell]) == 1 || ranked.empty()) && !std::ranges::count(word, cell)) doomed.push_back(cell);
  auto badness = [&](int cell) { return game.harm(cell) + game.setting->kinds[game.squares[cell].kind].awkward / 10; };
  std::ranges::stable_sort(doomed, {}, [&](int cell) { return std::pair(game.squares[cell].iced, -badness(cell)); });
  return doomed;
}

// Finds the best aim for an add, double, stop or score, if using it now pays.
std::optional<Use> Policy::spread(const Game& game, int number, std::span<const int> doomed, bool last_chance) const {
  const Action& action = game.setting->actions[number];
  float best = 0;
  std::optional<Use> use;
  for (int aim : game.open) {
    float gain = 0, saved = 0;
    for (int cell : game.open) {
      if (!game.reaches(action, aim, cell)) continue;
      const Square& square = game.squares[cell];
      // Stopping a timer, or scoring it now, saves about the point that it would lose on this turn.
      gain += action.what == kAdd ? action.amount : action.what == kDouble ? square.timer : !square.frozen;
      if (std::ranges::count(doomed, cell)) saved += kRescue + kPointsAHarm * game.harm(cell);
    }
    const bool pays = gain + saved > best && (saved || last_chance || gain >= plenty(action));
    if (pays && (action.what != kScore || plays_on(index, game, {number, aim}))) best = gain + saved, use = {number, aim};
    if (action.to >= kAll) break;  // every aim is then the same
  }
  return use;
}

// Aims a reroll, swap, copy, reveal or summon so as to save a `tile`. `doomed` counts the tiles in danger.
std::optional<Use> Policy::rescue(const Game& game, int number, int tile, size_t doomed) {
  const Action& action = game.setting->actions[number];
  auto awkward = [&](int cell) { return game.setting->kinds[game.squares[cell].kind].awkward; };
  if (action.what == kReroll) return game.reaches(action, tile, tile) ? std::optional(Use{number, tile}) : std::nullopt;
  if (action.what == kSwap) {
    // The doomed tile takes the highest timer of the word that is about to be played.
    if (ranked.empty()) return {};
    const int donor = std::ranges::max(step_of(ranked[0]).cells, {}, [&](int c) { return game.squares[c].timer; });
    return game.squares[donor].timer > 1 ? std::optional(Use{number, tile, donor}) : std::nullopt;
  }
  std::optional<Use> use;
  if (action.what == kCopy) {
    // Each trial overwrites the hand, so `choose` then restores it.
    auto sources = game.open;
    std::ranges::stable_sort(sources, {}, awkward);
    sources.erase(std::ranges::unique(sources, {}, awkward).begin(), sources.end());
    for (size_t i = 0; i < std::min<size_t>(sources.size(), kCopySources) && !use; ++i) {
      if (sources[i] == tile) continue;
      Game trial = game;
      trial.act({number, sources[i], tile});
      take_hand(trial), search(1);
      if (!ranked.empty() && doomed_tiles(trial).size() < doomed) use = {number, sources[i], tile};
    }
    choose(game);
    return use;
  }
  int most = 0;  // a reveal or a summon goes where it opens most cells
  for (int aim : game.open) {
    int count = 0;
    game.near(aim, 1, [&](int other) { count += game.openable(other); });
    if (count > most && !game.squares[aim].iced) most = count, use = {number, aim};
  }
  return use;
}

// Returns the first action that pays now. A break is used as soon as it widens the rectangle.
std::optional<Use> Policy::spend(const Game& game) {
  const auto doomed = doomed_tiles(game);
  const bool last_chance = game.hidden <= kFewHidden || frontier.empty() || game.turns_left == 1;
  for (int number = 0; number < int(game.uses.size()); ++number) {
    if (!game.ready(number)) continue;
    const Do what = game.setting->actions[number].what;
    std::optional<Use> use;
    // In `Do`, add, double and stop come before score, and the actions that rescue come after it.
    if (what == kScore || (what < kScore && !ranked.empty())) use = spread(game, number, doomed, last_chance);
    else if (what > kScore && what != kBreak && !doomed.empty()) use = rescue(game, number, doomed[0], doomed.size());
    int area = game.hope.area();
    for (size_t cell = 0; what == kBreak && !ranked.empty() && cell < game.squares.size(); ++cell)
      if (game.squares[cell].kind == kStone)
        if (int wider = game.hope_without(cell).area(); wider > area) area = wider, use = {number, int(cell)};
    if (use) return use;
  }
  return {};
}

}  // namespace wordplan
