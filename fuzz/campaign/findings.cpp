#include "fuzz/campaign/findings.hpp"

#include <algorithm>

#include "crosscheck/system/terminal.hpp"

namespace crosscheck {

FindingBook::FindingBook(CampaignRecord& record, Path dir, std::string run, Selection selection)
    : record_(record),
      dir_(std::move(dir)),
      run_(std::move(run)),
      selection_(std::move(selection)) {}

void FindingBook::retry(const Problems& problems) {
  for (auto& [key, entry] : record_.findings) {
    const Finding& old = entry.finding;
    const auto problem = std::ranges::find(problems, old.problem, &Problem::name);
    if (problem == problems.end()) continue;
    // A mutant in the solvers' place says nothing about whether a real solver was fixed.
    const bool is_real = !subjects_of(**problem, {"", {old.solver}}).empty();
    if (is_real && !selection_.mutant.empty()) continue;
    const Target target{*problem,
                        old.solver == reader_name ? Target::Kind::reader : Target::Kind::small};
    const Selection selection = is_real ? Selection{"", {family_of(old.solver)}} : selection_;
    const bool passes = examine(target, selection, old.input, 0).empty();
    if (passes != entry.fixed) say((passes ? "fixed: " : "open again: ") + printable(key));
    entry.fixed = passes;
  }
}

void FindingBook::consider(const Fuzzer& fuzzer, const Suspect& suspect) {
  const Target& target = fuzzer.plan().target;
  // Confirming a hang takes seconds, and a second one would teach nothing.
  for (auto& [key, entry] : record_.findings) {
    const Finding& known = entry.finding;
    if (suspect.timed_out && !entry.fixed && known.verdict == "TLE" &&
        known.problem == target.problem->name) {
      ++entry.counts[run_];
      return;
    }
  }
  const std::vector<Finding> found = examine(target, selection_, suspect.input, 0);
  if (found.empty() && !suspect.timed_out) enter(unconfirmed(fuzzer, suspect));
  for (const Finding& finding : found) {
    std::vector<Finding> shrunk;
    if (!is_open(finding.key())) {
      constexpr double seconds_to_shrink = 5;
      const bool is_real = !subjects_of(*target.problem, {"", {finding.solver}}).empty();
      const Selection selection = is_real ? Selection{"", {finding.solver}} : selection_;
      shrunk = examine(target, selection, suspect.input, seconds_to_shrink);
    }
    enter(shrunk.empty() ? finding : shrunk.front());
  }
}

bool FindingBook::is_open(const std::string& key) const {
  const auto entry = record_.findings.find(key);
  return entry != record_.findings.end() && !entry->second.fixed;
}

void FindingBook::enter(Finding finding) {
  const std::string key = finding.key();
  if (!is_open(key)) {
    save(finding, dir_);
    say(finding_text(finding));
    record_.findings[key].finding = std::move(finding);
    record_.findings[key].fixed = false;
  }
  ++record_.findings[key].counts[run_];
}

}  // namespace crosscheck
