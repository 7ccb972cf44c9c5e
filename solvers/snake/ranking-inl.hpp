// Sorts the coordinates of one axis with a bitonic network, which has no branch to mispredict.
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

#include "solvers/snake/corners.hpp"

HWY_BEFORE_NAMESPACE();
namespace crosscheck::snake::tuned::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// A key is a coordinate above the number of its corner. It is a double, since only AVX-512 has a
// minimum of wide integers. The sorted order runs down each lane in turn, so that most exchanges
// are between whole vectors.
class Network {
  // Wider vectors would add stages that even the smallest input pays for.
  static constexpr hn::CappedTag<double, 4> doubles{};
  static constexpr std::size_t lanes = hn::MaxLanes(doubles);

 public:
  HWY_INLINE explicit Network(const Coordinates& coordinates)
      : rows_(std::bit_ceil((coordinates.count + lanes - 1) / lanes)) {
    const hn::Rebind<int, decltype(doubles)> ints;
    const auto count = hn::Set(doubles, static_cast<double>(coordinates.count));
    for (std::size_t row = 0; row < rows_; ++row) {
      const auto corner = hn::Iota(doubles, static_cast<int>(row * lanes));
      const auto at = hn::PromoteTo(doubles, hn::LoadU(ints, &coordinates.at[row * lanes]));
      const auto key = hn::MulAdd(at, hn::Set(doubles, max_corners), corner);
      store(hn::IfThenElse(hn::Lt(corner, count), key, hn::Inf(doubles)), row);
    }
    for (std::size_t length = 2; length <= rows_; length *= 2) {
      exchange_rows(length - 1);
      for (std::size_t gap = length / 4; gap > 0; gap /= 2) exchange_rows(gap);
    }
#pragma GCC unroll 2
    for (std::size_t width = 2; width <= lanes; width *= 2) {
      exchange_lanes(width - 1, rows_ - 1);
      if (width == 4) exchange_lanes(1, 0);
      for (std::size_t gap = rows_ / 2; gap > 0; gap /= 2) exchange_rows(gap);
    }
  }

  std::int64_t key(std::size_t place) const {
    const std::size_t lane = place >> std::countr_zero(rows_);
    return static_cast<std::int64_t>(keys_[(place - lane * rows_) * lanes + lane]);
  }

 private:
  using Keys = hn::Vec<decltype(doubles)>;
  Keys load(std::size_t row) const { return hn::Load(doubles, &keys_[row * lanes]); }
  void store(Keys keys, std::size_t row) { hn::Store(keys, doubles, &keys_[row * lanes]); }

  // Puts in order each two rows whose numbers differ in the bits of `flip`.
  HWY_INLINE void exchange_rows(std::size_t flip) {
    const std::size_t top = std::bit_floor(flip);
    for (std::size_t row = 0, rows = rows_; row < rows; row = (row + top + 1) & ~top) {
      const Keys a = load(row);
      const Keys b = load(row ^ flip);
      store(hn::Min(a, b), row);
      store(hn::Max(a, b), row ^ flip);
    }
  }

  // Likewise for two keys whose lanes differ by `flip`, and whose rows differ by `row_flip`.
  HWY_INLINE void exchange_lanes(std::size_t flip, std::size_t row_flip) {
    const hn::RebindToSigned<decltype(doubles)> wide;
    const auto lane = hn::Iota(wide, 0);
    const auto partner = hn::Xor(lane, hn::Set(wide, static_cast<std::int64_t>(flip)));
    const auto partners = hn::IndicesFromVec(doubles, partner);
    const auto first = hn::RebindMask(doubles, hn::Lt(lane, partner));
    for (std::size_t row = 0, end = rows_ - (row_flip + 1) / 2; row < end; ++row) {
      const Keys a = load(row);
      const Keys b = hn::TableLookupLanes(load(row ^ row_flip), partners);
      const Keys least = hn::Min(a, b);
      const Keys greatest = hn::Max(a, b);
      store(hn::TableLookupLanes(hn::IfThenElse(first, greatest, least), partners), row ^ row_flip);
      store(hn::IfThenElse(first, least, greatest), row);
    }
  }

  alignas(64) std::array<double, max_corners> keys_;
  std::size_t rows_;
};

struct Ranking {
  HWY_INLINE explicit Ranking(const Coordinates& coordinates) : count(coordinates.count) {
    const Network sorted(coordinates);
    constexpr int corner_bits = std::countr_zero(max_corners);
    unsigned distinct = 0;
    std::int64_t previous = sorted.key(0);
    for (std::size_t place = 0; place < count; ++place) {
      const std::int64_t key = sorted.key(place);
      distinct += static_cast<unsigned>(key >> corner_bits != previous >> corner_bits);
      previous = key;
      order[place] = key % max_corners;
      rank[key % max_corners] = distinct;
    }
  }

  // The corners, from the least coordinate to the greatest.
  std::array<std::uint16_t, max_corners> order;
  // By corner, from 0. Equal coordinates share a rank.
  std::array<std::uint16_t, max_corners> rank;
  std::size_t count;
};

}  // namespace crosscheck::snake::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
