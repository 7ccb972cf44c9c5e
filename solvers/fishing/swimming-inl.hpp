// What is done to a vector of sharks at a time: moving them, making bits of them, finding them.
//
// Highway includes this once for each instruction set, hence the toggling guard.
#if defined(CROSSCHECK_FISHING_SWIMMING) == defined(HWY_TARGET_TOGGLE)
#ifdef CROSSCHECK_FISHING_SWIMMING
#undef CROSSCHECK_FISHING_SWIMMING
#else
#define CROSSCHECK_FISHING_SWIMMING
#endif

#include <hwy/highway.h>

#include "solvers/fishing/schools.hpp"

HWY_BEFORE_NAMESPACE();
namespace crosscheck::fishing::tuned::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::CappedTag<std::int8_t, 64> bytes;
inline constexpr hn::Repartition<std::uint64_t, decltype(bytes)> words;
using Bytes = hn::Vec<decltype(bytes)>;
using Words = hn::Vec<decltype(words)>;

HWY_INLINE Bytes next_places(Bytes places, Bytes lags, Bytes half_period) {
  return hn::Add(hn::Sub(places, lags),
                 hn::IfThenElse(hn::Lt(places, lags), half_period, hn::Neg(half_period)));
}

HWY_INLINE void move_all(Schools& schools) {
  const Bytes half_period = hn::Set(bytes, schools.half_period);
#pragma GCC unroll 2
  for (std::size_t slot = 0, end = schools.slots(); slot < end; slot += hn::Lanes(bytes)) {
    const Bytes places = next_places(hn::Load(bytes, &schools.places[slot]),
                                     hn::Load(bytes, &schools.lags[slot]), half_period);
    hn::Store(places, bytes, &schools.places[slot]);
  }
}

// For each tile of a block, the bits of its cells both joined and added up.
struct Tiles {
  // A vector of them, from this one on.
  HWY_INLINE void work_out(const Schools& schools, std::size_t tile, std::size_t place) {
    const hn::RebindToUnsigned<decltype(bytes)> plain;
    const Bytes cells = hn::Abs(hn::Load(bytes, &schools.places[tile * Schools::tile_size]));
    const Words bits = hn::BitCast(words, hn::ShiftRight<1>(hn::BitCast(plain, cells)));
    // It picks a word's first byte, and clears the rest.
    const Words first_byte =
        hn::Or(hn::Set(words, 0x8080808080808000),
               hn::ShiftLeft<3>(hn::And(hn::Iota(words, 0), hn::Set(words, 1))));
    Words all = hn::Zero(words);
    Words sum = hn::Zero(words);
#pragma GCC unroll 8
    for (unsigned i = 0; i < Schools::tile_size; ++i) {
      const Words bit = hn::TableLookupBytesOr0(bits, hn::Add(first_byte, hn::Set(words, i)));
      const Words cell = hn::Shl(hn::Set(words, 1), bit);
      all = hn::Or(all, cell);
      sum = hn::Add(sum, cell);
    }
    hn::Store(all, words, &unions[place]);
    hn::Store(sum, words, &sums[place]);
  }

  alignas(64) std::array<std::uint64_t, 64> unions;
  alignas(64) std::array<std::uint64_t, 64> sums;
};

// The sum of a word's bits is larger than their union by one bit for each shark that shares its
// cell with an earlier one. That difference is the surplus.
struct Census {
  Board taken;
  Board surplus;
};

// Whether there is any surplus.
inline bool take_census(const Schools& schools, int second, Census& census) {
  const unsigned used = 2 * schools.lines();
  std::fill_n(census.taken.begin(), used, 0);
  std::fill_n(census.surplus.begin(), used, 0);
  if (schools.slots() == 0) return false;
  std::array<Tiles, 2> blocks;
  Tiles* earlier = blocks.data();
  Tiles* later = earlier + 1;
  const std::uint8_t* word_of = schools.words_at(second);
  const auto add = [&](std::size_t place) {
    const std::size_t word = word_of[place];
    census.taken[word] |= earlier->unions[place];
    census.surplus[word] += earlier->sums[place];
  };
  // One block of tiles is added while the next is worked out, in other parts of the core. They are
  // added in strides, since neighbours often share a word, and would wait for each other.
  constexpr std::size_t stride = 8;
  const std::size_t lanes = hn::Lanes(words);
  const std::size_t block = stride * lanes;
  const std::size_t end = schools.slots() / Schools::tile_size;
  for (std::size_t tile = 0; tile < std::min(block, end); tile += lanes)
    earlier->work_out(schools, tile, tile);
  std::size_t next = block;
  for (; next < end; next += block, word_of += block, std::swap(earlier, later)) {
    for (std::size_t step = 0; step < stride; ++step) {
      later->work_out(schools, next + step * lanes, step * lanes);
#pragma GCC unroll 8
      for (std::size_t i = 0; i < lanes; ++i) add(step + i * stride);
    }
  }
  for (std::size_t place = 0; next + place < end + block; ++place) add(place);
  // The top bit is that of the empty slots.
  const Words cells = hn::Set(words, INT64_MAX);
  Words any = hn::Zero(words);
#pragma GCC unroll 4
  for (std::size_t word = 0; word < used; word += lanes) {
    const Words taken = hn::Load(words, &census.taken[word]);
    const Words surplus = hn::And(hn::Sub(hn::Load(words, &census.surplus[word]), taken), cells);
    hn::Store(hn::And(taken, cells), words, &census.taken[word]);
    hn::Store(surplus, words, &census.surplus[word]);
    any = hn::Or(any, surplus);
  }
  return !hn::AllTrue(words, hn::Eq(any, hn::Zero(words)));
}

// The slots from `first` on whose sharks are on that cell. Some may be of later lines.
template <std::size_t reach = Schools::max_line>
HWY_INLINE Slots slots_at(const Schools& schools, unsigned first, unsigned cell) {
  const Bytes wanted = hn::Set(bytes, static_cast<std::int8_t>(cell));
  std::array<std::uint64_t, 2> found{};
#pragma GCC unroll 8
  for (std::size_t i = 0; i < reach; i += hn::Lanes(bytes)) {
    std::uint64_t bits = 0;
    hn::StoreMaskBits(bytes, hn::Eq(hn::Abs(hn::LoadU(bytes, &schools.places[first] + i)), wanted),
                      reinterpret_cast<std::uint8_t*>(&bits));
    found[i / 64] |= bits << i % 64;
  }
  return {found[0], found[1]};
}

// Writes the numbers of the words that are not 0, and returns how many there are.
HWY_INLINE std::size_t list_words(const Board& board, unsigned lines, std::int32_t* list) {
  const hn::Repartition<std::int32_t, decltype(words)> numbers;
  std::size_t count = 0;
  auto number = hn::Iota(numbers, 0);
  for (std::size_t word = 0; word < 2 * std::size_t{lines}; word += hn::Lanes(numbers)) {
    const auto low = hn::BitCast(numbers, hn::Load(words, &board[word]));
    const auto high = hn::BitCast(numbers, hn::Load(words, &board[word + hn::Lanes(words)]));
    const auto any = hn::Or(hn::ConcatEven(numbers, high, low), hn::ConcatOdd(numbers, high, low));
    count += hn::CompressStore(number, hn::Ne(any, hn::Zero(numbers)), numbers, list + count);
    number = hn::Add(number, hn::Set(numbers, static_cast<int>(hn::Lanes(numbers))));
  }
  return count;
}

}  // namespace crosscheck::fishing::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
