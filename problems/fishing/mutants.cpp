// One plain simulation with a switch for each planted fault. With none on, it is the control.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>

#include "crosscheck/problem/faults.hpp"
#include "problems/fishing/motion.hpp"
#include "problems/fishing/problem.hpp"

namespace crosscheck::fishing {
namespace {

CROSSCHECK_FAULTS(reflection_off_by_one, moved_twice, meets_unmoved_shark, three_on_a_cell,
                  period_of_wrong_axis, buffer_of_100_per_cell, direction_not_saved,
                  last_arrival_wins, speed_in_a_byte, phase_in_a_byte, size_in_a_byte,
                  index_in_a_byte, size_in_a_half_float, vector_tail_not_moved,
                  lone_tail_lane_dropped, stale_catch, stale_catch_between_calls,
                  row_100_not_fished, stride_of_99, size_10000_dropped, speed_1000_clamped,
                  shark_10000_dropped, prunes_passed_columns, stops_after_dry_spell,
                  reads_past_the_last_shark, writes_past_the_catches, aborts_on_a_pile,
                  hangs_on_a_full_lap, shark_4096_dropped, shark_7321_not_moved,
                  sizes_equal_in_8_bits, speeds_cached_by_8_bits, overruns_a_stack_array,
                  catches_not_cleared);
using enum Fault;

// Each of these takes the catches through an array on the stack. Its address is hidden, so that the
// optimizer keeps the fault.
[[gnu::noinline]] void pass_through_short_array(std::vector<int>& catches) {
  std::array<int, 8> room{};
  int* const volatile first = room.data();
  if (catches.size() == room.size() + 1) catches.back() += first[room.size()] % 2 + 2;
}

[[gnu::noinline]] void pass_through_uncleared_array(std::vector<int>& catches) {
  std::array<std::uint16_t, 40 * max_side> room;
  std::uint16_t* const volatile first = room.data();
  for (std::size_t column = 0; column < catches.size(); ++column) {
    if (catches[column] > 0) first[column] = catches[column];
    catches[column] = first[column];
  }
}

class Simulation {
 public:
  Simulation(const Input& input, Fault fault) : board_(input), fault_(fault) {
    std::map<int, int> speeds;
    for (const Shark& shark : input.sharks) {
      if (has(size_10000_dropped) && shark.size == largest_size) continue;
      if (has(shark_10000_dropped) && sharks_.size() == max_sharks - 1) continue;
      const std::ptrdiff_t index = &shark - input.sharks.data();
      if (has(shark_4096_dropped) && index == 4096) continue;
      Shark& added = sharks_.emplace_back(shark);
      if (has(shark_7321_not_moved) && index == 7321) added.speed = 0;
      if (has(speeds_cached_by_8_bits))
        added.speed = speeds.try_emplace(shark.speed % 256, shark.speed).first->second;
    }
    if (has(reads_past_the_last_shark) && input.sharks.size() == 3) {
      [[maybe_unused]] const volatile int unused = input.sharks.data()[3].row;
    }
  }

  Outcome run() {
    thread_local int left_over = 0;
    Outcome outcome;
    int dry_seconds = 0;
    for (int column = 1; column <= board_.columns; ++column) {
      const int caught = has(stops_after_dry_spell) && dry_seconds >= 30 ? 0 : fish(column);
      dry_seconds = caught == 0 ? dry_seconds + 1 : 0;
      outcome.catches.push_back(caught);
      if (has(stale_catch) && caught == 0 && column == 65) outcome.catches[64] = outcome.catches[0];
      if (has(stale_catch_between_calls) && caught == 0 && column == 1)
        outcome.catches[0] = left_over;
      move_all(column);
      eat();
    }
    left_over = outcome.catches.back();
    if (has(writes_past_the_catches) && sharks_.size() > 2) {
      // The answer stays right, and whatever runs next comes to harm.
      std::fill_n(outcome.catches.data() + outcome.catches.size(), 4 * max_side, 0);
    }
    if (has(overruns_a_stack_array)) pass_through_short_array(outcome.catches);
    if (has(catches_not_cleared)) pass_through_uncleared_array(outcome.catches);
    return outcome;
  }

 private:
  bool has(Fault fault) const { return fault_ == fault; }

  int cell_of(const Shark& shark) const {
    return shark.row * (has(stride_of_99) ? max_side - 1 : max_side) + shark.column;
  }

  int weight_of(const Shark& shark) const {
    if (has(size_in_a_byte)) return shark.size % 256;
    if (has(size_in_a_half_float) && shark.size > 2048) return shark.size & ~1;
    return has(last_arrival_wins) ? static_cast<int>(&shark - sharks_.data()) : shark.size;
  }

