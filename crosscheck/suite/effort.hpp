// How long each part of the job may go on. Work is estimated from bytes and steps, and not timed,
// so that a seed repeats a run. The clock only steps in where the estimates are far too low.
#pragma once

#include <atomic>

#include "crosscheck/mutation/syntax.hpp"
#include "crosscheck/system/clock.hpp"

namespace crosscheck::suite {

// In seconds of one core.
struct RunCost {
  double start, byte, step;
  // On a sample, if that is known.
  std::int64_t usual_steps = 0;

  double of(std::size_t bytes, std::int64_t steps = 0) const {
    return start + byte * static_cast<double>(bytes) + step * static_cast<double>(steps);
  }
};

inline RunCost cost_of(const Code& code) {
  using enum mutation::Dialect;
  const mutation::Dialect dialect = mutation::dialect_of(code).value_or(python);
  return dialect == java     ? RunCost{0.004, 1e-7, 1e-8}
         : dialect == python ? RunCost{0.003, 2e-7, 1.5e-7}
                             : RunCost{0.0005, 2e-8, 2e-9};
}

// A share of the job. Thread-safe.
class Effort {
 public:
  // For one of `groups`, which share the seconds. Its clock starts now.
  Effort(double seconds, int jobs, double groups)
      : whole_(std::make_shared<Whole>()),
        work_(seconds / groups * usable_share * std::pow(jobs, 0.85)),
        seconds_(seconds / groups),
        // A short run on a busy machine is still repeatable.
        slack_(std::max(0.0, 20 - seconds / 4) / groups) {}

  // What lies between two fractions of this.
  Effort part(double from, double to) const {
    Effort part = *this;
    part.spent_ = std::make_shared<std::atomic<std::int64_t>>(0);
    part.work_ = work_ * (to - from);
    part.begin_ = begin_ + seconds_ * from;
    part.seconds_ = seconds_ * (to - from);
    return part;
  }

  // In whole microseconds, whose sum does not depend on the order.
  void spend(double work) const { *spent_ += std::llround(work * 1e6); }
  double spent() const { return static_cast<double>(*spent_) / 1e6; }
  double work() const { return work_; }
  double seconds() const { return seconds_; }
  double slack() const { return slack_; }
  bool has_left() const { return spent() < work_ && !is_late(); }
  bool is_late() const {
    if (whole_->clock.seconds() - whole_->excused < begin_ + seconds_ + slack_) return false;
    return whole_->was_cut = true;
  }
  // So much time counts against no part.
  void excuse(double seconds) const { whole_->excused += std::max(seconds, 0.0); }
  // Whether the clock has ended any part.
  bool was_cut() const { return whole_->was_cut; }

 private:
  // The rest is the margin for a slower machine.
  static constexpr double usable_share = 0.6;

  struct Whole {
    Stopwatch clock;
    std::atomic<double> excused = 0;
    std::atomic<bool> was_cut = false;
  };

  std::shared_ptr<Whole> whole_;
  std::shared_ptr<std::atomic<std::int64_t>> spent_ =
      std::make_shared<std::atomic<std::int64_t>>(0);
  double work_;
  double begin_ = 0;
  double seconds_;
  double slack_;
};

}  // namespace crosscheck::suite
