// The snake's path as geometry, for the code that builds, edits and draws inputs. No verdict rests
// on it.
#pragma once

#include <cstdint>
#include <vector>

#include "crosscheck/problem/choices.hpp"
#include "problems/snake/types.hpp"

namespace crosscheck::snake {

struct Point {
  std::int64_t x = 0;
  std::int64_t y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(std::int64_t factor) const { return {x * factor, y * factor}; }
  bool operator==(const Point&) const = default;

  std::int64_t dot(Point other) const { return x * other.x + y * other.y; }
  Point turned(Side side) const { return side == Side::left ? Point{-y, x} : Point{y, -x}; }
};

inline Side other(Side side) { return side == Side::left ? Side::right : Side::left; }
inline Side any_side(Choices& choices) { return choices.one_of({Side::left, Side::right}); }

// The origin and the end of every line, as if the snake never died.
std::vector<Point> corners_of(const Input& input);

// The turns that the snake lives to make.
int turns_survived(const Input& input, const Outcome& outcome);

// A walk under construction, which can look ahead.
class Walk {
 public:
  explicit Walk(int limit) : input_{limit, {}} {}

  const Input& input() const { return input_; }
  int turns() const { return static_cast<int>(input_.turns.size()); }
  const std::vector<Point>& corners() const { return corners_; }
  Point head() const { return corners_.back(); }
  Point heading() const { return heading_; }

  // Steps until the fatal one, that one included, from a cell ahead of the head or from the head.
  std::int64_t to_wall(Point from, Point heading) const;
  std::int64_t to_death(Point from, Point heading) const;
  // How far ahead the furthest corner lies.
  std::int64_t reach() const;
  Side side_of(Point point) const;

  // `steps` is brought into the legal range.
  void go(std::int64_t steps, Side side);

 private:
  Input input_;
  std::vector<Point> corners_{Point{}};
  Point heading_{1, 0};
};

}  // namespace crosscheck::snake
