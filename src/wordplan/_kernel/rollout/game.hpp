// Alphabear's rules again, in a form fast enough to play thousands of sampled games a second. The rules' home
// is alphabear/rules/: midgame/setting.py passes on every number that they have, and the tests replay these
// games under the Python referee.
//
// The glossary is in alphabear/midgame/__init__.py. Cells are numbered in reading order.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <tuple>

#include "rollout/word_index.hpp"
#include "words/bag.hpp"

namespace wordplan {

// What a cell holds when it holds no tile. The order matters: from kCleared up, a cell can still be part of
// the cleared rectangle.
enum NoTile { kHidden = -1, kCleared = -2, kStone = -3, kVoid = -4 };
// The sorts of hidden cell. A numbered one shows its own timer; those after it have rules of their own.
enum Special : uint8_t { kPlain, kNumbered, kSun, kMoon, kEgg, kDice, kMegaphone, kBulb, kKey, kLock };
// What a bear's action does, and which tiles it reaches around the one that it is aimed at.
enum Do { kAdd, kDouble, kStop, kScore, kSwap, kCopy, kBreak, kReveal, kSummon, kReroll };
enum To { kTile, kRow, kColumn, kCross, kAll, kDue };

// One cell of the board.
struct Square {
  int kind, timer;  // `kind` is an index into Setting::kinds, or a NoTile
  bool frozen = false, iced = false;
  Special special = kPlain;  // while hidden
  int bonus = 0;             // the tile's own
};

// What is known of all the tiles that show the same letters, such as E or QU.
struct Kind {
  double odds;  // that a hidden cell holds it
  int extra_timer;  // that bears add when such a tile opens
  bool frozen, vowel;
  float awkward;  // how hard it is to use: a fitted weight, about -3 for E and 10 for Z
  int letter;  // the English letter that the network sees, from 0 for A
};

// A bear's power that the player triggers. It can be used once `wait` words have been played.
struct Action {
  Do what;
  To to;
  int amount, wait;
  std::vector<int> letters;  // the kinds that a summon or a reroll brings
  bool keeps_own_letters;  // a reroll that passes over the tiles which already show one of `letters`
};

constexpr int kSupplyTraits = 5;  // `_traits` in midgame/setting.py lists them

// Everything about a level that stays the same while a game is played.
struct Setting {
  int width, new_timer, max_timer;
  int timer_points;           // what each unit of a played tile's timer scores
  int sun, moon, bulb_reach;  // the timers that the first two open at, and how far a bulb lights
  std::vector<int> faces;        // of a die
  std::vector<int64_t> by_area;  // the score of a rectangle of so many cells
  bool every_rectangle;          // whether they all score, as in Alphabear 1, and not only the largest
  std::vector<Kind> kinds;
  std::vector<int> summons;  // the kinds that bears have yet to summon
  std::vector<Action> actions;
  float richness = 1;   // of the word list: 1 for the whole shipped one, 0 for its common words
  double needed;        // the points that win from the start position on; infinite with no target
  float clearing;       // the bonus, in points, for a board without a stone
  std::array<float, kSupplyTraits> supply_traits;  // how new tiles differ from the usual ones

  // A cell's row is found by a multiplication, because dividing by `width` took a tenth of a rollout's time.
  // It is exact up to 65,535 cells.
  uint64_t over_width = (1ull << 32) / width + 1;
  int row(int cell) const { return cell * over_width >> 32; }
  int column(int cell) const { return cell - row(cell) * width; }
};

// A rectangle of cells. `bottom` and `right` are just outside it.
struct Box {
  int top = 0, left = 0, bottom = 0, right = 0;
  int area() const { return (bottom - top) * (right - left); }
};

// One use of an action, by its index in Setting::actions. Only swap and copy are aimed at an `other` cell.
struct Use {
  int action, cell, other = -1;
};

// The smallest move: either a word on `cells` that scores `score`, or one `use` of an action. `variant` says
// which word it is (see WordIndex). A step with neither cells nor a use does nothing.
struct Step {
  std::vector<int> cells;
  int64_t score = 0;
  int variant = -1;
  std::optional<Use> use;
};

// Sorts a timer into its *age*, the band that the weights and the network know it by. Timers 1 to 4 have
// ages 0 to 3, timers 5 and 6 have age 4, and longer ones have age 5.
inline int age_of(int timer) { return std::min(timer, 5) - 1 + (timer > 6); }

// Adds up a word's tiles. This is the kernel's one statement of what a word scores.
struct WordTally {
  int64_t timers = 0, bonuses = 0;
  uint64_t at_one = 0;  // the kinds that have a tile at timer 1

