// The walk for grids with wildcards, or with paths that differ in points. See faces.hpp.
//
// A *face* is one thing that a cell can stand for, and a *symbol* is a letter as the trie numbers it, from 0
// to 31. The walk goes down the trie, noting at each *level* the faces on which the prefix could end. When it
// meets a word, it traces a *trail* of different cells back through those levels.
#include "boggle/faces.hpp"

#include <algorithm>
#include <deque>
#include <ranges>
#include <utility>

namespace wordplan {
namespace {

// One search, as faces.hpp describes it. What it gives to `poll.spend` is a rough cost of each part, chosen
// by trial.
class FaceWalk {
 public:
  FaceWalk(const Trie& trie, const FaceQuery& query, Poll& poll)
      : trie(trie), query(query), faces(query.faces), poll(poll), grid{std::vector<std::string_view>(query.cells), query.width},
        first_face(query.cells + 1), offered(query.cells), on_trail(query.cells) {
    for (auto& face : faces) ++first_face[face.cell + 1];
    for (int cell = 0; cell < query.cells; ++cell) {
      first_face[cell + 1] += first_face[cell];
      count_symbols(cell);
      if (first_face[cell] < first_face[cell + 1]) all_factors *= faces[first_face[cell]].factor;
    }
  }

  FaceAnswer run() {
    Level& root = level(0);
    for (size_t face = 0; face < faces.size(); ++face)
      if (!faces[face].symbols.empty()) root.going[faces[face].symbols[0]].push_back({int(face), 0});
    descend(0, 0, 0);
    answer.complete = !gave_up();
    return std::move(answer);
  }

 private:
  // A face, of which so many symbols have been read.
  struct PartRead {
    int face, read;
  };
  // What is known of the current prefix of one length. There is a level for each length.
  struct Level {
    std::array<std::vector<PartRead>, 32> going;  // the faces that may go on, by their next symbol
    std::vector<int> ends;                     // the faces that end it
    std::vector<bool> is_end;                  // by face
    double most_value = 0, most_factor = 1;    // of any path that spells it
  };

  // Says whether the walk was stopped, or has done all the work that it may.
  bool gave_up() const { return poll.stopped || poll.work > query.max_work; }
  // Gives the numbers of a cell's faces.
  auto faces_of(int cell) const { return std::views::iota(first_face[cell], first_face[cell + 1]); }

  // Gives the level for a depth, making it when the walk first gets that deep.
  Level& level(size_t depth) {
    if (depth == levels.size()) levels.emplace_back().is_end.resize(faces.size());
    return levels[depth];
  }

  // Adds a cell's symbols to the board's supply. A word may use `spare` of each symbol, and lack as many more
  // as the wildcards give. That prunes prefixes which only using a cell twice could spell.
  void count_symbols(int cell) {
    std::array<int, 32> most{};
    size_t longest = 0;
    for (int face : faces_of(cell)) {
      longest = std::max(longest, faces[face].symbols.size());
      for (char symbol : faces[face].symbols) most[symbol] = std::max<int>(most[symbol], std::ranges::count(faces[face].symbols, symbol));
    }
    if (std::ranges::find(query.wildcards, cell) != query.wildcards.end()) wild_symbols += longest;
    else
      for (int symbol = 0; symbol < 32; ++symbol) spare[symbol] += most[symbol];
    max_depth += longest;
  }

  // Visits each child of a node that some face can reach. `lacking` counts the symbols that need a wildcard.
  void descend(uint32_t at, size_t depth, int lacking) {
    const Node node = trie.nodes[at];
    for (uint32_t rest = node.symbols; rest && depth < max_depth && !gave_up(); rest &= rest - 1) {
      const int symbol = std::countr_zero(rest), now_lacking = lacking + (spare[symbol] <= 0);
      if (levels[depth].going[symbol].empty() || now_lacking > wild_symbols) continue;
      const uint32_t child = node.child(1u << symbol);
      read(levels[depth].going[symbol], depth + 1, trie.nodes[child].symbols);
      if (trie.nodes[child].is_word()) trace(trie.words[child], depth + 1);
      --spare[symbol];
      descend(child, depth + 1, now_lacking);
      ++spare[symbol];
    }
  }

