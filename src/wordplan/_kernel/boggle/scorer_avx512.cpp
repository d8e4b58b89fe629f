// `step` from frontier.hpp, sixteen branches at a time, for boards of up to 32 cells.
#include "boggle/columns.hpp"

#ifdef WORDPLAN_X86
#define AVX512 __attribute__((target("avx512f,avx512bw,avx512cd,bmi,bmi2,popcnt")))

namespace wordplan {
namespace {

// A table of 32 entries held in two registers.
struct Table {
  __m512i low, high;

  AVX512 static Table of(const uint32_t* entries) {
    return {_mm512_loadu_si512(entries), _mm512_loadu_si512(entries + 16)};
  }
  AVX512 __m512i operator[](__m512i index) const { return _mm512_permutex2var_epi32(low, index, high); }
};

// Entry e is the union of `cells[b]` over the bits b of e.
AVX512 Table unions(const uint64_t* cells, int count) {
  const __mmask16 with_bit[] = {0xAAAA, 0xCCCC, 0xF0F0, 0xFF00};
  __m512i low = _mm512_setzero_si512();
  for (int bit = 0; bit < 4 && bit < count; ++bit)
    low = _mm512_mask_or_epi32(low, with_bit[bit], low, _mm512_set1_epi32(cells[bit]));
  return {low, count < 5 ? low : _mm512_or_si512(low, _mm512_set1_epi32(cells[4]))};
}

AVX512 __m512i count_bits(__m512i x) {
  const __m512i nibble = _mm512_set1_epi8(15);
  const __m512i counts = _mm512_set4_epi32(0x04030302, 0x03020201, 0x03020201, 0x02010100);
  __m512i bytes = _mm512_add_epi8(_mm512_shuffle_epi8(counts, x & nibble),
                                  _mm512_shuffle_epi8(counts, _mm512_srli_epi32(x, 4) & nibble));
  return _mm512_madd_epi16(_mm512_maddubs_epi16(bytes, _mm512_set1_epi8(1)), _mm512_set1_epi16(1));
}

// Compressing in a register and then storing is far quicker on some processors than both at once.
AVX512 void append(uint32_t* to, __mmask16 keep, __m512i values) {
  _mm512_storeu_si512(to, _mm512_mask_compress_epi32(values, keep, values));
}

AVX512 __m512i eight_nodes(const Node* nodes, const uint32_t* at) {
  auto four = [&](int i) AVX512 {
    return _mm256_castps_si256(_mm256_set_m128(two_nodes(nodes, at + i + 2), two_nodes(nodes, at + i)));
  };
  return _mm512_inserti64x4(_mm512_castsi256_si512(four(0)), four(4), 1);
}

}  // namespace

AVX512 int Scorer::avx512_rounds() {
  uint32_t *now = frontiers.data(), *next = now + 4 * kColumn, *reached = now + 8 * kColumn;
  uint32_t* word = met.data();
  const Node* nodes = trie.nodes.data();

  // Indexed by leading zeros, which is how a lane finds its cell.
  uint32_t below_bit[32] = {}, neighbours[32] = {};
  size_t size = start_frontier(nodes[0], whole, now);
  for (int cell = 0; cell < whole.cells; ++cell) {
    below_bit[31 - cell] = whole.bits[cell] - 1;
    neighbours[31 - cell] = whole.neighbours[cell];
  }
  const Table below = Table::of(below_bit), around = Table::of(neighbours);
  Table showing[7];
  for (int part = 0; part < 7; ++part) showing[part] = unions(&whole.showing[5 * part], 32 - 5 * part);
  const bool seventh = whole.showing[30] | whole.showing[31];
  const __m512i long_tiles = _mm512_set1_epi32(whole.long_tiles), one = _mm512_set1_epi32(1);
  const __m512i even = _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);

  for (size_t steps = 0; size; std::swap(now, next)) {
    if (too_many(size, word - met.data(), steps += size)) return -1;
    uint32_t* out = next;
    auto keep = [&](__mmask16 kept, __m512i symbols, __m512i link, __m512i used, __m512i untried) AVX512 {
      append(out, kept, symbols);
      append(out + kColumn, kept, link);
      append(out + 2 * kColumn, kept, used);
      append(out + 3 * kColumn, kept, untried);
      out += _mm_popcnt_u32(kept);
    };
    for (size_t i = 0; i < size; i += 16) {
      __mmask16 live = _bzhi_u32(0xFFFF, std::min<size_t>(size - i, 16));
      __m512i symbols = _mm512_loadu_si512(now + i), link = _mm512_loadu_si512(now + i + kColumn);
      __m512i used = _mm512_loadu_si512(now + i + 2 * kColumn);
      __m512i untried = _mm512_maskz_loadu_epi32(live, now + i + 3 * kColumn);

      __m512i others = untried & _mm512_sub_epi32(untried, one), cell_bit = untried ^ others;
      keep(_mm512_test_epi32_mask(others, others), symbols, link, used, others);

      __m512i cell = _mm512_lzcnt_epi32(cell_bit);
      __m512i at = _mm512_add_epi32(_mm512_srli_epi32(link, 1), count_bits(symbols & below[cell]));
      _mm512_storeu_si512(reached + i, _mm512_maskz_mov_epi32(live, at));
      _mm512_storeu_si512(now + i + 2 * kColumn, used | cell_bit);
      _mm512_storeu_si512(now + i + 3 * kColumn, _mm512_maskz_andnot_epi32(live, used, around[cell]));
      if (!whole.long_tiles) continue;
      for (unsigned longer = _mm512_test_epi32_mask(cell_bit, long_tiles); longer; longer &= longer - 1) {
        int lane = std::countr_zero(longer);
        finish_tile(trie, whole, ((__v16su)cell_bit)[lane], reached[i + lane], now[i + lane + 3 * kColumn]);
      }
    }
    // A loop of its own, so that no load waits for the arithmetic that found its address.
    for (size_t i = 0; i < size; i += 16) {
      __m512i first = eight_nodes(nodes, reached + i), second = eight_nodes(nodes, reached + i + 8);
      __m512i symbols = _mm512_permutex2var_epi32(first, even, second);
      __m512i link = _mm512_permutex2var_epi32(first, even | one, second);
      __m512i at = _mm512_loadu_si512(reached + i);

      __mmask16 words = _mm512_test_epi32_mask(link, one);
      append(word, words, at);
      word += _mm_popcnt_u32(words);

      __m512i matching =
          showing[0][symbols] | showing[1][_mm512_srli_epi32(symbols, 5)] |
          showing[2][_mm512_srli_epi32(symbols, 10)] | showing[3][_mm512_srli_epi32(symbols, 15)] |
          showing[4][_mm512_srli_epi32(symbols, 20)] | showing[5][_mm512_srli_epi32(symbols, 25)];
      if (seventh) matching |= showing[6][_mm512_srli_epi32(symbols, 30)];
      __m512i used = _mm512_loadu_si512(now + i + 2 * kColumn);
      __m512i untried = matching & _mm512_loadu_si512(now + i + 3 * kColumn);
      keep(_mm512_test_epi32_mask(untried, untried), symbols, link, used, untried);
    }
    size = out - next;
  }
  return word - met.data();
}

}  // namespace wordplan

#endif
