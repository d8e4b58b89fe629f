// A game in progress, for rollouts. The tests replay its games through the Python simulator.
#pragma once

#include "words/bag.hpp"
#include "rollout/book.hpp"

namespace wordplan {

constexpr int kHidden = -1, kCleared = -2, kBlocked = -3;

struct Square {
  int kind, timer;  // a kind of tile, or one of the above
  bool frozen;
};

struct Kind {
  double odds;  // cumulative, up to 1
  int extra_timer;
  bool frozen, vowel;
  float awkward;
};

struct Setting {
  int width, area_bonus, new_timer;
  std::vector<Kind> kinds;
  std::vector<int> summons;  // the kinds that bears have yet to summon
};

struct Box {
  int top = 0, left = 0, bottom = 0, right = 0;
  int area() const { return (bottom - top) * (right - left); }
};

struct Play {
  int variant;
  std::vector<int> cells;
};

class Game {
 public:
  Game(const Setting& setting, std::vector<Square> squares, int turns_left);

  void play(std::span<const int> cells, const Variant& variant);
  void summon();
  int64_t final_score() const;
  bool cleared() const { return !stones && !hidden && open.empty(); }

  template <class Visit>
  void hidden_around(int cell, Visit visit) const {
    const int width = setting->width, column = cell % width;
    for (int other : {cell - width, column ? cell - 1 : -1, column + 1 < width ? cell + 1 : -1, cell + width})
      if (size_t(other) < squares.size() && squares[other].kind == kHidden) visit(other);
  }

  const Setting* setting;
  std::vector<Square> squares;
  std::vector<int> open;  // cells
  Box hope;               // the largest rectangle without a stone
  int turns_left, hidden = 0, stones = 0;
  int64_t points = 0;
  uint64_t luck = 0;  // letters come in the order of revealing, so moves are compared on like deals

 private:
  void open_tile(int cell, int kind, int timer);
  Box largest(bool cleared_only) const;
};

}  // namespace wordplan
