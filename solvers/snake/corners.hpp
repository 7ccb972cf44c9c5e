// The snake's path as its corners, with no regard yet for its body. Runs alternate between the
// axes, so horizontal run i goes from x[i] to x[i + 1] at y[i], and then vertical run i goes from
// y[i] to y[i + 1] at x[i + 1]. In time, they are runs 2i and 2i + 1.
#pragma once

#include <array>
#include <bit>
#include <cstddef>

#include "problems/snake/types.hpp"

namespace crosscheck::snake::tuned {

inline constexpr std::size_t max_corners = std::bit_ceil<std::size_t>(max_turns / 2 + 2);

// The corners' coordinates on one axis.
struct Coordinates {
  std::array<int, max_corners> at;
  std::size_t count = 0;
};

struct Corners {
  // The path stops just past the wall, or on coming back to the origin from the left.
  explicit Corners(const Input& input);

  // The death, given the first run that touches the path before it, or else the last run.
  Outcome death(const Input& input, std::size_t run) const;

  Coordinates x;
  Coordinates y;
  std::size_t last_run = 0;
};

}  // namespace crosscheck::snake::tuned
