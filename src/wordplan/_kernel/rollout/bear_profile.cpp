// Measures what a team of bears usually adds to a word, by spelling on random racks of tiles. See
// `BearProfile` in word_index.hpp. The network was fitted with these numbers, so a change needs a new fit.
//
// A *gain* is the points that the bears add to a word. A kind's *lift* is how much one more tile of
// it raises a rack's best gain.
#include <bit>

#include "rollout/word_index.hpp"
#include "words/bag.hpp"

namespace wordplan {
namespace {

constexpr int kRacks = 120, kRackSizes[] = {5, 8, 11};  // so many racks of each size
constexpr float kUsualTimer = 2.3;  // taken for every tile, to turn a multiplier into points

// Finds the bears' best gain from one rack: as it is, and with one more tile of each kind.
struct RackWalk {
  const WordIndex& index;
  uint64_t at_one;  // the kinds whose tiles are at timer 1
  int copies[64] = {};
  float best = 0, best_rate = 0, best_with[64] = {};
  std::array<float, BearProfile::kLengths> gains{}, words{};

  // Visits the words at and below a node. With `may_add`, a word may use one tile that the rack lacks, and
  // `added` is then its kind.
  HOT void descend(const WordIndex::Node& node, uint64_t kinds, uint64_t taken, int size, bool may_add, int added) {
    if (node.variant >= 0) {
      const float gain = index.best_gain(node, at_one & taken, kUsualTimer * size);
      const int length = std::clamp(size - 2, 0, BearProfile::kLengths - 1);
      gains[length] += gain, ++words[length];
      if (added >= 0) best_with[added] = std::max(best_with[added], gain);
      else best = std::max(best, gain), best_rate = std::max(best_rate, gain / size);
    }
    for (uint64_t options = may_add ? node.kinds : node.kinds & kinds; options; options &= options - 1) {
      const uint64_t bit = options & -options;
      const int kind = std::countr_zero(bit);
      if (!(kinds & bit)) {
        descend(index.child(node, bit), kinds, taken | bit, size + 1, false, kind);
        continue;
      }
      descend(index.child(node, bit), --copies[kind] ? kinds : kinds ^ bit, taken | bit, size + 1, may_add, added);
      ++copies[kind];
    }
  }
};

}  // namespace

// Deals small, usual and large racks in turn, with every fourth tile at timer 1. All three give `by_rack`,
// and the usual ones alone (`size` 1) give the other figures.
BearProfile::BearProfile(const WordIndex& index, std::span<const double> odds) : multiplies(index.most.multiplier > 1) {
  std::array<float, kLengths> words{};
  uint64_t luck = 0;
  for (int number = 0; number < 3 * kRacks; ++number) {
    const int size = number % 3;
    RackWalk walk{index, 0};
    uint64_t kinds = 0;
    for (int tile = 0; tile < kRackSizes[size]; ++tile) {
      int kind = odds.size();
      // Draw a kind by its odds. The top 53 bits make a fraction from 0 to 1.
      for (double draw = (mix(++luck) >> 11) * 0x1p-53; kind && draw >= 0;) draw -= odds[--kind];
      kinds |= 1ull << kind, ++walk.copies[kind], walk.at_one |= uint64_t(tile % 4 == 0) << kind;
    }
    walk.descend(index.nodes[0], kinds, 0, 0, size == 1, -1);
    by_rack[size] += walk.best / kRacks;
    if (size != 1) continue;
    rate += walk.best_rate / kRacks;
    for (int length = 0; length < kLengths; ++length) by_length[length] += walk.gains[length], words[length] += walk.words[length];
    for (size_t kind = 0; kind < odds.size(); ++kind) lift[kind] += std::max(walk.best_with[kind] - walk.best, 0.f) / kRacks;
  }
  for (int length = 0; length < kLengths; ++length) by_length[length] /= words[length] + 1;
  for (size_t kind = 0; kind < odds.size(); ++kind) mean_lift += odds[kind] * lift[kind];
  largest = std::max({by_rack[2], std::ranges::max(by_length), std::ranges::max(lift)});
}

}  // namespace wordplan
