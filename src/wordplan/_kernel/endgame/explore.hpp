// Work on positions too wide to list every pair: first prices, and a first run of good moves.
//
// A *pair* is a move on a turn, and a *rack* is the tiles as a line of play has left them. The
// *bound* on a rack's score is each turn's best value at some prices, plus the *tiles' side*: what
// the rack has earned, and what its tiles can gain at those prices. See pricing.hpp.
#pragma once

#include "endgame/pricing.hpp"

namespace wordplan {

// Lists the moves that the rack's tiles can still make, out of `moves`.
std::vector<int> fitting(const Rack& rack, std::span<const int> moves);

// Finds the best value of each later turn or, where that is hopeless, just a ceiling on it.
std::vector<Value> turn_ceilings(const Rack& rack, std::span<const int> moves, const Prices& prices,
                                 Poll& poll);

// Works out the tiles' side of the bound after each move that could come next. Moves share much of
// that work, since each changes only a few kinds.
class Children {
 public:
  Children(Rack& rack, Poll& poll) : rack(rack), poll(poll) {}
  // Starts afresh, for the rack as it stands and the turns before `to`.
  void prepare(const Prices& prices, int to);
  // Returns the tiles' side of the bound if this move is played next, with what the move earns.
  Value tile_side(const Move& move);

 private:
  Rack& rack;
  Poll& poll;
  const Prices* prices = nullptr;
  int to = 0;
  Value unplayed = 0;         // the tiles' side if the move took no tile at all
  std::vector<Value> idle;    // by kind: its profit if the move takes none
  std::vector<Value> change;  // by role and count: what taking so many adds to that
  std::vector<bool> known;    // whether that entry has been worked out
};

// Lowers the bound for the rack's continuations in up to `rounds` passes over `moves`, stopping
// below `enough`. Leaves the best prices met.
void ascend(Rack& rack, std::span<const int> moves, Prices& prices, int rounds, Value enough, Poll& poll);

// Plays the most promising move, pricing again each turn, until none can be played. It never
// goes back, so it gives a first line of play at any size.
void dive(Rack& rack, Prices prices, Poll& poll);

}  // namespace wordplan
