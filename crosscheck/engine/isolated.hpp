// Runs comparisons in a forked process, so that a crash, a hang or runaway memory is a finding like
// any other.
#pragma once

#include "crosscheck/engine/comparison.hpp"
#include "crosscheck/engine/finding.hpp"
#include "crosscheck/system/clock.hpp"
#include "crosscheck/system/process.hpp"

namespace crosscheck {

// On top of the problem's limit, for the harness and a sanitizer.
inline constexpr int spare_memory_mb = 384;

// The CPU time after which one call to a solver counts as a hang.
double hang_seconds(const Problem& problem);

[[noreturn]] void throw_died_outside_solvers(const Finding& suspicion);

class Isolated {
 public:
  Isolated(const Problem& problem, const Subjects& subjects, double seconds_per_call,
           const std::function<void(Comparison&)>& body);

  // Whether it ends within `seconds`. Limits are enforced only during these calls.
  bool wait(double seconds);
  const Trace& trace() const { return *trace_; }

  // Once it has ended. A death outside the solvers and the reference is laid to the first subject,
  // which is only a suspicion. If no solver ran, it throws HarnessError.
  std::optional<Finding> finding() const;
  bool died_outside_solvers() const { return running() == nullptr; }

 private:
  const char* running() const;
  void enforce_limits();

  const Problem& problem_;
  Subjects subjects_;
  double seconds_per_call_;
  std::shared_ptr<Trace> trace_ = make_shared_trace();
  Descriptor errors_ = Descriptor::in_memory();
  Process process_;
  int status_ = 0;

  std::uint64_t calls_seen_ = 0;
  double cpu_at_last_call_ = 0;
  Stopwatch since_last_call_;
  std::string verdict_ = "RE";
  std::string limit_passed_;
};

}  // namespace crosscheck
