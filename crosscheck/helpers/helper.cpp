#include "crosscheck/helpers/helper.hpp"

#include <fmt/format.h>

#include <atomic>

#include "crosscheck/engine/trial.hpp"
#include "crosscheck/run/idle_hosts.hpp"
#include "crosscheck/run/machine.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {

// Holds a helper's warm host to ordinary processes: at its first runs, and then by sample.
// Thread-safe.
class WarmAudit {
 public:
  bool trusts_host() const { return trusts_host_; }
  void distrust_host() { trusts_host_ = false; }

  // Whether a warm run that took so long is to be made again in an ordinary process.
  bool is_due_after(double seconds, bool is_decisive) {
    const double warm = warm_seconds_ += seconds;
    if (is_decisive && decisive_runs_++ < first_decisive_runs) return true;
    return audits_ == 0 || audit_seconds_ < (audits_ == 1 ? quick_seconds : share * warm);
  }

  void count(double seconds) {
    audit_seconds_ += seconds;
    ++audits_;
  }

 private:
  static constexpr double quick_seconds = 0.1;
  static constexpr long first_decisive_runs = 4;
  static constexpr double share = 0.03;

  std::atomic<bool> trusts_host_ = true;
  std::atomic<long> audits_ = 0;
  std::atomic<long> decisive_runs_ = 0;
  std::atomic<double> warm_seconds_ = 0;
  std::atomic<double> audit_seconds_ = 0;
};

using enum RunMode::Start;

HelperError::HelperError(Role role, std::string file, const std::string& what,
                         std::optional<std::string> input, std::string detail, Notes advice)
    : OracleError(fmt::format("the {} {} {}", name_of(role), on_one_line(file), what)),
      role(role),
      file(std::move(file)),
      complaint(what),
      input(std::move(input)),
      detail(std::move(detail)),
      advice(std::move(advice)) {}

std::string helper_error_text(const HelperError& error) {
  std::string text = error.what();
  if (error.input) text += fmt::format("\ninput:\n{}", trimmed(excerpt(*error.input, 30, 2000)));
  if (!trimmed(error.detail).empty()) text += "\n" + indented(gist(error.detail, 30, 4000));
  text = trimmed(text);
  for (const std::string& sentence : sentences_of(error.advice)) text += "\n" + sentence;
  return text;
}

bool HelperRun::hit_a_limit() const {
  const std::optional<Finding> failure = ok() ? std::nullopt : failure_of({}, {}, *this);
  return failure && (failure->verdict == Verdict::TLE || failure->verdict == Verdict::MLE);
}

std::string HelperRun::trouble() const {
  if (ok()) return "";
  const Finding failure = failure_of({}, {}, *this).value_or(Finding{});
  if (dialogue && dialogue->complaint && failure.verdict == Verdict::WA && !mode.sanitized)
    return "is rejected by the interactor";
  if (success == 0 || exit_code() != 0) return failure.reason;
  return fmt::format(
      "ends with exit code 0, but in a Kattis package it must exit with {} to accept", success);
}

Settings settings_for(Role role, Settings settings, double most_seconds) {
  settings.role = role;
  settings.time_limit = std::max(settings.time_limit, most_seconds);
  settings.memory_limit_mb = std::max({settings.memory_limit_mb, settings.limits.memory_mb, 1024});
  settings.limits.output_mb = 0;
  settings.limits.counts_stderr = false;
  return settings;
}

std::string identity_of(const Code& code) {
  return content_name(code.is_scripted ? code.name() : code.text());
}

void require_headers(const Code& code, const Program& program) {
  if (!code.boundary.empty() && !program.missing_header.empty())
    throw HarnessError("it needs " + program.missing_header + ", which is not installed");
}

struct Helper::Built {
  Built(const Code& code, const Settings& settings)
      : file(code.name()),
        role(settings.role),
        identity(identity_of(code)),
        program(prepare_code(code, folder.path(), settings)) {}
  ~Built() { end_idle_hosts(this); }

  std::string file;
  Role role;
  std::string identity;
  ScratchFolder folder;
  Program program;
  WarmAudit audit;
};

Helper::Helper(const Code& code, const Settings& settings, CallSetup setup)
    : setup_(std::move(setup)) {
  try {
    built_ = std::make_shared<Built>(code, settings);
    require_headers(code, program());
  } catch (const HarnessError& error) {
    throw CannotRun("the " + name_of(settings.role) + " " + on_one_line(code.name()), error.what());
  }
  if (const auto& errors = program().compile_error)
    blame("does not compile", std::nullopt, *errors, program().advice_on_build());
}

Helper Helper::called(CallSetup setup) const {
  Helper other = *this;
  other.setup_ = std::move(setup);
  return other;
}

