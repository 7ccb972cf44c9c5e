#include "crosscheck/engine/isolated.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "crosscheck/system/terminal.hpp"
#include "crosscheck/system/usage.hpp"

namespace crosscheck {
namespace {

constexpr double seconds_for_reference = 120;

}  // namespace

double hang_seconds(const Problem& problem) { return 4 * problem.time_limit; }

void throw_died_outside_solvers(const Finding& suspicion) {
  throw HarnessError(fmt::format(
      "{}: a check stopped outside the solvers, with {}{}\n{}", suspicion.problem, suspicion.got,
      suspicion.solver.empty() ? "" : ". A solver that writes out of bounds can also cause this.",
      printable(suspicion.detail)));
}

Isolated::Isolated(const Problem& problem, const Subjects& subjects, double seconds_per_call,
                   const std::function<void(Comparison&)>& body)
    : problem_(problem), subjects_(subjects), seconds_per_call_(seconds_per_call), process_([&] {
        // A solver's debug prints must not reach a JSON document on stdout.
        const Descriptor null(open("/dev/null", O_WRONLY | O_CLOEXEC));
        dup2(null.number(), STDOUT_FILENO);
        dup2(errors_.number(), STDERR_FILENO);
        Comparison comparison(problem, subjects, *trace_);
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

// Corrupted memory can put any address into the trace, so only a known one is followed.
const char* Isolated::running() const {
  const char* name = trace_->running;
  const auto is_it = [&](const AnySolver* solver) { return solver->name.c_str() == name; };
  const bool known =
      name == reference_name || name == reader_name || std::ranges::any_of(subjects_, is_it);
  return known ? name : nullptr;
}

void Isolated::enforce_limits() {
  const Usage usage = usage_of(process_.id());
  if (const std::uint64_t calls = trace_->calls; calls != calls_seen_) {
    calls_seen_ = calls;
    cpu_at_last_call_ = usage.cpu_seconds;
    since_last_call_ = {};
  }
  const char* name = running();
  const bool in_solver = name != nullptr && name != reference_name;
  const double allowed = in_solver ? seconds_per_call_ : seconds_for_reference;
  const double used = usage.cpu_seconds - cpu_at_last_call_;
  // A busy machine stretches wall time, so that counts only against a call that sleeps.
  const bool asleep = since_last_call_.seconds() > 3 * allowed + 20 * used;
  const int most_mb = problem_.memory_limit_mb + spare_memory_mb;
  if (usage.resident_bytes >> 20 > most_mb) {
    verdict_ = "MLE";
    limit_passed_ = fmt::format("more than {} MB of memory", most_mb);
  } else if (used > allowed || asleep) {
    verdict_ = "TLE";
    limit_passed_ = fmt::format("no answer after {}", format_duration(allowed));
  }
  if (!limit_passed_.empty()) process_.kill();
}

std::optional<Finding> Isolated::finding() const {
  const Trace& trace = *trace_;
  if ((trace.finished && !trace.failed) || trace.warming_up) return std::nullopt;
  const std::string ending = limit_passed_.empty() ? describe_status(status_) : limit_passed_;
  const char* suspect = running();
  if (suspect == nullptr && trace.solver_has_run) suspect = subjects_.at(0)->name.c_str();
  Finding finding{problem_.name,
                  suspect != nullptr ? suspect : "",
                  verdict_,
                  trace.input.get(),
                  trace.expected.get(),
                  ending,
                  errors_.tail(1 << 14)};
  if (suspect == nullptr) throw_died_outside_solvers(finding);
  if (trace.finished) {
    finding.verdict = "WA";
    finding.got = trace.got.get();
    finding.detail = trace.detail.get();
    finding.answer_differs = trace.answer_differs;
  }
  return finding;
}

}  // namespace crosscheck
