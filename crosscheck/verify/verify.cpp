#include "crosscheck/verify/verify.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <deque>
#include <set>

#include "crosscheck/engine/isolated.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/verify/schedule.hpp"

namespace crosscheck {
namespace {

std::string result_line(const CheckResult& result) {
  const bool failed = !result.findings.empty();
  const std::string mark = failed             ? painted(Tone::bad, "FAIL")
                           : result.cases > 0 ? painted(Tone::good, "ok  ")
                                              : "none";
  std::string line =
      fmt::format("{} {:<8} {:<10} {:<52} {:>10} cases {:>5.1f} s", mark, result.problem,
                  result.engine, result.name, with_commas(result.cases), result.seconds);
  if (result.skipped > 0) {
    line +=
        fmt::format(", and {} that the reference could not finish", with_commas(result.skipped));
  }
  return result.cut_short ? line + ", stopped at its time limit" : line;
}

class Verification {
 public:
  explicit Verification(const VerifyOptions& options) : options_(options) {
    report_.seed = options.seed;
    schedule_.jobs = options.jobs;
    schedule_.seconds_to_shrink = 8;
    schedule_.wanted = [this](Schedule::Entry& entry) { return narrow(entry); };
    schedule_.after = [this](const auto& entry, CheckResult result) {
      record(entry, std::move(result));
    };
  }

  VerifyReport run() {
    plan();
    schedule_.run();
    settle_doubts();
    if (report_.findings.empty() && stop_signal() == 0) require_cases();
    return report_;
  }

 private:
  // The engines that find most faults soonest go first.
  void plan() {
    const Problems problems = problems_with(options_.problems, options_.selection);
    const double share =
        static_cast<double>(problems_named("").size()) / static_cast<double>(problems.size());
    const bool is_default = options_.seconds == 0;
    const Effort effort{options_.seed,
                        is_default ? 1 : options_.seconds * share / default_verify_seconds};
    const auto add = [&](const std::vector<Check>& checks) {
      for (const Check& check : checks) {
        if (check.needs_real_solvers && !options_.selection.mutant.empty()) continue;
        schedule_.queue.push_back({check, options_.selection});
      }
    };
    for (const Problem* problem : problems) {
      std::vector<std::string> names;
      for (const AnySolver* one : subjects_of(*problem, options_.selection))
        names.push_back(one->name);
      say(fmt::format("{}: {}", problem->name, fmt::join(names, ", ")));
      add(corpus_checks(*problem, options_.dir, effort));
    }
    for (const auto engine : {property_checks, fuzz_checks, exhaustive_checks}) {
      for (const Problem* problem : problems) add(engine(*problem, effort));
    }
    for (const Problem* problem : problems) {
      if (Target{problem, Target::Kind::small}.program()) continue;
      report_.left_out.push_back(fmt::format("{} fuzz: {}", problem->name, why_no_fuzzers));
    }
  }

  // A solver that has failed is not tried further, which lets the others be checked in full.
  bool narrow(Schedule::Entry& entry) const {
    if (options_.fail_fast && !report_.findings.empty()) return false;
    const Problem& problem = *entry.check.problem;
    if (has_failed(problem, reference_name)) return false;
    std::vector<std::string> left;
    for (const AnySolver* one : subjects_of(problem, options_.selection)) {
      if (!has_failed(problem, one->name)) left.push_back(one->name);
    }
    if (options_.selection.mutant.empty()) entry.selection.solvers = left;
    return !left.empty();
  }

  bool has_failed(const Problem& problem, const std::string& solver) const {
    return failed_.contains({problem.name, family_of(solver)});
  }

  // The other checks may since have found the real culprit, so a check in doubt runs again without
  // it. A doubt that nothing explains is reported as it stands.
  void settle_doubts() {
    while (!doubtful_.empty() && stop_signal() == 0) {
      auto [entry, result] = std::move(doubtful_.front());
      doubtful_.pop_front();
      const std::vector<std::string> tried = entry.selection.solvers;
      if (!narrow(entry)) continue;
      const Doubt doubt = std::exchange(result.doubt, {}).value();
      if (entry.selection.solvers != tried) {
        schedule_.queue.push_back(entry);
      } else if (doubt.outside_solvers) {
        throw_died_outside_solvers(doubt.finding);
      } else {
        result.findings = {doubt.finding};
        result.findings[0].detail +=
            "\nSeen by the check '" + result.name +
            "'. The whole outcome is right in a new process, so the input is not shrunk.";
        record(entry, std::move(result));
      }
      schedule_.run();
    }
  }

  void record(const Schedule::Entry& entry, CheckResult result) {
    if (result.doubt) {
      doubtful_.emplace_back(entry, std::move(result));
      return;
    }
    const std::vector<Finding> found = std::exchange(result.findings, {});
    for (Finding finding : found) {
      if (!failed_.emplace(finding.problem, family_of(finding.solver)).second) continue;
      save(finding, options_.dir);
      result.findings.push_back(finding);
      report_.findings.push_back(finding);
    }
    const bool was_a_solver = std::ranges::any_of(found, [&](const Finding& finding) {
      return !subjects_of(*entry.check.problem, {"", {finding.solver}}).empty();
    });
    if (was_a_solver) schedule_.queue.push_back(entry);
    if (!found.empty() && result.findings.empty()) return;
    say(result_line(result));
    for (const Finding& finding : result.findings) say(finding_text(finding));
    report_.checks.push_back(std::move(result));
  }

  void require_cases() const {
    std::map<std::string, std::uint64_t> cases;
    for (const CheckResult& check : report_.checks) {
      cases["the " + check.engine + " engine of " + check.problem] += check.cases;
    }
    for (const auto& [engine, count] : cases) {
      if (count == 0) throw HarnessError(engine + " checked nothing, so this is not a pass");
    }
  }

  const VerifyOptions& options_;
  Schedule schedule_;
  VerifyReport report_;
  std::deque<std::pair<Schedule::Entry, CheckResult>> doubtful_;
  // Problem and family.
  std::set<std::pair<std::string, std::string>> failed_;
};

}  // namespace

VerifyReport verify(const VerifyOptions& options) { return Verification(options).run(); }

}  // namespace crosscheck
