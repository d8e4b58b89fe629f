// `step` from frontier.hpp, eight branches at a time, for processors without AVX-512.
#include "boggle/columns.hpp"

#ifdef WORDPLAN_X86
#define AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))

namespace wordplan {
namespace {

AVX2 __m256i load(const uint32_t* from) { return _mm256_loadu_si256((const __m256i*)from); }
AVX2 void store(uint32_t* to, __m256i values) { _mm256_storeu_si256((__m256i*)to, values); }
AVX2 __m256i all(uint32_t value) { return _mm256_set1_epi32(value); }
AVX2 __m256 floats(__m256i x) { return _mm256_castsi256_ps(x); }
AVX2 __m256i integers(__m256 x) { return _mm256_castps_si256(x); }

// A bit for each lane that is not zero.
AVX2 unsigned nonzero(__m256i x) {
  return 255 ^ _mm256_movemask_ps(floats(_mm256_cmpeq_epi32(x, all(0))));
}

// Each lane's entry of a table, by the low bits of its index.
template <int kSize>
AVX2 __m256i look_up(const uint32_t* table, __m256i index) {
  if constexpr (kSize == 8) {
    return _mm256_permutevar8x32_epi32(load(table), index);
  } else {
    __m256i low = look_up<kSize / 2>(table, index), high = look_up<kSize / 2>(table + kSize / 2, index);
    __m256i is_high = _mm256_slli_epi32(index, 32 - std::countr_zero(unsigned(kSize)));
    return integers(_mm256_blendv_ps(floats(low), floats(high), floats(is_high)));
  }
}

// The place of a lone bit is its exponent as a float; the higher bits of the answer are not zero.
AVX2 __m256i place_of(__m256i bit) {
  return _mm256_add_epi32(_mm256_srli_epi32(integers(_mm256_cvtepi32_ps(bit)), 23), all(1));
}

AVX2 __m256i count_bits(__m256i x) {
  const __m256i nibble = _mm256_set1_epi8(15);
  const __m256i counts = _mm256_broadcastsi128_si256(
      _mm_set_epi32(0x04030302, 0x03020201, 0x03020201, 0x02010100));
  __m256i bytes = _mm256_add_epi8(_mm256_shuffle_epi8(counts, x & nibble),
                                  _mm256_shuffle_epi8(counts, _mm256_srli_epi32(x, 4) & nibble));
  return _mm256_madd_epi16(_mm256_maddubs_epi16(bytes, _mm256_set1_epi8(1)), _mm256_set1_epi16(1));
}

// For each set of lanes, the order that puts them first.
alignas(32) constexpr auto kOrders = [] {
  std::array<std::array<uint32_t, 8>, 256> orders{};
  for (unsigned kept = 0; kept < 256; ++kept)
    for (unsigned rest = kept, to = 0; rest; rest &= rest - 1) orders[kept][to++] = std::countr_zero(rest);
  return orders;
}();

AVX2 void append(uint32_t* to, unsigned keep, __m256i values) {
  store(to, _mm256_permutevar8x32_epi32(values, load(kOrders[keep].data())));
}

AVX2 __m256 four_nodes(const Node* nodes, const uint32_t* at) {
  return _mm256_set_m128(two_nodes(nodes, at + 4), two_nodes(nodes, at));
}

template <int kCells>
AVX2 int rounds_of_eight(const Trie& trie, const Whole& whole, uint32_t* now, uint32_t* met) {
  uint32_t *next = now + 4 * kColumn, *reached = now + 8 * kColumn, *word = met;
  const Node* nodes = trie.nodes.data();

  alignas(32) uint32_t below[kCells] = {}, around[kCells] = {}, showing[11][8];
  size_t size = start_frontier(nodes[0], whole, now);
  for (int cell = 0; cell < whole.cells; ++cell) {
    below[cell] = whole.bits[cell] - 1;
    around[cell] = whole.neighbours[cell];
  }
  // For each three bits of a child mask, the cells that begin with one of those symbols.
  const __m256i entry = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
  for (int part = 0; part < 11; ++part) {
    __m256i cells = all(0);
    for (int bit = 0; bit < 3 && 3 * part + bit < 32; ++bit)
      cells |= all(whole.showing[3 * part + bit]) & _mm256_cmpgt_epi32(entry & all(1 << bit), all(0));
    store(showing[part], cells);
  }
  const bool high_symbols = showing[9][7] | showing[10][7];

  for (size_t steps = 0; size; std::swap(now, next)) {
    if (Scorer::too_many(size, word - met, steps += size)) return -1;
    uint32_t* out = next;
    auto keep = [&](__m256i symbols, __m256i link, __m256i used, __m256i untried) AVX2 {
      unsigned kept = nonzero(untried);
      append(out, kept, symbols);
      append(out + kColumn, kept, link);
      append(out + 2 * kColumn, kept, used);
      append(out + 3 * kColumn, kept, untried);
      out += std::popcount(kept);
    };
    // Two short loops overlap their steps better than one long one.
    for (size_t i = 0; i < size; i += 8) {
      __m256i live = _mm256_cmpgt_epi32(all(size - i), entry);
      __m256i symbols = load(now + i), link = load(now + i + kColumn), used = load(now + i + 2 * kColumn);
      __m256i untried = load(now + i + 3 * kColumn) & live;
      __m256i others = untried & _mm256_sub_epi32(untried, all(1)), cell_bit = untried ^ others;
      keep(symbols, link, used, others);

      __m256i cell = place_of(cell_bit);
      __m256i rank = count_bits(symbols & look_up<kCells>(below, cell));
      store(reached + i, _mm256_add_epi32(_mm256_srli_epi32(link, 1), rank) & live);
      store(now + i + 2 * kColumn, used | cell_bit);
      store(now + i + 3 * kColumn, _mm256_andnot_si256(used, look_up<kCells>(around, cell)) & live);
      if (!whole.long_tiles) continue;
      for (unsigned longer = nonzero(cell_bit & all(whole.long_tiles)); longer; longer &= longer - 1) {
        int lane = std::countr_zero(longer);
        finish_tile(trie, whole, ((__v8su)cell_bit)[lane], reached[i + lane], now[i + lane + 3 * kColumn]);
      }
    }
    for (size_t i = 0; i < size; i += 8) {
      __m256 first = four_nodes(nodes, reached + i), second = four_nodes(nodes, reached + i + 2);
      __m256i symbols = integers(_mm256_shuffle_ps(first, second, 0x88));
      __m256i link = integers(_mm256_shuffle_ps(first, second, 0xDD));

      unsigned words = _mm256_movemask_ps(floats(_mm256_slli_epi32(link, 31)));
      append(word, words, load(reached + i));
      word += std::popcount(words);

      __m256i matching = all(0);
      auto match = [&](int part) AVX2 {
        matching |= look_up<8>(showing[part], _mm256_srli_epi32(symbols, 3 * part));
      };
      for (int part = 0; part < 9; ++part) match(part);
      if (high_symbols) match(9), match(10);
      keep(symbols, link, load(now + i + 2 * kColumn), matching & load(now + i + 3 * kColumn));
    }
    size = out - next;
  }
  return word - met;
}

}  // namespace

int Scorer::avx2_rounds() {
  auto walk = whole.cells <= 16 ? rounds_of_eight<16> : rounds_of_eight<32>;
  return walk(trie, whole, frontiers.data(), met.data());
}

}  // namespace wordplan

#endif
