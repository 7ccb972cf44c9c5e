// Arithmetic on ranges of numbers. A known value is a range of one point.
#pragma once

#include <algorithm>
#include <cmath>

namespace crosscheck::grammar {

// It holds every 64-bit integer exactly.
using Real = long double;

struct Interval {
  Real low = -HUGE_VALL;
  Real high = HUGE_VALL;

  bool is_empty() const { return low > high; }
  bool is_point() const { return low == high; }
  bool has(Real value) const { return low <= value && value <= high; }
  bool operator==(const Interval&) const = default;
};

inline Interval point(Real value) { return {value, value}; }
inline Interval up_to(Real high) { return {-HUGE_VALL, high}; }
inline Interval down_to(Real low) { return {low, HUGE_VALL}; }

inline Interval operator&(Interval a, Interval b) {
  return {std::max(a.low, b.low), std::min(a.high, b.high)};
}

// The least interval that holds both.
inline Interval operator|(Interval a, Interval b) {
  if (a.is_empty() || b.is_empty()) return a.is_empty() ? b : a;
  return {std::min(a.low, b.low), std::max(a.high, b.high)};
}

inline Interval operator-(Interval a) { return {-a.high, -a.low}; }
inline Interval operator+(Interval a, Interval b) { return {a.low + b.low, a.high + b.high}; }
inline Interval operator-(Interval a, Interval b) { return a + -b; }

// For a function that never turns back along either of its arguments.
inline Interval at_corners(Interval a, Interval b, const auto& function) {
  if (a.is_point() && b.is_point()) return point(function(a.low, b.low));
  const auto [low, high] = std::minmax({function(a.low, b.low), function(a.low, b.high),
                                        function(a.high, b.low), function(a.high, b.high)});
  return {low, high};
}

inline Interval operator*(Interval a, Interval b) {
  return at_corners(a, b, [](Real x, Real y) { return x == 0 || y == 0 ? 0 : x * y; });
}

inline Interval operator/(Interval a, Interval b) {
  if (b.has(0)) return {};
  return at_corners(a, b, [](Real x, Real y) { return std::isinf(y) ? 0 : x / y; });
}

inline Interval magnitude_of(Interval a) {
  return a.low >= 0 ? a : a.high <= 0 ? -a : Interval{0, std::max(-a.low, a.high)};
}

}  // namespace crosscheck::grammar
