// Builds the trie, and turns letters into its symbols. See trie.hpp.
#include "words/trie.hpp"

#include <algorithm>
#include <utility>

namespace wordplan {
namespace {

// Calls `visit` with each character of a text. Python has made sure that it is valid UTF-8.
template <class Visit>
void each_code_point(std::string_view utf8, Visit visit) {
  for (size_t i = 0; i < utf8.size();) {
    uint32_t point = uint8_t(utf8[i++]);
    // Past ASCII, the first byte's leading ones count the bytes, and each later byte brings 6 bits.
    if (point >= 0x80) {
      int more = std::countl_one(uint8_t(point)) - 1;
      for (point &= 0x3F >> more; more--;) point = point << 6 | (utf8[i++] & 0x3F);
    }
    visit(point);
  }
}

}  // namespace

// Counts the letters of `keys`, a word a line, writes each word in symbols, and lays out the `allowed` ones.
Trie::Trie(std::string_view keys, std::string_view allowed) {
  std::vector<uint32_t> frequency(128);  // by code point; it starts with room for ASCII
  each_code_point(keys, [&](uint32_t point) {
    if (point >= frequency.size()) frequency.resize(point + 1);
    ++frequency[point];
  });
  frequency['\n'] = 0;
  choose_codes(frequency);

  text.reserve(keys.size());
  starts.push_back(0);
  uint16_t length = 0;
  auto add = [&](uint32_t point) {
    if (point == '\n') {
      starts.push_back(text.size());
      lengths.push_back(length);
      length = 0;
    } else {
      for (char symbol : codes[point]) text.push_back(symbol);
      ++length;
    }
  };
  each_code_point(keys, add);
  add('\n');

  std::vector<uint32_t> sorted;
  for (uint32_t word = 0; word < allowed.size(); ++word)
    if (allowed[word]) sorted.push_back(word);
  auto before = [&](uint32_t a, uint32_t b) { return spelling(a) < spelling(b); };
  // The keys' order is the symbols' order too, unless the alphabet was ranked by frequency.
  if (std::ranges::any_of(codes, [](auto& code) { return code.size() > 1; }))
    std::ranges::sort(sorted, before);
  build(sorted);
}

// Gives each letter its symbols. In a large alphabet, the commonest letters get the shortest codes.
void Trie::choose_codes(const std::vector<uint32_t>& frequency) {
  std::vector<uint32_t> letters;
  for (uint32_t point = 0; point < frequency.size(); ++point)
    if (frequency[point]) letters.push_back(point);
  if (letters.size() > 32)
    std::ranges::stable_sort(letters, [&](auto a, auto b) { return frequency[a] > frequency[b]; });

  // The first `singles` symbols are letters; each other one opens a block of 32^digits letters.
  // A symbol holds 5 bits. At least 16 letters keep a single symbol; past that, the codes grow a digit.
  size_t singles = 32, digits = 1;
  while (singles + ((32 - singles) << 5 * digits) < letters.size())
    if (--singles < 16) singles = 31, ++digits;

  codes.resize(frequency.size());
  for (size_t rank = 0; rank < letters.size(); ++rank) {
    Symbols& code = codes[letters[rank]];
    if (rank < singles) {
      code.push_back(rank);
      continue;
    }
    size_t rest = rank - singles;
    code.push_back(singles + (rest >> 5 * digits));
    for (size_t digit = digits; digit--;) code.push_back(rest >> 5 * digit & 31);
  }
}

// Lays out the nodes for these words, which are in the order of their symbols.
void Trie::build(const std::vector<uint32_t>& sorted) {
  // A word adds one node at each depth past the prefix it shares with the word before it, and
  // within a depth the sorted order is the breadth-first order. So count, then place.
  std::vector<uint32_t> shared(sorted.size()), next(2);
  std::string_view previous;
  for (size_t i = 0; i < sorted.size(); ++i) {
    auto word = spelling(sorted[i]);
    shared[i] = std::ranges::mismatch(word, previous).in1 - word.begin();
    next.resize(std::max(next.size(), word.size() + 2));
    for (size_t depth = shared[i] + 1; depth <= word.size(); ++depth) ++next[depth];
    previous = word;
  }
  uint32_t total = next[0] = 1;
  for (size_t depth = 1; depth < next.size(); ++depth) total += std::exchange(next[depth], total);

  nodes.resize(total);
  words.resize(total);
  // A link is twice the index of the node's first child, plus 1 if a word ends at the node.
  nodes[0].link = 2;
  for (size_t i = 0; i < sorted.size(); ++i) {
    auto word = spelling(sorted[i]);
    for (size_t depth = shared[i]; depth < word.size(); ++depth) {
      nodes[next[depth] - 1].symbols |= 1u << word[depth];
      nodes[next[depth + 1]++].link = next[depth + 2] * 2;
    }
    uint32_t end = next[word.size()] - 1;
    nodes[end].link |= 1;
    words[end] = sorted[i];
  }
}

std::vector<uint32_t> Trie::letters() const {
  std::vector<uint32_t> points;
  for (uint32_t point = 0; point < codes.size(); ++point)
    if (!codes[point].empty()) points.push_back(point);
  return points;
}

Symbols Trie::encode(std::string_view letters) const {
  Symbols symbols;
  bool known = true;
  each_code_point(letters, [&](uint32_t point) {
    if (point < codes.size() && !codes[point].empty()) symbols += codes[point];
    else known = false;
  });
  return known ? symbols : Symbols();
}

}  // namespace wordplan
