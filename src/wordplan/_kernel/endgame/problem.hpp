// An endgame as flat arrays, in the terms of models/pricing.md. Python decides what every move
// scores; nothing here knows about bears.
#pragma once

#include <memory>
#include <span>

#include "words/bag.hpp"

namespace wordplan {

// Points times kScale. Prices are whole numbers of these, so no bound is ever rounded. No price goes past
// kMaxPrice, and kImpossible, which is far below any score, stands for what cannot be done.
using Value = int64_t;
constexpr Value kScale = 1024, kMaxPrice = Value(1) << 36, kImpossible = -(Value(1) << 49);

// A set of (kind, n-th copy). With more than 128 of those, several share a bit.
struct Mask {
  uint64_t low = 0, high = 0;

  void set(int bit) { (bit & 64 ? high : low) |= 1ull << (bit & 63); }
  bool within(const Mask& other) const { return !((low & ~other.low) | (high & ~other.high)); }
  void operator|=(const Mask& other) { low |= other.low, high |= other.high; }
};

// One tile, among the others of its kind.
struct Copy {
  int tile;
  int end;               // it can be played on no turn from this one on; turns count from 0
  const int64_t* shows;  // by turn: its timer, or 0 where it cannot be played
  int64_t extra;         // what playing it adds to a word's score, with no multiplier
  // A copy is *steady* if it can be played from turn 0, and loses just what a move pays for waiting, so
  // that it adds the same on every turn. This is then its first timer, and otherwise 0.
  int64_t steady = 0;

  bool alive(int turn) const { return turn < end; }
};

// An iced tile can be played only after one of the tiles beside it, or from `free_from` on.
struct Thaw {
  int tile, free_from;
  std::vector<int> beside;
};

// The tiles, as tables. How a timer runs is Python's to say.
struct Stock {
  int least_turns = 0;
  std::vector<std::vector<Copy>> copies;       // by kind, those that end soonest first
  std::shared_ptr<std::vector<int64_t>> data;  // what the copies point into
  std::vector<Thaw> ice;
};

// A place that a word has for a tile: a kind, and how the tile scores there.
struct Role {
  int kind, multiplier;
  bool due;   // must be filled by a tile at timer 1
  int decay;  // points lost for each turn of waiting
};

// The roles that one turn fills, with the best word for them.
struct Move {
  Mask needs;
  Value bonus, decay;    // on turn k it earns bonus - decay * k, beside its tiles
  int start, size;       // its roles, in Problem::parts
  int first;             // it can be played from this turn, until its entry in Problem::lasts
  int word, usage;       // anagrams share a usage
  int obscurity;         // a rarer word is more obscure
};

// A move on a turn, and its value at some prices.
struct Pair {
  int move, turn;
  Value value;
};

// The price of each role on each turn, on top of -decay * turn.
struct Prices {
  int roles = 0;
  std::vector<Value> values;

  Value* operator[](int turn) { return &values[size_t(turn) * roles]; }
  const Value* operator[](int turn) const { return &values[size_t(turn) * roles]; }
};

// The tiles and the moves. A copy is cheap, since it shares the moves: each schedule gets one.
struct Problem : Stock {
  struct Moves {
    std::vector<Move> moves;
    std::vector<int> parts;
  };
  struct Playable {
    std::vector<int> by_size, lasts;
  };

  int turns = 0;                     // a plan has between `least_turns` and `turns` turns
  std::vector<Role> roles;           // role = layer * kinds + kind
  std::span<const Move> moves;
  std::span<const int> parts;        // each move's roles, sorted by kind
  std::span<const int> by_size;      // the moves that can be played, largest first
  std::span<const int> lasts;        // by move: the first turn on which it can no longer be played
  std::vector<int> first_bit, most;  // by kind: its bits in a Mask; the most any move takes
  std::vector<int> ends;             // by kind: the turns on which some move may take it
  std::vector<bool> steady;          // by kind: whether all its copies are
  bool may_stop = false;             // whether a plan may end while a word is left
  bool no_repeats = false;           // whether each word may be played only once
  bool one_spelling = false;         // whether all the moves of any one word take the same kinds
  bool exact_masks = true;           // whether a Mask alone shows that a move fits
  std::shared_ptr<Moves> shared;     // what the spans point into
  std::shared_ptr<Playable> playable;

  // Takes the tiles. The moves stay as they were indexed, so these must allow no others.
  // Throws std::invalid_argument if the copies of a kind are not in the order of their ends.
  void restock(const Stock& stock);
  // Fills in everything derived from the stock, the roles and the moves' parts.
  void index(Moves given, std::vector<int> last_turns);
  // Drops the moves, and their turns, that the tiles are not enough for.
  void narrow();
  // Makes every plan score 0, so that all there is to ask is whether one exists.
  void forget_scores();

  int kinds() const { return copies.size(); }
  std::span<const int> parts_of(const Move& move) const { return {&parts[move.start], size_t(move.size)}; }
  // `left` is by kind: how many copies there are.
  Mask mask_of(const std::vector<int>& left) const;
  // Says whether so many copies are enough for a move.
  bool fits(const Move& move, const std::vector<int>& left) const;

  // Returns the value of a pair: what the move earns on that turn, plus the prices of its roles.
  Value value(const Move& move, int turn, const Prices& prices) const {
    const Value* price = prices[turn];
    Value sum = move.bonus - move.decay * turn;
    for (int role : parts_of(move)) sum += price[role];
    return sum;
  }
};

}  // namespace wordplan
