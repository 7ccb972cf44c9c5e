#include <fmt/format.h>

#include "crosscheck/cli/commands.hpp"
#include "crosscheck/engine/corpus.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/system/terminal.hpp"
#include "fuzz/campaign/campaign.hpp"
#include "fuzz/campaign/report.hpp"

namespace crosscheck {
namespace {

int conclude(const CampaignRecord& record, const Options& options) {
  const bool is_clean = record.open_findings() == 0;
  say(table(target_rows(record)));
  for (const auto& [key, entry] : record.findings) {
    say(fmt::format("{} {}, on {}: {}", entry.fixed ? "fixed" : "open ", printable(key),
                    counted(entry.count(), "input"), how_to_replay(entry.finding)));
  }
  say(painted(is_clean ? Tone::good : Tone::bad, headline(record)) +
      " Report: " + printable(short_path(Path(options.dir) / "report.html")));
  if (options.json) emit(report_json(record));
  return is_clean ? exit_clean : exit_finding;
}

}  // namespace

int fuzz_command(const Options& options) {
  defer_stop_signals();
  const Selection selection{options.mutant};
  const CampaignOptions campaign{problems_with(options.problems(), selection),
                                 selection,
                                 options.seed,
                                 options.seconds_or(600),
                                 options.jobs,
                                 options.dir};
  return conclude(run_campaign(campaign), options);
}

int report_command(const Options& options) {
  defer_stop_signals();
  const CampaignRecord record =
      merge_campaigns({options.files.begin(), options.files.end()}, options.dir);
  const int code = conclude(record, options);
  if (code == exit_clean && record.executions() == 0)
    throw HarnessError("these campaigns checked nothing");
  return code;
}

int fold_command(const Options& options) {
  defer_stop_signals();
  if (options.into.empty() && !checkout()) {
    throw UsageError("an installed corpus is not ours to change: name a folder with --into");
  }
  for (const Problem* problem : options.problems()) {
    const Path corpus =
        options.into.empty() ? corpus_folder(*problem) : Path(options.into) / problem->name;
    const Folded folded = fold_campaign(options.dir, *problem, corpus);
    say(fmt::format("{}: added {} and {}", printable(short_path(corpus)),
                    counted(folded.findings, "finding"), counted(folded.inputs, "input")));
  }
  return exit_clean;
}

}  // namespace crosscheck
