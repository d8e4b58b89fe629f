// Works out what a turn brings under perfect play, when little is left to luck: every later choice is the
// best one, and every letter or die that can come counts by its odds (expectimax). midgame/exact.py decides
// which turns to ask about.
//
// Turns are compared by one number, their *rank*: the chance of winning first, and then the score. Most
// functions take a *floor*, a rank that has been reached another way. A result that is not above the floor is
// only a ceiling, and its other figures mean nothing.
#include <nanobind/stl/optional.h>

#include <cmath>
#include <unordered_map>
#include <unordered_set>

#include "binding.hpp"
#include "rollout/ending.hpp"

namespace wordplan {
namespace {

constexpr double kWin = 1e9;  // in points, so that no score makes up for a smaller chance of winning
constexpr double kNever = -1e18;  // the rank of a line of play that the rules do not allow
// These keep the memory small. A search that passes one could not finish in time anyway.
constexpr size_t kMostKnown = 1'000'000, kMostTurns = 100'000, kMostOutcomes = 20'000;
constexpr int kMostUses = 12;  // of all the actions together
constexpr int64_t kEndingEffort = 3'000'000;  // about 30 ms, because an ending does not look at the clock

// The means over all that luck can bring.
struct Expected {
  double rank = 0;
  double score = 0, win = 0, clear = 0;  // the final score, and the chances of winning and of clearing
};

// Steps that can be chosen together, with a ceiling on their rank: any actions, and then a word or an
// action that brings unknown letters.
using WholeTurn = std::pair<std::vector<Step>, double>;

// Ranks a game that is over.
Expected ended(const Game& game, double score, bool clears) {
  const bool wins = score >= game.setting->needed;
  return {score + kWin * wins, score, double(wins), double(clears)};
}

// Sums up all that can differ between two games from one start.
uint64_t hash(const Game& game) {
  uint64_t sum = mix(mix(game.points) + game.turn);
  for (int left : game.uses) sum = mix(sum + left);
  // A square's fields are packed side by side into one number.
  for (auto& s : game.squares)
    sum = mix(sum + (s.kind < kHidden ? s.kind : (int64_t(s.bonus) << 40) + (int64_t(s.timer) << 16) + (s.special << 10 | s.frozen << 9 | s.iced << 8 | (s.kind + 1))));
  return sum;
}

// Sets `after` to the game after a step, with the luck that `outcomes` now stands at.
void take(const Game& game, const Step& step, Outcomes& outcomes, Game& after) {
  after = game, outcomes.rewind();
  after.outcomes = &outcomes;
  after.take(step);
}

// Says whether a word must follow a step. An action counts only if one does, unless it drew letters, so that
// the player could not know.
bool owes_word(const Step& step, const Outcomes& outcomes) { return step.use && !outcomes.draws(); }

// Says whether an action can still be used, and change something, before the game ends.
bool has_useful_action(const Game& game) {
  const bool covered = game.hidden || std::ranges::any_of(game.open, [&](int cell) { return game.squares[cell].iced; });
  for (size_t number = 0; number < game.uses.size(); ++number) {
    const Action& action = game.setting->actions[number];
    const bool in_time = action.wait - game.turn < std::min<int>(game.turns_left, game.open.size() + game.hidden);
    if (game.uses[number] && in_time && (covered || (action.what != kReveal && action.what != kSummon))) return true;
  }
  return false;
}

// Adds to `steps` each legal use of one action. Of aims that reach the same tiles, one is enough.
void list_uses(const Game& game, int number, std::vector<Step>& steps) {
  const Action& action = game.setting->actions[number];
  auto add = [&](int cell, int other = -1) { steps.push_back({.use = Use{number, cell, other}}); };
  for (size_t cell = 0; action.what == kBreak && cell < game.squares.size(); ++cell)
    if (game.squares[cell].kind == kStone) add(cell);
  if (action.what == kBreak) return;
  std::vector<Tiles> reached;
  for (int aim : game.open) {
    if (action.what == kSwap || action.what == kCopy) {
      for (int other : game.open)
        if (action.what == kSwap ? aim < other : aim != other) add(aim, other);
    } else if (action.what == kReveal || action.what == kSummon) {
      if (action.what == kSummon || !game.squares[aim].iced) add(aim);
    } else {
      Tiles tiles = 0;
      for (size_t tile = 0; tile < game.open.size(); ++tile) tiles |= Tiles(game.reaches(action, aim, game.open[tile])) << tile;
      if (tiles && !std::ranges::count(reached, tiles)) reached.push_back(tiles), add(aim);
    }
  }
}

// Returns the most that a hidden cell's timer can be when it opens, if the other tiles can make `points`.
double opening_timer(const Game& game, const Square& square, double points) {
  switch (square.special) {
    case kSun:
    case kMoon: return game.setting->sun;
    case kEgg: return square.timer + game.open.size() + game.hidden;
    case kDice: return std::max(square.timer, std::ranges::max(game.setting->faces));
    case kMegaphone: return game.armed() || game.specials.size() > 1 ? game.setting->max_timer : std::max<double>(square.timer, points);
    default: return square.timer;
  }
}

// Returns a ceiling on a game's rank, whichever letters its last `new_tiles` tiles have. It supposes that
// every tile is played at once, under the best multiplier, and that each action adds all that it can.
double ceiling(const WordIndex& index, const Game& game, int new_tiles) {
  const Setting& setting = *game.setting;
  const int tiles = game.open.size() + game.hidden, rate = setting.timer_points * index.most.multiplier;
  double bonuses = index.most_bonus_from(tiles, game.turns_left);
  for (int cell : game.open) bonuses += game.squares[cell].bonus;
  // `extra` is the most that bears add to a new tile's timer, and `later_extra` what a bulb or a summon adds.
  int extra = 0, later_extra = game.hidden > 1;  // a bulb may light another cell
  for (auto& kind : setting.kinds) extra = std::max(extra, kind.extra_timer);
  for (size_t number = 0; number < game.uses.size(); ++number)
    if (game.uses[number] && setting.actions[number].what == kSummon) later_extra += setting.actions[number].amount;
  // Add up the timers of the open tiles and of the hidden cells, and note the highest.
  double timers = new_tiles * extra, highest = 0;
  for (int cell : game.open) timers += game.squares[cell].timer, highest = std::max<double>(highest, game.squares[cell].timer + extra);
  for (const bool special : {false, true})  // a megaphone's timer rests on all the others
    for (size_t cell = 0; game.hidden && cell < game.squares.size(); ++cell)
      if (const Square& square = game.squares[cell]; square.kind == kHidden && (square.special > kNumbered) == special) {
        const double timer = opening_timer(game, square, rate * timers + bonuses) + extra + later_extra;
        timers += timer, highest = std::max(highest, timer);
      }
  // Let each add and each double reach as many tiles as it can, all with the highest timer. A cross has 5.
  bool breaks = false;
  for (const Do what : {kAdd, kDouble})  // the order that gains most
    for (size_t number = 0; number < game.uses.size(); ++number) {
      const Action& action = setting.actions[number];
      const int reached = std::min(tiles, action.to == kTile ? 1 : action.to == kCross ? 5 : action.to == kRow ? setting.width : tiles);
      breaks |= game.uses[number] && action.what == kBreak;
      for (int use = 0; action.what == what && use < game.uses[number]; ++use) {
        timers += what == kAdd ? action.amount * reached : std::min(timers, highest * reached);
        highest += what == kAdd ? action.amount : highest;
      }
    }
  // Add the most that the cleared cells can score.
  double area = setting.by_area[game.hope.area()];
  if (breaks || setting.every_rectangle) {
    std::vector<char> free;
    for (auto& square : game.squares) free.push_back(square.kind >= (breaks ? kStone : kCleared));
    area = game.area_ceiling(free);
  }
  return ended(game, game.points + (game.turns_left > 0 ? rate * timers + bonuses : 0) + area, false).rank;
}

// Searches from one game. What it learns of later positions is kept from call to call.
class ExactSearch {
 public:
  // `effort` is the work that all calls together may do, in Poll's units.
  ExactSearch(const WordIndex& index, const Game& start, int64_t effort)
      : index(index), start(start), effort(effort), ending(index) {}

