// Runs the network of value.hpp. Each layer adds up only the rows of its inputs that are not 0.
#include <cmath>
#include <cstring>

#include "rollout/value.hpp"

namespace wordplan {
namespace {

// Left to itself, GCC does not use vectors for these loops, and they take four times as long.
#ifdef __GNUC__
using Lanes = float __attribute__((vector_size(32), aligned(4)));  // eight floats, at any float's address
#else
using Lanes = float;
#endif
constexpr int kLanes = sizeof(Lanes) / sizeof(float);

// Adds up kWidth columns of the features' rows, which are kStride apart. So few sums fit in the registers.
template <int kWidth, int kStride>
inline void weigh(std::span<const Feature> features, const float* rows, float* sums) {
  Lanes lanes[kWidth / kLanes] = {};
  for (auto [index, amount] : features) {
    const Lanes* row = reinterpret_cast<const Lanes*>(rows + index * kStride);
#pragma GCC unroll 12
    for (int i = 0; i < kWidth / kLanes; ++i) lanes[i] += amount * row[i];
  }
  std::memcpy(sums, lanes, sizeof lanes);
}

}  // namespace

// Appraises a game from its features. There are two hidden layers, `wide` and `narrow`, whose units below 0
// count as 0. The outputs are the *regret*, which value.hpp defines, and the chance that no tile is lost.
HOT Appraisal Network::judge(std::span<const Feature> features) const {
  float wide[kWide], narrow[kNarrow];
  for (int half : {0, kWide / 2}) weigh<kWide / 2, kWide>(features, first[0] + half, wide + half);
  Feature active[kWide + 1];
  size_t count = 0;
  for (int i = 0; i < kWide; ++i) active[count] = {i, wide[i]}, count += wide[i] > 0;
  // The last row of the second layer is its bias.
  active[count++] = {kWide, 1};
  weigh<kNarrow, kNarrow>({active, count}, second[0], narrow);
  float regret = 0, logit = 0;
  for (int i = 0; i < kNarrow; ++i) regret += std::max(narrow[i], 0.f) * third[i][0], logit += std::max(narrow[i], 0.f) * third[i][1];
  return {regret, 1 / (1 + std::exp(-logit))};
}

}  // namespace wordplan
