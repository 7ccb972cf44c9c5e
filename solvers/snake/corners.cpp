#include "solvers/snake/corners.hpp"

#include <algorithm>
#include <cstdlib>

namespace crosscheck::snake::tuned {
namespace {

// Where the run from `start` to `end` at `level` first meets the first `count` runs of the other
// axis. Run i of those lies at levels[i], from ends[i] to ends[i + 1].
int first_crossing(int start, int end, int level, const int* levels, const int* ends,
                   std::size_t count) {
  const int sign = start < end ? 1 : -1;
  // As unsigned numbers, the distances to runs behind the start are the greatest of all.
  unsigned nearest = std::abs(end - start);
  for (std::size_t i = 0; i < count; ++i) {
    const unsigned distance = sign * (levels[i] - start);
    const bool crosses =
        std::min(ends[i], ends[i + 1]) <= level && level <= std::max(ends[i], ends[i + 1]);
    if (crosses) nearest = std::min(nearest, distance);
  }
  return start + sign * static_cast<int>(nearest);
}

}  // namespace

Corners::Corners(const Input& input) {
  // The head, in the terms of the axis that it is about to move on.
  int along = 0;
  int across = 0;
  int sign = 1;
  std::size_t run = 0;
  const auto advance = [&](Coordinates& axis, bool horizontal) {
    // The origin is the only corner that lies on no vertical run, so it acts as a wall.
    const bool faces_origin = horizontal && across == 0 && along < 0 && sign > 0;
    const int wall = faces_origin ? 0 : sign * (input.limit + 1);
    if (run == input.turns.size() || input.turns[run].steps >= sign * (wall - along)) {
      axis.at[run / 2 + 1] = wall;
      return false;
    }
    const auto [steps, side] = input.turns[run];
    const int end = axis.at[run++ / 2 + 1] = along + sign * steps;
    along = across;
    across = end;
    sign = (side == Side::left) == horizontal ? sign : -sign;
    return true;
  };
  x.at[0] = y.at[0] = 0;
  while (advance(x, true) && advance(y, false)) {
  }
  last_run = run;
  x.count = run / 2 + 2;
  y.count = (run + 1) / 2 + 1;
}

Outcome Corners::death(const Input& input, std::size_t run) const {
  const std::size_t i = run / 2;
  const bool horizontal = run % 2 == 0;
  const int start = horizontal ? x.at[i] : y.at[i];
  const int level = horizontal ? y.at[i] : x.at[i + 1];
  // The run just before is left out, since this one starts on it.
  const std::size_t earlier = run == 0 ? 0 : (run - 1) / 2;
  const int end =
      horizontal ? first_crossing(start, x.at[i + 1], level, &x.at[1], y.at.data(), earlier)
                 : first_crossing(start, y.at[i + 1], level, y.at.data(), x.at.data(), earlier);

  std::int64_t second = std::abs(end - start);
  for (std::size_t turn = 0; turn < run; ++turn) second += input.turns[turn].steps;
  const Cause cause = std::abs(end) > input.limit ? Cause::wall : Cause::body;
  return horizontal ? Outcome{second, end, level, cause} : Outcome{second, level, end, cause};
}

}  // namespace crosscheck::snake::tuned
