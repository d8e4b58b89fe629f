#include "rollout/game.hpp"

#include <algorithm>

namespace wordplan {

Game::Game(const Setting& setting, std::vector<Square> all, int turns_left)
    : setting(&setting), squares(std::move(all)), turns_left(turns_left) {
  for (size_t cell = 0; cell < squares.size(); ++cell) {
    if (squares[cell].kind >= 0) open.push_back(cell);
    hidden += squares[cell].kind == kHidden;
  }
  hope = largest(false);
}

void Game::open_tile(int cell, int kind, int timer) {
  squares[cell] = {kind, timer + setting->kinds[kind].extra_timer, setting->kinds[kind].frozen};
  open.push_back(cell);
}

void Game::play(std::span<const int> cells, const Variant& variant) {
  points += variant.bonus;
  --turns_left;
  for (int cell : cells) {
    points += int64_t(variant.multiplier) * squares[cell].timer;
    squares[cell].kind = kCleared;
  }
  const int stones_before = stones;
  std::erase_if(open, [&](int cell) {
    Square& square = squares[cell];
    if (square.kind >= 0 && !square.frozen && !--square.timer) square.kind = kBlocked, ++stones;
    return square.kind < 0;
  });
  if (stones > stones_before) hope = largest(false);
  for (int cell : cells)
    hidden_around(cell, [&](int other) {
      const double draw = (mix(++luck) >> 11) * 0x1p-53;
      int kind = setting->kinds.size() - 1;  // the commonest kinds are last
      while (kind && setting->kinds[kind - 1].odds > draw) --kind;
      open_tile(other, kind, squares[other].timer);
      --hidden;
    });
}

void Game::summon() {
  if (size_t(std::ranges::count(squares, kCleared, &Square::kind)) < setting->summons.size()) return;
  for (int kind : setting->summons)
    open_tile(std::ranges::find(squares, kCleared, &Square::kind) - squares.begin(), kind, setting->new_timer);
}

int64_t Game::final_score() const {
  return points + int64_t(setting->area_bonus) * (cleared() ? hope : largest(true)).area();
}

Box Game::largest(bool cleared_only) const {
  const int width = setting->width;
  Box best;
  std::vector<int> heights(width + 1);
  std::vector<std::pair<int, int>> bars;
  for (int bottom = 1; size_t(bottom) * width <= squares.size(); ++bottom) {
    for (int column = 0; column < width; ++column) {
      int kind = squares[(bottom - 1) * width + column].kind;
      heights[column] = (cleared_only ? kind == kCleared : kind != kBlocked) ? heights[column] + 1 : 0;
    }
    bars.clear();
    for (int column = 0; column <= width; ++column) {
      int left = column;
      for (; !bars.empty() && bars.back().second >= heights[column]; bars.pop_back()) {
        Box box{bottom - bars.back().second, left = bars.back().first, bottom, column};
        if (box.area() > best.area()) best = box;
      }
      bars.emplace_back(left, heights[column]);
    }
  }
  return best;
}

}  // namespace wordplan
