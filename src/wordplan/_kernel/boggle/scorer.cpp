// Totals a board's score, by the fastest walk that suits the board and the processor.
// See scorer.hpp.
#include "boggle/scorer.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace wordplan {
namespace {

constexpr int kWidestLine = 100;  // a larger square goes through Python, which checks the limits
constexpr int kWorkPerLine = 100;  // roughly a small board's cost, so that a stop is noticed soon

// Lists the walks that this processor can run, slowest first.
std::vector<Walks> available_walks() {
  std::vector walks{portable_walks()};
#if defined(WORDPLAN_X86)
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) walks.push_back(avx2_walks());
  if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512cd")) walks.push_back(avx512_walks());
#elif defined(WORDPLAN_NEON)
  walks.push_back(neon_walks());
#endif
  return walks;
}

}  // namespace

std::vector<std::string> scorer_paths() {
  std::vector<std::string> names;
  for (auto& walks : available_walks()) names.push_back(walks.name);
  return names;
}

Scorer::Scorer(const Trie& trie, std::vector<uint16_t> by_length, std::string_view path)
    : trie(trie), points(std::move(by_length)), spread(trie), tallies(spread.nodes.size()), depth_first(trie) {
  for (size_t at = 0; at < trie.nodes.size(); ++at)
    if (trie.nodes[at].is_word()) tallies[spread.places[at]].points = points.at(trie.lengths[trie.words[at]]);
  for (auto& available : available_walks())
    if (walks = available; walks.name == path) break;
}

// Works out the layout's neighbours, unless the last board had the same shape.
void Scorer::shape(int cells, int width) {
  if (cells == layout.cells && width == layout.width) return;
  layout = {cells, width, {}, {}};
  const Board board{std::vector<std::string_view>(cells), width};
  for (int cell = 0; cell < cells; ++cell) board.around(cell, [&](int other) { layout.neighbours[cell] |= 1ull << other; });
}

// Scores a board by the slower walk, which takes any board.
int64_t Scorer::score_depth_first(const Board& board, Poll& poll) {
  int64_t sum = 0;
  for (auto& path : depth_first.words(board, poll)) sum += points[trie.lengths[path.word]];
  return sum;
}

// Scores the board in `layout`.
int64_t Scorer::score_layout(Poll& poll) {
  const auto walk = layout.cells <= 16 ? walks.up_to_16 : layout.cells <= 32 ? walks.up_to_32 : walks.up_to_64;
  const int count = walk(spread, layout, space);
  if (count < 0) return score_depth_first({{layout.tiles.begin(), layout.tiles.begin() + layout.cells}, layout.width}, poll);
  // The count has wrapped round, so old marks could be taken for this board's.
  if (!++boards) {
    for (auto& tally : tallies) tally.last_board = 0;
    ++boards;
  }
  const uint16_t board = boards;
  int64_t sum = 0;
  for (uint32_t node : std::span(space.met).first(count)) {
    Tally& tally = tallies[node];
    // The mask is 0 for a word that this board has had already. An `if` here would often be mispredicted.
    sum += tally.points & -(tally.last_board != board);
    tally.last_board = board;
  }
  return sum;
}

int64_t Scorer::score(const Board& board, Poll& poll) {
  if (board.cells() > 64) return score_depth_first(board, poll);
  shape(board.cells(), board.width);
  std::ranges::copy(board.tiles, layout.tiles.begin());
  return score_layout(poll);
}

std::vector<int64_t> Scorer::score_lines(std::string_view text, const std::vector<Symbols>& letters, Poll& poll) {
  std::array<std::string_view, 256> tile_of;
  for (int letter = 0; letter < 26; ++letter) tile_of['A' + letter] = letters.at(letter), tile_of['a' + letter] = letters.at(26 + letter);
  auto score_line = [&](std::string_view line) -> int64_t {
    const int width = std::sqrt(float(line.size()));
    // `| 32` puts a letter in lower case, and anything but a letter comes out as 26 or more.
    uint8_t highest = 0;
    for (uint8_t letter : line) highest = std::max<uint8_t>(highest, (letter | 32) - 'a');
    if (highest >= 26 || !width || width > kWidestLine || size_t(width * width) != line.size()) return -1;
    auto tile = [&](uint8_t letter) { return tile_of[letter]; };
    if (width > 8) {
      Board board{std::vector<std::string_view>(line.size()), width};
      std::ranges::transform(line, board.tiles.begin(), tile);
      return score_depth_first(board, poll);
    }
    shape(line.size(), width);
    std::ranges::transform(line, layout.tiles.begin(), tile);
    return score_layout(poll);
  };
  std::vector<int64_t> scores;
  for (size_t from = 0, to; from <= text.size() && !poll.spend(kWorkPerLine); from = to + 1) {
    to = std::min(text.find('\n', from), text.size());
    auto line = text.substr(from, to - from);
    if (line.ends_with('\r')) line.remove_suffix(1);
    scores.push_back(score_line(line));
  }
  return scores;
}

}  // namespace wordplan
