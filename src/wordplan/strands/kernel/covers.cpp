// The search for covers of a Strands board. covers.hpp defines its terms.
#include "covers.hpp"

#include <algorithm>
#include <bit>
#include <climits>

namespace wordplan {
namespace {

// While a spangram is unfinished, a cell that no cheap word can take may yet be part of it. The guess at that
// cell's cost is this, in the pieces' unit of a hundredth of a nat. Chosen by trial, among 250, 400 and 600.
constexpr int kSpangramRate = 400;

int lowest(Cells cells) { return std::countr_zero(cells); }

Cells bit(int cell) { return Cells{1} << cell; }

// Says whether two pieces share a cell or cross.
bool clash(const Piece& a, const Piece& b) {
  return (a.cells & b.cells) | (a.falling & b.rising) | (a.rising & b.falling);
}

int total(const std::array<int, 64>& rates, Cells cells) {
  int sum = 0;
  for (; cells; cells &= cells - 1) sum += rates[lowest(cells)];
  return sum;
}

// Finds the free cell that the fewest pieces take. All the cells are counted at once: `digits[k]` holds binary
// digit k of every cell's count, and the last digit sticks at 1 for the large counts.
Cells scarcest(const std::vector<Piece>& pieces, Cells free) {
  std::array<Cells, 6> digits{};
  for (const Piece& piece : pieces) {
    Cells carry = piece.cells;
    for (size_t k = 0; k + 1 < digits.size(); ++k) carry &= ~(digits[k] ^= carry);
    digits.back() |= carry;
  }
  for (size_t k = digits.size(); k--;)
    if (free & ~digits[k]) free &= ~digits[k];
  return free & -free;
}

}  // namespace

CoverSearch::CoverSearch(Pieces words, const Pieces& parts, CoverRules rules)
    : rules(rules), all_words(std::move(words)), parts_from(rules.height * rules.width), around(parts_from.size()) {
  for (int index = 0; Piece& word : all_words) {
    word.index = index++;
    word.rate = word.cost / std::popcount(word.cells);
  }
  std::ranges::stable_sort(all_words, {}, &Piece::rate);
  for (int index = 0; Piece part : parts) {
    part.index = index++;
    parts_from[part.first].push_back(part);
  }
  const int size = rules.height * rules.width, width = rules.width;
  for (int cell = 0; cell < size; ++cell) {
    board |= bit(cell);
    if (cell < width) top |= bit(cell);
    if (cell >= size - width) bottom |= bit(cell);
    if (cell % width == 0) left |= bit(cell);
    if (cell % width == width - 1) right |= bit(cell);
    for (int other = 0; other < size; ++other)
      if (std::abs(cell / width - other / width) <= 1 && std::abs(cell % width - other % width) <= 1)
        around[cell] |= bit(other);
  }
  live_by_depth.resize(size + 1);  // each level uses a cell at least
}

std::vector<Cover> CoverSearch::run(CoverLimits new_limits, Poll& new_poll) {
  limits = new_limits, poll = &new_poll, left_out = false;
  Rates rates;
  lowest_rates(all_words, {}, board, kSpangramRate, rates);
  extend_chain(all_words, rates, {});
  std::vector<Cover> covers;
  for (; !kept.empty(); kept.pop()) covers.push_back(kept.top());
  return covers;
}

// Tries each part that can come next in a chain. `live` are the words that the chain leaves room for, and
// `rates` are their lowest rates.
void CoverSearch::extend_chain(const Pieces& live, const Rates& rates, const Piece& chain) {
  const int guess = chain.cost + total(rates, board & ~chain.cells);
  for (Cells next = parts.empty() ? board : around[chain.last] & ~chain.cells; next; next &= next - 1) {
    const Piece joined = parts.empty() ? chain : stepped(chain, lowest(next));
    if (joined.falling & joined.rising) continue;
    if (spend(parts_from[lowest(next)].size())) return;
    for (const Piece& part : parts_from[lowest(next)]) {
      // Rates only rise as a chain grows, so the old ones already rule most parts out.
      if (clash(joined, part) || exceeds(guess + part.cost - total(rates, part.cells), limits.reach)) continue;
      parts.push_back(part.index);
      try_chain(live, {.cells = joined.cells | part.cells, .falling = joined.falling | part.falling,
                       .rising = joined.rising | part.rising, .last = part.last, .cost = chain.cost + part.cost});
      parts.pop_back();
    }
  }
}

// Tries a chain as the whole spangram, and then as its beginning.
void CoverSearch::try_chain(const Pieces& live, const Piece& chain) {
  const bool whole = spans(chain.cells), may_grow = std::ssize(parts) < rules.max_parts;
  if (!whole && !may_grow) return;
  const Cells free = board & ~chain.cells;
  Rates rates;
  lowest_rates(live, chain, free, kSpangramRate, rates);
  if (exceeds(chain.cost + total(rates, free), limits.reach)) return;
  if (whole) cover_rest(live, chain, free, chain.cost);
  if (!may_grow || spend(live.size())) return;
  Pieces& fitting = live_by_depth[parts.size() - 1];
  fitting.clear();
  for (const Piece& word : live)
    if (!clash(word, chain)) fitting.push_back(word);
  extend_chain(fitting, rates, chain);
}

// Covers the free cells with words of `live`, which does not yet allow for the piece that was just `placed`.
void CoverSearch::cover_rest(const Pieces& live, const Piece& placed, Cells free, int cost) {
  const bool has_all_words = std::ssize(words) == rules.words;
  if (!free && (has_all_words || rules.words < 0)) keep(cost);
  Rates rates;
  if (!free || has_all_words || lowest_rates(live, placed, free, INT_MAX, rates)) return;
  const int bound = cost + total(rates, free);
  if (exceeds(bound, limits.cost) || spend(2 * live.size())) return;
  Pieces& fitting = live_by_depth[parts.size() - 1 + words.size()];
  fitting.clear();
  for (const Piece& word : live)
    if (!clash(word, placed) && word.word != placed.word &&
        !exceeds(bound + word.cost - total(rates, word.cells), limits.cost))
      fitting.push_back(word);
  const Cells cell = scarcest(fitting, free);
  for (const Piece& word : fitting) {
    if (!(word.cells & cell)) continue;
    words.push_back(&word);
    cover_rest(fitting, word, free & ~word.cells, cost + word.cost);
    words.pop_back();
  }
}

// Keeps the cover in hand, if it has every required word and is among the cheapest.
void CoverSearch::keep(int cost) {
  const auto is_required = [&](const Piece* word) { return word->word < rules.required; };
  if (std::ranges::count_if(words, is_required) < rules.required || exceeds(cost, limits.cost)) return;
  std::vector<int> indices;
  for (const Piece* word : words) indices.push_back(word->index);
  kept.emplace(cost, parts, std::move(indices));
  if (kept.size() <= limits.covers) return;
  kept.pop();
  left_out = true;
  limits.cost = std::get<0>(kept.top()) - 1;
  limits.reach = std::min(limits.reach, limits.cost);
}

// Gives each free cell the lowest rate of the words that fit beside `placed`, or `cap` if that is lower.
// Returns the cells that got the cap.
Cells CoverSearch::lowest_rates(const Pieces& live, const Piece& placed, Cells free, int cap, Rates& rates) {
  auto word = live.begin();
  for (; word != live.end() && free && word->rate < cap; ++word) {
    if (!(word->cells & free) || clash(*word, placed)) continue;
    for (Cells cells = word->cells & free; cells; cells &= cells - 1) rates[lowest(cells)] = word->rate;
    free &= ~word->cells;
  }
  for (Cells cells = free; cells; cells &= cells - 1) rates[lowest(cells)] = cap;
  spend(word - live.begin() + std::ssize(rates));
  return free;
}

// Compares a cost with a limit, and notes that something was left out if it is over.
bool CoverSearch::exceeds(int cost, int limit) { return cost > limit && (left_out = true); }

// Counts pieces that were looked at, and says whether the run must end.
bool CoverSearch::spend(int64_t work) { return (poll->spend(work) || poll->work > limits.work) && (left_out = true); }

bool CoverSearch::spans(Cells cells) const {
  return (cells & top && cells & bottom) || (cells & left && cells & right);
}

// Adds to a chain the diagonal, if any, of a step from its end to a neighbouring cell.
Piece CoverSearch::stepped(Piece chain, int cell) const {
  const auto [upper, lower] = std::minmax(chain.last, cell);
  const int sideways = lower % rules.width - upper % rules.width;
  if (lower / rules.width == upper / rules.width) return chain;
  if (sideways > 0) chain.falling |= bit(upper);
  if (sideways < 0) chain.rising |= bit(upper - 1);
  return chain;
}

}  // namespace wordplan
