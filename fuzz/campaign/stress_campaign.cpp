#include "fuzz/campaign/stress_campaign.hpp"

#include <algorithm>

#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"
#include "fuzz/campaign/findings.hpp"
#include "fuzz/campaign/report.hpp"

namespace crosscheck {

StressCampaign::StressCampaign(Path dir, std::string program, HuntOptions options,
                               Words declared_fixed)
    : dir_(std::move(dir)),
      options_(std::move(options)),
      declared_fixed_(std::move(declared_fixed)) {
  std::tie(lock_, record_) = open_campaign(dir_);
  require_findings(record_, declared_fixed_);
  run_ = begin_run(options_.seed, options_.jobs);
  run_.program = std::move(program);
  id_ = new_id_for(run_);
  // A resumed run must not repeat the inputs of the last one.
  if (!record_.runs.empty())
    options_.seed = Random(options_.seed, "campaign", record_.runs.size()).next();
  record_.take_up_work(run_);
  if (record_.runs.empty()) record_.coverage = measure_coverage(record_, dir_, 0);
}

CheckReport StressCampaign::follow(Hunting& hunting) try {
  save();
  options_.on_progress = [&](const std::vector<SourceCount>& counts, double seconds) {
    count(hunting, counts, seconds);
    if (is_save_due(since_saved_, seconds)) save(&hunting);
  };
  CheckReport report = hunting.run(options_);
  if (report.verdict == Verdict::CE) {
    note_failure(run_.program + " does not compile");
    return report;
  }
  if (report.verdict == Verdict::AC && report.hunt.sources.front().has_all_passed())
    close_fixed(hunting);
  if (report.hunt.found) {
    // Later runs try the original, and only a pass on that can close the finding.
    std::optional<Finding> found = report.original ? report.original : report.hunt.found;
    if (report.original)
      found->detail += "\nA guess at the format shrinks the input to:\n" +
                       gist(report.hunt.found->input, 20, 1000);
    found->subject = run_.program;
    if (!found->reason.empty()) found->detail = found->reason + "\n" + found->detail;
    if (!found->doubt.empty())
      found->detail = "The input may be illegal: " + found->doubt + ".\n" + found->detail;
    found->verdict = report.verdict;
    FindingRecord& entry = record_.findings[found->key()];
    entry = {*found, false, entry.counts};
    ++entry.counts[id_];
  }
  for (const std::string& warning : warnings_in(report.notes)) run_.notes[warning] = 1;
  run_.is_unfinished = false;
  try {
    save(&hunting);
  } catch (const HarnessError& error) {
    // A full disk must not hide a counterexample.
    if (!report.hunt.found) throw;
    remark(std::string("crosscheck: ") + error.what());
  }
  return report;
} catch (const Interrupted&) {
  run_.is_unfinished = false;
  save(&hunting);
  say(headline(record_));
  throw;
}

void StressCampaign::note_failure(const std::string& text) {
  ++run_.notes["A run ended early: " + text + "."];
  save();
}

void StressCampaign::count(const Hunting& hunting, const std::vector<SourceCount>& counts,
                           double seconds) {
  TargetRecord target{hunting.problem(), {}};
  for (const SourceCount& source : counts) {
    target.counts.executions += source.tests + source.skipped;
    target.counts.valid += source.tests;
    target.counts.skipped += source.skipped;
    target.seconds += source.seconds;
  }
  run_.seconds = seconds;
  if (target.counts.valid > 0) run_.targets[target.problem] = target;
  // The other sources start only when the earlier counterexamples have passed.
  if (counts.front().has_all_passed() && target.counts.executions > counts.front().tests)
    close_fixed(hunting);
}

void StressCampaign::close_fixed(const Hunting& hunting) {
  if (std::exchange(has_passed_earlier_, true)) return;
  for (auto& [key, entry] : record_.findings) {
    const Finding& old = entry.finding;
    const auto is_its_input = [&](const EarlierCase& tried) {
      return tried.file.filename() == Path(old.file).filename();
    };
    if (entry.fixed || !is_outside_problem(old.problem)) continue;
    // Two folders may each have a solution of this name.
    const bool is_of_this_program =
        old.subject == run_.program &&
        (old.problem == hunting.problem() || old.problem.starts_with("stress-"));
    if (!is_of_this_program && !contains(declared_fixed_, key)) continue;
    const bool was_tried = is_of_this_program &&
                           (old.verdict != Verdict::WA || hunting.may_judge_outputs()) &&
                           std::ranges::any_of(hunting.earlier(), is_its_input);
    const char* doubt = !was_tried        ? "this run did not try its input"
                        : old.is_steady() ? ""
                                          : "it passes now, but it did not always fail before";
    review(key, entry, {false, doubt}, declared_fixed_);
  }
}

void StressCampaign::save(const Hunting* hunting) {
  if (hunting != nullptr && !run_.targets.empty()) {
    const InputCounts inputs = hunting->compared();
    FuzzCounts& counts = run_.targets.begin()->second.counts;
    counts.sampled = inputs.distinct;
    counts.facts.clear();
    for (const auto& [size, count] : inputs.sizes)
      counts.facts["bytes"][magnitude_of(static_cast<std::int64_t>(size))] += count;
    if (run_.is_sample_due()) run_.timeline.push_back({run_.seconds, run_.executions()});
  }
  record_.runs[id_] = run_;
  publish(record_, dir_);
  since_saved_ = {};
}

}  // namespace crosscheck
