// Builds and merges the trees of tree.hpp.
//
// The inner loops have no `if`, since the processor would guess it wrong half the time. They write whatever
// might be wanted, and then only decide whether to step past it.
#include "tree.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <stdexcept>
#ifdef __linux__
#include <sys/mman.h>
#endif

#include "words/trie.hpp"

namespace wordplan {
namespace {

// Sizes in memory. A pending merge has its two trees and its depth or, once done, its result and kDone.
constexpr uint32_t kChoice = 3, kEdge = 2, kMerge = 3, kBlock = 1 << 14;
constexpr uint32_t kLargestChoice = kChoice + kAlphabet * (kEdge + kMerge) + kMerge;
constexpr size_t kSpareBytes = 1 << 24;  // so that a class of very few terms always fits
constexpr uint32_t kPending = 1u << 31, kDone = ~0u;  // the first marks a tree that is a pending merge

// Gives all ones or all zeros, to mask a value with.
uint32_t when(bool condition) { return -uint32_t(condition); }

// Refuses values so large that a sum of two might wrap round. `any_value` has all their bits.
void check_range(uint32_t any_value) {
  if (any_value >> 30) throw std::overflow_error("the scores are too large to be bounded");
}

// Asks for memory that will soon be read, where the compiler has a way to.
void prefetch([[maybe_unused]] const uint32_t* address) {
#ifdef __GNUC__
  __builtin_prefetch(address);
#endif
}

// Sorts terms by so many `bits` above their tags, a few bits at a time, and says where they end up.
HOT std::span<uint64_t> sorted(std::span<uint64_t> terms, int bits, std::vector<uint64_t>& spare) {
  constexpr int kFewestBits = 6, kMostBits = 11;
  if (terms.size() < 1 << kFewestBits) return std::ranges::sort(terms), terms;
  spare.resize(std::max(spare.size(), terms.size()));
  std::span other(spare.data(), terms.size());
  const int widest = std::min<int>(std::bit_width(terms.size()) - 1, kMostBits);
  for (int passes = (bits + widest - 1) / widest, low = Terms::kTagBits; passes; --passes) {
    const int width = (bits + Terms::kTagBits - low) / passes;
    const uint32_t mask = (1 << width) - 1;
    uint32_t starts[1 << kMostBits];
    std::fill_n(starts, mask + 1, 0);
    for (uint64_t term : terms) ++starts[term >> low & mask];
    std::exclusive_scan(starts, starts + mask + 1, starts, 0u);
    for (uint64_t term : terms) other[starts[term >> low & mask]++] = term;
    std::swap(terms, other), low += width;
  }
  return terms;
}

}  // namespace

// Makes sure of so much memory, and keeps nothing of what it held.
void Trees::reserve(size_t bytes) {
  if (bytes / sizeof(uint32_t) <= capacity) return;
  capacity = 0, memory.reset();
  memory.reset(new uint32_t[bytes / sizeof(uint32_t)]), capacity = bytes / sizeof(uint32_t);
#ifdef MADV_HUGEPAGE
  // With large pages, first using the memory takes half as long.
  madvise(reinterpret_cast<void*>(reinterpret_cast<uintptr_t>(memory.get()) & ~uintptr_t(4095)), bytes, MADV_HUGEPAGE);
#endif
}

// Fills `in_bin` with a group for each run of terms with the same digits. A word counts once in a run, however
// many paths it has there. The last number that a tag has for anagrams is shared, so it always counts.
HOT void Trees::group_equals(std::span<const uint64_t> terms) {
  in_bin.resize(terms.size());
  size_t count = 0;
  uint64_t previous = ~0ull;
  uint32_t met = 0, sum = 0, any_sum = 0;
  for (uint64_t term : terms) {
    const uint64_t digits = term >> Terms::kTagBits;
    const uint32_t same = when(digits == previous), word = 1 << term % Terms::kAnagrams;
    sum = (sum & same) + (points[uint8_t(term) / Terms::kAnagrams + 1] & when(!(met & same & word)));
    met = ((met & same) | word) & ~(1 << (Terms::kAnagrams - 1));
    count += ~same & 1, previous = digits, any_sum |= sum;
    in_bin[count - 1] = {digits, {sum, 0}};
  }
  check_range(any_sum);
  in_bin.resize(count);
}

// Joins the sorted groups that differ only in their last digit, which is this cell's, by a choice for it.
HOT void Trees::join_last_cell(std::vector<Group>& groups, int cell, int digit_bits) {
  if (used + (groups.size() + 1) * (kChoice + kEdge) > capacity) throw TooLarge();
  groups.push_back({~0ull, {}});
  const uint64_t last_digit = (1 << digit_bits) - 1;
  uint32_t *const out = memory.get(), choice = used, next = used + kChoice, digits = 0, best = 0, any_value = 0;
  Edge rest{};  // of the group that leaves the cell free, which comes first
  Group* joined = groups.data();
  for (Group *group = joined, *end = &groups.back(); group < end; ++group) {
    const auto [all_digits, edge] = *group;
    const uint32_t digit = all_digits & last_digit, lettered = when(digit), more = when((all_digits ^ group[1].digits) <= last_digit);
    std::memcpy(out + next, &edge, sizeof edge);
    next += kEdge & lettered, digits |= 1 << digit, best = std::max(best, edge.value & lettered);
    rest.value |= edge.value & ~lettered, rest.tree |= edge.tree & ~lettered, any_value |= edge.value;
    out[choice] = digits >> 1 | cell << kAlphabet, out[choice + 1] = best, out[choice + 2] = rest.tree;
    *joined = {all_digits >> digit_bits, {best + rest.value, (choice & lettered) | (rest.tree & ~lettered)}};
    joined += ~more & 1;
    const uint32_t made = lettered & ~more;
    choice += (next - choice) & made, next += kChoice & made;
    digits &= more, best &= more, rest.value &= more, rest.tree &= more;
  }
  check_range(any_value);
  used = choice, groups.resize(joined - groups.data());
}

Trees::Edge Trees::build(Terms& terms) {
  reserve(terms.stored.size() * kBytesATerm + kSpareBytes);
  used = 1, pools = {}, spare_blocks.clear(), bins.clear();
  const auto& bits = terms.digit_bits;
  const int stored_bits = std::reduce(bits.begin() + terms.bin_cells, bits.begin() + terms.cells);
  for (size_t bin = 0, start = 0; bin < terms.ends.size(); start = terms.ends[bin++]) {
    if (start == terms.ends[bin]) continue;
    group_equals(sorted(std::span(terms.stored).subspan(start, terms.ends[bin] - start), stored_bits, sorting));
    for (int cell = terms.cells; cell-- > terms.bin_cells;) join_last_cell(in_bin, cell, bits[cell]);
    bins.push_back({bin, in_bin[0].edge});
  }
  for (int cell = terms.bin_cells; cell--;) join_last_cell(bins, cell, bits[cell]);
  return bins.empty() ? Edge{} : bins[0].edge;
}

// Says where a pool has room for the largest choice and its pending merges.
uint32_t Trees::room(Pool& pool) {
  if (pool.next + kLargestChoice <= pool.end) return pool.next;
  if (spare_blocks.empty()) {
    if (used + kBlock > capacity) throw TooLarge();
    spare_blocks.push_back(used), used += kBlock;
  }
  pool.blocks.push_back(pool.next = spare_blocks.back()), spare_blocks.pop_back();
  pool.end = pool.next + kBlock;
  return pool.next;
}

Trees::Merged Trees::branch(Tree a, Tree b, int depth) {
  Pool& pool = pools[depth];
  spare_blocks.insert(spare_blocks.end(), pool.blocks.begin(), pool.blocks.end());
  pool.blocks.clear(), pool.next = pool.end = 0;
  return merge(a, b, depth, true);
}

// Makes one chain of two. Where both have an edge for a letter, the new edge gets the sum of their values and a
// pending merge. That is done at once only if the edge could be its choice's best, and not at all with `put_off`.
HOT Trees::Merged Trees::merge(Tree a, Tree b, int depth, bool put_off) {
  Merged merged{};
  Tree* link = &merged.tree;
  for (uint32_t* const out = memory.get(); a && b; put_off = false) {
    if (first(a).cell() > first(b).cell()) std::swap(a, b);
    // If the second chain has no choice for this cell, an empty one stands in.
    Choice &x = first(a), y = first(b).cell() == x.cell() ? first(b) : Choice{0, 0, b};
    prefetch(out + x.rest), prefetch(out + y.rest);
    Choice& both = first(*link = room(pools[depth]));
    both = {x.head | y.head, std::max(x.best, y.best), 0};
    Edge *from_x = x.edges(), *from_y = first(b).edges(), *edge = both.edges(), *hopeful[kAlphabet + 1];
    uint32_t next = *link + kChoice + kEdge * std::popcount(both.places()), hopes = 0;
    for (uint32_t places = both.places(), head = x.head, floor = both.best; places; places &= places - 1, ++edge) {
      const uint32_t in_x = when(head & places & -places), in_y = when(y.head & places & -places);
      const uint32_t value = (from_x->value & in_x) + (from_y->value & in_y);
      const Tree of_x = from_x->tree & in_x, of_y = from_y->tree & in_y, pending = when(of_x) & when(of_y);
      out[next] = of_x, out[next + 1] = of_y, out[next + 2] = depth;
      *edge = {value, ((next | kPending) & pending) | ((of_x | of_y) & ~pending)};
      hopeful[hopes] = edge, hopes += value > floor;
      from_x += in_x & 1, from_y += in_y & 1, next += kMerge & pending;
    }
    pools[depth].next = next;
    for (Edge* hope : std::span(hopeful, hopes))
      if (const uint32_t* merge = out + (hope->tree & ~kPending); hope->tree & kPending)
        prefetch(out + (merge[0] & ~kPending)), prefetch(out + (merge[1] & ~kPending));
    // The highest hope is settled first, since it often leaves the others none.
    while (hopes) {
      Edge** highest = std::max_element(hopeful, hopeful + hopes, [](Edge* p, Edge* q) { return p->value < q->value; });
      Edge& hope = **highest;
      if (hope.value <= both.best) break;
      if (!put_off) settle(hope);
      both.best = std::max(both.best, hope.value), *highest = hopeful[--hopes];
    }
    merged.saving += x.best + y.best - both.best;
    link = &both.rest, a = x.rest, b = y.rest;
  }
  *link = a | b;
  return merged;
}

// Does a pending merge, once for all the edges that share it. Any other tree stays as it is.
Trees::Merged Trees::finish(Tree tree) {
  if (!(tree & kPending)) return {tree, 0};
  uint32_t* const pending = &memory[tree ^ kPending];
  if (pending[2] != kDone) {
    const Merged a = finish(pending[0]), b = finish(pending[1]), both = merge(a.tree, b.tree, pending[2], false);
    pending[0] = both.tree, pending[1] = a.saving + b.saving + both.saving, pending[2] = kDone;
  }
  return {pending[0], pending[1]};
}

void Trees::settle(Edge& edge) {
  const auto [tree, saving] = finish(edge.tree);
  edge = {edge.value - saving, tree};
}

}  // namespace wordplan
