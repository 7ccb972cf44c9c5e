#include "fuzz/campaign/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "crosscheck/linked/solver_finding.hpp"
#include "crosscheck/stress/earlier.hpp"
#include "crosscheck/system/json.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {

std::string report_json(const CampaignRecord& record) {
  Json json{{"format", format_version},
            {"executions", record.executions()},
            {"seconds", record.seconds()},
            {"runs", record.runs.size()},
            {"findings", Json::array()},
            {"targets", Json::array()},
            {"coverage", record.coverage.files},
            {"notes", notes_of(record)},
            {"unfinished_runs", record.unfinished_runs()},
            {"tested", tested_in(record)},
            {"builds", builds_of(record)}};
  for (const auto& [key, entry] : record.findings) {
    Json finding = entry.finding;
    finding.update({{"count", entry.count()}, {"fixed", entry.fixed}});
    json["findings"].push_back(finding);
  }
  for (const auto& [name, target] : target_totals(record)) {
    json["targets"].push_back({{"name", name},
                               {"executions", target.counts.executions},
                               {"valid", target.counts.valid},
                               {"seconds", target.seconds},
                               {"edges", target.edges},
                               {"peak_mb", target.peak_mb}});
    if (target.counts.by_plain_solver > 0)
      json["targets"].back()["by_plain_solver"] = target.counts.by_plain_solver;
  }

  return json_text(json);
}

std::string headline(const CampaignRecord& record) {
  const std::size_t open = record.open_findings();
  const std::size_t fixed = record.findings.size() - open;
  if (record.executions() == 0 && open == 0) return "Nothing has been checked yet.";
  const std::string doubt = open == 0 ? why_no_pass(record) : "";
  return fmt::format(
      "{} in {} over {}{}{}.",
      open == 0 ? (fixed == 0 ? "No findings" : "No open findings") : counted(open, "finding"),
      counted(record.executions(), "execution"), format_duration(record.seconds()),
      fixed == 0 ? "" : fmt::format("; {} fixed", fixed), doubt.empty() ? "" : ", but " + doubt);
}

Words unchecked_problems(const std::map<std::string, TargetRecord>& targets) {
  std::map<std::string, std::uint64_t> compared;
  for (const auto& [name, target] : targets)
    compared[target.problem] += target.is_for_reader(name) ? 0 : target.counts.valid;
  Words problems;
  for (const auto& [problem, count] : compared) {
    if (count == 0) problems.push_back(problem);
  }
  return problems;
}

std::string why_no_pass(const CampaignRecord& record) {
  if (record.executions() == 0) return "nothing was checked";
  if (const auto problems = unchecked_problems(target_totals(record)); !problems.empty())
    return fmt::format("no valid input of {} was checked", fmt::join(problems, " or "));
  const std::size_t unfinished = record.unfinished_runs();
  return unfinished == 0 ? "" : counted(unfinished, "run") + " did not reach the end";
}

std::string how_to_try_again(const Finding& finding) {
  if (!is_outside_problem(finding.problem) || finding.file.empty()) return how_to_replay(finding);
  return shown_path(finding.file) + ", which the next run with this --dir tries first";
}

Words notes_of(const CampaignRecord& record) {
  std::map<std::string, int> totals;
  for (const auto& [id, run] : record.runs) {
    for (const auto& [note, count] : run.notes) totals[note] += count;
  }
  return mapped(totals, [](const auto& total) {
    const auto& [note, count] = total;
    return count == 1 ? note : fmt::format("{} ({} times)", note, with_commas(count));
  });
}

Words tested_in(const CampaignRecord& record) {
  Words names;
  for (const auto& [id, run] : record.runs) {
    if (!run.program.empty()) {
      add_once(names, run.program);
      continue;
    }
    for (const auto& [name, target] : run.targets)
      add_once(names, (run.mutant.empty() ? "the solvers" : "the mutant " + run.mutant) + " of " +
                          target.problem);
  }
  return names;
}

std::vector<Provenance> builds_of(const CampaignRecord& record) {
  std::vector<Provenance> builds;
  for (const auto& [id, run] : record.runs) add_once(builds, run.build);
  return builds;
}

Words who_judged(const CampaignRecord& record) {
  Words sentences;
  for (const auto& [name, target] : target_totals(record)) {
    const FuzzCounts& counts = target.counts;
    if (counts.by_plain_solver == 0) continue;
    sentences.push_back(fmt::format(
        "{}: the reference judged {} of {}, and a plain solver the rest.", name,
        with_commas(counts.valid - counts.by_plain_solver), counted(counts.valid, "input")));
  }
  return sentences;
}

std::map<std::string, TargetRecord> target_totals(const CampaignRecord& record) {
  std::map<std::string, TargetRecord> totals;
  for (const auto& [id, run] : record.runs) {
    for (const auto& [name, target] : run.targets) totals[name] += target;
  }
  return totals;
}

Rows target_rows(const CampaignRecord& record) {
  Rows rows{{"target", "executions", "a second", "valid", "unfinished", "core time", "edges",
             "peak memory"}};
  for (const auto& [name, target] : target_totals(record)) {
    const auto executions = static_cast<double>(target.counts.executions);
    rows.push_back(
        {name, with_commas(target.counts.executions),
         with_commas(static_cast<std::uint64_t>(executions / std::max(target.seconds, 1e-3))),
         fmt::format("{:.1f}%",
                     100 * static_cast<double>(target.counts.valid) / std::max(executions, 1.0)),
         with_commas(target.counts.skipped), format_duration(target.seconds),
         // Only a fuzzer measures these.
         target.edges > 0 ? with_commas(target.edges) : "-",
         target.peak_mb > 0 ? fmt::format("{} MB", target.peak_mb) : "-"});
  }
  return rows;
}

void publish(const CampaignRecord& record, const Path& dir) {
  save_campaign(record, dir);
  write_file(dir / "report.json", report_json(record));
  write_file(dir / "report.html", report_page(record));
}

}  // namespace crosscheck