  // Fills a level from the faces that have its last symbol. Only the `wanted` symbols can come next.
  void read(const std::vector<PartRead>& matched, size_t depth, uint32_t wanted) {
    Level& now = level(depth);
    for (int face : now.ends) now.is_end[face] = false;
    for (auto& list : now.going) list.clear();
    now.ends.clear(), now.most_value = 0, now.most_factor = 1;
    // Notes that a face, of which so many symbols are read, can supply the next one.
    auto offer = [&](int face, size_t read) {
      auto& symbols = faces[face].symbols;
      if (read < symbols.size() && wanted >> symbols[read] & 1) now.going[symbols[read]].push_back({face, int(read)});
    };
    ++visits;
    for (auto [number, read] : matched) {
      const Face& face = faces[number];
      offer(number, read + 1);
      if (size_t(read + 1) < face.symbols.size()) continue;
      const Level& before = levels[depth - face.symbols.size()];
      now.ends.push_back(number), now.is_end[number] = true;
      now.most_value = std::max(now.most_value, before.most_value + face.value);
      now.most_factor = std::max(now.most_factor, std::min(before.most_factor * face.factor, all_factors));
      // This face is used up, so the word may go on to any cell around it.
      if (!face.may_go_on || !wanted) continue;
      grid.around(face.cell, [&](int cell) {
        if (std::exchange(offered[cell], visits) == visits) return;
        for (int next : faces_of(cell))
          if (faces[next].may_follow) offer(next, 0);
        poll.spend(1 + faces_of(cell).size() / 8);
      });
    }
    poll.spend(4);
  }

  // Finds the paths of a word that the walk has reached, if its length is wanted.
  void trace(uint32_t found, size_t depth) {
    word = found, best_points = -1;
    const double points = query.length_points.at(trie.lengths[word]);
    if (points >= 0)
      for (int face : levels[depth].ends) trace_back(face, depth, points, 1);
  }

  // Extends the trail backwards by a face that ends the first `depth` symbols. Unless paths are still being
  // listed, it stops where the rest of the path could not beat the word's best.
  void trace_back(int number, size_t depth, double value, double factor) {
    const Face& face = faces[number];
    if (on_trail[face.cell] || poll.spend(2) || gave_up()) return;
    depth -= face.symbols.size(), value += face.value, factor *= face.factor;
    const Level& before = levels[depth];
    const double most = (value + before.most_value) * std::min(factor * before.most_factor, all_factors);
    const bool listing = answer.every.size() < query.more_paths;
    if ((depth && !face.may_follow) || (most <= best_points && !listing)) return;
    trail.push_back(number), on_trail[face.cell] = true;
    if (depth) {
      grid.around(face.cell, [&](int cell) {
        if (on_trail[cell]) return;
        for (int earlier : faces_of(cell))
          if (before.is_end[earlier] && faces[earlier].may_go_on) trace_back(earlier, depth, value, factor);
        poll.spend(1 + faces_of(cell).size() / 8);
      });
    } else {
      const FacePath path{word, {trail.rbegin(), trail.rend()}};
      if (listing) answer.every.push_back(path);
      if (best_points < 0) answer.best.emplace_back();
      if (most > best_points) best_points = most, answer.best.back() = path;
    }
    trail.pop_back(), on_trail[face.cell] = false;
  }

  const Trie& trie;
  const FaceQuery& query;
  const std::vector<Face>& faces;
  Poll& poll;
  Board grid;
  std::vector<int> first_face;   // by cell: where its faces begin
  std::vector<int64_t> offered;  // by cell: the last visit on which its faces were offered
  std::vector<bool> on_trail;    // by cell
  std::deque<Level> levels;
  std::array<int, 32> spare{};  // by symbol: how many more the cells that are not wild can supply
  int wild_symbols = 0;         // how many symbols the wildcards can supply in all
  size_t max_depth = 0;         // the most symbols that any path can have
  int64_t visits = 0;           // to nodes of the trie, so far
  double all_factors = 1, best_points = -1;  // the product of every cell's factor; the best for `word`
  uint32_t word = 0;                         // the one being traced
  std::vector<int> trail;                    // the faces traced so far, from the word's end
  FaceAnswer answer;
};

}  // namespace

FaceAnswer walk_faces(const Trie& trie, const FaceQuery& query, Poll& poll) { return FaceWalk(trie, query, poll).run(); }

}  // namespace wordplan
