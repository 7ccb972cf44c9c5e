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
  static constexpr hn::CappedTag<double, 8> doubles{};

 public:
  HWY_INLINE explicit Network(const Coordinates& coordinates)
      : rows_(std::bit_ceil((coordinates.count + lanes() - 1) / lanes())) {
    // Near this number doubles are 1 apart, so a key's low bits can be read as an integer.
    const auto bias = hn::Set(doubles, 0x1.8p52);
    const hn::Rebind<int, decltype(doubles)> ints;
    const auto count = hn::Set(doubles, static_cast<double>(coordinates.count));
    auto corner = hn::Iota(doubles, 0);
    for (std::size_t row = 0; row < rows_; ++row) {
      const auto at = hn::PromoteTo(doubles, hn::LoadU(ints, &coordinates.at[row * lanes()]));
      const auto key = hn::MulAdd(at, hn::Set(doubles, max_corners), hn::Add(corner, bias));
      store(hn::IfThenElse(hn::Lt(corner, count), key, hn::Inf(doubles)), row);
      corner = hn::Add(corner, hn::Set(doubles, static_cast<double>(lanes())));
    }
    for (std::size_t length = 2; length <= rows_; length *= 2) merge_rows(length - 1);
#pragma GCC unroll 3
    for (std::size_t width = 2, widest = lanes(); width <= widest; width *= 2) {
      exchange_lanes(width - 1, rows_ - 1);
      for (std::size_t gap = width / 4; gap > 0; gap /= 2) exchange_lanes(gap, 0);
      merge_rows(rows_ / 2);
    }
  }

  static std::size_t lanes() { return hn::Lanes(doubles); }
  std::size_t rows() const { return rows_; }
  std::uint64_t key(std::size_t lane, std::size_t row) const {
    return std::bit_cast<std::uint64_t>(keys_[row * lanes() + lane]);
  }

 private:
  using Keys = hn::Vec<decltype(doubles)>;
  Keys load(std::size_t row) const { return hn::Load(doubles, &keys_[row * lanes()]); }
  void store(Keys keys, std::size_t row) { hn::Store(keys, doubles, &keys_[row * lanes()]); }

  HWY_INLINE void store_in_order(Keys a, Keys b, std::size_t first, std::size_t second) {
    store(hn::Min(a, b), first);
    store(hn::Max(a, b), second);
  }

  // Puts in order each two rows whose numbers differ in the bits of `flip`, and then those that
  // differ in each lower bit. It takes two such steps at a time, which halves the loads and stores.
  HWY_INLINE void merge_rows(std::size_t flip) {
    const std::size_t rows = rows_;
    for (std::size_t top = std::bit_floor(flip); top > 1; flip = top /= 4) {
      const std::size_t next = top / 2;
      const std::size_t both = top | next;
      for (std::size_t row = 0; row < rows; row = (row + both + 1) & ~both) {
        const Keys a = load(row);
        const Keys b = load(row | next);
        const Keys c = load(row ^ flip);
        const Keys d = load(row ^ flip ^ next);
        store_in_order(hn::Min(a, c), hn::Min(b, d), row, row | next);
        store_in_order(hn::Max(a, c), hn::Max(b, d), (row ^ flip) & ~next, (row ^ flip) | next);
      }
    }
    for (std::size_t row = 0; flip == 1 && row < rows; row += 2)
      store_in_order(load(row), load(row + 1), row, row + 1);
  }

  // Puts in order each two keys whose lanes differ by `flip`, and whose rows differ by `row_flip`.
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
    unsigned distinct = 0;
    std::uint64_t previous = sorted.key(0, 0);
    for (std::size_t lane = 0, place = 0; place < count; ++lane) {
      const std::size_t rows = std::min(sorted.rows(), count - place);
      for (std::size_t row = 0; row < rows; ++row) {
        const std::uint64_t key = sorted.key(lane, row);
        distinct += static_cast<unsigned>((key ^ previous) >= max_corners);
        previous = key;
        order[place++] = key % max_corners;
        rank[key % max_corners] = distinct;
      }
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
