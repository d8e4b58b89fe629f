// Appraises a game just after a word, before the new tiles' letters are seen.
//
// The game's *ideal* score has every tile played at its present timer, and no further stone. A small network
// expects the *regret*, which is how far below that the game will end. benchmarks/fit_value.py fits the
// network, and its numbers are in midgame/value.npy.
#pragma once

#include <array>

#include "rollout/hand.hpp"

namespace wordplan {

// One of the network's inputs. Most are 0 in any one game, so only the others are listed.
struct Feature {
  int index;
  float amount;
};

struct Appraisal {
  float score;  // at the end of the game
  float clear;  // the chance that every tile is played
};

// Two hidden layers of rectified units, a wide one and a narrow one, and two outputs.
struct Network {
  static constexpr int kInputs = 704, kWide = 192, kNarrow = 32;  // the layers' sizes, as they were fitted

  // Returns the regret in points (as `score`), and the chance that no tile is lost from here on.
  Appraisal judge(std::span<const Feature> features) const;

  alignas(64) float first[kInputs][kWide];
  float second[kWide + 1][kNarrow];  // the last row holds the biases
  float third[kNarrow][2];
};

// Describes a game to the network, as a list of features.
class Survey {
 public:
  explicit Survey(const WordIndex& index) : index(index) {}

  // Says whether the game is of a sort that the network was fitted on.
  static bool covers(const Game& game);

  // Finds the `features`, and returns the ideal score, in which the bears add their usual rate. Only the
  // first `known` open tiles show their letters.
  float take(const Game& game, size_t known);

  std::span<const Feature> features() const { return {found.data(), count}; }

 private:
  // Each of these adds one group of features, as features.cpp describes.
  float hidden_cells(const Game& game);
  float open_tiles(const Game& game, size_t known);
  void measure_depths(const Game& game);
  void words_in_hand(const Game& game, size_t known);
  void leaves(const Hand& hand, int opening);
  void bears(const Game& game, size_t known, int unseen, int left);
  void actions(const Game& game);
  void clock(const Game& game, int left);
  void add(int index, float amount = 1) { found[count] = {index, amount}, count += amount != 0; }
  // Adds a run of features from `start` on. The scale brings their usual amounts near 1.
  void add_each(int start, const auto& amounts, float scale) {
    for (auto amount : amounts) add(start++, amount * scale);
  }

  static constexpr size_t kMostCells = 130;  // the game's own boards have up to 90

  const WordIndex& index;
  std::array<Feature, Network::kInputs + 3 * kMostCells> found;  // each tile may add up to three of its own
  size_t count = 0;
  std::vector<int> depth;  // how many words it takes to open or thaw each cell
  std::vector<int> queue;  // the tiles that can be played, and then the cells that they lead to
  int playable = 0, reached = 0;  // the tiles that are not iced; the hidden cells that play can reach
};

}  // namespace wordplan
