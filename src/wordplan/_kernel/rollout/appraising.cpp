// Lets the network choose among the words that the weights rank first, and plays the games that it is fitted
// on. See policy.hpp and value.hpp.
//
// A word's *merit* is its rough rating by the weights. The *ideal* score has every tile played at its present
// timer, and the network says how far below that the game will end. That *appraisal*, plus a bonus for the
// chance of clearing, is the word's *prospect*.
#include <algorithm>
#include <cmath>

#include "rollout/policy.hpp"

namespace wordplan {

// Plays a word on a copy of the game, without seeing the new letters, and returns the ideal score after it.
// The copy is left in `trial`, and its features in `survey`.
float Policy::try_word(const Game& game, const Ranked& choice) {
  int cells[kHand];
  size_t count = 0;
  each_tile(choice.taken, [&](int tile) { cells[count++] = hand[tile].cell; });
  trial = game;
  trial->blind = true;
  trial->play({cells, count}, index.scoring(choice.variant));
  return survey.take(*trial, trial->open.size() - (game.hidden - trial->hidden));
}

// Fills in a word's appraisal, and replaces its merit by its prospect.
void Policy::appraise_word(const Game& game, Ranked& choice) {
  const float ideal = try_word(game, choice);
  if (trial->open.empty() || trial->turns_left <= 0) {
    choice.appraisal = {float(trial->final_score()), float(trial->open.empty() && !trial->hidden)};
  } else {
    const Appraisal said = network->judge(survey.features());
    choice.appraisal = {ideal - said.score, said.clear};
  }
  choice.stones = trial->stones;
  choice.merit = choice.appraisal.score + trial->flawless() * game.setting->clearing * choice.appraisal.clear;
}

// Fills `ranked` with so many `words` in order of prospect. The best `recopied` of them are also tried with
// one tile exchanged for another copy of its letter, since that opens other cells.
void Policy::appraise(const Game& game, size_t words, size_t recopied) {
  search(words);
  auto sort = [&] { std::ranges::stable_sort(ranked, {}, [](auto& choice) { return -choice.merit; }); };
  for (auto& choice : ranked) appraise_word(game, choice);
  sort();
  for (size_t at = 0, count = std::min(recopied, ranked.size()); at < count; ++at) {
    const Ranked first = ranked[at];
    each_tile(first.taken, [&](int copy) {
      for (int other = copy + 1; other < end[hand[copy].kind]; ++other)
        if (!(first.taken >> other & 1)) appraise_word(game, ranked.emplace_back(0, first.variant, first.taken ^ 1u << copy ^ 1u << other));
    });
  }
  sort();
}

std::pair<double, double> Policy::play_for(Game& game, int words, Poll& poll) {
  bool stopped = false;
  play_out(game, poll, nullptr, [&] { return !(stopped = --words == 0); });
  if (!stopped) return {game.final_score(), game.cleared()};
  return {ranked[0].appraisal.score, ranked[0].stones ? 0 : ranked[0].appraisal.clear};
}

// Each word adds a row: the network's inputs after it, its ideal score, the stones after it, whether it was
// a slip, and then the best word's appraisal and stones. A last row, whose ideal is NaN, has the game's
// result in the best word's place.
void Policy::study(Game& game, std::vector<float>& rows, Poll& poll, bool replay_end) {
  constexpr int kSlipEvery = 10;  // words. A slip is a random word of the shortlist, so that poor games are met too
  // Most boards are lost on the last few letters, so from this many hidden cells a game is played again.
  constexpr int kEndCells = 8, kReplays = 2;
  auto note = [&](float ideal, float stones, float slipped, const Ranked& best) {
    rows.resize(rows.size() + Network::kInputs);
    for (auto [index, amount] : survey.features()) rows.end()[index - Network::kInputs] += amount;
    rows.insert(rows.end(), {ideal, stones, slipped, best.appraisal.score, best.appraisal.clear, float(best.stones)});
  };
  std::optional<Game> end;
  play_out(game, poll, nullptr, [&] {
    if (replay_end && !end && game.flawless() && game.hidden <= kEndCells) end = game;
    const uint64_t roll = mix(++game.rolls);
    const Ranked best = ranked[0];
    const size_t at = roll % kSlipEvery ? 0 : (roll >> 32) % ranked.size();
    ranked[0] = ranked[at];
    note(try_word(game, ranked[0]), ranked[0].stones, at > 0, best);
    return true;
  });
  note(NAN, 0, true, {.appraisal = {float(game.final_score()), float(game.open.empty() && !game.hidden)}, .stones = game.stones});
  for (int replay = 1; end && replay <= kReplays; ++replay) {
    Game again = *end;
    again.deal = mix(game.deal + replay), again.rolls = mix(again.deal);
    study(again, rows, poll, false);
  }
}

}  // namespace wordplan
