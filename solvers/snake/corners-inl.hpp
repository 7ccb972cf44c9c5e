// The snake's path as its corners. Runs alternate between the axes, so horizontal run i goes from
// x[i] to x[i + 1] at y[i], and then vertical run i goes from y[i] to y[i + 1] at x[i + 1]. In
// time, they are runs 2i and 2i + 1.
//
// Highway includes this once for each instruction set, hence the toggling guard.
#if defined(CROSSCHECK_SNAKE_CORNERS) == defined(HWY_TARGET_TOGGLE)
#ifdef CROSSCHECK_SNAKE_CORNERS
#undef CROSSCHECK_SNAKE_CORNERS
#else
#define CROSSCHECK_SNAKE_CORNERS
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>

#include "problems/snake/types.hpp"

HWY_BEFORE_NAMESPACE();
namespace crosscheck::snake::tuned::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr std::size_t max_corners = std::bit_ceil<std::size_t>(max_turns / 2 + 2);

// The corners' coordinates on one axis, and room to read whole vectors.
using Coordinates = std::array<int, max_corners + 16>;

inline constexpr hn::CappedTag<int, 16> ints;
using Ints = hn::Vec<decltype(ints)>;

// First within each block of four lanes, where moves are cheap.
HWY_INLINE Ints running_sums(Ints values) {
  values = hn::Add(values, hn::ShiftLeftLanes<1>(values));
  values = hn::Add(values, hn::ShiftLeftLanes<2>(values));
#pragma GCC unroll 2
  for (std::size_t gap = 4; gap < hn::Lanes(ints); gap *= 2) {
    const Ints last = hn::Or(hn::Iota(ints, 0), hn::Set(ints, 3));
    const Ints from = hn::Max(hn::Sub(last, hn::Set(ints, static_cast<int>(gap))), hn::Zero(ints));
    const Ints earlier = hn::TableLookupLanes(values, hn::IndicesFromVec(ints, from));
    values = hn::Add(values, hn::IfThenZeroElse(hn::FirstN(ints, gap), earlier));
  }
  return values;
}

HWY_INLINE Ints last_of(Ints values) {
  const Ints last = hn::Set(ints, static_cast<int>(hn::Lanes(ints)) - 1);
  return hn::TableLookupLanes(values, hn::IndicesFromVec(ints, last));
}

HWY_INLINE Ints negated_if_odd(Ints values, Ints counts) {
  const Ints is_odd = hn::BroadcastSignBit(hn::ShiftLeft<31>(counts));
  return hn::Sub(hn::Xor(values, is_odd), is_odd);
}

class Corners {
 public:
  HWY_INLINE explicit Corners(const Input& input) : input_(input) { x[0] = y[0] = 0; }

  // Goes on for that many runs of each axis, with no regard for the body. It is false once the path
  // has stopped: just past the wall, or on coming back to the origin from the left.
  HWY_INLINE bool walk(std::size_t pairs) {
    const Turn* const turns = input_.turns.data();
    const std::size_t count = input_.turns.size();
    const int limit = input_.limit;
    std::size_t run = runs_;
    int head_x = x[run / 2];
    int head_y = y[run / 2];
    // All ones if the coordinate falls.
    int back = back_;
    const auto stop = [&](Coordinates& axis, int at) {
      axis[run / 2 + 1] = at;
      runs_ = run + 1;
      return false;
    };
    const auto advance = [&](int& head, Side turning_back) {
      if (run == count) return false;
      head += (turns[run].steps ^ back) - back;
      if (static_cast<unsigned>(head + limit) > 2U * limit) return false;
      back ^= -(static_cast<int>(turns[run].side) ^ static_cast<int>(turning_back) ^ 1);
      return true;
    };
    for (; pairs > 0; --pairs) {
      // The origin is the only corner that lies on no vertical run, so it acts as a wall.
      if (head_y == 0 && head_x < 0 && back == 0 && (run == count || turns[run].steps >= -head_x))
          [[unlikely]]
        return stop(x, 0);
      if (!advance(head_x, Side::right)) return stop(x, (back | 1) * (limit + 1));
      x[run++ / 2 + 1] = head_x;
      if (!advance(head_y, Side::left)) return stop(y, (back | 1) * (limit + 1));
      y[run++ / 2 + 1] = head_y;
    }
    runs_ = run;
    back_ = back;
    return true;
  }

