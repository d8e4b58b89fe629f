// How a rollout chooses its words. game/weights.py says what each weight means.
#pragma once

#include <array>

#include "rollout/game.hpp"
#include "poll.hpp"

namespace wordplan {

constexpr int kHand = 22, kRackSizes = 22, kPhases = 4;

struct Weights {
  float timer[6], awkward[6], harm[6];  // by timer: 1 to 5 or more, then frozen
  float duplicate[2], due[3], points[1];
  float shedding[kPhases], vowel_share[kPhases], balance[kPhases], reveal[kPhases];
  float rack[kPhases][kRackSizes];
};

class Policy {
 public:
  Policy(const Book& book, const Weights& weights) : book(book), weights(weights) {}

  // The `count` most promising plays with their merits, best first.
  std::vector<std::pair<float, Play>> rank(const Game& game, size_t count);
  // Plays to the end, noting each play in `trace` if there is one.
  void play_out(Game& game, Poll& poll, std::vector<std::pair<Play, std::vector<Square>>>* trace);

 private:
  // What a set of tiles adds up to.
  struct Sum {
    float merit = 0, due = 0;
    int tiles = 0, vowels = 0, timers = 0;
    uint32_t taken = 0;
    uint64_t reveals = 0, at_one = 0;

    Sum plus(const Sum& other) const;
  };
  struct Held {
    int cell, kind;
    Sum sum;
  };
  struct Ranked {
    float merit;
    int variant;
    uint32_t taken;
  };
  struct Ending {
    uint64_t counts;  // four bits for each kind in hand
    int size, extra, variants;
  };

  void take_hand(const Game& game);
  Sum weigh(const Game& game, int cell);
  void search(size_t count);
  void descend(const Book::Page& page, const Sum& sum, uint64_t available);
  void consider(const Book::Page& page, const Sum& sum);
  Play play_of(const Ranked& ranked) const;

  bool plan_ending(const Game& game);
  void list_endings(const Book::Page& page, uint64_t counts, int size, uint64_t available);
  void try_endings(size_t from, uint64_t left, int tiles, int gain);
  Play play_of(const Game& game, const Ending& ending) const;

  const Book& book;
  const Weights& weights;

  std::vector<Held> hand;  // by kind, and within a kind the one to play first, first
  std::vector<int> frontier, cells;
  std::array<int, 64> next, end, shift;  // by kind: its tiles in `hand`; its place in Ending::counts
  std::array<float, kHand + 1> to_gain;  // the most that the tiles from here on can add
  uint64_t kinds = 0;
  Sum whole;
  int hidden = 0;
  size_t wanted = 1;
  float floor = 0, slack = 0;
  std::vector<Ranked> ranked;

  std::vector<Ending> endings, line, best_line;
  std::vector<uint64_t> lasting;  // by turn: the tiles that outlive it
  int best_gain = 0, effort = 0;
};

}  // namespace wordplan
