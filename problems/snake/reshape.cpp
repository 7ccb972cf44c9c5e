// Shrinking moves that keep the path's shape. Removing one line turns all that follows it.
#include <algorithm>
#include <cstdlib>

#include "problems/snake/path.hpp"
#include "problems/snake/problem.hpp"

namespace crosscheck::snake {
namespace {

// The input that visits these points, turned so that it starts to the right. Points in line with
// their neighbours are passed over.
std::optional<Input> through(const std::vector<Point>& points, Point last_heading,
                             std::int64_t limit) {
  std::vector<Point> runs;
  for (std::size_t i = 1; i < points.size(); ++i) {
    Point run = points[i] - points[i - 1];
    if (!runs.empty() && runs.back().turned(Side::left).dot({run.x != 0, run.y != 0}) == 0) {
      run = run + runs.back();
      runs.pop_back();
    }
    if (run != Point{}) runs.push_back(run);
  }
  Input input{static_cast<int>(std::clamp<std::int64_t>(limit, 1, max_limit)), {}};
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const std::int64_t steps = std::abs(runs[i].x + runs[i].y);
    if (steps > max_steps) return std::nullopt;
    const Point heading{runs[i].x / steps, runs[i].y / steps};
    const std::int64_t left =
        heading.turned(Side::left).dot(i + 1 < runs.size() ? runs[i + 1] : last_heading);
    if (left != 0)
      input.turns.push_back({static_cast<int>(steps), left > 0 ? Side::left : Side::right});
  }
  return input;
}

class Reshaper {
 public:
  Reshaper(const Input& input, const Snake::Offer& offer)
      : input_(input), offer_(offer), corners_(corners_of(input)) {
    for (const Turn& turn : input.turns) last_heading_ = last_heading_.turned(turn.side);
  }

  // Replaces a stretch of the path by one corner, which leaves the rest where it was.
  bool cut_a_loop() const {
    const std::ptrdiff_t count = std::ssize(corners_);
    for (std::ptrdiff_t span = count - 1; span > 2; span -= span > 12 ? span / 3 : 1) {
      for (std::ptrdiff_t from = 0; from + span < count; from += span > 12 ? span / 3 : 1) {
        const Point a = corners_[from];
        const Point b = corners_[from + span];
        for (const Point bend : {Point{a.x, b.y}, Point{b.x, a.y}}) {
          std::vector<Point> points = corners_;
          points.erase(points.begin() + from + 2, points.begin() + from + span);
          points[from + 1] = bend;
          if (offer(points, input_.limit)) return true;
        }
      }
    }
    return false;
  }

  // Closes the gaps between distances from the centre, which keeps every coordinate's order, the
  // walls' too.
  bool close_all_gaps() const {
    std::vector<std::int64_t> distances{0, input_.limit, input_.limit + 1};
    for (const Point corner : corners_) {
      distances.insert(distances.end(), {std::abs(corner.x), std::abs(corner.y)});
    }
    std::ranges::sort(distances);
    distances.erase(std::unique(distances.begin(), distances.end()), distances.end());
    return offer_mapped([&](std::int64_t distance) {
      return std::ranges::lower_bound(distances, distance) - distances.begin();
    });
  }

  bool rescale() const {
    return std::ranges::any_of(std::initializer_list<int>{1000, 10, 2}, [&](int factor) {
      return offer_mapped([&](std::int64_t distance) { return (distance + factor - 1) / factor; });
    });
  }

  bool close_a_gap() const {
    return std::ranges::any_of(corners_, [&](Point corner) {
      return pull_in(&Point::x, corner.x) || pull_in(&Point::y, corner.y);
    });
  }

 private:
  // Moves everything from `edge` outwards towards the centre, on one axis.
  bool pull_in(std::int64_t Point::* axis, std::int64_t edge) const {
    const std::int64_t sign = edge < 0 ? -1 : 1;
    const auto inside_by = [&](Point point) { return (edge - point.*axis) * sign; };
    std::int64_t gap = edge * sign;
    for (const Point corner : corners_) {
      if (inside_by(corner) > 0) gap = std::min(gap, inside_by(corner));
    }
    for (const std::int64_t closed : {gap, gap - 1, gap / 2}) {
      std::vector<Point> points = corners_;
      for (Point& point : points) point.*axis -= inside_by(point) > 0 ? 0 : closed * sign;
      if (closed > 0 && offer(points, input_.limit)) return true;
    }
    return false;
  }

  bool offer(const std::vector<Point>& points, std::int64_t limit) const {
    const std::optional<Input> input = through(points, last_heading_, limit);
    return input && offer_(*input);
  }

  bool offer_mapped(const std::function<std::int64_t(std::int64_t)>& map) const {
    const auto signed_map = [&](std::int64_t value) {
      return value < 0 ? -map(-value) : map(value);
    };
    std::vector<Point> points = corners_;
    for (Point& point : points) point = {signed_map(point.x), signed_map(point.y)};
    return offer(points, map(input_.limit));
  }

  const Input& input_;
  const Snake::Offer& offer_;
  std::vector<Point> corners_;
  Point last_heading_{1, 0};
};

}  // namespace

void Snake::reshape(const Input& input, const Offer& offer) {
  const Reshaper reshaper(input, offer);
  if (reshaper.close_all_gaps() || reshaper.cut_a_loop() || reshaper.rescale()) return;
  reshaper.close_a_gap();
}

}  // namespace crosscheck::snake
