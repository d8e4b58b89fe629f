// Builds and narrows the tables of an endgame's tiles and moves. problem.hpp describes each function.
//
// A *kind* is the letters on a tile, and tiles of one kind are *copies*. A *move* is the tiles that one word
// takes. A Mask has a bit for the n-th copy of each kind, so that one test shows whether a move fits.
#include "endgame/problem.hpp"

#include <algorithm>
#include <stdexcept>

namespace wordplan {
namespace {

// Calls visit(kind, n) for the n-th copy of each kind in a move, n from 1.
template <class Visit>
void each_copy(const Problem& problem, const Move& move, Visit visit) {
  int previous = -1, n = 0;
  for (int role : problem.parts_of(move)) {
    int kind = problem.roles[role].kind;
    n = n * (kind == previous) + 1;
    visit(previous = kind, n);
  }
}

}  // namespace

void Problem::restock(const Stock& stock) {
  for (auto& of_kind : stock.copies)
    if (!std::ranges::is_sorted(of_kind, {}, &Copy::end))
      throw std::invalid_argument("the copies of a kind must be in order, those that end soonest first");
  Stock::operator=(stock);
  steady.assign(kinds(), true);
  std::vector<int> touching;  // with ice, it matters on which turn these very tiles are played
  for (auto& thaw : ice) touching.push_back(thaw.tile), touching.insert(touching.end(), thaw.beside.begin(), thaw.beside.end());
  std::ranges::sort(touching);
  for (int kind = 0; kind < kinds(); ++kind)
    for (auto& copy : copies[kind]) {
      // A copy is steady if it has no bonus, touches no ice, and its timer drops by `fall` on every turn.
      const int fall = roles[kind].decay / roles[kind].multiplier;
      copy.steady = std::ranges::binary_search(touching, copy.tile) ? 0 : copy.end ? copy.shows[0] : 1;
      for (int turn = 0; turn < copy.end; ++turn)
        if (!copy.shows[turn] || copy.shows[turn] + fall * turn != copy.steady || copy.extra)
          copy.steady = 0;
      if (!copy.steady) steady[kind] = false;
    }
}

void Problem::index(Moves given, std::vector<int> last_turns) {
  shared = std::make_shared<Moves>(std::move(given));
  parts = shared->parts, moves = shared->moves;
  most.assign(kinds(), 1);
  int largest = 0;
  for (auto& move : moves) {
    each_copy(*this, move, [&](int kind, int n) { most[kind] = std::max(most[kind], n); });
    largest = std::max(largest, move.size);
  }
  int bits = 0;
  for (int kind = 0; kind < kinds(); bits += most[kind++]) first_bit.push_back(bits);
  exact_masks = bits <= 128;  // a Mask has no more

  // A counting sort puts the moves in order of size.
  std::vector<int> place(largest + 2), all(moves.size());
  for (auto& move : shared->moves) {
    each_copy(*this, move, [&](int kind, int n) { move.needs.set(first_bit[kind] + n - 1); });
    for (int role : parts_of(move)) move.decay += roles[role].decay * kScale;
    ++place[largest - move.size + 1];
  }
  for (size_t i = 1; i < place.size(); ++i) place[i] += place[i - 1];
  for (size_t i = 0; i < moves.size(); ++i) all[place[largest - moves[i].size]++] = i;
  by_size = all, lasts = last_turns;
  narrow();
}

void Problem::narrow() {
  std::vector<int> left, by_bit;  // by bit: the turns for which that many copies remain
  ends.clear();
  for (int kind = 0; kind < kinds(); ++kind) {
    const int count = copies[kind].size();
    left.push_back(count);
    for (int n = 1; n <= most[kind]; ++n) by_bit.push_back(n > count ? 0 : copies[kind][count - n].end);
    ends.push_back(by_bit[first_bit[kind]]);
  }
  // A move can be played for as long as every copy that it needs is still there.
  auto kept = std::make_shared<Playable>();
  kept->lasts.resize(moves.size());
  const Mask have = mask_of(left);
  for (int number : by_size) {
    if (!moves[number].needs.within(have)) continue;
    int last = lasts[number];
    each_copy(*this, moves[number], [&](int kind, int n) { last = std::min(last, by_bit[first_bit[kind] + n - 1]); });
    if ((kept->lasts[number] = last)) kept->by_size.push_back(number);
  }
  playable = std::move(kept);
  by_size = playable->by_size, lasts = playable->lasts;
}

void Problem::forget_scores() {
  shared = std::make_shared<Moves>(*shared);
  parts = shared->parts, moves = shared->moves;
  for (auto& move : shared->moves) move.bonus = move.decay = 0;
  for (auto& role : roles) role.multiplier = role.decay = 0;
  for (auto& of_kind : copies)
    for (auto& copy : of_kind) copy.extra = 0;
}

Mask Problem::mask_of(const std::vector<int>& left) const {
  Mask mask;
  for (int kind = 0; kind < kinds(); ++kind)
    for (int n = std::min(left[kind], most[kind]); n--;) mask.set(first_bit[kind] + n);
  return mask;
}

bool Problem::fits(const Move& move, const std::vector<int>& left) const {
  bool fits = true;
  each_copy(*this, move, [&](int kind, int n) { fits &= n <= left[kind]; });
  return fits;
}

}  // namespace wordplan
