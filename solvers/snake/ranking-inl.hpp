// Sorts the coordinates of each axis with a bitonic network, which has no branch to mispredict.
//
// Highway includes this once for each instruction set, hence the toggling guard.
#if defined(CROSSCHECK_SNAKE_RANKING) == defined(HWY_TARGET_TOGGLE)
#ifdef CROSSCHECK_SNAKE_RANKING
#undef CROSSCHECK_SNAKE_RANKING
#else
#define CROSSCHECK_SNAKE_RANKING
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "solvers/snake/corners-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace crosscheck::snake::tuned::HWY_NAMESPACE {

// A key is a coordinate above the number of its corner. It is a double, since only AVX-512 has a
// minimum of wide integers. The sorted order runs down each lane in turn, so that most exchanges
// are between whole vectors. The rows of y follow those of x, and both go through each step
// together.
class Network {
  static constexpr hn::CappedTag<double, 8> doubles{};
  static constexpr std::size_t most_rows = max_corners / hn::MaxLanes(doubles);

 public:
  HWY_INLINE explicit Network(const Corners& corners)
      : rows_(
            std::bit_ceil(std::max<std::size_t>(8, (corners.x_count() + lanes() - 1) / lanes()))) {
    fill(0, corners.x, corners.x_count());
    fill(rows_, corners.y, corners.y_count());
    sort_eights();
    sort_rows<16>();
#pragma GCC unroll 3
    for (std::size_t width = 2, widest = lanes(); width <= widest; width *= 2) {
      merge_lanes(0, width);
      merge_lanes(rows_, width);
      merge_all_rows<most_rows / 2>();
    }
  }

  static std::size_t lanes() { return hn::Lanes(doubles); }
  std::size_t rows() const { return rows_; }
  std::uint64_t key(std::size_t axis, std::size_t lane, std::size_t row) const {
    return std::bit_cast<std::uint64_t>(keys_[(axis * rows_ + row) * lanes() + lane]);
  }

 private:
  using Keys = hn::Vec<decltype(doubles)>;
  Keys load(std::size_t row) const { return hn::Load(doubles, &keys_[row * lanes()]); }
  void store(Keys keys, std::size_t row) { hn::Store(keys, doubles, &keys_[row * lanes()]); }

  HWY_INLINE void fill(std::size_t first, const Coordinates& coordinates, std::size_t corners) {
    // Near this number doubles are 1 apart, so a key's low bits can be read as an integer.
    const auto bias = hn::Set(doubles, 0x1.8p52);
    const hn::Rebind<int, decltype(doubles)> narrow;
    const auto count = hn::Set(doubles, static_cast<double>(corners));
    auto corner = hn::Iota(doubles, 0);
    for (std::size_t row = 0, rows = rows_; row < rows; ++row) {
      const auto at = hn::PromoteTo(doubles, hn::LoadU(narrow, &coordinates[row * lanes()]));
      const auto key = hn::MulAdd(at, hn::Set(doubles, max_corners), hn::Add(corner, bias));
      store(hn::IfThenElse(hn::Lt(corner, count), key, hn::Inf(doubles)), first + row);
      corner = hn::Add(corner, hn::Set(doubles, static_cast<double>(lanes())));
    }
  }

  // Puts the lesser keys in `low`. Only some of a core's vector units can compare, and they would
  // be the bottleneck, so an exchange may work out the greater key from the lesser.
  HWY_INLINE static void exchange(Keys& low, Keys& high, bool compares_twice) {
    const Keys least = hn::Min(low, high);
    high = compares_twice ? hn::Max(low, high) : hn::Xor(hn::Xor(low, high), least);
    low = least;
  }

  // Puts in order each two of these that are `gap` apart, or that mirror each other in a run of
  // twice as many, and goes on with each smaller gap.
  template <std::size_t gap, std::size_t count>
  HWY_INLINE static void merge(Keys (&keys)[count], bool mirrored) {
#pragma GCC unroll 4
    for (std::size_t bit = gap; bit > 0; bit /= 2) {
      const std::size_t flip = mirrored && bit == gap ? 2 * gap - 1 : bit;
#pragma GCC unroll 16
      for (std::size_t i = 0; i < count; ++i) {
        if ((i & bit) == 0) exchange(keys[i], keys[i ^ flip], bit == gap);
      }
    }
  }

