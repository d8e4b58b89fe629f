// Decides which copy fills which slot, where the kinds cannot be settled apart: ice ties a tile
// to its neighbours, and a game is over only if the tiles left spell nothing.
//
// Each kind is first settled by itself. A broken rule then splits the choices in a few parts that
// each keep it, and the parts are tried in turn.
#pragma once

#include "endgame/rack.hpp"
#include "poll.hpp"

namespace wordplan {

class Dealer {
 public:
  Dealer(Rack& rack, Poll& poll) : rack(rack), problem(rack.problem), poll(poll) {}

  // Says whether the words so far can keep to the ice, and still reach `floor` at these prices.
  bool possible(const Prices& prices, int to, Value floor);
  // Returns the best score, from `floor` up, of a game that ends here, or else kImpossible, and sets
  // `tiles`. With `over`, no word may be left.
  Value best(Value floor, bool over);

  std::vector<std::vector<int>> tiles;  // by turn

 private:
  using Limits = Rack::Limits;

  void search();
  const Thaw* too_soon() const;
  void thaw_in_time(const Thaw& thaw);
  bool iced(int tile) const;
  std::vector<int> word_left();
  void spoil(const std::vector<int>& word);
  void limit(int tile, Limits more);
  void restore(size_t mark);

  Rack& rack;
  const Problem& problem;
  Poll& poll;
  const Prices* prices = nullptr;
  int to = 0;
  Value floor = 0, found = 0;
  bool over = false, any_will_do = false;
  const std::vector<int>& turn_of = rack.turn_of;
  std::vector<std::pair<int, Limits>> trail;  // (tile, the limits that it had), to undo a branch
};

}  // namespace wordplan
