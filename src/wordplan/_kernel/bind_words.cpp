#include "bag.hpp"
#include "binding.hpp"
#include "scorer.hpp"

namespace wordplan {
namespace {

using Texts = std::vector<std::string>;

std::vector<Symbols> encode(const Trie& trie, const Texts& tiles) {
  std::vector<Symbols> encoded;
  for (auto& tile : tiles) encoded.push_back(trie.encode(tile));
  return encoded;
}

template <class Work>
auto on_board(const Trie& trie, const Texts& tiles, int width, Work work) {
  auto encoded = encode(trie, tiles);
  Board board{{encoded.begin(), encoded.end()}, width};
  return interruptibly(nb::none(), [&](Poll& poll) { return work(board, poll); });
}

auto as_pairs(std::vector<Path> paths) {
  std::vector<std::pair<uint32_t, std::vector<int>>> pairs;
  for (auto& path : paths) pairs.emplace_back(path.word, std::move(path.cells));
  return pairs;
}

}  // namespace

void bind_words(nb::module_& module) {
  nb::class_<Trie>(module, "Trie")
      .def("__init__",
           [](Trie* self, std::string_view keys, nb::bytes allowed) {
             new (self) Trie(keys, {allowed.c_str(), allowed.size()});
           })
      .def("bag",
           [](const Trie& trie, const Texts& tiles, std::vector<int> counts, int min_letters, int64_t limit) {
             auto found = interruptibly(nb::none(), [&](Poll&) {
               return walk_bag(trie, encode(trie, tiles), counts, min_letters, limit);
             });
             return nb::make_tuple(found.complete, to_bytes(found.words), to_bytes(found.usages),
                                   to_bytes(found.starts), to_bytes(found.tiles));
           })
      .def("grid_words",
           [](const Trie& trie, const Texts& tiles, int width) {
             return on_board(trie, tiles, width, [&](auto& board, Poll& poll) {
               return as_pairs(GridWalk(trie).words(board, poll));
             });
           })
      .def("grid_paths", [](const Trie& trie, const Texts& tiles, int width,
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
      .def("score_lines", [](Scorer& scorer, nb::bytes text, const Texts& letters, nb::handle should_stop) {
        std::string_view lines(text.c_str(), text.size());
        return interruptibly(should_stop, [&](Poll& poll) {
          return scorer.score_lines(lines, encode(scorer.trie, letters), poll);
        });
      });
}

}  // namespace wordplan

NB_MODULE(_native, module) {
  wordplan::bind_words(module);
  wordplan::bind_planner(module);
  wordplan::bind_game(module);
}