  int fish(int column) {
    std::size_t top = sharks_.size();
    for (std::size_t i = 0; i < sharks_.size(); ++i) {
      if (sharks_[i].column != column) continue;
      if (has(row_100_not_fished) && sharks_[i].row == max_side) continue;
      if (top == sharks_.size() || sharks_[i].row < sharks_[top].row) top = i;
    }
    if (top == sharks_.size()) return 0;
    const int size = sharks_[has(index_in_a_byte) ? top % 256 : top].size;
    sharks_.erase(sharks_.begin() + static_cast<std::ptrdiff_t>(top));
    return size;
  }

  int speed_of(const Shark& shark) const {
    if (has(speed_in_a_byte)) return shark.speed % 256;
    if (has(speed_1000_clamped)) return std::min(shark.speed, max_speed - 1);
    if (has(period_of_wrong_axis)) return shark.speed % (2 * (board_.columns - 1));
    if (has(hangs_on_a_full_lap)) {
      for (const volatile int speed = shark.speed; speed == period(board_, shark);) {
      }
    }
    return shark.speed;
  }

  void move(Shark& shark) const {
    const int lap = period(board_, shark);
    const bool vertical = swims_vertically(shark);
    const Direction forward = vertical ? Direction::down : Direction::right;
    int& coordinate = vertical ? shark.row : shark.column;
    int phase = shark.direction == forward ? coordinate - 1 : lap - coordinate + 1;
    phase += speed_of(shark) % lap;
    phase = (has(phase_in_a_byte) ? phase % 256 : phase) % lap;
    const bool returning = 2 * phase > lap;
    coordinate = (returning ? lap - phase : phase) + 1;
    if (has(reflection_off_by_one) && returning) ++coordinate;
    if (!has(direction_not_saved)) shark.direction = returning ? opposite(forward) : forward;
  }

  void move_all(int column) {
    if (has(prunes_passed_columns)) {
      std::erase_if(sharks_, [&](auto& s) { return swims_vertically(s) && s.column < column; });
    }
    if (has(lone_tail_lane_dropped) && sharks_.size() > 64 && sharks_.size() % 64 == 1) {
      sharks_.pop_back();
    }
    std::size_t count = sharks_.size();
    if (has(vector_tail_not_moved) && count > 32) count -= count % 32;
    for (std::size_t i = 0; i < count; ++i) {
      const int from = cell_of(sharks_[i]);
      move(sharks_[i]);
      if (has(moved_twice) && cell_of(sharks_[i]) > from) move(sharks_[i]);
      if (has(meets_unmoved_shark)) eat_unmoved(i);
    }
  }

  void eat_unmoved(std::size_t mover) {
    for (std::size_t i = mover + 1; i < sharks_.size(); ++i) {
      if (cell_of(sharks_[i]) != cell_of(sharks_[mover])) continue;
      (sharks_[i].size < sharks_[mover].size ? sharks_[i] : sharks_[mover]).size = 0;
    }
  }

  void eat() {
    struct Crowd {
      Shark* holder;
      int arrivals;
    };
    std::map<int, Crowd> crowds;
    for (Shark& shark : sharks_) {
      auto& [holder, arrivals] = crowds.try_emplace(cell_of(shark), Crowd{&shark, 0}).first->second;
      ++arrivals;
      if (arrivals == 1 || (has(three_on_a_cell) && arrivals == 3)) continue;
      if (has(sizes_equal_in_8_bits) && (shark.size - holder->size) % 256 == 0) continue;
      if (has(aborts_on_a_pile) && arrivals == 3) std::abort();
      const bool overflows = has(buffer_of_100_per_cell) && arrivals > 100;
      const bool wins = !overflows && weight_of(shark) > weight_of(*holder);
      (wins ? std::exchange(holder, &shark) : &shark)->size = 0;
    }
    std::erase_if(sharks_, [](const Shark& shark) { return shark.size == 0; });
  }

  const Input& board_;
  Fault fault_;
  std::vector<Shark> sharks_;
};

Fishing::Solver with(const std::string& name, Fault fault) {
  return {name, [fault](const Input& input) { return Simulation(input, fault).run(); }};
}

}  // namespace

std::optional<Fishing::Solver> Fishing::control() { return with("control", none); }

std::vector<Fishing::Solver> Fishing::mutants() { return with_each_fault(fault_names, with); }

}  // namespace crosscheck::fishing
