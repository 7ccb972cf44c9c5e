#include <fmt/format.h>

#include "crosscheck/linked/solver_finding.hpp"
#include "crosscheck/report/charts.hpp"
#include "crosscheck/report/markup.hpp"
#include "crosscheck/text/strings.hpp"
#include "fuzz/campaign/report.hpp"

namespace crosscheck {
namespace {

std::string finding_section(const FindingRecord& entry) {
  const Finding& finding = entry.finding;
  std::string facts = element("pre", counterexample_text(finding));
  if (!finding.detail.empty()) facts += element("pre", excerpt(finding.detail, 30));
  if (!finding.is_steady()) facts += element("p", how_often(finding).sentence());
  facts += element("pre", how_to_try_again(finding));
  const std::optional<Story> story = story_of(finding);
  return element("h3", fmt::format("{}{} {} {}, on {}", entry.fixed ? "Fixed: " : "",
                                   name_of(finding.verdict), finding.problem, finding.culprit(),
                                   counted(entry.count(), "confirmed input"))) +
         in_columns("<div>" + facts + "</div>" + (story ? story_figure(*story) : ""));
}

std::string runs_section(const CampaignRecord& record) {
  Rows rows{{"started", "under test", "crosscheck's build and CPU", "seed", "jobs", "time",
             "executions"}};
  for (const auto& [id, run] : record.runs) {
    const std::string linked = run.mutant.empty() ? "the solvers" : "mutant " + run.mutant;
    rows.push_back({run.started, run.program.empty() ? linked : run.program, run.build.text(),
                    std::to_string(run.seed), std::to_string(run.jobs),
                    format_duration(run.seconds), with_commas(run.executions())});
  }
  return element("h2", "What ran") + html_table(target_rows(record)) + html_table(rows, 3) +
         paragraphs(joined(who_judged(record), notes_of(record)));
}

// Runs are laid end to end, whether they were resumed or ran on other machines.
std::string charts_section(const CampaignRecord& record) {
  Series executions{"", {{0, 0}}};
  Series edges{"", {{0, 0}}};
  Series memory;
  double seconds_before = 0;
  double executions_before = 0;
  for (const auto& [id, run] : record.runs) {
    for (const Snapshot& sample : run.timeline) {
      const double at = (seconds_before + sample.seconds) / 60;
      executions.points.emplace_back(at,
                                     executions_before + static_cast<double>(sample.executions));
      edges.points.emplace_back(at, std::max<double>(edges.points.back().second, sample.edges));
      if (sample.resident_mb > 0) memory.points.emplace_back(at, sample.resident_mb);
    }
    seconds_before += run.seconds;
    executions_before += static_cast<double>(run.executions());
  }
  const Axis minutes{[](double value) { return fmt::format("{:g} min", value); }};
  std::string charts = line_chart("Executions", {executions}, minutes, {short_count});
  // Only fuzzers count edges.
  if (edges.points.back().second > 0) {
    charts += line_chart("Edges covered, summed over targets", {edges}, minutes, {short_count}) +
              line_chart("Memory of the largest worker, MB", {memory}, minutes, {short_count});
  }
  return element("h2", "Over time") + in_columns(charts);
}

std::string coverage_section(const Coverage& coverage) {
  std::string html = element("h2", "Coverage") + element("p", coverage.note);
  if (coverage.files.empty()) return html;
  Rows rows{{"file", "lines", "branches"}};
  std::string not_reached;
  for (const FileCoverage& file : coverage.files) {
    rows.push_back({file.file, fmt::format("{} of {}", file.lines_reached, file.lines),
                    fmt::format("{} of {}", file.branches_reached, file.branches)});
    for (const std::string& place : file.not_reached) not_reached += file.file + ":" + place + "\n";
  }
  return html + html_table(rows) + element("h3", "Not reached") +
         element("pre", not_reached.empty() ? "Nothing." : not_reached);
}

std::string depth_section(const CampaignRecord& record) {
  // Large inputs are sampled at another rate, and would vanish among the small ones.
  std::map<std::string, FuzzCounts> problems;
  for (const auto& [name, target] : target_totals(record))
    problems[name == target.problem + "-large" ? name : target.problem] += target.counts;
  std::string html;
  for (const auto& [problem, counts] : problems) {
    std::string charts;
    for (const auto& [topic, values] : counts.facts) {
      charts += bar_chart(topic, values);
    }
    if (charts.empty()) continue;
    html += element(
        "h3", fmt::format("{}, in a sample of {}", problem, counted(counts.sampled, "input")));
    html += in_columns(charts);
  }
  return html.empty() ? "" : element("h2", "How deep the inputs went") + html;
}

}  // namespace

std::string report_page(const CampaignRecord& record) {
  const bool is_clean = record.open_findings() == 0 && why_no_pass(record).empty();
  Opening opening{is_clean, headline(record), tested_in(record), {}, builds_of(record)};
  for (const auto& [id, run] : record.runs) add_once(opening.seeds, run.seed);
  std::string html;
  if (!record.findings.empty()) html += element("h2", "Findings");
  for (const bool fixed : {false, true}) {
    for (const auto& [key, entry] : record.findings) {
      if (entry.fixed == fixed) html += finding_section(entry);
    }
  }
  return page("crosscheck campaign", opening,
              html + runs_section(record) + charts_section(record) +
                  coverage_section(record.coverage) + depth_section(record));
}

}  // namespace crosscheck
