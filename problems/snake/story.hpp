// What `explain` shows: the path up to the reference's fatal cell.
#pragma once

#include <optional>
#include <string>

#include "problems/snake/path.hpp"

namespace crosscheck::snake {

struct Life {
  int limit;
  // The origin, each turn that was made, and the fatal cell. Run i ends on points[i], from 1.
  std::vector<Point> points;
  // The run that was hit. None if it was a wall.
  std::optional<std::size_t> hit;

  std::size_t runs() const { return points.size() - 1; }
};

// Letters on a grid, or nothing if the path is too large for that.
std::string draw_as_text(const Life& life);

// One step for each run.
std::string draw_as_svg(const Life& life);

}  // namespace crosscheck::snake
