// The runs along one axis, as parallel arrays. A run lies at a `level` on the other axis and covers
// `low` to `high` on its own, both corners included.
//
// Highway includes this once for each instruction set, hence the toggling guard.
#if defined(CROSSCHECK_SNAKE_RUNS) == defined(HWY_TARGET_TOGGLE)
#ifdef CROSSCHECK_SNAKE_RUNS
#undef CROSSCHECK_SNAKE_RUNS
#else
#define CROSSCHECK_SNAKE_RUNS
#endif

#include <hwy/highway.h>

#include <array>
#include <cstdint>

#include "problems/snake/types.hpp"

HWY_BEFORE_NAMESPACE();
namespace crosscheck::snake::tuned::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::CappedTag<int, 16> ints;
inline constexpr hn::RebindToUnsigned<decltype(ints)> naturals;
inline constexpr std::size_t lanes = hn::MaxLanes(ints);
using Ints = hn::Vec<decltype(ints)>;

HWY_INLINE auto offset(Ints value, Ints from) {
  return hn::BitCast(naturals, hn::Sub(value, from));
}

class Runs {
 public:
  static constexpr std::size_t capacity = 512;
  static_assert(capacity > max_turns / 2 + 1 && capacity % lanes == 0);

  void add(int level, int start, int end, std::int64_t second) {
    level_[count_] = level;
    start_[count_] = start;
    end_[count_] = end;
    second_[count_++] = second;
  }

  std::size_t count() const { return count_; }
  int level(std::size_t run) const { return level_[run]; }
  int start(std::size_t run) const { return start_[run]; }
  int end(std::size_t run) const { return end_[run]; }
  std::int64_t second(std::size_t run) const { return second_[run]; }
  bool spans(std::size_t run, int at) const { return low_[run] <= at && at <= high_[run]; }

  // Works out the extents and the box of the block that starts at `first`.
  void seal_block(std::size_t first) {
    // Lanes past the last run become the origin. No real run comes after them.
    const auto real = hn::FirstN(ints, count_ - first);
    const Ints level = hn::IfThenElseZero(real, load(level_, first));
    const Ints start = hn::IfThenElseZero(real, load(start_, first));
    const Ints end = hn::IfThenElseZero(real, load(end_, first));
    const Ints low = hn::Min(start, end);
    const Ints high = hn::Max(start, end);
    hn::Store(level, ints, &level_[first]);
    hn::Store(low, ints, &low_[first]);
    hn::Store(high, ints, &high_[first]);
    hn::Store(hn::Add(hn::Sub(high, low), hn::Set(ints, 1)), ints, &cells_[first]);
    boxes_[first / lanes] = {least(level), greatest(level), least(low), greatest(high)};
  }

  // The first run in the block at `first` that touches an earlier one of `others`, or `capacity`.
  // Run i leaves from the end of the other axis's run i - delay, and can hit only those before it.
  template <int delay>
  std::size_t first_hit(std::size_t first, const Runs& others) const {
    const Ints level = load(level_, first);
    const Ints low = load(low_, first);
    // For each run, how far past its low end the nearest crossing lies. As unsigned numbers, those
    // before that end lie furthest of all, so one comparison tests both ends of a range.
    const auto none = hn::Set(naturals, UINT32_MAX);
    auto nearest = none;
    const auto crossing = [&](std::size_t other) HWY_ATTR {
      const auto along = offset(level, hn::Set(ints, others.low_[other]));
      const auto spanned = hn::Lt(along, hn::Set(naturals, others.cells_[other]));
      return hn::IfThenElse(spanned, offset(hn::Set(ints, others.level_[other]), low), none);
    };

    // The others up to `recent` come before every run of this block.
    const std::size_t recent = first == 0 ? 0 : first - delay;
    for (std::size_t old = 0; old < first; old += lanes) {
      if (!reaches(first, others.boxes_[old / lanes])) continue;
      if (!others.reaches(old, boxes_[first / lanes])) continue;
      for (std::size_t i = 0; i < lanes - 1; ++i) nearest = hn::Min(nearest, crossing(old + i));
      if (old + lanes <= recent) nearest = hn::Min(nearest, crossing(old + lanes - 1));
    }
    const Ints left_from = hn::Iota(ints, static_cast<int>(first) - delay);
    const std::size_t end = HWY_MIN(first + lanes, others.count_);
    for (std::size_t other = recent; other < end; ++other) {
      const auto earlier =
          hn::RebindMask(naturals, hn::Lt(hn::Set(ints, static_cast<int>(other)), left_from));
      nearest = hn::Min(nearest, hn::IfThenElse(earlier, crossing(other), none));
    }
    const auto lane =
        hn::FindFirstTrue(naturals, hn::Lt(nearest, hn::BitCast(naturals, load(cells_, first))));
    return lane < 0 ? capacity : first + lane;
  }

 private:
  using Field = std::array<int, capacity>;
  struct Box {
    int least_level;
    int greatest_level;
    int low;
    int high;
  };

  static Ints load(const Field& field, std::size_t first) { return hn::Load(ints, &field[first]); }
  static int least(Ints values) { return hn::GetLane(hn::MinOfLanes(ints, values)); }
  static int greatest(Ints values) { return hn::GetLane(hn::MaxOfLanes(ints, values)); }

  // Whether a run of the block at `first` touches a box of the other axis.
  bool reaches(std::size_t first, const Box& box) const {
    const Ints level = load(level_, first);
    // Negative where any of the four gaps is. Signs are cheaper to combine than masks.
    const Ints gaps = hn::Or(
        hn::Or(hn::Sub(level, hn::Set(ints, box.low)), hn::Sub(hn::Set(ints, box.high), level)),
        hn::Or(hn::Sub(load(high_, first), hn::Set(ints, box.least_level)),
               hn::Sub(hn::Set(ints, box.greatest_level), load(low_, first))));
    return !hn::AllTrue(ints, hn::Lt(gaps, hn::Zero(ints)));
  }

  alignas(64) Field level_;
  alignas(64) Field start_;
  alignas(64) Field end_;
  alignas(64) Field low_;
  alignas(64) Field high_;
  alignas(64) Field cells_;
  // When the run begins.
  std::array<std::int64_t, capacity> second_;
  std::array<Box, capacity / lanes> boxes_;
  std::size_t count_ = 0;
};

}  // namespace crosscheck::snake::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
