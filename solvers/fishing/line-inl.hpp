// The live sharks that swim along one row or one column, a byte each, moved a vector at a time.
//
// Highway includes this once for each instruction set, hence the toggling guard.
#if defined(CROSSCHECK_FISHING_LINE) == defined(HWY_TARGET_TOGGLE)
#ifdef CROSSCHECK_FISHING_LINE
#undef CROSSCHECK_FISHING_LINE
#else
#define CROSSCHECK_FISHING_LINE
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "solvers/fishing/bits.hpp"
#include "solvers/fishing/simulation.hpp"

HWY_BEFORE_NAMESPACE();
namespace crosscheck::fishing::tuned::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::CappedTag<std::uint8_t, 64> bytes;
inline constexpr hn::CappedTag<std::uint64_t, 8> words;

// A byte for each shark of a line, and room to read whole vectors.
using Bytes = std::array<std::uint8_t, 128>;

// Each shark's bit in the two words of Cells. In the word that it is not in, it has the top bit.
struct Marks {
  alignas(64) Bytes even;
  alignas(64) Bytes odd;
};

// The line, there and back, unfolds into a circle of one period, on which a shark's place is its
// phase. Phases only go down, by the shark's lag, since going up would not fit in a byte.
class Line {
 public:
  void clear(int length) {
    period_ = period_of(length);
    count_ = 0;
    phase_.fill(nowhere);
    lag_.fill(0);
  }

  void add(int phase, int lag, int size) {
    const std::size_t shark = count_++;
    phase_[shark] = phase;
    lag_[shark] = lag;
    size_[shark] = size;
  }

  std::size_t sharks() const { return count_; }
  int size(int shark) const { return size_[shark]; }
  int cell(int shark) const { return std::min<int>(phase_[shark], period_ - phase_[shark]); }

  HWY_INLINE void move(Marks& marks) {
    const auto period = hn::Set(bytes, period_);
    const auto top = hn::Set(bytes, 63);
    for (std::size_t i = 0, end = count_; i < end; i += hn::Lanes(bytes)) {
      const auto before = hn::Load(bytes, &phase_[i]);
      const auto lag = hn::Load(bytes, &lag_[i]);
      const auto wrap = hn::IfThenElseZero(hn::Lt(before, lag), period);
      const auto phase = hn::Add(hn::Sub(before, lag), wrap);
      hn::Store(phase, bytes, &phase_[i]);

      const auto cell = hn::Min(phase, hn::Sub(period, phase));
      const auto is_gap = hn::Eq(phase, hn::Set(bytes, nowhere));
      const auto bit = hn::IfThenElse(is_gap, top, hn::ShiftRight<1>(cell));
      const auto is_odd = hn::TestBit(cell, hn::Set(bytes, 1));
      hn::Store(hn::IfThenElse(is_odd, top, bit), bytes, &marks.even[i]);
      hn::Store(hn::IfThenElse(is_odd, bit, top), bytes, &marks.odd[i]);
    }
  }

  // The bits of the sharks are both joined and added up. The sum is the larger by one bit for each
  // shark that shares its cell with an earlier one, and that difference is the surplus.
  HWY_INLINE void count(const Marks& marks, Cells& taken, Cells& surplus) const {
    auto even_union = hn::Zero(words);
    auto odd_union = hn::Zero(words);
    auto even_sum = hn::Zero(words);
    auto odd_sum = hn::Zero(words);
#pragma GCC unroll 1
    for (std::size_t i = 0; i < count_; i += hn::Lanes(words)) {
      const auto even = bits_at(&marks.even[i]);
      const auto odd = bits_at(&marks.odd[i]);
      even_union = hn::Or(even_union, even);
      odd_union = hn::Or(odd_union, odd);
      even_sum = hn::Add(even_sum, even);
      odd_sum = hn::Add(odd_sum, odd);
    }
    auto all = hn::Or(hn::InterleaveLower(words, even_union, odd_union),
                      hn::InterleaveUpper(words, even_union, odd_union));
    auto sum = hn::Add(hn::InterleaveLower(words, even_sum, odd_sum),
                       hn::InterleaveUpper(words, even_sum, odd_sum));
    for (std::size_t gap = 2; gap < hn::Lanes(words); gap *= 2) {
      const auto others =
          hn::IndicesFromVec(words, hn::Xor(hn::Iota(words, 0), hn::Set(words, gap)));
      all = hn::Or(all, hn::TableLookupLanes(all, others));
      sum = hn::Add(sum, hn::TableLookupLanes(sum, others));
    }
    store_without_top(all, taken);
    store_without_top(hn::Sub(sum, all), surplus);
  }

  HWY_INLINE Sharks sharks_at(int cell) const {
    const auto there = hn::Set(bytes, cell);
    const auto back = hn::Set(bytes, period_ - cell);
    std::array<std::uint64_t, 2> found{};
#pragma GCC unroll 8
    for (std::size_t i = 0; i < max_side; i += hn::Lanes(bytes)) {
      const auto phase = hn::Load(bytes, &phase_[i]);
      std::uint64_t bits = 0;
      hn::StoreMaskBits(bytes, hn::Or(hn::Eq(phase, there), hn::Eq(phase, back)),
                        reinterpret_cast<std::uint8_t*>(&bits));
      found[i / 64] |= bits << i % 64;
    }
    return {found[0], found[1]};
  }

  // Two sharks on one cell fight, and the smaller leaves the line and the surplus.
  HWY_INLINE void settle_one(Cells& surplus) {
    // Three sharks on a cell carry into the next bit, so the crowd may lie lower.
    int cell = surplus.least();
    Sharks crowd = sharks_at(cell);
    while (!crowd.without_first().any() || 2 * cell > period_) crowd = sharks_at(cell -= 2);
    const int first = crowd.first();
    const int second = crowd.without_first().first();
    remove(pick(size_[first] < size_[second], first, second));
    surplus.subtract(cell);
  }

  // The last shark takes its number.
  HWY_INLINE void remove(int shark) {
    const std::size_t last = --count_;
    phase_[shark] = phase_[last];
    lag_[shark] = lag_[last];
    size_[shark] = size_[last];
    phase_[last] = nowhere;
    lag_[last] = 0;
  }

 private:
  static constexpr std::uint8_t nowhere = UINT8_MAX;
  using Words = hn::Vec<decltype(words)>;

  HWY_INLINE static Words bits_at(const std::uint8_t* marks) {
    const auto narrow = hn::Load(hn::Rebind<std::uint8_t, decltype(words)>(), marks);
    const auto wider = hn::PromoteTo(hn::Rebind<std::uint32_t, decltype(words)>(), narrow);
    return hn::Shl(hn::Set(words, 1), hn::PromoteTo(words, wider));
  }

  HWY_INLINE static void store_without_top(Words pairs, Cells& cells) {
    alignas(64) std::array<std::uint64_t, 8> lanes;
    hn::Store(hn::And(pairs, hn::Set(words, INT64_MAX)), words, lanes.data());
    std::memcpy(&cells, lanes.data(), sizeof cells);
  }

  alignas(64) Bytes phase_;
  alignas(64) Bytes lag_;
  std::size_t count_;
  int period_;
  std::array<std::uint16_t, max_side> size_;
  // Lines that lie a power of two apart would compete for the same few places in the cache.
  [[maybe_unused]] std::array<char, 64> padding_;
};

}  // namespace crosscheck::fishing::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