  void add(const Square& square, int timer) {
    timers += timer, bonuses += square.bonus, at_one |= uint64_t(timer == 1) << square.kind;
  }
  int64_t score(const Setting& setting, const Scoring& scoring) const {
    const Gift gift = scoring.given(at_one);
    return timers * setting.timer_points * gift.multiplier + gift.bonus + bonuses;
  }
};

// Stands in for luck, so that the exact search can take a step once for each way in which its draws can fall.
// Take the step, `advance`, `rewind`, and take it again, `count` times in all.
class Outcomes {
 public:
  // Returns the present outcome's pick, below `sides`, for the next draw of the step.
  int draw(int sides) {
    if (drawn == picks.size()) picks.push_back({0, sides});
    return picks[drawn++].first;
  }
  int draws() const { return picks.size(); }
  double count() const {
    double product = 1;
    for (auto [pick, sides] : picks) product *= sides;
    return product;
  }
  // Moves on to the next outcome, like an odometer, and from the last back to the first.
  void advance() {
    for (auto& [pick, sides] : picks)
      if ((pick = (pick + 1) % sides)) return;
  }
  void rewind() { drawn = 0, odds = 1; }

  double odds = 1;  // of the draws so far

 private:
  // Each draw of the step has its present pick, and its number of sides.
  std::vector<std::pair<int, int>> picks;
  size_t drawn = 0;
};

// A game in progress. It is cheap to copy, which is how a move is tried out.
class Game {
 public:
  Game(const Setting& setting, std::vector<Square> squares, int turns_left, std::vector<int> uses);

  // Plays a word on these cells, and scores it.
  void play(std::span<const int> cells, const Scoring& scoring);
  // Plays a step whose score is already known.
  void take(const Step& step);
  // Draws the kind of the next tile from the supply.
  int draw_kind();
  // Uses a bear's action, and counts the use.
  void act(const Use& use);
  // Says whether an action can be used now.
  bool ready(int action) const { return uses[action] && setting->actions[action].wait <= turn; }
  // Says whether any action has a use left, now or later.
  bool armed() const { return std::ranges::any_of(uses, [](int left) { return left > 0; }); }
  // Says whether a word on some open tile, now or once it thaws, would open a cell.
  bool can_open() const;
  // Returns the game's score if it ends here: the points so far, and those for the cleared area.
  int64_t final_score() const;
  // Returns the end-of-game points for these cleared cells.
  int64_t area_score(std::vector<char> cleared) const;
  // Returns a ceiling on those points for any part of these cells.
  int64_t area_ceiling(const std::vector<char>& cleared) const;
  bool cleared() const { return !stones && !hidden && open.empty(); }
  // Says whether the bonus for a board without a stone can still be had.
  bool flawless() const { return !stones && setting->clearing; }
  // Finds the largest rectangle that is cleared, or that would be once the open tiles were played.
  Box cleared_box(bool with_tiles) const {
    return largest([&](int cell) { return squares[cell].kind == kCleared || (with_tiles && squares[cell].kind >= 0); });
  }

  // Finds the largest rectangle without a stone, as if the stone on one cell (-1 for none) were broken.
  Box hope_without(int stone) const {
    return largest([&](int cell) { return squares[cell].kind >= kCleared || cell == stone; });
  }
  // Rates what `hope` loses if this cell turns to stone. The unit is 50 timer points and the most is 3, which
  // keeps the figure near 1, as the weights and the network were fitted with it.
  float harm(int cell) const {
    const int row = setting->row(cell), column = setting->column(cell);
    if (row < hope.top || row >= hope.bottom || column < hope.left || column >= hope.right) return 0;
    const int rest = std::max(std::max(row - hope.top, hope.bottom - row - 1) * (hope.right - hope.left),
                              std::max(column - hope.left, hope.right - column - 1) * (hope.bottom - hope.top));
    return std::min(float(setting->by_area[hope.area()] - setting->by_area[rest]) / (50 * setting->timer_points), 3.f);
  }
  // Says whether a cell is hidden, and would open beside a word.
  bool openable(int cell) const { return squares[cell].kind == kHidden && squares[cell].special != kLock; }
  // Counts the side-steps from one cell to another.
  int steps(int a, int b) const {
    return std::abs(setting->row(a) - setting->row(b)) + std::abs(setting->column(a) - setting->column(b));
  }
  // Says whether an action aimed at one cell changes the tile on another.
  bool reaches(const Action& action, int aim, int cell) const;

