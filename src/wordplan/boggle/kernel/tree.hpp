// A ceiling on the scores of a class of boards, as a tree of its terms. models/best-board.md has the argument,
// and terms.hpp says what a class and a term are.
//
// A *tree* is a chain of *choices*, each for a later cell than the one before. A choice has an *edge* for each
// letter that some term puts on its cell, and an edge leads to the tree of what those terms need of later
// cells. A tree's *bound* is the sum, along its chain, of each choice's best edge.
#pragma once

#include <bit>
#include <memory>

#include "terms.hpp"

namespace wordplan {

class Trees {
 public:
  using Tree = uint32_t;  // where its first choice lies in memory, or 0 if it has none
  struct Edge {
    uint32_t value;  // the points of the terms that end here, plus the bound of `tree`
    Tree tree;
  };
  // In memory a choice is followed by its edges, in the order of their letters.
  struct Choice {
    uint32_t head, best;  // `head` has the cell, above a bit for the place of each letter among the cell's
    Tree rest;            // the chain's next choice

    int cell() const { return head >> kAlphabet; }
    uint32_t places() const { return head & ((1 << kAlphabet) - 1); }
    Edge* edges() { return reinterpret_cast<Edge*>(this + 1); }
    Edge* edge(int place) { return head >> place & 1 ? edges() + std::popcount(head & ((1 << place) - 1)) : nullptr; }
  };
  // Two trees as one, and how far its bound lies below the sum of theirs.
  struct Merged {
    Tree tree;
    uint32_t saving;
  };

  // The memory for each term's share of the tree and its merges. Trees that need more throw TooLarge.
  static constexpr size_t kBytesATerm = 44;

  // `points` is by a word's length.
  explicit Trees(std::vector<uint16_t> points) : points(std::move(points)) {}

  // Forgets all trees, makes that of these terms, and returns it with its bound.
  Edge build(Terms& terms);
  // Merges two trees, but leaves all the edges of the first choice *pending*, since a search may rule them out.
  // The result lasts until the next call with this `depth`, and no call with a lower one may come between.
  Merged branch(Tree a, Tree b, int depth);
  // Does the merge that an edge has pending, if any, and lowers its value by the saving.
  void settle(Edge& edge);

  Choice& first(Tree tree) { return *reinterpret_cast<Choice*>(&memory[tree]); }

 private:
  // The tree of the terms that start with the same `digits`.
  struct Group {
    uint64_t digits;
    Edge edge;
  };
  // The memory of one depth's merges, which is taken a block at a time.
  struct Pool {
    uint32_t next = 0, end = 0;
    std::vector<uint32_t> blocks;
  };

  void reserve(size_t bytes);
  void group_equals(std::span<const uint64_t> sorted);
  void join_last_cell(std::vector<Group>& groups, int cell, int digit_bits);
  Merged merge(Tree a, Tree b, int depth, bool put_off);
  Merged finish(Tree pending);
  uint32_t room(Pool& pool);

  const std::vector<uint16_t> points;
  size_t capacity = 0;  // of `memory`, in its units
  std::unique_ptr<uint32_t[]> memory;
  uint32_t used = 0;
  std::array<Pool, kMostClassCells> pools;
  std::vector<uint32_t> spare_blocks;
  std::vector<Group> in_bin, bins;
  std::vector<uint64_t> sorting;
};

}  // namespace wordplan