  HWY_INLINE void sort_eights() {
    for (std::size_t row = 0, end = 2 * rows_; row < end; row += 8) {
      // A std::array would be built for another instruction set than its vectors are.
      Keys keys[8];
      for (std::size_t i = 0; i < 8; ++i) keys[i] = load(row + i);
      merge<1>(keys, true);
      merge<2>(keys, true);
      merge<4>(keys, true);
      for (std::size_t i = 0; i < 8; ++i) store(keys[i], row + i);
    }
  }

  // `merge` for all rows. It takes three gaps for each load and store, or four if those are the
  // last.
  template <std::size_t gap, bool mirrored = false>
  HWY_NOINLINE void merge_rows() {
    constexpr std::size_t half = gap <= 8 ? gap : 4;
    constexpr std::size_t step = gap / half;
    constexpr std::size_t inner = 2 * gap - step;
    for (std::size_t row = 0, end = 2 * rows_; row < end; row = (row + inner + 1) & ~inner) {
      const std::size_t partner = mirrored ? (row ^ (2 * gap - 1)) - (gap - step) : row + gap;
      const auto place = [&](std::size_t i) {
        return (i < half ? row : partner) + i % half * step;
      };
      Keys keys[2 * half];
#pragma GCC unroll 16
      for (std::size_t i = 0; i < 2 * half; ++i) keys[i] = load(place(i));
      merge<half>(keys, mirrored);
#pragma GCC unroll 16
      for (std::size_t i = 0; i < 2 * half; ++i) store(keys[i], place(i));
    }
    if constexpr (step > 1) merge_rows<step / 2>();
  }

  template <std::size_t length>
  HWY_INLINE void sort_rows() {
    if (length > rows_) return;
    merge_rows<length / 2, true>();
    if constexpr (length < most_rows) sort_rows<2 * length>();
  }

  template <std::size_t gap>
  HWY_INLINE void merge_all_rows() {
    if (gap < rows_) return merge_rows<gap>();
    if constexpr (gap > 4) merge_all_rows<gap / 2>();
  }

  // Each key of `own` against the key of `other` whose lane differs by `flip`.
  HWY_INLINE static Keys exchanged(Keys own, Keys other, std::size_t flip) {
    const hn::RebindToSigned<decltype(doubles)> wide;
    const auto lane = hn::Iota(wide, 0);
    const auto partner = hn::Xor(lane, hn::Set(wide, static_cast<std::int64_t>(flip)));
    other = hn::TableLookupLanes(other, hn::IndicesFromVec(doubles, partner));
    return hn::IfThenElse(hn::RebindMask(doubles, hn::Lt(lane, partner)), hn::Min(own, other),
                          hn::Max(own, other));
  }

  // The steps of a merge of that many lanes that compare one lane with another.
  HWY_INLINE void merge_lanes(std::size_t base, std::size_t width) {
    for (std::size_t row = base, mirror = base + rows_; row < mirror--; ++row) {
      Keys first = exchanged(load(row), load(mirror), width - 1);
      Keys second = exchanged(load(mirror), load(row), width - 1);
#pragma GCC unroll 2
      for (std::size_t gap = width / 4; gap > 0; gap /= 2) {
        first = exchanged(first, first, gap);
        second = exchanged(second, second, gap);
      }
      store(first, row);
      store(second, mirror);
    }
  }

  alignas(64) std::array<double, 2 * max_corners> keys_;
  std::size_t rows_;
};

// A rank counts in steps of `unit`, which spares its users a multiplication.
template <unsigned unit>
struct Ranking {
  HWY_INLINE Ranking(const Network& sorted, std::size_t axis, std::size_t count) {
    std::uint64_t distinct = 0;
    // The greatest key with the coordinate before.
    std::uint64_t tie = sorted.key(axis, 0, 0) | (max_corners - 1);
    for (std::size_t lane = 0, place = 0; place < count; ++lane) {
      const std::size_t rows = std::min(sorted.rows(), count - place);
#pragma GCC unroll 4
      for (std::size_t row = 0; row < rows; ++row, ++place) {
        const std::uint64_t key = sorted.key(axis, lane, row);
        distinct += static_cast<std::uint64_t>(std::exchange(tie, key | (max_corners - 1)) < key);
        order[place] = key % max_corners;
        rank_at[place] = rank[key % max_corners] = distinct * unit;
      }
    }
  }

  // The corners, from the least coordinate to the greatest.
  std::array<std::uint16_t, max_corners> order;
  // In that order.
  std::array<std::uint16_t, max_corners> rank_at;
  // By corner, from 0. Equal coordinates share a rank.
  std::array<std::uint16_t, max_corners> rank;
};

}  // namespace crosscheck::snake::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
