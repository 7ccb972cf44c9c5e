// Runs comparisons in a forked process, so that a crash, a hang or runaway memory is a finding like
// any other.
#pragma once

#include "crosscheck/engine/finding.hpp"
#include "crosscheck/engine/pool.hpp"
#include "crosscheck/linked/comparison.hpp"
#include "crosscheck/system/process.hpp"

namespace crosscheck {

// For one call to a solver. The time is loose enough that only a hang passes it, and the memory has
// room for the harness and a sanitizer.
Limits solver_limits(const Problem& problem);

[[noreturn]] void throw_died_outside_solvers(const Finding& seen);

class Isolated final : public Job {
 public:
  Isolated(const Problem& problem, const Solvers& solvers, Limits limits,
           const std::function<void(Comparison&)>& body);

  // Limits are enforced only during these calls.
  bool wait(double seconds) override;
  void stop() override;
  const Trace& trace() const { return *trace_; }

  // The rest is for when it has ended.
  Run last_run() const;
  std::optional<Finding> failure() const;

 private:
  void enforce_limits();

  const Problem& problem_;
  Solvers solvers_;
  Limits limits_;
  std::shared_ptr<Trace> trace_ = make_shared_trace();
  Descriptor errors_ = Descriptor::in_memory();
  Process process_;
  int status_ = 0;
  bool stopped_ = false;

  std::uint64_t calls_seen_ = 0;
  Watch watch_;
  Ending ending_ = Ending::exited;
};

}  // namespace crosscheck
