// Sets of cells and of slots, as bits. These are inlined, so that each build of the solver has its
// own.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#define CROSSCHECK_INLINE [[gnu::always_inline]] inline

namespace crosscheck::fishing::tuned {

// Directions and sizes come in no order, so a branch on one would often be mispredicted.
template <typename Integer>
CROSSCHECK_INLINE Integer pick(bool first, Integer a, Integer b) {
#ifdef __clang__
  // clang sees through the mask below, and makes a branch of it.
  return __builtin_unpredictable(first) ? a : b;
#else
  return b ^ ((a ^ b) & -static_cast<Integer>(first));
#endif
}

// Some slots, counted from the first of a line.
struct Slots {
  std::uint64_t low;
  std::uint64_t high;

  // 128 if there is none.
  CROSSCHECK_INLINE unsigned first() const {
    const unsigned in_low = std::countr_zero(low);
    return in_low + (std::countr_zero(high) & -(in_low / 64));
  }

  CROSSCHECK_INLINE Slots without_first() const {
    return {low & (low - 1), high & (high - static_cast<std::uint64_t>(low == 0))};
  }

  template <typename Visit>
  CROSSCHECK_INLINE void for_each_below(unsigned end, const Visit& visit) const {
    if (first() >= end) return;
    for (auto [rest, base] : {std::pair{low, 0U}, {high, 64U}}) {
      for (; rest != 0 && base + std::countr_zero(rest) < end; rest &= rest - 1)
        visit(base + std::countr_zero(rest));
    }
  }
};

// Two words for each line, with room up to a power of two: its even cells, and then its odd ones.
struct alignas(64) Board : std::array<std::uint64_t, 256> {
  CROSSCHECK_INLINE static unsigned word_of(unsigned line, unsigned cell) {
    return 2 * line + cell % 2;
  }
  CROSSCHECK_INLINE static unsigned line_of(unsigned word) { return word / 2; }
  // The least of these cells of that word. It is at least 128 if there is none.
  CROSSCHECK_INLINE static unsigned least_cell(unsigned word, std::uint64_t cells) {
    return 2 * std::countr_zero(cells) + word % 2;
  }

  CROSSCHECK_INLINE unsigned least_cell(unsigned line) const {
    return std::min(least_cell(0, (*this)[word_of(line, 0)]),
                    least_cell(1, (*this)[word_of(line, 1)]));
  }
  CROSSCHECK_INLINE bool has(unsigned line, unsigned cell) const {
    return ((*this)[word_of(line, cell)] >> cell / 2 & 1) != 0;
  }
};

// Two lines are four words, each a row of its own square of bits.
using TwoLines [[gnu::vector_size(32), gnu::may_alias]] = std::uint64_t;

// Those squares are cut into smaller ones, of 2 × 2 blocks that are `gap` wide. This swaps two
// opposite blocks in each, for two rows that are `gap` apart.
template <int gap>
CROSSCHECK_INLINE void swap_blocks(TwoLines& upper, TwoLines& lower) {
  constexpr std::uint64_t low_blocks = UINT64_MAX / ((std::uint64_t{1} << gap) + 1);
  const TwoLines differ = (upper >> gap ^ lower) & low_blocks;
  upper ^= differ << gap;
  lower ^= differ;
}

// Three sizes of block for each load and store, from 4 × `gap` down.
template <int gap>
CROSSCHECK_INLINE void swap_three_sizes(const TwoLines* from, TwoLines* to, int count) {
  for (int first = 0; first < count; first += 8 * gap) {
    for (int start = first; start < first + gap; ++start) {
      TwoLines rows[8];
      for (int i = 0; i < 8; ++i) rows[i] = from[start + i * gap];
      for (const int i : {0, 1, 2, 3}) swap_blocks<4 * gap>(rows[i], rows[i + 4]);
      for (const int i : {0, 1, 4, 5}) swap_blocks<2 * gap>(rows[i], rows[i + 2]);
      for (const int i : {0, 2, 4, 6}) swap_blocks<gap>(rows[i], rows[i + 1]);
      for (int i = 0; i < 8; ++i) to[start + i * gap] = rows[i];
    }
  }
}

// Turns the columns into rows, and keeps the cells that the rows have too. It is false if there are
// none. `side` is 16 or 128.
CROSSCHECK_INLINE bool intersect(const Board& rows, const Board& columns, int side, Board& shared) {
  const auto* from = reinterpret_cast<const TwoLines*>(columns.data());
  auto* const to = reinterpret_cast<TwoLines*>(shared.data());
  if (side > 16) swap_three_sizes<8>(std::exchange(from, to), to, side / 2);
  swap_three_sizes<1>(from, to, side / 2);
  const auto* const own = reinterpret_cast<const TwoLines*>(rows.data());
  TwoLines any{};
#pragma GCC unroll 8
  for (int i = 0; i < side / 2; ++i)
    any |= to[i] = own[i] & __builtin_shufflevector(to[i], to[i], 0, 2, 1, 3);
  return (any[0] | any[1] | any[2] | any[3]) != 0;
}

}  // namespace crosscheck::fishing::tuned
