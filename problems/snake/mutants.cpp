// One plain segment test with a switch for each planted fault. With none on, it is the control.
#include <algorithm>
#include <cstdlib>

#include "crosscheck/problem/faults.hpp"
#include "problems/snake/path.hpp"
#include "problems/snake/problem.hpp"

namespace crosscheck::snake {
namespace {

CROSSCHECK_FAULTS(collinear_wrong_end, head_on_at_origin, body_on_border, first_stored_hit,
                  final_run_ignores_body, exit_on_turn_cell, one_cell_run_on_other_axis,
                  infinity_too_small, no_turns, clock_in_32_bits, clock_in_32_unsigned_bits,
                  coordinates_in_16_bits, coordinates_in_floats, clock_in_a_float,
                  vector_tail_skipped, last_lane_skipped, forgets_old_segments, stale_bounding_box,
                  stale_between_calls, turn_1000_ignored, longest_run_clamped,
                  largest_board_too_small, prunes_recent_segments, prunes_touching_boxes,
                  reads_past_the_end, throws_at_the_origin, hangs_on_a_u_turn, segment_511_skipped,
                  segment_709_skipped, run_768_not_checked, levels_equal_in_8_bits,
                  levels_equal_in_16_bits);
using enum Fault;

struct Segment {
  Point from;
  Point to;
};

class Simulation {
 public:
  Simulation(const Input& input, Fault fault) : input_(input), fault_(fault) {
    if (has(reads_past_the_end) && input.turns.size() == 3) {
      [[maybe_unused]] const volatile int unused = input.turns.data()[3].steps;
    }
  }

  Outcome run() {
    thread_local std::vector<Segment> left_over;
    if (has(stale_between_calls)) body_ = std::exchange(left_over, {});
    std::int64_t second = 0;
    for (std::size_t i = 0;; ++i) {
      const bool is_final = i == input_.turns.size() || (has(turn_1000_ignored) && i == 999);
      const std::int64_t wall = to_wall(is_final);
      const std::int64_t steps = is_final ? wall : steps_of(input_.turns[i]);
      std::int64_t body = to_body(std::min(steps, wall));
      if (has(final_run_ignores_body) && is_final) body = never;
      if (has(body_on_border) && steps >= wall && body == wall - 1) body = never;
      if (body <= steps || wall <= steps) {
        if (has(stale_between_calls) && i > 1) left_over = {body_.back()};
        const bool late = has(exit_on_turn_cell) && !is_final && wall == steps && wall < body;
        return death(second + (late ? 1 : 0), std::min(body, wall), body < wall);
      }
      body_.push_back({head_, head_ + heading_ * steps});
      head_ = body_.back().to;
      heading_ = heading_.turned(input_.turns[i].side);
      second += steps;
    }
  }

 private:
  static constexpr std::int64_t never = INT64_MAX;

  bool has(Fault fault) const { return fault_ == fault; }

  std::int64_t steps_of(const Turn& turn) const {
    if (has(hangs_on_a_u_turn) && !body_.empty() && turn == input_.turns[body_.size() - 1]) {
      for (const volatile int steps = turn.steps; steps == 1;) {
      }
    }
    return has(longest_run_clamped) ? std::min(turn.steps, max_steps - 1) : turn.steps;
  }

  std::int64_t to_wall(bool is_final) const {
    const int limit = std::min(input_.limit, max_limit - (has(largest_board_too_small) ? 1 : 0));
    const std::int64_t steps = limit + 1 - head_.dot(heading_);
    if (has(no_turns) && input_.turns.empty()) return steps - 1;
    return has(infinity_too_small) && is_final ? std::min<std::int64_t>(steps, max_steps) : steps;
  }

  Point stored(Point point) const {
    const auto rounded = [](auto value) {
      return static_cast<std::int64_t>(static_cast<float>(value));
    };
    if (has(coordinates_in_floats)) return {rounded(point.x), rounded(point.y)};
    if (!has(coordinates_in_16_bits)) return point;
    return {static_cast<std::int16_t>(point.x), static_cast<std::int16_t>(point.y)};
  }

  bool skips(std::size_t index) const {
    const std::size_t count = body_.size();
    if (has(vector_tail_skipped)) return count > 16 && index >= count - count % 16;
    if (has(segment_511_skipped)) return index == 511;
    if (has(segment_709_skipped)) return index == 709;
    if (has(run_768_not_checked)) return count == 768;
    if (has(last_lane_skipped)) return index % 32 == 31;
    if (has(forgets_old_segments)) return index + 512 < count;
    if (has(stale_bounding_box)) return index >= 128 && index < 256 && count >= 256;
    return has(prunes_recent_segments) && index + 3 >= count;
  }

  std::int64_t to_segment(const Segment& segment, std::int64_t steps) const {
    const Point sideways = heading_.turned(Side::left);
    const Point from = stored(segment.from) - head_;
    const Point to = stored(segment.to) - head_;
    const auto [left, right] = std::minmax({from.dot(sideways), to.dot(sideways)});
    const auto [near, far] = std::minmax({from.dot(heading_), to.dot(heading_)});
    const int modulus = has(levels_equal_in_8_bits) ? 1 << 8 : 1 << 16;
    const bool seems_level = (has(levels_equal_in_8_bits) || has(levels_equal_in_16_bits)) &&
                             left == right && left % modulus == 0;
    if ((!seems_level && (left > 0 || right < 0)) || near < 1 || near > steps) return never;
    if (has(prunes_touching_boxes) && near == steps) return never;
    if (has(head_on_at_origin) && left == right) return never;
    if (has(one_cell_run_on_other_axis) && right - left == 1 && to.dot(sideways) != 0)
      return near + 1;
    return near;
  }

  std::int64_t to_body(std::int64_t steps) const {
    std::int64_t nearest = never;
    for (std::size_t i = 0; i < body_.size(); ++i) {
      const std::int64_t distance = skips(i) ? never : to_segment(body_[i], steps);
      if (distance == never) continue;
      if (has(first_stored_hit)) return distance;
      const Point span = body_[i].to - body_[i].from;
      if (has(collinear_wrong_end) && span.dot(heading_) < 0) return distance - span.dot(heading_);
      nearest = std::min(nearest, distance);
    }
    return nearest;
  }

  Outcome death(std::int64_t second, std::int64_t steps, bool on_body) const {
    second += steps;
    if (has(clock_in_32_bits)) second = static_cast<std::int32_t>(second);
    if (has(clock_in_32_unsigned_bits)) second = static_cast<std::uint32_t>(second);
    if (has(clock_in_a_float)) second = static_cast<std::int64_t>(static_cast<float>(second));
    const Point cell = head_ + heading_ * steps;
    if (has(throws_at_the_origin) && cell == Point{}) throw std::out_of_range("no such segment");
    return {second, static_cast<int>(cell.x), static_cast<int>(cell.y),
            on_body ? Cause::body : Cause::wall};
  }

  const Input& input_;
  Fault fault_;
  std::vector<Segment> body_;
  Point head_;
  Point heading_{1, 0};
};

Snake::Solver with(const std::string& name, Fault fault) {
  return {name, [fault](const Input& input) { return Simulation(input, fault).run(); }};
}

}  // namespace

std::optional<Snake::Solver> Snake::control() { return with("control", none); }

std::vector<Snake::Solver> Snake::mutants() { return with_each_fault(fault_names, with); }

}  // namespace crosscheck::snake
