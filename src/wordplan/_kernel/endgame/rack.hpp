// The tile side of a partial plan.
//
// The search chooses words only. A word leaves a slot (turn, role) for each of its tiles, and which
// copy of a letter fills which slot is a small assignment problem, solved apart for each kind.
#pragma once

#include <algorithm>
#include <optional>

#include "endgame/problem.hpp"

namespace wordplan {

// A 128-bit hash of a state of the search.
struct Key {
  uint64_t a = 0, b = 0;
  bool operator==(const Key&) const = default;
};

// The words played so far, and what the tiles can still make.
class Rack {
 public:
  // `required`, by tile: whether the plan must play it.
  Rack(const Problem& problem, const std::vector<bool>& required);

  void play(int move);  // on the next turn
  void undo();          // takes the last move back

  // Returns the most that a kind's copies can earn: in the slots so far, on turns [from, to) at
  // `prices`, or as stones. Adds the later plays that it chose to `supply`, if given.
  Value profit(int kind, const Prices& prices, int from, int to, Prices* supply = nullptr);
  // Returns the same with no turn left.
  Value final_profit(int kind) { return profit(kind, {}, 0, 0); }

  // For a search among the ways to fill the slots: only `profit` and `assign` heed these.
  // A copy that is steady has no limits on its turns.
  struct Limits {
    int first = 0, end = 1 << 30;
    bool required = false;
  };
  std::vector<Limits> limits;  // by tile
  // Gives every slot its best copy, and returns `earned` plus the profit of every kind, or kImpossible.
  Value assign(const Prices& prices, int to);
  // Lists the tiles of each word, as the last successful `assign` gave them out.
  std::vector<std::vector<int>> tiles_by_turn() const;
  std::vector<int> turn_of;  // by tile, as of the last `assign`: its turn, or -1 if it has no slot

  // Adds one slot without playing a word, or drops a kind's latest slot.
  void add_slot(int role, int turn);
  void drop_slot(int kind);

  // Hashes the state. It is equal for two partial plans that have the same continuations, up to `earned`.
  Key key(Key salt = {}) const;
  Mask must_use() const;  // the kinds that have a required tile still to play
  // Returns what the next word must hold if no required tile is to turn to stone, or nothing if no word can.
  std::optional<Mask> due() const;
  // Says whether a move would play a word for the second time, where that is not allowed.
  bool would_repeat(int move) const {
    auto same = [&](int other) { return problem.moves[other].word == problem.moves[move].word; };
    return problem.no_repeats && std::ranges::any_of(played, same);
  }
  int turn() const { return played.size(); }
  int turns_owed(int from) const { return std::max(problem.least_turns - from, 0); }
  int64_t effort(int turns) const;  // the work of `profit` on every kind, in Poll's units

  const Problem& problem;
  std::vector<int> played, left;  // the moves so far; by kind, the copies not yet in a slot
  Value earned = 0;               // bonuses less decay; the timers are counted by `profit`

 private:
  struct Slot {
    int turn, role;
  };
  // How a kind's slots are filled. Plain: all copies required and alike, so the most urgent goes
  // first. Nested: some are optional. General: multipliers, timer-1 bears, or copies that are not steady.
  enum Method { kPlain, kNested, kGeneral };

  Value slot_value(const Copy& copy, int turn, const Role& role) const;
  void price_futures(int kind, const Prices& prices, int from, int to);
  void fill_nested(int kind);
  void fill_general(int kind);

  std::vector<std::vector<Slot>> slots;  // by kind, in turn order
  std::vector<Method> method;
  std::vector<int> required_count;
  std::vector<std::vector<int>> required_ends;  // by kind, in order

  // Scratch for one kind, by copy: its best use outside the slots; the slot that it fills.
  std::vector<Value> future;
  std::vector<Slot> future_slot;
  std::vector<int> filling;
  std::vector<Value> scratch;
  std::vector<int> links;
};

}  // namespace wordplan
