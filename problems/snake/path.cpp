#include "problems/snake/path.hpp"

#include <algorithm>

namespace crosscheck::snake {

std::vector<Point> corners_of(const Input& input) {
  Walk walk(input.limit);
  for (const Turn& turn : input.turns) walk.go(turn.steps, turn.side);
  return walk.corners();
}

int turns_survived(const Input& input, const Outcome& outcome) {
  std::int64_t second = 0;
  int survived = 0;
  for (const Turn& turn : input.turns) {
    second += turn.steps;
    if (second < outcome.second) ++survived;
  }
  return survived;
}

std::int64_t Walk::to_wall(Point from, Point heading) const {
  return input_.limit + 1 - from.dot(heading);
}

std::int64_t Walk::to_death(Point from, Point heading) const {
  const auto along = heading.x != 0 ? &Point::x : &Point::y;
  const auto across = heading.x != 0 ? &Point::y : &Point::x;
  const std::int64_t sign = heading.*along;
  std::int64_t nearest = to_wall(from, heading);
  Point previous;
  for (const Point corner : corners_) {
    const std::int64_t a = previous.*across - from.*across;
    const std::int64_t b = corner.*across - from.*across;
    if ((a <= 0 && b >= 0) || (a >= 0 && b <= 0)) {
      const std::int64_t distance = (corner.*along - from.*along) * sign;
      if (distance > 0) nearest = std::min(nearest, distance);
    }
    previous = corner;
  }
  return nearest;
}

std::int64_t Walk::reach() const {
  std::int64_t furthest = 0;
  for (const Point corner : corners_)
    furthest = std::max(furthest, (corner - head()).dot(heading_));
  return furthest;
}

Side Walk::side_of(Point point) const {
  return (point - head()).dot(heading_.turned(Side::left)) > 0 ? Side::left : Side::right;
}

void Walk::go(std::int64_t steps, Side side) {
  steps = std::clamp<std::int64_t>(steps, 1, max_steps);
  input_.turns.push_back({static_cast<int>(steps), side});
  corners_.push_back(head() + heading_ * steps);
  heading_ = heading_.turned(side);
}

}  // namespace crosscheck::snake
