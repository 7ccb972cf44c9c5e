// The live sharks as parallel arrays, moved a vector at a time. A cell is two bytes, its row and
// its column, and so is a velocity, one of whose bytes is 0. So both axes move by the same byte
// code.
//
// Highway includes this once for each instruction set, hence the toggling guard.
#if defined(CROSSCHECK_FISHING_SCHOOL) == defined(HWY_TARGET_TOGGLE)
#ifdef CROSSCHECK_FISHING_SCHOOL
#undef CROSSCHECK_FISHING_SCHOOL
#else
#define CROSSCHECK_FISHING_SCHOOL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>

#include "solvers/fishing/simulation.hpp"

HWY_BEFORE_NAMESPACE();
namespace crosscheck::fishing::tuned::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Sharks are looked up in blocks of this many.
inline constexpr std::size_t block = 64;
inline constexpr hn::CappedTag<std::uint16_t, block> words;
inline constexpr hn::Repartition<std::uint8_t, hn::CappedTag<std::uint16_t, block>> bytes;

// Both count from 0.
constexpr std::uint16_t cell_at(int row, int column) { return row | column << 8; }

// Directions and sizes come in no order, so a branch on one would often be mispredicted.
template <typename Integer>
Integer pick(bool first, Integer a, Integer b) {
#ifdef __clang__
  // clang sees through the mask below, and makes a branch of it.
  return __builtin_unpredictable(first) ? a : b;
#else
  return b ^ ((a ^ b) & -static_cast<Integer>(first));
#endif
}

class School {
 public:
  explicit School(const Input& input)
      : count_(input.sharks.size()), last_cell_(cell_at(input.rows - 1, input.columns - 1)) {
    // The lanes past the last shark are read too, and then ignored.
    const std::size_t tail = count_ - count_ % block;
    std::ranges::fill(std::span(cell_).subspan(tail, block), 0);
    std::ranges::fill(std::span(velocity_).subspan(tail, block), 0);

    for (std::size_t i = 0; i < count_; ++i) {
      const Shark& shark = input.sharks[i];
      const bool vertical = is_vertical(shark.direction);
      const int period = period_of(pick(vertical, input.rows, input.columns));
      // More than half a period forwards is less than half backwards, so one bounce is enough.
      const int reduced = shark.speed % period;
      const int speed = pick(2 * reduced > period, reduced - period, reduced);
      const auto velocity =
          static_cast<std::uint8_t>(pick(is_forward(shark.direction), speed, -speed));
      velocity_[i] = pick(vertical, cell_at(velocity, 0), cell_at(0, velocity));
      cell_[i] = cell_at(shark.row - 1, shark.column - 1);
      size_[i] = shark.size;
    }
  }

  std::size_t count() const { return count_; }
  int size(std::size_t shark) const { return size_[shark]; }
  std::size_t cell(std::size_t shark) const { return cell_[shark]; }

  // The first is in the lowest bits.
  std::uint64_t four_cells(std::size_t first) const {
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t cells = 0;
    std::memcpy(&cells, &cell_[first], sizeof cells);
    return cells;
  }

  void move() {
    const auto zero = hn::Zero(bytes);
    const auto last = hn::BitCast(bytes, hn::Set(words, last_cell_));
    const auto period = hn::Add(last, last);
    const auto fastest_forwards = hn::Set(bytes, INT8_MAX);
    for (std::size_t i = 0, end = count_; i < end; i += hn::Lanes(words)) {
      const auto velocity = hn::BitCast(bytes, hn::Load(words, &velocity_[i]));
      const auto ahead = hn::Add(hn::BitCast(bytes, hn::Load(words, &cell_[i])), velocity);
      // Below 0 wraps round to above the last cell, so one test finds both walls.
      const auto bounces = hn::Gt(ahead, last);
      const auto mirror = hn::IfThenZeroElse(hn::Gt(velocity, fastest_forwards), period);
      const auto cell = hn::IfThenElse(bounces, hn::Sub(mirror, ahead), ahead);
      const auto turned = hn::IfThenElse(bounces, hn::Sub(zero, velocity), velocity);
      hn::Store(hn::BitCast(words, cell), words, &cell_[i]);
      hn::Store(hn::BitCast(words, turned), words, &velocity_[i]);
    }
  }

  // The first live shark on `cell` in the block that starts at `first`. There must be one.
  std::size_t find(std::size_t cell, std::size_t first) const {
    const auto wanted = hn::Set(words, static_cast<std::uint16_t>(cell));
    std::uint64_t matches = 0;
    for (std::size_t i = 0; i < block; i += hn::Lanes(words)) {
      std::uint64_t bits = 0;
      hn::StoreMaskBits(words, hn::Eq(hn::Load(words, &cell_[first + i]), wanted),
                        reinterpret_cast<std::uint8_t*>(&bits));
      matches |= bits << i;
    }
    return first + std::countr_zero(matches);
  }

  // The shark keeps its index until `bury` runs.
  void kill(std::size_t shark) {
    cell_[shark] = nowhere;
    dead_[deaths_++] = shark;
  }

  // Fills the gaps with the last live sharks, without a branch on which are alive.
  void bury() {
    const std::size_t deaths = std::exchange(deaths_, 0);
    const std::size_t count = count_ -= deaths;
    std::size_t gaps = 0;
    for (std::size_t i = 0; i < deaths; ++i) {
      const std::uint16_t dead = dead_[gaps] = dead_[i];
      gaps += static_cast<std::size_t>(dead < count);
    }
    for (std::size_t filled = 0, shark = count; filled < gaps; ++shark) {
      for (Field* field : {&cell_, &velocity_, &size_}) (*field)[dead_[filled]] = (*field)[shark];
      filled += static_cast<std::size_t>(cell_[shark] != nowhere);
    }
  }

 private:
  using Field = std::array<std::uint16_t, (max_sharks / block + 1) * block>;
  static constexpr std::uint16_t nowhere = UINT16_MAX;

  alignas(2 * block) Field cell_;
  alignas(2 * block) Field velocity_;
  Field size_;
  Field dead_;
  std::size_t deaths_ = 0;
  std::size_t count_;
  std::uint16_t last_cell_;
};

}  // namespace crosscheck::fishing::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
