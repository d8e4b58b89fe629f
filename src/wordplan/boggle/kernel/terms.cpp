// Lists the terms of a class of boards. See terms.hpp.
#include "terms.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <unordered_map>
#include <utility>

namespace wordplan {

Terms::Terms(const std::vector<std::string>& given, std::vector<uint32_t> beside, size_t most)
    : cells(beside.size()), bin_cells(cells / 4), neighbours(std::move(beside)), most(most) {
  std::unordered_map<std::string, int> anagrams;
  for (std::string word : given) {
    std::string sorted = word;
    std::ranges::sort(sorted);
    const int length = word.size() + std::ranges::count(word, 'q');
    const int anagram = std::min(anagrams[sorted]++, kAnagrams - 1);
    for (char& letter : word) letter -= 'a';
    words.push_back(word + char((length - 1) * kAnagrams + anagram));
  }
}

// Groups the words by pattern, unless the last class had the same sorts.
void Terms::find_patterns() {
  std::vector<Letters> now{(1 << kAlphabet) - 1};
  for (Letters own : boards)
    for (Letters sort : std::exchange(now, {}))
      for (Letters half : {sort & own, sort & ~own})
        if (half) now.push_back(half);
  std::ranges::sort(now);
  if (std::exchange(sorts, now) == now) return;
  patterns.assign(1, {});
  for (auto& word : words) {
    int at = 0;
    for (char letter : std::string_view(word).substr(0, word.size() - 1)) {
      const int sort = std::ranges::find_if(sorts, [&](Letters sort) { return sort >> letter & 1; }) - sorts.begin();
      if (!patterns[at].longer[sort]) patterns[at].longer[sort] = patterns.size(), patterns.emplace_back();
      at = patterns[at].longer[sort];
    }
    patterns[at].words += word;
  }
}

// Fills in `digit_bits` and `digits`, and returns the bits of a bin's number.
int Terms::number_letters() {
  int bin_bits = 0, stored_bits = kTagBits;
  for (int cell = cells; cell--;) {
    digit_bits[cell] = std::bit_width(unsigned(std::popcount(boards[cell])));
    const int shift = ((cell < bin_cells ? bin_bits : stored_bits) += digit_bits[cell]) - digit_bits[cell];
    if (stored_bits > 64) throw TooLarge();
    for (int letter = 0; letter < kAlphabet; ++letter) digits[cell][letter] = uint64_t(std::popcount(boards[cell] & ((2 << letter) - 1))) << shift;
  }
  return bin_bits;
}

// Calls visit(words, length) for each path that goes on from here and each pattern that fits it.
template <class Visit>
void Terms::each_path(int pattern, int length, uint32_t reachable, uint32_t used, Visit visit) {
  if (const auto& words = patterns[pattern].words; !words.empty()) visit(words, length);
  for (uint32_t free = reachable & ~used; free; free &= free - 1) {
    const int cell = std::countr_zero(free);
    path[length] = cell;
    for (size_t sort = 0; sort < sorts.size(); ++sort)
      if (const int longer = patterns[pattern].longer[sort]; longer && sorts[sort] & boards[cell])
        each_path(longer, length + 1, neighbours[cell], used | 1u << cell, visit);
  }
}

// Calls visit(bin, stored) for each term.
template <class Visit>
void Terms::each_term(Visit visit) {
  each_path(0, 0, (1 << cells) - 1, 0, [&](const std::string& words, int length) {
    // The steps of the path, with those on a bin's cells first: each one's place in a word, and its digits.
    std::pair<int, const uint64_t*> steps[kMostClassCells];
    int in_bin = 0;
    for (int at = 0, last = length; at < length; ++at) steps[path[at] < bin_cells ? in_bin++ : --last] = {at, digits[path[at]]};
    for (const char *word = words.data(), *end = word + words.size(); word < end; word += length + 1) {
      auto joined = [&](int from, int to, uint64_t all) {
        for (; from < to; ++from) all |= steps[from].second[uint8_t(word[steps[from].first])];
        return all;
      };
      visit(joined(0, in_bin, 0), joined(in_bin, length, uint8_t(word[length])));
    }
  });
}

void Terms::list(std::span<const Letters> given) {
  boards = given;
  ends.assign(size_t(1) << number_letters(), 0);
  find_patterns();
  size_t count = 0;
  each_path(0, 0, (1 << cells) - 1, 0, [&](const std::string& words, int length) {
    if ((count += words.size() / (length + 1)) > most) throw TooLarge();
  });
  if (count > stored.capacity()) stored = std::vector<uint64_t>();  // so that growing never holds two copies
  stored.resize(count);
  each_term([&](uint64_t bin, uint64_t) { ++ends[bin]; });
  std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), 0u);
  each_term([&](uint64_t bin, uint64_t term) { stored[ends[bin]++] = term; });
}

}  // namespace wordplan
