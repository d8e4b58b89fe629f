// Lists the cheap ways to cover a Strands board. Its twin is the CP-SAT model, strands/model.py, and
// models/strands.md has the argument for the bounds.
//
// A *piece* is a word on one path, with a cost. A *cover* is theme words and a spangram that use every cell
// once. The spangram is a *chain* of pieces, called its *parts*, each beginning beside the end of the last.
// A piece's *rate* is its cost for each cell. No cover pays less for a cell than the lowest rate of the pieces
// that can still take it, and the sum of those rates is the search's bound.
#pragma once

#include <array>
#include <queue>
#include <tuple>
#include <vector>

#include "poll.hpp"

namespace wordplan {

using Cells = uint64_t;  // a bit for each cell, in reading order

struct Piece {
  Cells cells = 0;
  // Its diagonal steps, \ and /. Each is marked at the top left cell of the 2x2 block that it runs through.
  Cells falling = 0, rising = 0;
  int first = 0, last = 0;  // cells
  int cost = 0;
  int word = -1;  // a number that all the paths of one word share
  int rate = 0, index = 0;  // the search fills these in
};

// A cover's cost, its spangram's parts in order, and its theme words. Pieces are named by their index.
using Cover = std::tuple<int, std::vector<int>, std::vector<int>>;

struct CoverRules {
  int height, width;
  int words;      // how many theme words a cover has, or -1 for any number
  int required;   // the words with a number below this must all be used
  int max_parts;  // of a spangram
};

// How far one run of the search goes.
struct CoverLimits {
  int reach;     // a chain is followed while its cost, plus a guess at the rest, is within this
  int cost;      // of a cover
  size_t covers; // only so many of the cheapest are kept
  int64_t work;  // as Poll counts it
};

class CoverSearch {
 public:
  CoverSearch(std::vector<Piece> words, const std::vector<Piece>& parts, CoverRules rules);

  // Lists covers within the limits, in no order.
  std::vector<Cover> run(CoverLimits limits, Poll& poll);

  bool left_out = false;  // whether a limit made the last run pass over anything

 private:
  using Pieces = std::vector<Piece>;
  using Rates = std::array<int, 64>;  // by cell

  void extend_chain(const Pieces& live, const Rates& rates, const Piece& chain);
  void try_chain(const Pieces& live, const Piece& chain);
  void cover_rest(const Pieces& live, const Piece& placed, Cells free, int cost);
  void keep(int cost);
  Cells lowest_rates(const Pieces& live, const Piece& placed, Cells free, int cap, Rates& rates);
  bool exceeds(int cost, int limit);
  bool spend(int64_t work);
  bool spans(Cells cells) const;
  Piece stepped(Piece chain, int cell) const;

  CoverRules rules;
  Pieces all_words;                      // the lowest rate first
  std::vector<Pieces> parts_from;        // by first cell
  std::vector<Cells> around;             // by cell
  Cells board = 0, top = 0, bottom = 0, left = 0, right = 0;

  CoverLimits limits{};
  Poll* poll = nullptr;
  std::priority_queue<Cover> kept;       // the dearest on top
  std::vector<int> parts;                // of the chain in hand
  std::vector<const Piece*> words;       // placed so far
  std::vector<Pieces> live_by_depth;     // room for each level's list of the words that still fit
};

}  // namespace wordplan
