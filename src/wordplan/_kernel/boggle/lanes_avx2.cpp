// The scorer's eight lanes, for x86 processors with AVX2. rounds.hpp says what each function must do.
#include "words/trie.hpp"

#ifdef WORDPLAN_X86
#include <immintrin.h>

#define WORDPLAN_TARGET __attribute__((target("avx2,bmi,bmi2,popcnt")))
#include "boggle/rounds.hpp"

namespace wordplan {
namespace {

// For each set of lanes to keep, this has the order that puts them first.
alignas(32) constexpr auto kOrders = [] {
  std::array<std::array<uint32_t, 8>, 256> orders{};
  for (unsigned kept = 0; kept < 256; ++kept)
    for (unsigned rest = kept, to = 0; rest; rest &= rest - 1) orders[kept][to++] = std::countr_zero(rest);
  return orders;
}();

struct Avx2 {
  using Cells = uint32_t;
  using Vector = uint32_t __attribute__((vector_size(32)));
  // So many paths are followed side by side, and so many bits of a node's child mask are looked up at once.
  static constexpr int kLanes = 8, kBits = 3;

  WORDPLAN_TARGET static Vector any(Vector x) { return Vector(x != 0); }
  WORDPLAN_TARGET static unsigned nonzero(Vector x) { return 255 ^ _mm256_movemask_ps(__m256(x == 0)); }

  WORDPLAN_TARGET static void append(Cells* to, unsigned keep, Vector x) {
    _mm256_storeu_si256((__m256i*)to, _mm256_permutevar8x32_epi32(__m256i(x), *(const __m256i*)kOrders[keep].data()));
  }

  // AVX2 cannot count zeros, so this reads the bit's exponent as a float. The 1 undoes the bias of 127 in the
  // low bits.
  WORDPLAN_TARGET static Vector place_of(Vector, Vector bit) { return (Vector(_mm256_cvtepi32_ps(__m256i(bit))) >> 23) + 1; }

  // An instruction reads a table of eight. A larger table is read in halves, and one bit of the index
  // chooses.
  template <int kSize>
  WORDPLAN_TARGET static Vector look_up(const Cells* table, Vector index) {
    if constexpr (kSize == 8) {
      return Vector(_mm256_permutevar8x32_epi32(_mm256_load_si256((const __m256i*)table), __m256i(index)));
    } else {
      const Vector low = look_up<kSize / 2>(table, index), high = look_up<kSize / 2>(table + kSize / 2, index);
      return Vector(_mm256_blendv_ps(__m256(low), __m256(high), __m256(index << (32 - std::countr_zero(unsigned(kSize))))));
    }
  }

  // Reads nodes by plain loads, which measure faster than a gather instruction.
  WORDPLAN_TARGET static __m256 four_nodes(const Node* nodes, const Cells* at) {
    auto two = [&](int i) { return _mm_loadh_pi(__m128(_mm_loadu_si64(nodes + at[i])), (const __m64*)(nodes + at[i + 1])); };
    return _mm256_set_m128(two(4), two(0));
  }

  // Reads eight nodes. The shuffles take their even halves (0x88), the masks, and their odd ones (0xDD), the
  // links.
  WORDPLAN_TARGET static void fetch(const Node* nodes, const Cells* at, Vector& symbols, Vector& link) {
    const __m256 first = four_nodes(nodes, at), second = four_nodes(nodes, at + 2);
    symbols = Vector(_mm256_shuffle_ps(first, second, 0x88)), link = Vector(_mm256_shuffle_ps(first, second, 0xDD));
  }
};

}  // namespace

Walks avx2_walks() { return walks_with<Avx2>("avx2"); }

}  // namespace wordplan

#endif
