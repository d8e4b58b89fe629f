// Finds the boards of a class that reach a score, by branch and bound on one cell after another, and offers
// that to Python. terms.hpp and tree.hpp define the words that are used here.
#include <nanobind/stl/optional.h>

#include <algorithm>

#include "binding.hpp"
#include "boggle/scorer.hpp"
#include "tree.hpp"

namespace wordplan {
namespace {

// One search keeps its memory from class to class, so two threads cannot share it.
class ClassSearch {
 public:
  using Found = std::vector<std::pair<int64_t, std::string>>;  // each board's score, and its letters by row
  struct Query {
    std::vector<std::vector<int>> symmetries;  // each lists the cells; of a board's forms, just one is searched
    int64_t least;                             // the lowest score that is wanted
    int64_t enough;                            // `least` rises with the scores that are found, but only to this
    size_t most;                               // boards, after which only one that raises `least` is sought
  };

  // `cells` lists them as they are to be decided, and `tiles` has the scorer's text for each letter. A class may
  // take about `bytes` of memory.
  ClassSearch(Scorer& scorer, const std::vector<std::string>& words, const std::vector<std::string>& tiles,
              std::vector<uint16_t> points, int width, std::vector<int> cells, size_t bytes)
      : scorer(scorer), tiles(scorer.trie.encode_all(tiles)), order(std::move(cells)),
        board{std::vector<std::string_view>(order.size()), width},
        terms(words, neighbours(), bytes / (sizeof(uint64_t) + Trees::kBytesATerm)), trees(std::move(points)) {}

  // Returns the class's bound and the boards that are asked for, or nothing if the class is too large.
  std::optional<std::pair<int64_t, Found>> run(const std::vector<Letters>& by_row, Query asked, Poll& own) {
    boards.clear(), found.clear(), letters.assign(order.size(), kUndecided);
    for (int cell : order) boards.push_back(by_row.at(cell));
    query = std::move(asked), poll = &own;
    try {
      terms.list(boards);
      const auto [bound, tree] = trees.build(terms);
      decide(0, tree, bound);
      return std::pair(int64_t(bound), std::move(found));
    } catch (const std::bad_alloc&) {
      return std::nullopt;
    }
  }

 private:
  static constexpr int kWorkABranch = 1000;
  static constexpr char kUndecided = 0;

  // Lists each cell's neighbours, all numbered by `order`.
  std::vector<uint32_t> neighbours() const {
    std::vector<uint32_t> all(order.size());
    for (size_t at = 0; at < order.size(); ++at)
      board.around(order[at], [&](int other) { all[at] |= 1 << (std::ranges::find(order, other) - order.begin()); });
    return all;
  }

  // Says whether the cells that are decided show that another form of the board sorts before it.
  bool has_earlier_form() const {
    return std::ranges::any_of(query.symmetries, [&](auto& other) {
      auto cell = std::ranges::find_if(order, [&](int cell) { return letters[cell] == kUndecided || letters[other[cell]] != letters[cell]; });
      return cell != order.end() && letters[other[*cell]] != kUndecided && letters[other[*cell]] < letters[*cell];
    });
  }

  // Tries each letter on the cell at `depth`. The terms that are left make `tree`, and `bound` caps the scores.
  void decide(size_t depth, Trees::Tree tree, int64_t bound) {
    if (bound < query.least || poll->spend(kWorkABranch)) return;
    if (depth == order.size()) return score_board();
    Trees::Choice none{0, 0, tree};
    Trees::Choice& choice = tree && size_t(trees.first(tree).cell()) == depth ? trees.first(tree) : none;
    int place = 0;
    for (Letters left = boards[depth]; left; left &= left - 1, ++place) {
      const int letter = std::countr_zero(left);
      board.tiles[order[depth]] = tiles[letter], letters[order[depth]] = 'a' + letter;
      Trees::Edge unused{}, &edge = choice.edge(place) ? *choice.edge(place) : unused;
      auto with_letter = [&] { return bound - choice.best + edge.value; };
      if (with_letter() < query.least || has_earlier_form()) continue;
      trees.settle(edge);
      if (with_letter() < query.least) continue;
      const auto [merged, saving] = trees.branch(edge.tree, choice.rest, depth);
      decide(depth + 1, merged, with_letter() - saving);
    }
    letters[order[depth]] = kUndecided;
  }

  // Keeps the board if it reaches the score. Its bound is not enough, as that counts a word for each place it has.
  void score_board() {
    const int64_t score = scorer.score(board, *poll);
    if (score < query.least) return;
    query.least = std::max(query.least, std::min(score, query.enough));
    if (!found.empty() && found[0].first < query.least) found.clear();
    found.emplace_back(score, letters);
    if (found.size() >= query.most) query.least = score < query.enough ? score + 1 : INT64_MAX;
  }

  Scorer& scorer;
  const std::vector<Symbols> tiles;
  const std::vector<int> order;
  Board board;          // as far as it is decided
  std::string letters;  // the same
  Terms terms;
  Trees trees;
  std::vector<Letters> boards;  // the class, by `order`
  Query query;
  Poll* poll;
  Found found;
};

void bind(nb::module_& module) {
  using namespace nb::literals;
  using Texts = std::vector<std::string>;
  nb::class_<ClassSearch>(module, "ClassSearch")
      .def(nb::init<Scorer&, const Texts&, const Texts&, std::vector<uint16_t>, int, std::vector<int>, size_t>(),
           nb::keep_alive<1, 2>(), "scorer"_a, "words"_a, "tiles"_a, "points_by_length"_a, "width"_a, "order"_a, "memory"_a)
      .def(
          "run",
          [](ClassSearch& search, const std::vector<Letters>& letters, std::vector<std::vector<int>> symmetries,
             int64_t least, int64_t enough, size_t most) {
            return interruptibly(nb::none(), [&](Poll& poll) { return search.run(letters, {symmetries, least, enough, most}, poll); });
          },
          "letters"_a, "symmetries"_a, "least"_a, "enough"_a, "most"_a);
}

const GameBinding binding(bind);

}  // namespace
}  // namespace wordplan
