// How a turn or an action changes a game. alphabear/rules/turns.py and actions.py say the same in Python.
//
// game.hpp describes the public functions. A game is *blind* while a word is only being appraised:
// new tiles then get no real letters, and dice stay put. A kind below 0 means that the cell holds
// no tile.
#include "rollout/game.hpp"

namespace wordplan {

Game::Game(const Setting& setting, std::vector<Square> all, int turns_left, std::vector<int> uses)
    : setting(&setting), squares(std::move(all)), uses(std::move(uses)), turns_left(turns_left) {
  for (size_t cell = 0; cell < squares.size(); ++cell) {
    const Square& square = squares[cell];
    if (square.kind >= 0) open.push_back(cell);
    if (square.kind != kHidden) continue;
    ++hidden;
    if (square.special == kLock) ++locks;
    else if (square.special > kNumbered) specials.push_back(cell);
  }
  hope = hope_without(-1);  // -1: with no stone broken
}

// Returns a random number below `sides`.
int Game::roll(size_t sides) {
  if (!outcomes) return mix(++rolls) % sides;
  outcomes->odds /= sides;
  return outcomes->draw(sides);
}

// Draws the next tile's kind by the supply's odds: from `outcomes` if that is set, or else from the deal.
int Game::draw_kind() {
  const auto& kinds = setting->kinds;
  int kind = kinds.size();  // the commonest kinds are last
  if (outcomes) {
    const int sides = std::ranges::count_if(kinds, [](auto& one) { return one.odds > 0; });
    for (int pick = outcomes->draw(sides); pick >= 0;) pick -= kinds[--kind].odds > 0;
    outcomes->odds *= kinds[kind].odds;
    return kind;
  }
  // From one deal to the next, each of the first twelve letters steps through the supply by an irrational
  // stride of its own. So a few deals have their fair share of hard letters, and luck counts for less.
  constexpr double kStrides[] = {.6180339887, .4142135624, .7320508076, .1622776602, .6457513111, .3166247904,
                                 .8284271247, .1231056256, .5505102572, .7958315233, .3851648071, .0827625303};
  const bool strides = drawn < std::size(kStrides);
  const uint64_t spot = strides ? mix(mix(deal >> 32) + drawn) + uint32_t(deal) * uint64_t(kStrides[drawn] * 0x1p64) : mix(mix(deal) + drawn);
  ++drawn;
  // The top 53 bits, which are all that a double holds, make a fraction from 0 to 1.
  for (double draw = (spot >> 11) * 0x1p-53; kind && draw >= 0;) draw -= kinds[--kind].odds;
  return kind;
}

// Puts a new tile on a cell, with what the bears add to its kind.
void Game::open_tile(int cell, int kind, int timer) {
  const Kind& letters = setting->kinds[kind];
  squares[cell] = {kind, std::min(timer + (blind ? 0 : letters.extra_timer), setting->max_timer), !blind && letters.frozen};
  open.push_back(cell);
}

// Opens a hidden cell, `extra` above its own timer. A bulb or a key then waits for `set_off`.
void Game::open_cell(int cell, int kind, int extra) {
  const Special special = squares[cell].special;
  if (special == kBulb || special == kKey) triggered.emplace_back(cell, special);
  if (special == kLock) --locks;
  else if (special > kNumbered) std::erase(specials, cell);
  open_tile(cell, kind, squares[cell].timer + extra);
  --hidden;
}

// Lets the bulbs and keys that have just opened open their cells, which may be bulbs and keys too. A bulb
// opens those near it with one more on their timers, and a key opens every lock.
void Game::set_off() {
  while (!triggered.empty()) {
    const auto [cell, special] = triggered.back();
    triggered.pop_back();
    if (special == kBulb)
      near(cell, setting->bulb_reach, [&, bulb = cell](int other) {
        if (openable(other) && steps(bulb, other) <= setting->bulb_reach) open_cell(other, kind_under(other), 1);
      });
    for (size_t other = 0; special == kKey && locks; ++other)
      if (squares[other].kind == kHidden && squares[other].special == kLock) open_cell(other, kind_under(other), 0);
  }
}

void Game::play(std::span<const int> cells, const Scoring& scoring) {
  WordTally tally;
  for (int cell : cells) tally.add(squares[cell], squares[cell].timer);
  play_for(cells, tally.score(*setting, scoring));
}

void Game::take(const Step& step) {
  if (step.use) act(*step.use);
  else if (!step.cells.empty()) play_for(step.cells, step.score);
}

// Plays a word in the rules' order: score and clear, drop the timers, open cells, change the hidden ones.
void Game::play_for(std::span<const int> cells, int64_t score) {
  for (int cell : cells) squares[cell].kind = kCleared;
  points += score, --turns_left, ++turn;
  const int stones_before = stones;
  std::erase_if(open, [&](int cell) {
    Square& square = squares[cell];
    if (square.kind >= 0 && !square.frozen && !--square.timer) square.kind = kStone, ++stones;
    return square.kind < 0;
  });
  if (stones > stones_before) hope = hope_without(-1);
  open_beside(cells);
  change_hidden(score);
  if (summons_next && !blind) summon();
}

// Thaws a cell's ice, or opens it if it is hidden.
void Game::uncover(int cell) {
  squares[cell].iced = false;
  if (openable(cell)) open_cell(cell, kind_under(cell), 0);
}

// Uncovers the cells beside those that were just cleared.
void Game::open_beside(std::span<const int> cells) {
  for (int cell : cells) beside(cell, [&](int other) { uncover(other); });
  set_off();
}

bool Game::can_open() const {
  bool found = false;
  for (size_t tile = 0; hidden && tile < open.size() && !found; ++tile)
    beside(open[tile], [&](int other) { found |= openable(other); });
  return found;
}

// Changes the suns, moons, eggs, megaphones and dice that are still hidden after a word.
void Game::change_hidden(int64_t word_score) {
  bool dice = false;
  for (int cell : specials) {
    Square& square = squares[cell];
    if (square.special == kSun) square.special = kMoon, square.timer = setting->moon;
    else if (square.special == kMoon) square.special = kSun, square.timer = setting->sun;
    else if (square.special == kEgg) square.timer = std::min(square.timer + 1, setting->max_timer);
    else if (square.special == kMegaphone) square.timer = std::clamp<int64_t>(word_score, 1, setting->max_timer);
    dice |= square.special == kDice;
  }
  if (dice && !blind) roll_dice();
}

// Swaps each die with a random plain hidden cell, if there is one, and rolls it.
void Game::roll_dice() {
  std::vector<int> plain;
  for (size_t cell = 0; cell < squares.size(); ++cell)
    if (squares[cell].kind == kHidden && squares[cell].special == kPlain) plain.push_back(cell);
  for (int& cell : specials) {
    if (squares[cell].special != kDice) continue;
    if (!plain.empty()) {
      int& other = plain[roll(plain.size())];
      std::swap(squares[cell], squares[other]);
      std::swap(cell, other);
    }
    squares[cell].timer = setting->faces[roll(setting->faces.size())];
  }
}

// Opens the bears' summoned tiles on the first cleared cells, if there are enough of those.
void Game::summon() {
  if (size_t(std::ranges::count(squares, kCleared, &Square::kind)) < setting->summons.size()) return;
  summons_next = false;
  for (int kind : setting->summons)
    open_tile(std::ranges::find(squares, kCleared, &Square::kind) - squares.begin(), kind, setting->new_timer);
}

bool Game::reaches(const Action& action, int aim, int cell) const {
  if (action.keeps_own_letters && std::ranges::count(action.letters, squares[cell].kind)) return false;
  switch (action.to) {
    case kTile: return cell == aim;
    case kRow: return cell / setting->width == aim / setting->width;
    case kColumn: return cell % setting->width == aim % setting->width;
    case kCross: return steps(aim, cell) <= 1;
    case kDue: return squares[cell].timer == 1;
    default: return true;
  }
}

// Changes a tile's letters and keeps its timer.
void Game::give_letters(int cell, int kind) {
  squares[cell].kind = kind;
  squares[cell].frozen |= setting->kinds[kind].frozen;
}

// Adds the timers in a score action's reach to the points, and uses those tiles up.
void Game::score_tiles(const Action& action, int aim) {
  std::vector<int> cells;
  for (int cell : open)
    if (reaches(action, aim, cell)) cells.push_back(cell);
  for (int cell : cells) points += squares[cell].timer, squares[cell].kind = kCleared;
  std::erase_if(open, [&](int cell) { return squares[cell].kind < 0; });
  open_beside(cells);
}

void Game::act(const Use& use) {
  const Action& action = setting->actions[use.action];
  --uses[use.action];
  size_t summoned = 0;
  switch (action.what) {
    case kSwap: return std::swap(squares[use.cell].timer, squares[use.other].timer);
    case kCopy: return give_letters(use.other, squares[use.cell].kind);
    case kScore: return score_tiles(action, use.cell);
    case kBreak:
      squares[use.cell].kind = kCleared;
      hope = hope_without(-1);
      return;
    case kReveal:
      near(use.cell, 1, [&](int other) { uncover(other); });
      return set_off();
    case kSummon:
      near(use.cell, 1, [&](int other) {
        if (openable(other) && summoned < action.letters.size())
          open_cell(other, action.letters[summoned++], action.amount);
      });
      return set_off();
    default:  // add, double, stop or reroll, on each tile in reach
      for (int cell : open) {
        if (!reaches(action, use.cell, cell)) continue;
        Square& square = squares[cell];
        if (action.what == kStop) square.frozen = true;
        else if (action.what == kReroll) give_letters(cell, action.letters[roll(action.letters.size())]);
        else square.timer = std::min(square.timer + (action.what == kAdd ? action.amount : square.timer), setting->max_timer);
      }
  }
}

int64_t Game::final_score() const {
  std::vector<char> cleared(squares.size());
  for (size_t cell = 0; cell < squares.size(); ++cell) cleared[cell] = squares[cell].kind == kCleared;
  return points + area_score(std::move(cleared));
}

int64_t Game::area_score(std::vector<char> cleared) const {
  int64_t total = 0;
  for (Box box; (box = largest([&](int cell) { return cleared[cell]; })).area();) {
    total += setting->by_area[box.area()];
    if (!setting->every_rectangle) break;
    for (int row = box.top; row < box.bottom; ++row)
      std::fill_n(cleared.begin() + row * setting->width + box.left, box.right - box.left, false);
  }
  return total;
}

int64_t Game::area_ceiling(const std::vector<char>& cleared) const {
  const int most = largest([&](int cell) { return cleared[cell]; }).area(), cells = std::ranges::count(cleared, 1);
  if (!setting->every_rectangle || most == cells) return setting->by_area[most];
  // At best the cells are cut into rectangles of that size. The 1 makes up for rounding down.
  return cells / most * (setting->by_area[most] + 1) + setting->by_area[cells % most];
}

}  // namespace wordplan