  // Lists every legal turn, by falling ceiling.
  std::optional<std::vector<WholeTurn>> legal_turns(ShouldStop should_stop) {
    return attempt(should_stop, [&] {
      std::vector<Step> before;
      std::vector<WholeTurn> turns;
      listed.clear();
      list_turns(start, before, turns);
      std::ranges::stable_sort(turns, {}, [](auto& turn) { return std::pair(-turn.second, turn.first.size()); });
      return turns;
    });
  }

  // Works out what a turn brings. Only its last step may involve luck.
  std::optional<Expected> expected_of(const std::vector<Step>& turn, double floor, ShouldStop should_stop) {
    return attempt(should_stop, [&] {
      Game game = start;
      for (size_t at = 0; at + 1 < turn.size(); ++at) game.take(turn[at]);
      return average(game, turn.back(), std::max(floor, -1.));
    });
  }

 private:
  struct GaveUp {};
  struct Known {
    Expected expected;
    bool exact;  // or else only a ceiling
  };

  // Returns what `work` finds, or nothing if the game is too large, the effort runs out or it is stopped.
  template <class Work>
  std::optional<std::invoke_result_t<Work>> attempt(ShouldStop should_stop, Work work) try {
    int uses = 0;
    for (int left : start.uses) uses += left;
    if (start.open.size() + start.hidden > kMostTiles || uses > kMostUses || !start.setting->summons.empty()) return {};
    return interruptibly(should_stop, [&](Poll& given) {
      poll = &given;
      return work();
    });
  } catch (GaveUp) {
    if (PyErr_Occurred()) throw nb::python_error();  // Ctrl-C is what stopped it
    return {};
  }

