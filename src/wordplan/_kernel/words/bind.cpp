// What Python sees of the trie and the bag walk.
#include <algorithm>
#include <array>

#include "binding.hpp"
#include "words/bag.hpp"

namespace wordplan {

void bind_words(nb::module_& module) {
  using namespace nb::literals;
  // Narrows a word list before its trie is built. `keys` has a word a line. `allowed` and `levels` have a byte
  // a word: whether it may be played, and how familiar it is. It keeps the allowed keys whose pairs of
  // neighbouring bytes all occur in `pieces`, and gives those keys and their levels.
  module.def("spelled_with", [](std::string_view keys, nb::bytes allowed, nb::bytes levels, std::string_view pieces) {
    std::vector<uint8_t> follows(1 << 16);  // by pair of bytes
    for (size_t at = 1; at < pieces.size(); ++at) follows[uint8_t(pieces[at - 1]) << 8 | uint8_t(pieces[at])] = true;
    const auto apart = [&](uint8_t first, uint8_t second) { return !follows[first << 8 | second]; };
    std::string kept, kept_levels;
    const char *playable = allowed.c_str(), *level = levels.c_str();
    for (size_t word = 0, start = 0, words = allowed.size(); word < words; ++word) {
      const auto key = keys.substr(start, keys.find('\n', start) - start);
      start += key.size() + 1;
      if (!playable[word] || std::ranges::adjacent_find(key, apart) != key.end()) continue;
      (kept.empty() ? kept : kept += '\n') += key;
      kept_levels += level[word];
    }
    return std::pair(kept, nb::bytes(kept_levels.data(), kept_levels.size()));
  }, "keys"_a, "allowed"_a, "levels"_a, "pieces"_a);
  nb::class_<Trie>(module, "Trie")
      .def("__init__",
           [](Trie* self, std::string_view keys, nb::bytes allowed) {
             new (self) Trie(keys, {allowed.c_str(), allowed.size()});
           },
           "keys"_a, "allowed"_a)
      .def("letters", &Trie::letters)
      // Lists the words that so many copies of each tile spell, as the fields of `Candidates` in bag.hpp.
      .def("bag",
           [](const Trie& trie, const std::vector<std::string>& tiles, std::vector<int> counts,
              int min_letters, int64_t max_steps) {
             auto found = interruptibly(nb::none(), [&](Poll&) {
               return walk_bag(trie, trie.encode_all(tiles), counts, min_letters, max_steps);
             });
             return std::tuple(found.complete, to_bytes(found.words), to_bytes(found.usages),
                               to_bytes(found.starts), to_bytes(found.tiles));
           },
           "tiles"_a, "counts"_a, "min_letters"_a, "max_steps"_a);
}

}  // namespace wordplan
