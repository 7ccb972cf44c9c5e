#include "crosscheck/linked/isolated.hpp"

#include <unistd.h>

#include "crosscheck/engine/trial.hpp"
#include "crosscheck/linked/task.hpp"

namespace crosscheck {

Limits solver_limits(const Problem& problem) {
  constexpr int spare_mb = 384;
  return {4 * problem.time_limit, problem.memory_limit_mb, spare_mb};
}

void throw_died_outside_solvers(const Finding& seen) {
  throw HarnessError(
      "{}: a check stopped outside the solvers: it {}. A solver that writes out of bounds can also "
      "cause this.\n{}",
      seen.problem, seen.reason, seen.detail);
}

Isolated::Isolated(const Problem& problem, const Solvers& solvers, Limits limits,
                   const std::function<void(Comparison&)>& body)
    : problem_(problem), solvers_(solvers), limits_(limits), process_([&] {
        // A solver's debug prints must not reach a JSON document on stdout.
        const Descriptor null("/dev/null", O_WRONLY);
        dup2(null.number(), STDOUT_FILENO);
        dup2(errors_.number(), STDERR_FILENO);
        Comparison comparison(problem, solvers, *trace_);
        body(comparison);
        trace_->finished = true;
        return 0;
      }) {}

bool Isolated::wait(double seconds) {
  if (!process_.wait(seconds)) enforce_limits();
  const std::optional<int> status = process_.wait();
  status_ = status.value_or(0);
  return status.has_value();
}

void Isolated::stop() {
  stopped_ = !process_.wait();
  process_.kill();
}

void Isolated::enforce_limits() {
  if (const std::uint64_t calls = trace_->calls; calls != calls_seen_) {
    calls_seen_ = calls;
    watch_ = {};
  }
  constexpr double seconds_for_reference = 120;
  Limits limits = limits_;
  if (trace_->running < 0) limits.cpu_seconds = seconds_for_reference;
  const std::optional<Ending> breach = watch_.breach(usage_of(process_.id()), limits);
  if (!breach) return;
  limits_ = limits;
  ending_ = *breach;
  process_.kill();
}

Run Isolated::last_run() const {
  Run run = run_in(*trace_, solvers_);
  run.limits = limits_;
  // The other inputs are only there to leave state behind.
  if (trace_->warming_up) {
    run.compared.value().result = Compared::Result::right;
    return run;
  }
  run.ending = ending_;
  run.status = status_;
  if (trace_->finished) return run;
  run.compared.value().result = Compared::Result::unfinished;
  run.errors = errors_.tail(1 << 14);
  return run;
}

std::optional<Finding> Isolated::failure() const {
  if (stopped_) return std::nullopt;
  std::optional<Finding> seen = failure_of(task_of(problem_), {trace_->input.get()}, last_run());
  // A kill from outside says nothing about a solver.
  if (seen && ending_ == Ending::exited && was_killed(status_)) seen->failures = seen->runs = 0;
  return seen;
}

}  // namespace crosscheck