  // Visits the cells above, left of, right of and below a cell.
  template <class Visit>
  void beside(int cell, Visit visit) const {
    const int width = setting->width, column = setting->column(cell);
    if (cell >= width) visit(cell - width);
    if (column) visit(cell - 1);
    if (column + 1 < width) visit(cell + 1);
    if (size_t(cell + width) < squares.size()) visit(cell + width);
  }

  // Visits the other cells within `reach` rows and columns of a cell, in reading order.
  template <class Visit>
  void near(int cell, int reach, Visit visit) const {
    const int width = setting->width, row = cell / width, column = cell % width;
    for (int r = std::max(row - reach, 0); r <= row + reach && size_t(r * width) < squares.size(); ++r)
      for (int c = std::max(column - reach, 0); c <= column + reach && c < width; ++c)
        if (r != row || c != column) visit(r * width + c);
  }

  const Setting* setting;
  std::vector<Square> squares;
  std::vector<int> open;      // the cells that hold tiles, iced ones too, with the newest last
  std::vector<int> specials;  // hidden cells with a rule of their own, locks apart
  std::vector<int> uses;      // how many each action has left
  Box hope;                   // the largest rectangle without a stone, which play can still hope to clear
  int turns_left, turn = 0, hidden = 0, locks = 0, stones = 0;  // `stones` counts only new ones
  bool summons_next = false;  // the bears' summons come after the first word that leaves room for them
  int64_t points = 0;
  // A deal is a seed for the letters. They come in the order in which cells open, wherever those are, so
  // two moves that are tried on one deal meet much the same luck.
  uint64_t deal = 0;
  unsigned drawn = 0;  // letters so far
  bool blind = false;  // set while a word is appraised: new tiles then get no real letters, and dice stay put
  std::span<const int> dealt;  // if not empty, the kind under each cell, in place of `deal`
  uint64_t rolls = 0;          // the seed for dice and rerolls
  Outcomes* outcomes = nullptr;  // if set, it decides every letter and roll

 private:
  int roll(size_t sides);
  int kind_under(int cell) { return blind ? 0 : dealt.empty() ? draw_kind() : dealt[cell]; }
  void summon();
  void play_for(std::span<const int> cells, int64_t score);
  void open_beside(std::span<const int> cells);
  void uncover(int cell);
  void score_tiles(const Action& action, int aim);
  void open_cell(int cell, int kind, int extra);
  void open_tile(int cell, int kind, int timer);
  void set_off();
  void change_hidden(int64_t word_score);
  void roll_dice();
  void give_letters(int cell, int kind);

  // Finds the largest rectangle of cells that are `free`, and of equals the first in reading order. Each row
  // is the foot of a histogram of free cells, whose rising bars are kept on a stack.
  template <class Free>
  Box largest(Free free) const {
    const int width = setting->width;
    Box best;
    auto& [heights, bars] = scratch;
    heights.assign(width + 1, 0);
    auto rank = [](const Box& box) { return std::tuple(-box.area(), box.top, box.left, box.bottom); };
    for (int bottom = 1; size_t(bottom) * width <= squares.size(); ++bottom) {
      for (int column = 0; column < width; ++column)
        heights[column] = free((bottom - 1) * width + column) ? heights[column] + 1 : 0;
      bars.clear();
      for (int column = 0; column <= width; ++column) {
        int left = column;
        for (; !bars.empty() && bars.back().second >= heights[column]; bars.pop_back()) {
          Box box{bottom - bars.back().second, left = bars.back().first, bottom, column};
          if (rank(box) < rank(best)) best = box;
        }
        bars.emplace_back(left, heights[column]);
      }
    }
    return best;
  }

  // The heights and bars of `largest`, which runs too often to allocate its own.
  static inline thread_local std::pair<std::vector<int>, std::vector<std::pair<int, int>>> scratch;

  std::vector<std::pair<int, Special>> triggered;  // bulbs and keys that have just opened
};

}  // namespace wordplan
