// Chooses the moves of a rollout, quickly and without looking ahead.
//
// Fitted weights give each word a merit, which is mostly a sum over its tiles, so that the walk through the
// word index can skip what cannot rank (policy.cpp). Where the network applies, it picks among the first few
// words (appraising.cpp). Rules of thumb use the bears' actions (action_policy.cpp). Once no cell can open,
// an exact search finishes the game (ending.hpp).
//
// A word's *prospect* is the final score that the network expects after it, plus a bonus for the
// chance of clearing. The *hand* is the tiles that are tried in words. Each private function is
// described in the file that is named above it.
#pragma once

#include <array>
#include <optional>

#include "poll.hpp"
#include "rollout/ending.hpp"
#include "rollout/value.hpp"

namespace wordplan {

constexpr int kHand = 22;  // only so many of the most urgent tiles are tried in words, to bound the walk
// The sizes of the weights' tables. A phase is a band of how many cells are hidden, and the last age is
// that of a frozen timer.
constexpr int kRackSizes = 22, kPhases = 4, kAges = 7;
constexpr size_t kAppraised = 12;  // the words that the network sees on each turn

// Orders tiles by how soon they turn to stone, the lowest first.
inline int urgency(const Square& square) { return square.frozen ? 1 << 30 : square.timer; }

// The fitted weights. midgame/weights.py says what each one means, and lists them in this order.
struct Weights {
  float timer[kAges], awkward[kAges], harm[kAges], load[kAges];
  float duplicate[2], due[3], strain[3], points[1];
  float opens[kAges], opens_load[kAges], opens_harm[2], beyond[1];
  float sun[1], dice[1], egg[3], megaphone[3], bulb[1], key[4], thaw[kAges], ice[3], rush[3];
  float shedding[kPhases], vowel_share[kPhases], balance[kPhases], reveal[kPhases];
  float rack[kPhases][kRackSizes];
};

// A step of a game, with the squares after it.
using Event = std::pair<Step, std::vector<Square>>;

// One policy keeps its working state between calls, so two threads cannot share it.
class Policy {
 public:
  // `network` is null where it does not know the letters or the word list.
  Policy(const WordIndex& index, const Weights& weights, const Network* network)
      : index(index), weights(weights), network(network), ending(index), survey(index) {}

  // Says whether the network has the last word in this game.
  bool appraises(const Game& game) const { return network && Survey::covers(game); }

  // Lists the `count` most promising words, best first, each with its prospect or else its merit.
  std::vector<std::pair<float, Step>> rank(const Game& game, size_t count);
  // Plays to the end, noting each step in `trace` if there is one. `go_on` is asked before each word
  // but those of the exact ending, and can stop the game there.
  void play_out(Game& game, Poll& poll, std::vector<Event>* trace = nullptr, const std::function<bool()>& go_on = {});
  // Returns a game's final score and its chance of clearing, as the network appraises them `words` words
  // from now. With 0 words, or if the game ends sooner, they are what really happened.
  std::pair<double, double> play_for(Game& game, int words, Poll& poll);
  // Plays to the end with a few slips, and adds to `rows` what benchmarks/fit_value.py learns from.
  void study(Game& game, std::vector<float>& rows, Poll& poll, bool replay_end = true);

 private:
  // What a set of tiles adds up to. `due` weighs its tiles at timer 2, `load` is the pressure that its tiles
  // put on later turns, and `new_load` is that of the tiles which playing it would open.
  struct Sum {
    float merit = 0, due = 0, load = 0, new_load = 0;
    int tiles = 0, vowels = 0, timers = 0, opened = 0;
    uint32_t taken = 0;                // its tiles, as places in `hand`
    uint64_t reveals = 0, at_one = 0;  // the places in `frontier` that it opens; its kinds at timer 1
  };
  // A hidden cell or an iced tile beside a tile that can be played, with the number of tiles that it brings.
  struct Prize {
    int cell, tiles;
    float merit, load;
  };
  // A tile in hand. Of the copies of a letter, a word takes the one of highest `rank` first.
  struct Held {
    int cell, kind;
    Sum sum;
    float rank = 0;
  };
  // A word on the shortlist. Once the network has seen it, `merit` holds its prospect.
  struct Ranked {
    float merit;
    int variant;
    uint32_t taken;
    Appraisal appraisal = {};  // its chance is of losing no tile after this word
    int stones = 0;            // in the game after this word
  };

  // policy.cpp: the next word.
  void take_hand(const Game& game);
  void weigh_board(const Game& game);
  Prize prize(const Game& game, int cell) const;
  float special_merit(const Game& game, int cell, int& tiles) const;
  Sum plus(const Sum& sum, const Sum& tile) const;
  Sum weigh(const Game& game, int cell);
  void search(size_t count);
  void descend(const WordIndex::Node& node, const Sum& sum, uint64_t available);
  void consider(const WordIndex::Node& node, const Sum& sum);
  Step step_of(const Ranked& ranked) const;
  void choose(const Game& game, size_t count = 1, size_t appraised = kAppraised);

  // appraising.cpp: the network's choice among the words that `search` ranks first.
  void appraise(const Game& game, size_t words, size_t recopied);
  void appraise_word(const Game& game, Ranked& choice);
  float try_word(const Game& game, const Ranked& choice);

  // action_policy.cpp: when to use an action, given the word that `choose` has just ranked first.
  std::optional<Use> spend(const Game& game);
  std::optional<Use> spread(const Game& game, int action, std::span<const int> doomed, bool last_chance) const;
  std::optional<Use> rescue(const Game& game, int action, int tile, size_t doomed);
  std::vector<int> doomed_tiles(const Game& game) const;

  const WordIndex& index;
  Weights weights;
  const Network* network;
  Ending ending;
  Survey survey;
  std::optional<Game> trial;  // the game after the word that is being appraised

  // What `take_hand` works out for this turn.
  std::vector<Held> hand;  // sorted by kind, and within a kind by falling rank
  std::vector<Prize> frontier;
  std::vector<int> cells, keys, icy;  // where the hand, the hidden keys and the ice are
  std::vector<int8_t> bit_of;         // each cell's place in `frontier`, or -1
  float bonus_rate = 1;               // turns a bonus into timer points, which merits are in
  float per_timer = 0, per_tile = 0;  // what this turn adds to every tile's merit
  std::array<int, 64> next, end;      // each kind's range of tiles in `hand` that are not taken yet
  std::array<float, kHand + 1> to_gain;  // the most merit that the tiles from each place on can add
  uint64_t kinds = 0;                    // in hand
  Sum whole;                             // of the hand
  int hidden = 0;

  // The state of `search`. A word must beat `floor` to be among the `wanted` best, and `slack` is the most
  // that its merit can exceed the sum of its tiles'.
  size_t wanted = 1;
  float floor = 0, slack = 0;
  std::vector<Ranked> ranked;
};

}  // namespace wordplan
