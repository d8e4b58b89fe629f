#include "boggle/scorer.hpp"

#include <algorithm>
#include <cmath>

#include "boggle/columns.hpp"

namespace wordplan {

int vector_lanes() {
#ifdef WORDPLAN_X86
  if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512cd")) return 16;
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return 8;
#endif
  return 1;
}

Scorer::Scorer(const Trie& trie, std::vector<uint16_t> by_length, int max_lanes)
    : trie(trie), points(std::move(by_length)), node_points(trie.nodes.size()),
      lanes(std::min(max_lanes, vector_lanes())), depth_first(trie),
      met(kMaxMet + kMaxBranches + 16), counted(trie.nodes.size() / 64 + 1) {
  for (size_t at = 0; at < trie.nodes.size(); ++at)
    if (trie.nodes[at].is_word()) node_points[at] = points.at(trie.lengths[trie.words[at]]);
}

HOT int Scorer::portable_rounds() {
  whole.tabulate();
  branches.resize(4 * kMaxBranches + 2);
  Whole::Branch *now = branches.data(), *next = now + 2 * kMaxBranches + 1, *end = now;
  for (int cell = 0; cell < whole.cells; ++cell) {
    *end = whole.start(trie.nodes[0], cell);
    end += end->untried != 0;
  }
  uint32_t* word = met.data();
  for (size_t steps = 0; end != now; std::swap(now, next)) {
    if (too_many(end - now, word - met.data(), steps += end - now)) return -1;
    auto* out = next;
    for (auto* branch = now; branch != end; ++branch)
      step(trie, whole, *branch, out, [&](uint32_t at, Node node, int) {
        *word = at;
        word += node.is_word();
        return true;
      });
    end = out;
  }
  return word - met.data();
}

int Scorer::rounds() {
#ifdef WORDPLAN_X86
  if (lanes >= 8 && whole.cells <= 32) {
    frontiers.resize(9 * kColumn);  // two frontiers and a spare column
    return lanes >= 16 ? avx512_rounds() : avx2_rounds();
  }
#endif
  return portable_rounds();
}

HOT int64_t Scorer::total(int count) {
  int64_t sum = 0;
  for (int i = 0; i < count; ++i) {
    uint32_t at = met[i];
    uint64_t before = counted[at / 64];
    counted[at / 64] = before | 1ull << at % 64;
    sum += node_points[at] & ((before >> at % 64 & 1) - 1);
  }
  for (int i = 0; i < count; ++i) counted[met[i] / 64] = 0;
  return sum;
}

int64_t Scorer::score(const Board& board, Poll& poll) {
  if (board.cells() <= 64) {
    whole.lay(board);
    int count = rounds();
    if (count >= 0) return total(count);
  }
  int64_t sum = 0;
  for (auto& path : depth_first.words(board, poll)) sum += points[trie.lengths[path.word]];
  return sum;
}

std::vector<int64_t> Scorer::score_lines(std::string_view text, const std::vector<Symbols>& letters,
                                         Poll& poll) {
  std::vector<int64_t> scores;
  Board board;
  for (size_t from = 0, to; from <= text.size() && !poll.spend(100); from = to + 1) {
    to = std::min(text.find('\n', from), text.size());
    auto line = text.substr(from, to - from);
    if (line.ends_with('\r')) line.remove_suffix(1);
    board.width = std::lround(std::sqrt(line.size()));
    bool plain = !line.empty() && size_t(board.width * board.width) == line.size() && board.width <= 100;
    board.tiles.resize(plain ? line.size() : 0);
    for (int cell = 0; cell < board.cells(); ++cell) {
      unsigned letter = uint8_t(line[cell] | 32) - 'a';
      plain &= letter < 26;
      board.tiles[cell] = letters[std::min(letter, 25u)];
    }
    scores.push_back(plain ? score(board, poll) : -1);
  }
  return scores;
}

}  // namespace wordplan
