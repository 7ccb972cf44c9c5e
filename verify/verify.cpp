#include "verify/verify.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <deque>
#include <map>

#include "crosscheck/engine/triage.hpp"
#include "crosscheck/linked/isolated.hpp"
#include "crosscheck/linked/solver_finding.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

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

bool is_about(const Finding& finding, const AnySolver& solver) {
  return finding.blame == Blame::subject && family_of(finding.subject) == family_of(solver.name);
}

// A failure that no new process repeated, or a crash that needs other inputs first. Another solver,
// or another input, may have corrupted the memory.
bool is_in_doubt(const CheckResult& result) {
  return std::ranges::any_of(result.findings, [](const Finding& finding) {
    return finding.blame == Blame::harness || (finding.failures == 1 && !finding.is_steady()) ||
           (finding.verdict == Verdict::RE && finding.mode.start == RunMode::Start::after_others);
  });
}

class Verification {
 public:
  explicit Verification(const VerifyOptions& options) : options_(options), schedule_(options.jobs) {
    report_.seed = options.seed;
    schedule_.seconds_to_shrink = 8;
    schedule_.still_wanted = [this](const auto& entry) { return still_wanted(entry); };
    schedule_.after = [this](const auto& entry, CheckResult result) {
      if (is_in_doubt(result)) return doubtful_.push_back({entry, std::move(result)});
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
      const Words names = mapped(solvers_of(*problem, options_.selection), &AnySolver::name);
      say(fmt::format("{}: {}", problem->name, fmt::join(names, ", ")));
      add(corpus_checks(*problem, options_.dir, report_.left_out));
    }
    for (const auto engine : {property_checks, tour_checks, fuzz_checks, exhaustive_checks}) {
      for (const Problem* problem : problems) add(engine(*problem, effort));
    }
    for (const Problem* problem : problems) {
      if (Target{problem, Target::Kind::small}.program()) continue;
      report_.left_out.push_back(fmt::format("{} fuzz: {}", problem->name, why_no_fuzzers));
    }
  }

  // A solver that has failed is not tried further, which lets the others be checked in full.
  std::optional<Selection> still_wanted(const Schedule::Entry& entry) const {
    if (options_.fail_fast && !report_.findings.empty()) return std::nullopt;
    const Problem& problem = *entry.check.problem;
    if (has_failed(problem, [](const Finding& one) { return one.blame == Blame::reference; }))
      return std::nullopt;
    Selection left{options_.selection.mutant};
    for (const AnySolver* solver : solvers_of(problem, options_.selection)) {
      if (!has_failed(problem, [&](const Finding& one) { return is_about(one, *solver); }))
        left.solvers.push_back(solver->name);
    }
    return left.solvers.empty() ? std::nullopt : std::optional(left);
  }

  bool has_failed(const Problem& problem, const std::function<bool(const Finding&)>& is_it) const {
    return std::ranges::any_of(report_.findings, [&](const Finding& finding) {
      return finding.problem == problem.name && is_it(finding);
    });
  }

  // Whether a solver that shared the process has since been found out.
  bool is_explained(const Finding& doubt, const Schedule::Entry& entry) const {
    const Problem& problem = *entry.check.problem;
    return std::ranges::any_of(solvers_of(problem, entry.selection), [&](const AnySolver* solver) {
      return has_failed(problem, [&](const Finding& one) {
        return is_about(one, *solver) && explains(one, doubt);
      });
    });
  }

  // A check in doubt runs again without the culprit. A doubt that nothing explains is a finding.
  void settle_doubts() {
    while (!doubtful_.empty()) {
      auto [entry, result] = std::move(doubtful_.front());
      doubtful_.pop_front();
      Finding& doubt = result.findings.back();
      if (is_explained(doubt, entry)) {
        schedule_.queue.push_back(entry);
      } else if (doubt.blame != Blame::harness) {
        doubt.detail += "\nSeen by the check '" + result.name + "'.";
        record(entry, std::move(result));
      } else if (stop_signal() == 0 && still_wanted(entry)) {
        throw_died_outside_solvers(doubt);
      }
      schedule_.run();
    }
  }

  void record(const Schedule::Entry& entry, CheckResult result) {
    const std::vector<Finding> found = std::exchange(result.findings, {});
    for (Finding finding : found) {
      const auto is_same = [&](const Finding& known) {
        return known.blame == finding.blame &&
               family_of(known.culprit()) == family_of(finding.culprit());
      };
      if (has_failed(*entry.check.problem, is_same)) continue;
      save(finding, findings_folder(options_.dir, finding.problem));
      result.findings.push_back(finding);
      report_.findings.push_back(finding);
    }
    if (contains(found, Blame::subject, &Finding::blame)) schedule_.queue.push_back(entry);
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
};

}  // namespace

VerifyReport verify(const VerifyOptions& options) { return Verification(options).run(); }

}  // namespace crosscheck
