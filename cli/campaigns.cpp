#include <fmt/format.h>

#include "cli/commands.hpp"
#include "crosscheck/engine/corpus.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"
#include "fuzz/campaign/campaign.hpp"
#include "fuzz/campaign/report.hpp"

namespace crosscheck {

int conclude_campaign(const CampaignRecord& record, const Path& dir, const Options& options) {
  const bool is_clean = record.open_findings() == 0;
  say(table(target_rows(record)));
  for (const std::string& name : tested_in(record)) say("tested: " + on_one_line(name));
  for (const std::string& sentence : who_judged(record)) say(sentence);
  for (const auto& [key, entry] : record.findings) {
    say(fmt::format("{} {}, on {}: {}", entry.fixed ? "fixed" : "open ", on_one_line(key),
                    counted(entry.count(), "input"), how_to_try_again(entry.finding)));
  }
  for (const std::string& note : notes_of(record)) say(note);
  say(painted(is_clean && why_no_pass(record).empty() ? Tone::good : Tone::bad, headline(record)) +
      " Report: " + shown_path(dir / "report.html"));
  if (options.json) emit(report_json(record));
  int code = exit_clean;
  for (const auto& [key, entry] : record.findings)
    code = graver(code, entry.fixed ? exit_clean : exit_code_of(entry.finding.verdict));
  return code;
}

int fuzz_command(const Options& options) {
  options.require_no_limits();
  const Selection selection{options.mutant};
  const CampaignOptions campaign{problems_with(options.problems(), selection),
                                 selection,
                                 options.seed,
                                 options.seconds_or(600),
                                 options.job_count(),
                                 options.dir,
                                 options.fixed};
  return conclude_campaign(run_campaign(campaign), options.dir, options);
}

int report_command(const Options& options) {
  const auto is_of_suite = [](const Path& dir) {
    return is_directory(dir / "suite") && !is_file(dir / "campaign.json");
  };
  if (std::ranges::any_of(options.files, is_of_suite)) return merge_suites(options);
  const CampaignRecord record =
      merge_campaigns({options.files.begin(), options.files.end()}, options.dir);
  const int code = conclude_campaign(record, options.dir, options);
  const std::string doubt = why_no_pass(record);
  if (code != exit_clean || doubt.empty()) return code;
  throw HarnessError(
      doubt + ", so this is not a pass. `fuzz` or `stress` with the same --dir resumes a campaign");
}

int fold_command(const Options& options) {
  if (options.into.empty() && !checkout()) {
    throw UsageError("an installed corpus is not ours to change: name a folder with --into");
  }
  for (const Problem* problem : options.problems()) {
    const Path corpus =
        options.into.empty() ? corpus_folder(problem->name) : Path(options.into) / problem->name;
    const Folded folded = fold_campaign(options.dir, *problem, corpus);
    for (const std::string& complaint : folded.left_out) remark("left out: " + complaint);
    say(fmt::format("{}: added {} and {}", shown_path(corpus), counted(folded.findings, "finding"),
                    counted(folded.inputs, "input")));
  }
  return exit_clean;
}

}  // namespace crosscheck
