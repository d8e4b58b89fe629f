// The word list as a trie in flat arrays, which every walk in the kernel reads.
//
// A *symbol* is a number from 0 to 31, so that a node's children fit a 32-bit mask.
// An alphabet of up to 32 letters has one symbol per letter. In a larger one the rarer letters
// are written as several symbols, so every walk treats them like a tile of several letters.
#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#if defined(__GNUC__) && defined(__x86_64__)
#define WORDPLAN_X86 1
#elif defined(__GNUC__) && defined(__aarch64__) && !defined(__ARM_BIG_ENDIAN)
#define WORDPLAN_NEON 1
#endif

// Hot functions get a second copy for newer processors, chosen when the module loads.
#if defined(WORDPLAN_X86) && defined(__GLIBC__) && !defined(__clang__) && __GNUC__ >= 12
#define HOT __attribute__((target_clones("arch=x86-64-v3", "default"), flatten))
#else
#define HOT
#endif

namespace wordplan {

using Symbols = std::string;  // each char is 0..31

// One prefix. Its children lie side by side, in the order of their symbols.
struct Node {
  uint32_t symbols = 0;  // bit s is set if there is a child for symbol s
  uint32_t link = 0;     // index of the first child * 2, + 1 if a word ends here

  bool is_word() const { return link & 1; }
  // Gives the index of the child for the symbol whose bit this is. That child must exist.
  uint32_t child(uint32_t bit) const { return (link >> 1) + std::popcount(symbols & (bit - 1)); }
};

class Trie {
 public:
  // Builds the trie. `keys` holds sorted UTF-8 words, one a line, and a word's number is its line's.
  // `allowed` has a byte for each word, which is 0 if the word is left out.
  Trie(std::string_view keys, std::string_view allowed);

  // Turns UTF-8 letters into symbols. The result is empty if some letter is in no word.
  Symbols encode(std::string_view letters) const;
  std::vector<Symbols> encode_all(const std::vector<std::string>& tiles) const {
    std::vector<Symbols> encoded;
    for (auto& tile : tiles) encoded.push_back(encode(tile));
    return encoded;
  }

  std::vector<uint32_t> letters() const;  // the code points that the words have

  // Gives the node that these symbols lead to from `at`, or 0 (the root, nobody's child) if there is none.
  uint32_t follow(uint32_t at, std::string_view symbols) const {
    for (char symbol : symbols) {
      if (!(nodes[at].symbols >> symbol & 1)) return 0;
      at = nodes[at].child(1u << symbol);
    }
    return at;
  }

  // Gives the symbols of the word with this number.
  std::string_view spelling(uint32_t word) const {
    return std::string_view(text).substr(starts[word], starts[word + 1] - starts[word]);
  }

  std::vector<Node> nodes;       // breadth first, so the busy shallow nodes share cache lines
  std::vector<uint32_t> words;   // by node: the word's number, if one ends here
  std::vector<uint16_t> lengths; // by word number: its length in letters

 private:
  void choose_codes(const std::vector<uint32_t>& frequency);
  void build(const std::vector<uint32_t>& sorted);

  std::vector<Symbols> codes;  // by code point
  Symbols text;                // every word, end to end
  std::vector<uint32_t> starts;  // by word number: where it begins in `text`
};

}  // namespace wordplan
