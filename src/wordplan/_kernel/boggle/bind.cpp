// What Python sees of the grid walks and the scorer.
#include "binding.hpp"
#include "boggle/faces.hpp"
#include "boggle/scorer.hpp"

namespace wordplan {
namespace {

using Texts = std::vector<std::string>;

// Makes a board of Python's tiles, and runs `work(board, poll)` so that it can be interrupted.
template <class Work>
auto on_board(const Trie& trie, const Texts& tiles, int width, nb::handle should_stop, Work work) {
  auto encoded = trie.encode_all(tiles);
  Board board{{encoded.begin(), encoded.end()}, width};
  return interruptibly(should_stop, [&](Poll& poll) { return work(board, poll); });
}

// Turns each Path or FacePath into a pair (word, cells or faces), which Python can take.
template <class AnyPath>
auto as_pairs(std::vector<AnyPath> paths) {
  std::vector<std::pair<uint32_t, std::vector<int>>> pairs;
  for (auto& [word, trail] : paths) pairs.emplace_back(word, std::move(trail));
  return pairs;
}

}  // namespace

void bind_boggle(nb::module_& module) {
  using namespace nb::literals;
  module.def(
      "grid_words",
      [](const Trie& trie, const Texts& tiles, int width, ShouldStop should_stop) {
        return on_board(trie, tiles, width, should_stop,
                        [&](auto& board, Poll& poll) { return as_pairs(GridWalk(trie).words(board, poll)); });
      },
      "trie"_a, "tiles"_a, "width"_a, "should_stop"_a);
  module.def(
      "grid_paths",
      [](const Trie& trie, const Texts& tiles, int width, const std::vector<uint32_t>& words, size_t limit,
         ShouldStop should_stop) {
        return on_board(trie, tiles, width, should_stop, [&](auto& board, Poll& poll) {
          return as_pairs(GridWalk(trie).paths(board, words, limit, poll));
        });
      },
      "trie"_a, "tiles"_a, "width"_a, "words"_a, "limit"_a, "should_stop"_a);
  module.def(
      "face_paths",
      [](const Trie& trie, const std::vector<std::tuple<int, std::string, bool, bool, double, double>>& faces,
         int cells, int width, std::vector<int> wildcards, std::vector<double> length_points, size_t more_paths,
         int64_t max_work, ShouldStop should_stop) {
        FaceQuery query{cells, width, {}, std::move(wildcards), std::move(length_points), more_paths, max_work};
        for (auto& [cell, letters, may_follow, may_go_on, value, factor] : faces)
          query.faces.push_back({cell, trie.encode(letters), may_follow, may_go_on, value, factor});
        auto answer = interruptibly(should_stop, [&](Poll& poll) { return walk_faces(trie, query, poll); });
        return std::tuple(answer.complete, as_pairs(std::move(answer.best)), as_pairs(std::move(answer.every)));
      },
      "trie"_a, "faces"_a, "cells"_a, "width"_a, "wildcards"_a, "length_points"_a, "more_paths"_a, "max_work"_a,
      "should_stop"_a);

  module.def("scorer_paths", scorer_paths);
  nb::class_<Scorer>(module, "Scorer")
      .def(nb::init<const Trie&, std::vector<uint16_t>, std::string_view>(), nb::keep_alive<1, 2>(), "trie"_a,
           "points_by_length"_a, "instruction_set"_a)
      .def(
          "score",
          [](Scorer& scorer, const Texts& tiles, int width) {
            return on_board(scorer.trie, tiles, width, nb::none(),
                            [&](auto& board, Poll& poll) { return scorer.score(board, poll); });
          },
          "tiles"_a, "width"_a)
      .def(
          "score_lines",
          [](Scorer& scorer, nb::bytes text, const Texts& letters, ShouldStop should_stop) {
            std::string_view lines(text.c_str(), text.size());
            return interruptibly(should_stop, [&](Poll& poll) {
              return scorer.score_lines(lines, scorer.trie.encode_all(letters), poll);
            });
          },
          "text"_a, "letters"_a, "should_stop"_a);
}

}  // namespace wordplan
