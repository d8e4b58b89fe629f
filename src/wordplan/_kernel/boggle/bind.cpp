#include "binding.hpp"
#include "boggle/scorer.hpp"

namespace wordplan {
namespace {

using Texts = std::vector<std::string>;

template <class Work>
auto on_board(const Trie& trie, const Texts& tiles, int width, Work work) {
  auto encoded = trie.encode_all(tiles);
  Board board{{encoded.begin(), encoded.end()}, width};
  return interruptibly(nb::none(), [&](Poll& poll) { return work(board, poll); });
}

auto as_pairs(std::vector<Path> paths) {
  std::vector<std::pair<uint32_t, std::vector<int>>> pairs;
  for (auto& path : paths) pairs.emplace_back(path.word, std::move(path.cells));
  return pairs;
}

}  // namespace

void bind_boggle(nb::module_& module) {
  module.def("grid_words", [](const Trie& trie, const Texts& tiles, int width) {
    return on_board(trie, tiles, width, [&](auto& board, Poll& poll) {
      return as_pairs(GridWalk(trie).words(board, poll));
    });
  });
  module.def("grid_paths", [](const Trie& trie, const Texts& tiles, int width,
                              const std::vector<uint32_t>& words, size_t limit) {
    return on_board(trie, tiles, width, [&](auto& board, Poll& poll) {
      return as_pairs(GridWalk(trie).paths(board, words, limit, poll));
    });
  });

  module.def("vector_lanes", vector_lanes);
  nb::class_<Scorer>(module, "Scorer")
      .def(nb::init<const Trie&, std::vector<uint16_t>, int>(), nb::keep_alive<1, 2>())
      .def("score",
           [](Scorer& scorer, const Texts& tiles, int width) {
             return on_board(scorer.trie, tiles, width,
                             [&](auto& board, Poll& poll) { return scorer.score(board, poll); });
           })
      .def("score_lines", [](Scorer& scorer, nb::bytes text, const Texts& letters, ShouldStop should_stop) {
        std::string_view lines(text.c_str(), text.size());
        return interruptibly(should_stop, [&](Poll& poll) {
          return scorer.score_lines(lines, scorer.trie.encode_all(letters), poll);
        });
      });
}

}  // namespace wordplan
