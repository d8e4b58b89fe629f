#include "endgame/problem.hpp"

#include <algorithm>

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
  Stock::operator=(stock);
  steady.assign(kinds(), true);
  for (int kind = 0; kind < kinds(); ++kind)
    for (auto& copy : copies[kind]) {
      const int fall = roles[kind].decay / roles[kind].multiplier;
      copy.steady = copy.end ? copy.shows[0] : 1;
      for (int turn = 0; turn < copy.end; ++turn)
        if (!copy.shows[turn] || copy.shows[turn] + fall * turn != copy.steady || (copy.extra && copy.extra[turn]))
          copy.steady = 0;
      if (!copy.steady) steady[kind] = false;
    }
}

void Problem::index(Moves given) {
  shared = std::make_shared<Moves>(std::move(given));
  parts = shared->parts, moves = shared->moves;
  most.assign(kinds(), 1);
  int largest = 0;
  for (auto& move : moves) {
    each_copy(*this, move, [&](int kind, int n) { most[kind] = std::max(most[kind], n); });
    largest = std::max(largest, move.size);
  }
  std::vector<int> lasts;  // by bit: the turns for which that many copies remain
  for (int kind = 0; kind < kinds(); ++kind) {
    first_bit.push_back(lasts.size());
    for (int n = 1; n <= most[kind]; ++n) lasts.push_back(copies[kind][copies[kind].size() - n].end);
    ends.push_back(copies[kind].back().end);
  }
  exact_masks = lasts.size() <= 128;

  std::vector<int> place(largest + 2);
  for (auto& move : shared->moves) {
    each_copy(*this, move, [&](int kind, int n) {
      move.needs.set(first_bit[kind] + n - 1);
      move.turns = std::min(move.turns, lasts[first_bit[kind] + n - 1]);
    });
    for (int role : parts_of(move)) move.decay += roles[role].decay * kScale;
    ++place[largest - move.size + 1];
  }
  for (size_t i = 1; i < place.size(); ++i) place[i] += place[i - 1];
  shared->by_size.resize(moves.size());
  for (size_t i = 0; i < moves.size(); ++i) shared->by_size[place[largest - moves[i].size]++] = i;
  by_size = shared->by_size;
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
