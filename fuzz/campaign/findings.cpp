#include "fuzz/campaign/findings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "crosscheck/linked/solver_finding.hpp"
#include "crosscheck/linked/task.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/process.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"
#include "fuzz/examine.hpp"

namespace crosscheck {
namespace {

bool is_of_real_solver(const Finding& finding, const Problem& problem) {
  return finding.blame == Blame::subject && !solvers_of(problem, {"", {finding.subject}}).empty();
}

// Why it would prove nothing if the finding's input passed, or else nothing.
std::string why_a_pass_proves_nothing(const Finding& finding, const Problem& problem) {
  if (!finding.is_steady() || finding.failures == 1)
    return "it passes now, but it did not always fail before";
  if (finding.verdict == Verdict::WA && finding.blame == Blame::subject &&
      !problem.reference(problem.parse(finding.input))) {
    return "the reference cannot finish its input";
  }
  return "";
}

}  // namespace

void review(const std::string& key, FindingRecord& entry, const Retried& retried,
            const Words& declared_fixed) {
  const bool is_vouched_for = entry.fixed || contains(declared_fixed, key);
  const bool fixed = !retried.fails && (retried.doubt.empty() || is_vouched_for);
  if (fixed != entry.fixed) say((fixed ? "fixed: " : "open again: ") + on_one_line(key));
  if (!fixed && !retried.fails) {
    say(fmt::format("still open: {}, since {}. To close it, add {}", on_one_line(key),
                    retried.doubt, pasteable({"--fixed", key})));
  }
  entry.fixed = fixed;
}

void FindingBook::retry(const Problems& problems, const Words& declared_fixed) {
  for (auto& [key, entry] : record_.findings) {
    const auto problem = std::ranges::find(problems, entry.finding.problem, &Problem::name);
    if (problem == problems.end()) continue;
    // A mutant in the solvers' place says nothing about whether a real solver was fixed.
    if (is_of_real_solver(entry.finding, **problem) && !selection_.mutant.empty()) continue;
    const Retried retried = try_again(entry, **problem);
    // A try that was cut short looks like a pass.
    if (stop_signal() != 0) return;
    review(key, entry, retried, declared_fixed);
  }
}

Retried FindingBook::try_again(FindingRecord& entry, const Problem& problem) const {
  Finding& old = entry.finding;
  const bool is_raw = old.blame == Blame::reader;
  const std::string complaint =
      is_raw ? "" : parser_of(problem).complaint(old.input, short_path(old.file));
  if (!complaint.empty()) return {false, "its input is no longer valid (" + complaint + ")"};
  const Selection selection =
      is_of_real_solver(old, problem) ? Selection{"", {family_of(old.subject)}} : selection_;
  const std::vector<Finding> found = examine(
      problem, selection, suspicion(problem, old.input, is_raw), {0, entry.fixed ? 0.1 : 1});
  if (found.empty()) return {false, why_a_pass_proves_nothing(old, problem)};
  if (!found.front().is_steady()) {
    old.failures += found.front().failures;
    old.runs += found.front().runs;
  }
  return {true, ""};
}

bool FindingBook::count_as_known_hang(const Finding& seen) {
  for (auto& [key, entry] : record_.findings) {
    const Finding& known = entry.finding;
    if (seen.verdict == Verdict::TLE && !entry.fixed && known.verdict == Verdict::TLE &&
        known.problem == seen.problem) {
      ++entry.counts[run_];
      return true;
    }
  }
  return false;
}

std::set<std::string> FindingBook::open_keys() const {
  std::set<std::string> keys;
  for (const auto& [key, entry] : record_.findings) {
    if (!entry.fixed) keys.insert(key);
  }
  return keys;
}

void FindingBook::enter(Finding finding) {
  const std::string key = finding.key();
  if (!open_keys().contains(key)) {
    save(finding, findings_folder(dir_, finding.problem));
    say(finding_text(finding));
    record_.findings[key].finding = std::move(finding);
    record_.findings[key].fixed = false;
  }
  ++record_.findings[key].counts[run_];
}

}  // namespace crosscheck
