#include "crosscheck/stress/helper.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include "crosscheck/engine/judgement.hpp"
#include "crosscheck/judge/machine.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {

using enum Manner::Start;

HelperError::HelperError(Role role, std::string file, const std::string& what,
                         std::optional<std::string> input, std::string detail)
    : std::runtime_error(fmt::format("the {} {} {}", name_of(role), on_one_line(file), what)),
      role(role),
      file(std::move(file)),
      input(std::move(input)),
      detail(std::move(detail)) {}

std::optional<int> HelperRun::exit_code() const {
  return ending == Ending::exited && WIFEXITED(status) ? std::optional(WEXITSTATUS(status))
                                                       : std::nullopt;
}

bool HelperRun::ran_out_of_room() const {
  const std::optional<Finding> failure = ok() ? std::nullopt : failure_of({}, {}, *this);
  return failure && (failure->verdict == Verdict::TLE || failure->verdict == Verdict::MLE);
}

std::string HelperRun::trouble() const {
  return ok() ? "" : failure_of({}, {}, *this).value_or(Finding{}).reason;
}

Settings settings_for(Role role, Settings settings, double most_seconds) {
  settings.role = role;
  settings.time_limit = std::max(settings.time_limit, most_seconds);
  settings.memory_limit_mb = std::max(settings.memory_limit_mb, 1024);
  return settings;
}

Helper::Helper(std::string file, const Settings& settings, Words arguments, Words files)
    : file_(std::move(file)),
      role_(settings.role),
      arguments_(std::move(arguments)),
      files_(std::move(files)),
      identity_(content_name(read_file(file_, std::string::npos))),
      program_(prepare_file(file_, folder_.path(), settings)) {
  if (program_.compile_error) blame("does not compile", std::nullopt, *program_.compile_error);
}

Manner Helper::quickest(bool sanitized) const {
  const Manner hosted{warm, sanitized};
  return trusts_warm_host_ && program_.command(hosted) != nullptr ? hosted
                                                                  : Manner{fresh, sanitized};
}

std::unique_ptr<Host> Helper::borrow_host(Manner manner) {
  const std::scoped_lock lock(mutex_);
  if (auto idle = idle_hosts_.extract(manner)) return std::move(idle.mapped());
  Host::Plan plan = program_.plan(manner);
  plan.command.words = joined(plan.command.words, arguments_);
  plan.files = files_;
  return std::make_unique<Host>(plan);
}

HelperRun Helper::run(const Request& request, Manner manner, double cpu_seconds) {
  std::unique_ptr<Host> host = borrow_host(manner);
  Limits limits = program_.limits_in(manner);
  limits.cpu_seconds = cpu_seconds;
  HelperRun run{host->run(request, limits, output_limit({})), ""};
  // A host ends with the thread that started it, and a kill from outside says nothing either.
  if (run.was_ended_from_outside()) run = {host->run(request, limits, output_limit({})), ""};
  throw_if_stopped();
  run.manner = manner;
  run.source_name = program_.source_name;
  if (!files_.empty()) run.last_file = host->file(files_.size() - 1);
  if (manner == Manner{fresh}) rule_out_machine(run);
  const std::scoped_lock lock(mutex_);
  idle_hosts_.emplace(manner, std::move(host));
  return run;
}

HelperRun Helper::run_fairly(const Request& request, double cpu_seconds) {
  HelperRun quick = run(request, quickest(), cpu_seconds);
  if (quick.ok() || quick.manner.start == fresh || quick.ran_out_of_room()) return quick;
  HelperRun ordinary = run(request, {fresh}, cpu_seconds);
  if (ordinary.ok()) distrust_warm_host();
  return ordinary;
}

void Helper::blame(const std::string& what, std::optional<std::string> input,
                   const std::string& detail) const {
  throw HelperError(role_, file_, what, std::move(input), detail);
}

}  // namespace crosscheck
