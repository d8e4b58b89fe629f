// Keeps the tiles of a partial plan, and finds the best use of each. rack.hpp describes the public functions.
//
// Tiles with the same letters are *copies* of one *kind*. Each word played so far leaves a *slot* for each of
// its tiles. A copy either fills a slot, or has a *future*: its best use on a later turn, less the price
// there. A copy is *steady* if it adds the same to a plan on whichever turn it is played.
#include "endgame/rack.hpp"

#include <algorithm>
#include <limits>

namespace wordplan {

Rack::Rack(const Problem& problem, const std::vector<bool>& required)
    : problem(problem), slots(problem.kinds()) {
  for (bool must_play : required) limits.push_back({.required = must_play});
  for (int kind = 0; kind < problem.kinds(); ++kind) {
    auto& copies = problem.copies[kind];
    left.push_back(copies.size());
    required_count.push_back(std::ranges::count_if(copies, [&](auto& c) { return bool(required[c.tile]); }));
    required_ends.emplace_back();
    for (auto& copy : copies)
      if (required[copy.tile]) required_ends.back().push_back(copy.end);
    bool general = !problem.steady[kind] || int(problem.roles.size()) > problem.kinds() || problem.roles[0].due;
    method.push_back(general ? kGeneral : required_count.back() == left.back() ? kPlain : kNested);
  }
}

void Rack::add_slot(int role, int turn) {
  int kind = problem.roles[role].kind;
  slots[kind].push_back({turn, role});
  --left[kind];
}

void Rack::drop_slot(int kind) {
  slots[kind].pop_back();
  ++left[kind];
}

void Rack::play(int number) {
  const Move& move = problem.moves[number];
  for (int role : problem.parts_of(move)) add_slot(role, turn());
  earned += move.bonus - move.decay * turn();
  played.push_back(number);
}

void Rack::undo() {
  const Move& move = problem.moves[played.back()];
  played.pop_back();
  earned -= move.bonus - move.decay * turn();
  for (int role : problem.parts_of(move)) drop_slot(problem.roles[role].kind);
}

// Returns what a copy scores in a slot. The move has already paid for the decay, which the tile gives back.
Value Rack::slot_value(const Copy& copy, int turn, const Role& role) const {
  if (!copy.alive(turn) || (role.due && copy.shows[turn] != 1)) return kImpossible;
  if (copy.steady) return kScale * role.multiplier * copy.steady;
  if (!copy.shows[turn] || turn < limits[copy.tile].first || turn >= limits[copy.tile].end) return kImpossible;
  return kScale * (role.multiplier * copy.shows[turn] + role.decay * turn + copy.extra);
}

// Finds the best use of each copy outside the slots: on a turn in [from, to), or as a stone.
void Rack::price_futures(int kind, const Prices& prices, int from, int to) {
  auto& copies = problem.copies[kind];
  size_t count = copies.size();
  if (future.size() < count) future.resize(count), future_slot.resize(count), filling.resize(count);
  for (size_t i = 0; i < count; ++i) {
    future[i] = limits[copies[i].tile].required ? kImpossible : 0;
    future_slot[i].turn = filling[i] = -1;
  }
  for (size_t number = kind; number < problem.roles.size(); number += problem.kinds()) {
    const Role& role = problem.roles[number];
    auto offer = [&](size_t i, int turn) {
      Value value = slot_value(copies[i], turn, role);
      if (value > kImpossible && (value -= prices[turn][number]) >= future[i])
        future[i] = value, future_slot[i] = {turn, int(number)};
    };
    // Copies are in order of urgency, so the cheapest turn so far serves each in its turn.
    int turn = from, cheapest = -1;
    for (size_t i = 0; i < count; ++i) {
      if (!copies[i].steady || role.due) {
        for (int any = from; any < std::min(to, copies[i].end); ++any) offer(i, any);
      } else {
        for (; turn < to && copies[i].alive(turn); ++turn)
          if (cheapest < 0 || prices[turn][number] <= prices[cheapest][number]) cheapest = turn;
        if (cheapest >= 0) offer(i, cheapest);
      }
    }
  }
}

// A later slot accepts a subset of the copies that an earlier one does, and a copy gains the same
// in either. So from the last slot back, take the copy that gains the most.
void Rack::fill_nested(int kind) {
  auto& copies = problem.copies[kind];
  Value multiplier = problem.roles[kind].multiplier * kScale;
  auto lower = [&](int a, int b) {
    return std::pair(multiplier * copies[a].steady - future[a], b) <
           std::pair(multiplier * copies[b].steady - future[b], a);
  };
  links.clear();
  int next = copies.size() - 1;
  for (int slot = slots[kind].size(); slot--;) {
    for (; next >= 0 && copies[next].alive(slots[kind][slot].turn); --next) {
      links.push_back(next);
      std::ranges::push_heap(links, lower);
    }
    if (links.empty()) return;
    std::ranges::pop_heap(links, lower);
    filling[links.back()] = slot;
    links.pop_back();
  }
}

// Fills the slots by the Hungarian method, adding one slot at a time along a shortest augmenting path.
void Rack::fill_general(int kind) {
  auto& copies = problem.copies[kind];
  const int count = copies.size(), filled = slots[kind].size();
  constexpr Value kFar = std::numeric_limits<Value>::max() / 2;
  scratch.assign(3 * count, 0);
  links.resize(2 * count);
  // The two prices are the method's own dual values, and have nothing to do with the search's prices.
  Value *slot_price = scratch.data(), *copy_price = slot_price + count, *distance = copy_price + count;
  int *came_from = links.data(), *reached = came_from + count;
  for (int added = 0; added < filled; ++added) {
    std::fill_n(distance, count, kFar);
    std::fill_n(reached, count, 0);
    int last = -1;
    for (int slot = added; slot >= 0; slot = filling[last]) {
      auto [turn, role] = slots[kind][slot];
      int nearest = -1;
      for (int i = 0; i < count; ++i) {
        if (reached[i]) continue;
        if (Value value = slot_value(copies[i], turn, problem.roles[role]); value > kImpossible) {
          Value cost = future[i] - value - slot_price[slot] - copy_price[i];
          if (cost < distance[i]) distance[i] = cost, came_from[i] = last;
        }
        if (distance[i] < kFar && (nearest < 0 || distance[i] < distance[nearest])) nearest = i;
      }
      if (nearest < 0) return;
      Value step = distance[nearest];
      slot_price[added] += step;
      for (int i = 0; i < count; ++i) {
        if (reached[i]) slot_price[filling[i]] += step, copy_price[i] -= step;
        else if (distance[i] < kFar) distance[i] -= step;
      }
      reached[last = nearest] = 1;
    }
    // A free copy has been reached. Hand each slot on the path to the next copy along it.
    for (; last >= 0; last = came_from[last])
      filling[last] = came_from[last] < 0 ? added : filling[came_from[last]];
  }
}

Value Rack::profit(int kind, const Prices& prices, int from, int to, Prices* supply) {
  if (left[kind] < 0) return kImpossible;
  price_futures(kind, prices, from, to);
  auto& copies = problem.copies[kind];
  int unfilled = slots[kind].size();
  if (method[kind] == kPlain)
    for (int slot = 0; slot < unfilled; ++slot) filling[slot] = slot;
  else if (method[kind] == kNested) fill_nested(kind);
  else fill_general(kind);

  Value sum = 0;
  for (size_t i = 0; i < copies.size(); ++i) {
    Value value = future[i];
    if (filling[i] >= 0) {
      auto [turn, role] = slots[kind][filling[i]];
      value = slot_value(copies[i], turn, problem.roles[role]);
      --unfilled;
    } else if (supply && future_slot[i].turn >= 0) {
      ++(*supply)[future_slot[i].turn][future_slot[i].role];
    }
    if (value == kImpossible) return kImpossible;
    sum += value;
  }
  return unfilled ? kImpossible : sum;
}

Value Rack::assign(const Prices& prices, int to) {
  turn_of.resize(limits.size());
  Value sum = earned;
  for (int kind = 0; kind < problem.kinds(); ++kind) {
    const Value value = profit(kind, prices, turn(), to);
    if (value == kImpossible) return kImpossible;
    sum += value;
    for (size_t i = 0; i < problem.copies[kind].size(); ++i)
      turn_of[problem.copies[kind][i].tile] = filling[i] < 0 ? -1 : slots[kind][filling[i]].turn;
  }
  return sum;
}

std::vector<std::vector<int>> Rack::tiles_by_turn() const {
  std::vector<std::vector<int>> tiles(turn());
  for (size_t tile = 0; tile < turn_of.size(); ++tile)
    if (turn_of[tile] >= 0) tiles[turn_of[tile]].push_back(tile);
  return tiles;
}

Key Rack::key(Key salt) const {
  Key key = salt;
  // Adds a fact to both halves of the hash, in any order. The odd factor only makes the halves differ.
  auto add = [&](uint64_t role, uint64_t detail) {
    key.a += mix(role << 32 | detail);
    key.b += mix(~(detail << 32 | role) * 0xD6E8FEB86659FD93);
  };
  add(problem.roles.size(), turn());
  // A word that may not be played again matters only while the tiles could spell it again.
  if (problem.no_repeats)
    for (int number : played)
      if (const Move& move = problem.moves[number]; !problem.one_spelling || problem.fits(move, left))
        add(problem.roles.size() + 1, move.word);
  for (int kind = 0; kind < problem.kinds(); ++kind) {
    if (method[kind] == kPlain) {
      add(kind, left[kind]);
      continue;
    }
    // A slot's turn matters only as the first copy that can fill it, and the n-th slot of a role
    // might as well skip the first n - 1 copies. That merges most orders of play.
    auto& copies = problem.copies[kind];
    auto& mine = slots[kind];
    for (size_t slot = 0; slot < mine.size(); ++slot) {
      auto [turn, role] = mine[slot];
      size_t first = 0;
      for (size_t before = 0; before < slot; ++before) first += mine[before].role == role;
      while (first < copies.size() && !copies[first].alive(turn)) ++first;
      add(role, !problem.steady[kind] || problem.roles[role].due ? turn : first);
    }
  }
  return key;
}

int64_t Rack::effort(int turns) const {
  int64_t steps = int64_t(problem.roles.size()) * turns + 2 * limits.size();
  for (int kind = 0; kind < problem.kinds(); ++kind)
    if (method[kind] == kGeneral) steps += slots[kind].size() * slots[kind].size() * problem.copies[kind].size();
  return steps;
}

std::optional<Mask> Rack::due() const {
  Mask mask;
  for (int kind = 0; kind < problem.kinds(); ++kind) {
    auto& ends = required_ends[kind];
    int count = 0;
    for (size_t at = slots[kind].size(); at < ends.size() && ends[at] <= turn() + 1; ++at) ++count;
    if (count > problem.most[kind]) return {};
    if (count) mask.set(problem.first_bit[kind] + count - 1);
  }
  return mask;
}

Mask Rack::must_use() const {
  Mask mask;
  for (int kind = 0; kind < problem.kinds(); ++kind)
    if (required_count[kind] > int(slots[kind].size())) mask.set(problem.first_bit[kind]);
  return mask;
}

}  // namespace wordplan
