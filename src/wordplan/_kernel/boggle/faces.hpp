// Finds words on a grid whose cells have several faces (a wildcard has one for each letter), or whose
// paths differ in points. Plain boards never come here. Its twin is boggle/solving/faces.py.
//
// Following every path would be hopeless with a few wildcards. So the trie is walked once, with the set
// of cells on which each prefix could end if cells might be used twice. Each word met is then traced
// backwards through those sets, which only a used cell can spoil.
#pragma once

#include "boggle/frontier.hpp"
#include "poll.hpp"

namespace wordplan {

// One thing that a cell can stand for.
struct Face {
  int cell;
  Symbols symbols;
  bool may_follow, may_go_on;  // false for a tile that only starts a word, or only ends one
  double value, factor;        // a path scores (its length's points + the values) * the factors
};

// A word's number, and its faces in spelling order, by their places in the query.
struct FacePath {
  uint32_t word;
  std::vector<int> faces;
};

// A board, and how much is wanted of it.
struct FaceQuery {
  int cells, width;
  std::vector<Face> faces;            // in the order of their cells
  std::vector<int> wildcards;         // cells
  std::vector<double> length_points;  // by letters; below 0 for a length that is not wanted
  size_t more_paths;                  // up to so many paths in all, besides each word's best
  int64_t max_work;                   // past which the walk gives up
};

struct FaceAnswer {
  std::vector<FacePath> best, every;  // the best path of each word, and some of all the paths
  bool complete;                      // false if the walk gave up or was stopped
};

// Finds each word of the query's board, with its best path and as many others as are asked for.
FaceAnswer walk_faces(const Trie& trie, const FaceQuery& query, Poll& poll);

}  // namespace wordplan
