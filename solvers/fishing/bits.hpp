// Sets of cells and of sharks, as bits. These are inlined, so that each build of the solver has its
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

// Some cells of one line. Cell i is bit i / 2 of one word.
struct Cells {
  std::uint64_t even;
  std::uint64_t odd;

  CROSSCHECK_INLINE Cells operator&(Cells other) const {
    return {even & other.even, odd & other.odd};
  }
  CROSSCHECK_INLINE bool any() const { return (even | odd) != 0; }
  CROSSCHECK_INLINE bool has(int cell) const {
    return ((cell % 2 == 0 ? even : odd) >> cell / 2 & 1) != 0;
  }

  // 128 if there is none.
  CROSSCHECK_INLINE int least() const {
    return std::min(2 * std::countr_zero(even), 2 * std::countr_zero(odd) + 1);
  }

  // Removes the least, and returns it. There must be one.
  CROSSCHECK_INLINE int take() {
    const int cell = least();
    subtract(cell);
    return cell;
  }

  // From its word as a number.
  CROSSCHECK_INLINE void subtract(unsigned cell) {
    const std::uint64_t is_odd = cell % 2;
    even -= (1 - is_odd) << cell / 2;
    odd -= is_odd << cell / 2;
  }
};

// Some sharks of one line, by their numbers.
struct Sharks {
  std::uint64_t low;
  std::uint64_t high;

  CROSSCHECK_INLINE bool any() const { return (low | high) != 0; }
  // 128 if there is none.
  CROSSCHECK_INLINE int first() const {
    const int in_low = std::countr_zero(low);
    return in_low + (std::countr_zero(high) & -(in_low / 64));
  }

  CROSSCHECK_INLINE Sharks without_first() const {
    return {low & (low - 1), high & (high - static_cast<std::uint64_t>(low == 0))};
  }
};

// The cells of each line, with room up to a power of two.
struct alignas(64) Board : std::array<Cells, 128> {};

// Two lines are four words, each a row of its own square of bits. This cuts those squares into
// smaller ones, of 2 × 2 blocks that are `gap` wide, and swaps two opposite blocks in each.
template <int gap>
CROSSCHECK_INLINE void swap_blocks(Board& board, int bits) {
  using TwoLines [[gnu::vector_size(2 * sizeof(Cells)), gnu::may_alias]] = std::uint64_t;
  constexpr std::uint64_t low_blocks = UINT64_MAX / ((std::uint64_t{1} << gap) + 1);
  TwoLines* const rows = reinterpret_cast<TwoLines*>(board.data());
  for (int first = 0; first + gap < bits; first += 2 * gap) {
    for (int i = first; i < first + gap; ++i) {
      const TwoLines differ = (rows[i] >> gap ^ rows[i + gap]) & low_blocks;
      rows[i] ^= differ << gap;
      rows[i + gap] ^= differ;
    }
  }
  if constexpr (gap > 1) swap_blocks<gap / 2>(board, bits);
}

// Turns columns into rows. `side` is a power of two.
CROSSCHECK_INLINE void transpose(Board& board, int side) {
  swap_blocks<32>(board, side / 2);
  for (int line = 0; line < side; line += 2) std::swap(board[line].odd, board[line + 1].even);
}

}  // namespace crosscheck::fishing::tuned