  // Counts some work, and gives the search up if the effort has run out or it is asked to stop.
  void spend(int64_t work) {
    if ((effort -= work) < 0 || poll->spend(work)) throw GaveUp();
  }

  // Lists the steps that can be taken now, each with a ceiling on its rank, the highest first.
  std::vector<std::pair<double, Step>> steps(const Game& game) {
    if (game.turns_left <= 0) return {};
    std::vector<Word> words;
    spend(2 * Speller(index, game, false, words).steps);
    if (words.size() >= kMostWords) throw GaveUp();
    std::vector<Step> all;
    Tiles last = 0;
    for (const Word& word : words) {  // the variants on one set of tiles lie together
      WordTally tally;
      each_tile(word.tiles, [&](int tile) { tally.add(game.squares[game.open[tile]], game.squares[game.open[tile]].timer); });
      const int64_t score = tally.score(*game.setting, index.scoring(word.variant));
      if (word.tiles != last) all.push_back({cells_of(game, last = word.tiles), score, word.variant});
      else if (score > all.back().score) all.back().score = score, all.back().variant = word.variant;
    }
    for (int number = 0; number < int(game.uses.size()); ++number)
      if (game.ready(number)) list_uses(game, number, all);
    std::vector<std::pair<double, Step>> rated;
    Game after = game;
    for (Step& step : all) {
      spend(30 + game.squares.size());
      Outcomes outcomes;
      take(game, step, outcomes, after);
      rated.emplace_back(ceiling(index, after, outcomes.draws()), std::move(step));
    }
    std::ranges::stable_sort(rated, {}, [](auto& one) { return -one.first; });
    return rated;
  }

  // Hands a game with no luck and no action left to the quicker search of ending.hpp.
  Expected finish(const Game& game, bool word_owed, double floor) {
    // The highest score whose rank is not above the floor.
    const double score = std::max(std::min(floor, game.setting->needed - 1), floor - kWin);
    const auto result = ending.solve(game, std::clamp(std::floor(score) - game.points, -1., 1e15), std::min(effort, kEndingEffort));
    spend(result.work);
    if (!result.proved) throw GaveUp();
    const Expected expected = ended(game, game.points + result.score, result.clears);
    return word_owed && expected.rank > floor && !result.first.tiles ? Expected{kNever} : expected;
  }

