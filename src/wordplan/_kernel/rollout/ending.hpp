// Finds the best way to finish a game in which no cell can open any more, with stones allowed and actions
// left aside. It is a branch and bound over sets of tiles, quick enough to end every rollout with.
// A *rollout* is a sampled game, and `Tiles` is a mask with a bit for each open tile (spelling.hpp).
#pragma once

#include "rollout/spelling.hpp"

namespace wordplan {

class Ending {
 public:
  struct Result {
    int64_t score;  // still to be made. If it is not above the floor, it is only a ceiling
    bool clears;
    Word first;     // has no tiles if the game is over
    bool proved;    // false if the effort ran out; `first` then starts the best plan found
    int64_t work;
  };

  explicit Ending(const WordIndex& index) : index(index) {}

  // Searches within an `effort` in Poll's units. The game must have at most kMostTiles open tiles. Plans that
  // score `floor` or less are not told apart, which saves work.
  Result solve(const Game& game, int64_t floor, int64_t effort);

 private:
  // Plans are compared by twice the points still to be made, and one more for clearing, which so breaks ties.
  using Value = int64_t;
  // A word that could be played next, what it gains at once, and a ceiling on the plans that start with it.
  struct Option {
    Value ceiling, gain;
    Word word;
  };
  // An entry of a hash table.
  struct Known {
    uint64_t key = 0;
    Value value;
    bool exact;  // or else a ceiling
  };

  Value search(size_t from, Tiles played, Tiles alive, Tiles iced, int turn, Value floor);
  Value area(Tiles played, bool as_ceiling);

  const WordIndex& index;
  const Game* game;
  std::array<Square, kMostTiles> squares;   // each tile as it was at the start
  std::array<Tiles, kMostTiles> neighbours;  // the iced tiles at each tile's sides
  Tiles all;  // the tiles that were open at the start
  uint64_t board_key, solve_key = 0;  // mixed into the keys of `areas` and `states`, which are never emptied
  int64_t work, effort;  // done so far, and the most that may be
  Word first;            // of the best plan so far
  std::vector<Word> words;      // a stack: each turn's are those of the turn before that still fit
  std::vector<Option> options;  // a stack too
  std::vector<Known> states, areas;  // hash tables in which a new entry replaces an old one
  std::vector<char> cleared;         // the cells that `area` is scoring
};

}  // namespace wordplan
