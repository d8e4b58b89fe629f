// The scorer's four lanes, for every 64-bit ARM processor. rounds.hpp says what each function must do.
// A *lane* is one of the paths across a Boggle board that vector instructions follow side by side.
#include "words/trie.hpp"

#ifdef WORDPLAN_NEON
#include <arm_neon.h>

#define WORDPLAN_TARGET
#include "boggle/rounds.hpp"

namespace wordplan {
namespace {

// For each set of lanes to keep, this has the order of bytes that puts them first.
constexpr auto kOrders = [] {
  std::array<std::array<uint8_t, 16>, 16> orders{};
  for (unsigned kept = 0; kept < 16; ++kept)
    for (unsigned rest = kept, to = 0; rest; rest &= rest - 1)
      for (int byte = 0; byte < 4; ++byte) orders[kept][to++] = 4 * std::countr_zero(rest) + byte;
  return orders;
}();

struct Neon {
  using Cells = uint32_t;
  using Vector = uint32x4_t;
  // So many paths are followed side by side, and so many bits of a node's child mask are looked up at once.
  static constexpr int kLanes = 4, kBits = 4;

  static Vector any(Vector x) { return vtstq_u32(x, x); }
  static unsigned nonzero(Vector x) { return vaddvq_u32(any(x) & Vector{1, 2, 4, 8}); }

  static void append(Cells* to, unsigned keep, Vector x) {
    vst1q_u32(to, vreinterpretq_u32_u8(vqtbl1q_u8(vreinterpretq_u8_u32(x), vld1q_u8(kOrders[keep].data()))));
  }

  // A bit's place is 31 less its leading zeros, which in the low five bits is the same as their complement.
  static Vector place_of(Vector, Vector bit) { return ~vclzq_u32(bit); }

  // An instruction picks single bytes from 64 bytes of table, so each index i is first spread into the four
  // bytes 4i to 4i + 3. A table of 32 entries needs a second instruction for its upper half.
  template <int kSize>
  static Vector look_up(const Cells* table, Vector index) {
    const auto bytes = vreinterpretq_u8_u32(vmlaq_n_u32(vdupq_n_u32(0x03020100), index & (kSize - 1), 0x04040404));
    auto found = vqtbl4q_u8(vld1q_u8_x4((const uint8_t*)table), bytes);
    if constexpr (kSize == 32) found = vqtbx4q_u8(found, vld1q_u8_x4((const uint8_t*)(table + 16)), bytes ^ vdupq_n_u8(64));
    return vreinterpretq_u32_u8(found);
  }

  // Reads four nodes. Their even halves are the masks, and their odd ones the links.
  static void fetch(const Node* nodes, const Cells* at, Vector& symbols, Vector& link) {
    auto two = [&](int i) { return vcombine_u32(vld1_u32((const uint32_t*)(nodes + at[i])), vld1_u32((const uint32_t*)(nodes + at[i + 1]))); };
    const Vector first = two(0), second = two(2);
    symbols = vuzp1q_u32(first, second), link = vuzp2q_u32(first, second);
  }
};

}  // namespace

Walks neon_walks() { return walks_with<Neon>("neon"); }

}  // namespace wordplan

#endif