const std::string& Helper::file() const { return built_->file; }
const std::string& Helper::identity() const { return built_->identity; }
const Program& Helper::program() const { return built_->program; }

RunMode Helper::quickest(bool sanitized) const {
  const RunMode hosted{warm, sanitized};
  return built_->audit.trusts_host() && program().command(hosted) != nullptr
             ? hosted
             : RunMode{fresh, sanitized};
}

HelperRun Helper::drive(const Drive& use, RunMode mode, double cpu_seconds) const {
  const HostKind kind{built_.get(),
                      joined(setup_.arguments, {setup_.talks ? "talks" : ""}, setup_.read_files,
                             setup_.written_files),
                      mode};
  std::unique_ptr<Host> host = take_idle_host(kind);
  if (!host) {
    Host::Plan plan = program().plan(mode);
    append(plan.command.words, setup_.arguments);
    plan.files = joined(setup_.read_files, setup_.written_files);
    plan.talks = plan.talks || setup_.talks;
    host = std::make_unique<Host>(plan);
  }
  Limits limits = program().limits_in(mode);
  limits.cpu_seconds = cpu_seconds;
  HelperRun run{use(*host, limits)};
  // A kill from outside says nothing about it.
  if (run.was_ended_from_outside()) run = {use(*host, limits)};
  throw_if_stopped();
  run.mode = mode;
  run.source_name = program().source_name;
  run.success = setup_.success;
  for (std::size_t i = 0; i < setup_.written_files.size(); ++i)
    run.written.push_back(host->file(setup_.read_files.size() + i));
  if (mode == RunMode{fresh} && !run.ok()) rule_out_machine(run);
  keep_idle_host(kind, std::move(host));
  return run;
}

HelperRun Helper::run(const Request& request, RunMode mode, double cpu_seconds) const {
  if (!request.more_arguments.empty() && !program().plain.warm_takes_more_arguments)
    mode.start = fresh;
  const auto once = [&](Host& host, const Limits& limits) {
    return host.run(request, limits, output_limit({}));
  };
  const Stopwatch running;
  HelperRun run = drive(once, mode, cpu_seconds);
  if (mode != RunMode{warm} || run.hit_a_limit() ||
      !built_->audit.is_due_after(running.seconds(), request.is_decisive))
    return run;
  return audited(run, once);
}

HelperRun Helper::audited(const HelperRun& quick, const Drive& once) const {
  const auto all_of = [](const HelperRun& run) {
    return std::tie(run.status, run.output, run.written);
  };
  const auto gist_of = [](const HelperRun& run) { return std::pair(run.ok(), run.output.empty()); };
  const Stopwatch auditing;
  const HelperRun ordinary = drive(once, {fresh}, most_seconds());
  const bool differs = !ordinary.hit_a_limit() && all_of(ordinary) != all_of(quick);
  // One with random numbers of its own differs from itself too.
  if (differs && (gist_of(ordinary) != gist_of(quick) ||
                  all_of(ordinary) == all_of(drive(once, {fresh}, most_seconds()))))
    built_->audit.distrust_host();
  built_->audit.count(auditing.seconds());
  return differs ? ordinary : quick;
}

HelperRun Helper::solve(const Case& test, RunMode mode, double cpu_seconds) const {
  if (!program().interactive_runner) return run({test.input}, mode, cpu_seconds);
  const auto talk = [&](Host& host, const Limits& limits) {
    return program().interactive_runner(host, test, limits, {});
  };
  return drive(talk, mode, cpu_seconds);
}

HelperRun Helper::fairly(RunMode first, const std::function<HelperRun(RunMode)>& run) const {
  HelperRun quick = run(first);
  // To miss a shorter limit than its own is nothing to blame it for.
  const bool was_hurried = quick.hit_a_limit() && quick.limits.cpu_seconds < most_seconds();
  if (quick.ok() || quick.mode.start == fresh || was_hurried) return quick;
  HelperRun ordinary = run({fresh});
  if (ordinary.ok()) built_->audit.distrust_host();
  return ordinary;
}

HelperRun Helper::run_fairly(const Request& request, double cpu_seconds) const {
  return fairly(quickest(), [&](RunMode mode) { return run(request, mode, cpu_seconds); });
}

HelperRun Helper::solve_fairly(const Case& test, double cpu_seconds) const {
  return fairly(test.needs_fresh_process ? RunMode{fresh} : quickest(),
                [&](RunMode mode) { return solve(test, mode, cpu_seconds); });
}

void Helper::blame(const std::string& what, std::optional<std::string> input,
                   const std::string& detail, Notes advice) const {
  throw HelperError(built_->role, file(), what, std::move(input), detail, std::move(advice));
}

}  // namespace crosscheck
