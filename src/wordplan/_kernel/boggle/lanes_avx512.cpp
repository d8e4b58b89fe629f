// The scorer's sixteen lanes, for x86 processors with AVX-512. rounds.hpp says what each function must do.
// A *lane* is one of the paths across a Boggle board that vector instructions follow side by side.
#include "words/trie.hpp"

#ifdef WORDPLAN_X86
#include <immintrin.h>

#define WORDPLAN_TARGET __attribute__((target("avx512f,avx512bw,avx512cd,bmi,bmi2,popcnt")))
#include "boggle/rounds.hpp"

namespace wordplan {
namespace {

struct Avx512 {
  using Cells = uint32_t;
  using Vector = uint32_t __attribute__((vector_size(64)));
  // So many paths are followed side by side, and so many bits of a node's child mask are looked up at once.
  static constexpr int kLanes = 16, kBits = 5;

  WORDPLAN_TARGET static Vector any(Vector x) { return Vector(x != 0); }
  WORDPLAN_TARGET static unsigned nonzero(Vector x) { return _mm512_test_epi32_mask(__m512i(x), __m512i(x)); }

  // Compressing in a register and then storing is far quicker on some processors than both at once.
  WORDPLAN_TARGET static void append(Cells* to, unsigned keep, Vector x) {
    _mm512_storeu_si512(to, _mm512_mask_compress_epi32(__m512i(x), keep, __m512i(x)));
  }

  // A bit's place is 31 less its leading zeros, which in the low five bits is the same as their complement.
  WORDPLAN_TARGET static Vector place_of(Vector, Vector bit) { return ~Vector(_mm512_lzcnt_epi32(__m512i(bit))); }

  // One instruction reads a table of 16 entries, and another reads one of 32.
  template <int kSize>
  WORDPLAN_TARGET static Vector look_up(const Cells* table, Vector index) {
    if constexpr (kSize == 16) return Vector(_mm512_permutexvar_epi32(__m512i(index), _mm512_load_si512(table)));
    else return Vector(_mm512_permutex2var_epi32(_mm512_load_si512(table), __m512i(index), _mm512_load_si512(table + 16)));
  }

  // Reads nodes by plain loads, which measure faster than a gather instruction.
  WORDPLAN_TARGET static __m512i eight_nodes(const Node* nodes, const Cells* at) {
    auto two = [&](int i) { return _mm_loadh_pi(__m128(_mm_loadu_si64(nodes + at[i])), (const __m64*)(nodes + at[i + 1])); };
    return _mm512_inserti64x4(_mm512_castsi256_si512(__m256i(_mm256_set_m128(two(2), two(0)))), __m256i(_mm256_set_m128(two(6), two(4))), 1);
  }

  // Reads sixteen nodes. Their even halves are the masks, and their odd ones the links.
  WORDPLAN_TARGET static void fetch(const Node* nodes, const Cells* at, Vector& symbols, Vector& link) {
    const Vector even{0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30};
    const __m512i first = eight_nodes(nodes, at), second = eight_nodes(nodes, at + 8);
    symbols = Vector(_mm512_permutex2var_epi32(first, __m512i(even), second));
    link = Vector(_mm512_permutex2var_epi32(first, __m512i(even + 1), second));
  }
};

}  // namespace

Walks avx512_walks() { return walks_with<Avx512>("avx512"); }

}  // namespace wordplan

#endif
