// Tests each run against every earlier segment.
#include <algorithm>
#include <cstdlib>

#include "solvers/snake/preconditions.hpp"
#include "solvers/snake/solvers.hpp"

namespace crosscheck::snake::pairwise {
namespace {

struct Segment {
  int left;
  int right;
  int bottom;
  int top;
};

Segment between(int x0, int y0, int x1, int y1) {
  return {std::min(x0, x1), std::max(x0, x1), std::min(y0, y1), std::max(y0, y1)};
}

bool overlap(const Segment& a, const Segment& b) {
  return a.left <= b.right && b.left <= a.right && a.bottom <= b.top && b.bottom <= a.top;
}

int distance(int x, int y, const Segment& segment) {
  return std::abs(std::clamp(x, segment.left, segment.right) - x) +
         std::abs(std::clamp(y, segment.bottom, segment.top) - y);
}

}  // namespace

Outcome solve(const Input& input) {
  assert_valid(input);
  std::vector<Segment> body;
  body.reserve(input.turns.size());
  std::int64_t second = 0;
  int x = 0;
  int y = 0;
  int dx = 1;
  int dy = 0;
  for (std::size_t i = 0;; ++i) {
    const int to_wall = input.limit + 1 - (x * dx + y * dy);
    const int steps = i < input.turns.size() ? std::min(input.turns[i].steps, to_wall) : to_wall;
    const Segment run = between(x + dx, y + dy, x + dx * steps, y + dy * steps);

    int fatal = to_wall;
    for (const Segment& segment : body) {
      if (overlap(run, segment)) fatal = std::min(fatal, distance(x, y, segment));
    }
    if (fatal <= steps) {
      const Cause cause = fatal == to_wall ? Cause::wall : Cause::body;
      return {second + fatal, x + dx * fatal, y + dy * fatal, cause};
    }

    body.push_back(between(x, y, x + dx * steps, y + dy * steps));
    second += steps;
    x += dx * steps;
    y += dy * steps;
    std::swap(dx, dy);
    (input.turns[i].side == Side::left ? dx : dy) *= -1;
  }
}

}  // namespace crosscheck::snake::pairwise
