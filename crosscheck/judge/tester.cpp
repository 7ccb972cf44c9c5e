#include "crosscheck/judge/tester.hpp"

#include <sys/wait.h>

#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {
namespace {

bool did_not_start(const Run& run) {
  const int code = WIFEXITED(run.status) ? WEXITSTATUS(run.status) : 0;
  return (code == exit_not_started || code == exit_not_started - 1) && run.output.empty() &&
         !run.errors.empty();
}

}  // namespace

const Build& Tester::build_for(const Trial& trial) const {
  return trial.under_sanitizers && program_.sanitized ? *program_.sanitized : program_.plain;
}

bool Tester::is_warm(const Trial& trial) const {
  return build_for(trial).warm && !distrusted_.contains(trial.under_sanitizers) &&
         (trial.under_sanitizers || !trial.needs_fresh_process);
}

std::optional<Fault> Tester::run_on(Host& host, const Trial& trial, double time_scale) {
  Limits limits = program_.limits;
  limits.cpu_seconds *= time_scale * (trial.under_sanitizers ? 3 : 1);
  if (trial.under_sanitizers) limits.runtime_mb += limits.memory_mb + 512;
  const Run run = host.run(trial.input, limits, output_limit(trial.expected));
  if (program_.may_not_start && did_not_start(run)) {
    throw HarnessError("the program did not start: " + excerpt(trimmed(run.errors), 3));
  }
  if (!trial.under_sanitizers) return fault_of(run, trial.expected, limits);
  std::optional<Fault> fault = undefined_behaviour_in(run, program_.source_name);
  if (!fault && (run.status != 0 || run.end != Run::End::exited)) {
    notes_.insert(
        "Some runs under sanitizers did not finish, so undefined behaviour could hide there.");
  }
  return fault;
}

std::optional<Fault> Tester::suspect(const Trial& trial, double time_scale) {
  const bool warm = is_warm(trial);
  Host& host = hosts_
                   .try_emplace({trial.under_sanitizers, warm}, program_, build_for(trial),
                                warm ? Host::Kind::warm : Host::Kind::fresh)
                   .first->second;
  return run_on(host, trial, time_scale);
}

std::optional<Fault> Tester::confirm(const Trial& trial) {
  Host host(program_, build_for(trial), Host::Kind::fresh);
  std::optional<Fault> fault = run_on(host, trial, 1);
  opened_local_file_ = opened_local_file_ || host.opened_local_file();
  return fault;
}

void Tester::withdraw(const Trial& trial, const Fault& suspicion) {
  if (is_warm(trial)) {
    distrusted_.insert(trial.under_sanitizers);
    hosts_.erase({trial.under_sanitizers, true});
    notes_.insert(
        "It behaves differently in a warm host, so it got a process for each test, which is "
        "slower.");
  } else {
    notes_.insert("One run got " + suspicion.verdict + ", but not when it was repeated.");
  }
}

std::set<std::string> Tester::notes() const {
  std::set<std::string> notes = notes_;
  bool opened = opened_local_file_;
  for (const auto& [kind, host] : hosts_) opened = opened || host.opened_local_file();
  if (opened) {
    notes.insert(
        "It opens a local file, such as input.txt. Here that stood for stdin or stdout, but a "
        "judge would refuse it.");
  }
  return notes;
}

}  // namespace crosscheck
