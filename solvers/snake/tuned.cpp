// Runs alternate between the axes, and the first hit is always on a segment of the other axis: a
// head-on hit lands on a corner, and the origin is stored as a vertical segment of length zero.
//
// So each axis keeps its runs in blocks of one vector, with a box round each. A new block is tested
// against an earlier one only if each reaches into the other's box. One direction alone would not
// do: on a spiral, the outer box holds the inner one.
#include "solvers/instruction_sets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/snake/tuned.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <algorithm>
#include <cstdlib>

#include "solvers/snake/runs-inl.hpp"
#include "solvers/snake/solvers.hpp"

HWY_BEFORE_NAMESPACE();
namespace crosscheck::snake::tuned::HWY_NAMESPACE {

// The head, in the terms of the axis that it is about to move on.
struct Head {
  std::int64_t second = 0;
  int along = 0;
  int across = 0;
  int sign = 1;
};

// Stores the next run, cut off just past the wall, and returns whether the snake is still inside.
template <bool horizontal>
HWY_INLINE bool run(const Input& input, std::size_t turn, Head& head, Runs& runs) {
  const int wall = head.sign * (input.limit + 1);
  const int to_wall = head.sign * (wall - head.along);
  if (turn == input.turns.size() || input.turns[turn].steps >= to_wall) {
    runs.add(head.across, head.along, wall, head.second);
    return false;
  }
  const auto [steps, side] = input.turns[turn];
  const int end = head.along + head.sign * steps;
  runs.add(head.across, head.along, end, head.second);
  const bool keeps_sign = (side == Side::left) == horizontal;
  head = {head.second + steps, head.across, end, keeps_sign ? head.sign : -head.sign};
  return true;
}

// The death on run `index`, which is known to be fatal. It can hit the first `earlier` others.
HWY_INLINE Outcome death(const Runs& runs, std::size_t index, const Runs& others,
                         std::size_t earlier, bool horizontal, int limit) {
  const int level = runs.level(index);
  const int start = runs.start(index);
  int end = runs.end(index);
  // The last of the earlier ones is the segment that this run leaves.
  for (std::size_t other = 0; other + 1 < earlier; ++other) {
    const int crossing = others.level(other);
    if (others.spans(other, level) && std::min(start, end) <= crossing &&
        crossing <= std::max(start, end)) {
      end = crossing;
    }
  }
  const std::int64_t second = runs.second(index) + std::abs(end - start);
  const Cause cause = std::abs(end) > limit ? Cause::wall : Cause::body;
  return horizontal ? Outcome{second, end, level, cause} : Outcome{second, level, end, cause};
}

// In time, the order is vertical 0 (the origin), horizontal 0, vertical 1, horizontal 1, and so on.
Outcome solve(const Input& input) {
  Runs horizontals;
  Runs verticals;
  verticals.add(0, 0, 0, 0);
  Head head;
  for (std::size_t turn = 0; run<true>(input, turn, head, horizontals); turn += 2) {
    if (!run<false>(input, turn + 1, head, verticals)) break;
  }

  // The last run is fatal in any case. The axis that does not hold it starts one past its own last.
  std::size_t horizontal = verticals.count() - 1;
  std::size_t vertical = horizontals.count();
  for (std::size_t first = 0; first < std::min(horizontal + 1, vertical); first += lanes) {
    horizontals.seal_block(first);
    verticals.seal_block(first);
    horizontal = std::min(horizontal, horizontals.first_hit<0>(first, verticals));
    vertical = std::min(vertical, verticals.first_hit<1>(first, horizontals));
  }
  if (vertical <= horizontal) {
    return death(verticals, vertical, horizontals, vertical, false, input.limit);
  }
  return death(horizontals, horizontal, verticals, horizontal + 1, true, input.limit);
}

}  // namespace crosscheck::snake::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace crosscheck::snake::tuned {

Solver built_for(std::string name, std::int64_t targets) {
  return {std::move(name), CROSSCHECK_KERNEL_FOR(targets, solve)};
}

Outcome solve(const Input& input) {
  static const auto best = built_for("tuned", supported_targets()).solve;
  return best(input);
}

}  // namespace crosscheck::snake::tuned
#endif
