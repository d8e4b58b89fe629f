// What Python sees of the search for covers of a Strands board. covers.hpp defines its terms.
#include "binding.hpp"
#include "covers.hpp"

namespace wordplan {
namespace {

// Pieces as Python gives them: each is the first seven fields of `Piece`.
using Fields = std::vector<std::tuple<Cells, Cells, Cells, int, int, int, int>>;

std::vector<Piece> as_pieces(const Fields& given) {
  std::vector<Piece> pieces;
  for (auto [cells, falling, rising, first, last, cost, word] : given)
    pieces.push_back({cells, falling, rising, first, last, cost, word});
  return pieces;
}

void bind(nb::module_& module) {
  using namespace nb::literals;
  nb::class_<CoverSearch>(module, "CoverSearch")
      .def(
          "__init__",
          [](CoverSearch* self, const Fields& words, const Fields& parts, int height, int width, int theme_words,
             int required, int max_parts) {
            new (self) CoverSearch(as_pieces(words), as_pieces(parts), {height, width, theme_words, required, max_parts});
          },
          "words"_a, "parts"_a, "height"_a, "width"_a, "theme_words"_a, "required"_a, "max_parts"_a)
      // Gives the covers, the work that was spent, and whether any limit left something out.
      .def(
          "run",
          [](CoverSearch& search, int reach, int max_cost, size_t max_covers, int64_t max_work, ShouldStop should_stop) {
            return interruptibly(should_stop, [&](Poll& poll) {
              auto covers = search.run({reach, max_cost, max_covers, max_work}, poll);
              return std::tuple(std::move(covers), poll.work, search.left_out);
            });
          },
          "reach"_a, "max_cost"_a, "max_covers"_a, "max_work"_a, "should_stop"_a);
}

const GameBinding binding(bind);

}  // namespace
}  // namespace wordplan