  // The same, a vector of runs at a time, but only up to the vector in which the path stops.
  HWY_INLINE void hurry() {
    const std::size_t lanes = hn::Lanes(ints);
    const Ints one = hn::Set(ints, 1);
    const Ints limit = hn::Set(ints, input_.limit);
    const Ints zero = hn::Zero(ints);
    std::size_t i = runs_ / 2;
    Ints head_x = hn::Set(ints, x[i]);
    Ints head_y = hn::Set(ints, y[i]);
    // It is odd if the next horizontal run goes left.
    Ints reversals = hn::Set(ints, back_);
    const Turn* const turns = input_.turns.data();
    for (const std::size_t pairs = input_.turns.size() / 2; i + lanes <= pairs; i += lanes) {
      static_assert(sizeof(Turn) == 2 * sizeof(int) && std::endian::native == std::endian::little);
      Ints across, first_side, up, second_side;
      hn::LoadInterleaved4(ints, &turns[2 * i].steps, across, first_side, up, second_side);
      const Ints own = hn::Xor(hn::Xor(first_side, second_side), one);
      const Ints so_far = hn::Add(reversals, running_sums(own));
      across = negated_if_odd(across, hn::Sub(so_far, own));
      up = negated_if_odd(up, hn::Xor(hn::Sub(so_far, own), first_side));
      const Ints next_x = hn::Add(head_x, running_sums(across));
      const Ints next_y = hn::Add(head_y, running_sums(up));
      const auto is_outside = hn::Gt(hn::Max(hn::Abs(next_x), hn::Abs(next_y)), limit);
      const auto passes_zero = hn::AndNot(hn::Lt(next_x, zero), hn::Lt(next_x, across));
      if (!hn::AllFalse(ints, hn::Or(is_outside, hn::And(passes_zero, hn::Eq(next_y, up))))) break;
      hn::StoreU(next_x, ints, &x[i + 1]);
      hn::StoreU(next_y, ints, &y[i + 1]);
      head_x = last_of(next_x);
      head_y = last_of(next_y);
      reversals = last_of(so_far);
    }
    runs_ = 2 * i;
    back_ = -(hn::GetLane(reversals) & 1);
  }

  std::size_t runs() const { return runs_; }
  std::size_t x_count() const { return (runs_ + 1) / 2 + 1; }
  std::size_t y_count() const { return runs_ / 2 + 1; }

  // How far a run goes before it first meets an earlier one, or more than its length if it does
  // not.
  HWY_INLINE unsigned free_way(std::size_t run) const {
    const Run one = run_at(run);
    // Run i of the other axis lies at levels[i], from ends[i] to ends[i + 1].
    const int* const levels = run % 2 == 0 ? &x[1] : y.data();
    const int* const ends = run % 2 == 0 ? y.data() : x.data();
    const hn::RebindToUnsigned<decltype(ints)> distances;
    const auto level = hn::Set(ints, one.level);
    const auto back = hn::Set(ints, one.end < one.start ? -1 : 0);
    const auto start = hn::Xor(hn::Set(ints, one.start), back);
    // As unsigned numbers, the distances to runs behind the start are the greatest of all.
    auto nearest = hn::Set(distances, UINT32_MAX);
    // The run just before is left out, since this one starts on it.
    const std::size_t earlier = run == 0 ? 0 : (run - 1) / 2;
    for (std::size_t i = 0; i < earlier; i += hn::Lanes(ints)) {
      const auto from = hn::LoadU(ints, ends + i);
      const auto to = hn::LoadU(ints, ends + i + 1);
      const auto misses =
          hn::Or(hn::Lt(level, hn::Min(from, to)), hn::Gt(level, hn::Max(from, to)));
      const auto distance = hn::Sub(hn::Xor(hn::LoadU(ints, levels + i), back), start);
      const auto counts = hn::AndNot(misses, hn::FirstN(ints, earlier - i));
      nearest =
          hn::Min(nearest,
                  hn::BitCast(distances, hn::Or(distance, hn::VecFromMask(ints, hn::Not(counts)))));
    }
    return hn::GetLane(hn::MinOfLanes(distances, nearest));
  }

  HWY_INLINE bool is_fatal(std::size_t run) const { return free_way(run) <= run_at(run).length(); }

  // Given the first run that touches the path before it, or else the last run.
  Outcome death(std::size_t run) const {
    const Run one = run_at(run);
    const int steps = static_cast<int>(std::min(free_way(run), one.length()));
    const int end = one.start + (one.end < one.start ? -steps : steps);
    std::int64_t second = steps;
    for (std::size_t i = 0; i < run / 2; ++i)
      second += static_cast<unsigned>(std::abs(x[i + 1] - x[i]) + std::abs(y[i + 1] - y[i]));
    if (run % 2 == 1) second += run_at(run - 1).length();
    const Cause cause = std::abs(end) > input_.limit ? Cause::wall : Cause::body;
    return run % 2 == 0 ? Outcome{second, end, one.level, cause}
                        : Outcome{second, one.level, end, cause};
  }

  alignas(64) Coordinates x;
  alignas(64) Coordinates y;

 private:
  struct Run {
    int start;
    int end;
    int level;

    unsigned length() const { return std::abs(end - start); }
  };

  HWY_INLINE Run run_at(std::size_t run) const {
    const std::size_t i = run / 2;
    return run % 2 == 0 ? Run{x[i], x[i + 1], y[i]} : Run{y[i], y[i + 1], x[i + 1]};
  }

  const Input& input_;
  std::size_t runs_ = 0;
  int back_ = 0;
};

}  // namespace crosscheck::snake::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
