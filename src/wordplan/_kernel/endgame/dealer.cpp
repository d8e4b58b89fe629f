// Gives each slot of a plan its copy, where ice or the game's end ties the kinds together. A tile's
// *limits* are the turns on which it may be played, and whether it must be. See dealer.hpp.
#include "endgame/dealer.hpp"

#include <algorithm>

namespace wordplan {

// Says whether the words so far can keep to the ice, and still reach `least` at these prices.
bool Dealer::possible(const Prices& at, int end, Value least) {
  if (problem.ice.empty()) return true;
  prices = &at, to = end, floor = least, found = kImpossible, over = false, any_will_do = true;
  search();
  return found > kImpossible || poll.stopped;
}

// Returns the best score, from `least` up, of a game that ends here, or else kImpossible.
Value Dealer::best(Value least, bool must_be_over) {
  const Prices none;
  prices = &none, to = 0, floor = least, found = kImpossible, over = must_be_over, any_will_do = false;
  search();
  return found;
}

// Settles each kind by itself under the limits so far, and branches on the first rule that this breaks.
void Dealer::search() {
  if ((any_will_do && found > kImpossible) || poll.spend(rack.effort(std::max(to - rack.turn(), 0)))) return;
  const Value value = rack.assign(*prices, to);
  if (value < floor || value == kImpossible) return;
  if (const Thaw* thaw = too_soon()) return thaw_in_time(*thaw);
  if (over)
    if (auto word = word_left(); !word.empty()) return spoil(word);
  // No rule is broken. From now on only a better way is wanted.
  found = value, floor = value + 1;
  if (!any_will_do) tiles = rack.tiles_by_turn();
}

// Finds an iced tile that is played before it can have thawed, if there is one.
const Thaw* Dealer::too_soon() const {
  for (auto& thaw : problem.ice) {
    const int turn = turn_of[thaw.tile];
    auto sooner = [&](int other) { return turn_of[other] >= 0 && turn_of[other] < turn; };
    if (turn >= 0 && turn < thaw.free_from && std::ranges::none_of(thaw.beside, sooner)) return &thaw;
  }
  return nullptr;
}

// Branches on such a tile. Either it is played later, or some tile beside it is played sooner.
void Dealer::thaw_in_time(const Thaw& thaw) {
  const int turn = turn_of[thaw.tile];
  const size_t mark = trail.size();
  limit(thaw.tile, {.first = turn + 1});
  search();
  restore(mark);
  limit(thaw.tile, {.end = turn + 1, .required = true});
  for (int other : thaw.beside) {
    limit(other, {.end = turn, .required = true});
    search();
    restore(trail.size() - 1);
    limit(other, {.first = turn});
  }
  restore(mark);
}

// Says whether a tile is still iced after the words so far.
bool Dealer::iced(int tile) const {
  auto thaw = std::ranges::find(problem.ice, tile, &Thaw::tile);
  return thaw != problem.ice.end() && thaw->free_from > rack.turn() &&
         std::ranges::all_of(thaw->beside, [&](int other) { return turn_of[other] < 0; });
}

// Finds the tiles of a shortest word that could still be played; none if the game is over.
std::vector<int> Dealer::word_left() {
  if (rack.turn() == problem.turns) return {};
  std::vector<std::vector<int>> open(problem.kinds());
  std::vector<int> counts, word;
  for (int kind = 0; kind < problem.kinds(); ++kind) {
    for (auto& copy : problem.copies[kind])
      if (copy.alive(rack.turn()) && turn_of[copy.tile] < 0 && !iced(copy.tile)) open[kind].push_back(copy.tile);
    counts.push_back(open[kind].size());
  }
  if (std::ranges::max(counts) == 0) return {};
  const Mask have = problem.mask_of(counts);
  poll.spend(problem.by_size.size() / 8);
  for (size_t at = problem.by_size.size(); at-- && word.empty();) {
    const Move& move = problem.moves[problem.by_size[at]];
    if (!move.needs.within(have) || !problem.fits(move, counts)) continue;
    for (int role : problem.parts_of(move)) {
      const int kind = problem.roles[role].kind;
      word.push_back(open[kind][--counts[kind]]);
    }
  }
  return word;
}

// Branches on a word that must not be left: one of its tiles is played earlier, or stays iced.
void Dealer::spoil(const std::vector<int>& word) {
  const size_t mark = trail.size();
  for (int tile : word) {
    limit(tile, {.required = true});
    search();
    restore(mark);
    auto thaw = std::ranges::find(problem.ice, tile, &Thaw::tile);
    if (thaw == problem.ice.end() || thaw->free_from <= rack.turn()) continue;
    for (int other : thaw->beside) limit(other, {.end = 0});
    search();
    restore(mark);
  }
}

// Tightens a tile's limits, and notes the old ones for `restore`.
void Dealer::limit(int tile, Limits more) {
  Limits& limits = rack.limits[tile];
  trail.emplace_back(tile, limits);
  limits = {std::max(limits.first, more.first), std::min(limits.end, more.end), limits.required || more.required};
}

// Undoes the calls of `limit` that were made since the trail had `mark` entries.
void Dealer::restore(size_t mark) {
  for (; trail.size() > mark; trail.pop_back()) rack.limits[trail.back().first] = trail.back().second;
}

}  // namespace wordplan