  // Works out what the best step from here brings.
  Expected best(const Game& game, bool word_owed, double floor) {
    if (!game.can_open() && !has_useful_action(game)) return finish(game, word_owed, floor);
    spend(10 + game.squares.size() / 4);
    const uint64_t key = hash(game) + word_owed;
    if (auto found = known.find(key); found != known.end() && (found->second.exact || found->second.expected.rank <= floor))
      return found->second.expected;
    const auto options = steps(game);
    Expected most{kNever};
    if (!word_owed && std::ranges::all_of(options, [](auto& one) { return one.second.use.has_value(); }))
      most = ended(game, game.final_score(), game.cleared());
    for (auto& [ceiling, step] : options) {
      if (ceiling <= most.rank) break;
      const Expected expected = ceiling <= floor ? Expected{ceiling} : average(game, step, std::max(floor, most.rank));
      if (expected.rank > most.rank) most = expected;
    }
    if (known.size() >= kMostKnown) known.clear();
    known[key] = {most, most.rank > floor};
    return most;
  }

  // Averages over all that luck can make of a step. A first pass only asks whether each outcome beats the
  // floor, which is cheap and rules out most steps. The second settles the outcomes that did not.
  Expected average(const Game& game, const Step& step, double floor) {
    Outcomes outcomes;
    Game after = game;
    take(game, step, outcomes, after);
    if (!outcomes.draws()) return best(after, owes_word(step, outcomes), floor);
    if (outcomes.count() > kMostOutcomes) throw GaveUp();
    std::vector<Known> each(outcomes.count(), {{ceiling(index, after, outcomes.draws())}, false});
    double most = each[0].expected.rank;  // the ceiling on the mean
    Expected mean;
    for (const bool settling : {false, true})
      for (Known& one : each) {
        if (most <= floor) return {most};
        spend(10 + game.squares.size() / 4);
        take(game, step, outcomes, after);
        const double odds = outcomes.odds;
        if (!one.exact) {
          // At this rank or less, the outcome would pull the mean down to the floor.
          const double needed = settling ? one.expected.rank - (most - floor) / odds : floor;
          const Expected expected = best(after, false, std::max(needed, -1.));
          if (settling && expected.rank <= needed) return {std::min(floor, most + odds * (expected.rank - one.expected.rank))};
          most += odds * (expected.rank - one.expected.rank);
          one = {expected, expected.rank > needed};
        }
        if (settling) mean.score += odds * one.expected.score, mean.win += odds * one.expected.win, mean.clear += odds * one.expected.clear;
        outcomes.advance();
      }
    mean.rank = mean.score + kWin * mean.win;
    return mean;
  }

  // Adds to `turns` every turn that goes on from the actions `before`, which have led to `game`.
  void list_turns(const Game& game, std::vector<Step>& before, std::vector<WholeTurn>& turns) {
    Game after = game;
    for (auto& [ceiling, step] : steps(game)) {
      Outcomes outcomes;
      if (step.use) take(game, step, outcomes, after);
      before.push_back(step);
      if (!owes_word(step, outcomes)) turns.push_back({before, ceiling});
      else if (listed.insert(hash(after)).second) list_turns(after, before, turns);
      before.pop_back();
      if (turns.size() > kMostTurns) throw GaveUp();
    }
  }

  const WordIndex& index;
  const Game& start;
  int64_t effort;
  Ending ending;
  Poll* poll = nullptr;
  std::unordered_map<uint64_t, Known> known;  // by the hash of a game
  std::unordered_set<uint64_t> listed;        // the games that `list_turns` has reached by actions alone
};

}  // namespace

void bind_exact_search(nb::module_& module) {
  using namespace nb::literals;
  nb::class_<Expected>(module, "Expected")
      .def_ro("rank", &Expected::rank).def_ro("score", &Expected::score).def_ro("win", &Expected::win).def_ro("clear", &Expected::clear);
  nb::class_<ExactSearch>(module, "ExactSearch")
      .def(nb::init<const WordIndex&, const Game&, int64_t>(), "index"_a, "start"_a, "effort"_a, nb::keep_alive<1, 2>(), nb::keep_alive<1, 3>())
      .def("legal_turns", &ExactSearch::legal_turns, "should_stop"_a)
      .def("expected_of", &ExactSearch::expected_of, "turn"_a, "floor"_a, "should_stop"_a);
}

}  // namespace wordplan
