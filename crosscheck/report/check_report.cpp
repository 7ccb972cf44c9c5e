#include "crosscheck/report/check_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "crosscheck/engine/finding_text.hpp"
#include "crosscheck/report/slow_report.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

std::string verdict_text(const CheckReport& report) {
  return painted(report.verdict == Verdict::AC ? Tone::good : Tone::bad, name_of(report.verdict));
}

double peak_mb(const CheckReport& report) {
  return static_cast<double>(report.hunt.peak.bytes) / (1 << 20);
}

std::string margin_text(const CheckReport& report) {
  const Peak& peak = report.hunt.peak;
  const Limits& limits = report.limits;
  return fmt::format(
      "slowest:  {} of {:g} s ({:.0f}%), on {}\nlargest:  {:.1f} MB of {} MB ({:.0f}%)\n",
      format_duration(peak.cpu_seconds), limits.cpu_seconds,
      100 * peak.cpu_seconds / limits.cpu_seconds, on_one_line(peak.slowest_case), peak_mb(report),
      limits.memory_mb, 100 * peak_mb(report) / limits.memory_mb);
}

std::string lines_text(const std::string& heading, const std::vector<UnreachedLine>& lines) {
  constexpr std::size_t most_shown = 10;
  if (lines.empty()) return "";
  std::string text = fmt::format("lines:    {} {}:\n", with_commas(lines.size()), heading);
  for (std::size_t i = 0; i < std::min(lines.size(), most_shown); ++i)
    text += fmt::format("{:>8}  {}\n", lines[i].number, on_one_line(excerpt(lines[i].text, 1, 90)));
  if (lines.size() > most_shown)
    text += fmt::format("          and {} more, which --json lists\n", lines.size() - most_shown);
  return text;
}

std::string coverage_text(const LineCoverage& coverage) {
  if (coverage.traced == 0) return "";
  const std::string traced = counted(coverage.traced, "traced input");
  const std::string text =
      lines_text("reached by none of " + traced, coverage.unreached) +
      lines_text("with a branch that ran for none of " + traced, coverage.partly_reached);
  return text.empty() ? fmt::format("lines:    all were reached, by {}\n", traced) : text;
}

}  // namespace

CROSSCHECK_JSON_FIELDS(SourceCount, name, tests, seconds, skipped)

std::string report_text(const Task& task, const CheckReport& report, const std::string& inputs) {
  const std::optional<Finding>& found = report.hunt.found;
  std::string text = fmt::format("{} {}", verdict_text(report), on_one_line(report.program));
  if (report.verdict != Verdict::CE) {
    const std::uint64_t tests = sum_of(report.hunt.sources, &SourceCount::tests);
    const double rate = static_cast<double>(tests) / std::max(report.hunt.seconds, 1e-3);
    text += fmt::format(
        ": {} {} ({} a second)",
        report.verdict == Verdict::DIFF ? "a failure only on inputs that may be illegal, in"
        : found                         ? "a counterexample after"
        : report.has_judged_outputs     ? "no counterexample in"
                                        : "no answer was compared; no crash or limit in",
        counted(tests, "test"),
        rate < 10 ? fmt::format("{:.1f}", rate) : with_commas(static_cast<std::uint64_t>(rate)));
  }
  text += "\n";
  if (found) {
    text += fmt::format("{}from:     {}\nshrink:   {}\n", counterexample_text(*found),
                        printable(found->origin), how_shrunk(*found, report.hunt.first_seen));
  }
  if (report.verdict == Verdict::DIFF) text += "in doubt: " + printable(found->doubt) + "\n";
  if (found && !found->file.empty())
    text += "saved:    " + shown_path(found->file) +
            (found->expected_is_answer && !found->dialogue ? ", and .out\n" : "\n");
  if (report.slowness) text += slowness_text(report);
  if (report.verdict == Verdict::AC)
    text += inputs + margin_text(report) + coverage_text(report.coverage);
  if (const std::uint64_t skipped = sum_of(report.hunt.sources, &SourceCount::skipped);
      skipped > 0) {
    text += fmt::format(
        "The reference gave no answer to {} more, which were judged on all but their answers.\n",
        with_commas(skipped));
  }
  for (const std::string& note : joined(remarks_in(report.notes), warnings_in(report.notes)))
    text += printable(note) + "\n";
  if (const auto story = found ? story_of(task, *found) : std::nullopt)
    text += "\n" + indented(story->text);
  return text + "\n";
}

Json report_json(const CheckReport& report) {
  const auto line_json = [](const UnreachedLine& line) {
    return Json{{"line", line.number}, {"text", line.text}};
  };
  const Finding found = report.hunt.found.value_or(report.slowest.value_or(Finding{}));
  Json json{{"program", report.program},
            {"verdict", name_of(report.verdict)},
            {"tests", sum_of(report.hunt.sources, &SourceCount::tests)},
            {"seconds", report.seconds},
            {"input", found.input},
            {"expected", found.expected},
            {"got", found.got},
            {"dialogue", found.dialogue.value_or("")},
            {"notes", remarks_in(report.notes)},
            {"file", found.file},
            {"origin", found.origin},
            {"validated", (report.hunt.found || report.slowest) && found.is_validated},
            {"rule", found.doubt},
            {"minimal", found.shrinking == Shrinking::finished},
            {"shrinking", report.hunt.found ? how_shrunk(found, report.hunt.first_seen) : ""},
            {"original", report.original ? report.original->file : ""},
            {"traced", report.coverage.traced},
            {"unreached", mapped(report.coverage.unreached, line_json)},
            {"partly_reached", mapped(report.coverage.partly_reached, line_json)},
            {"stages", report.hunt.sources},
            {"skipped", sum_of(report.hunt.sources, &SourceCount::skipped)},
            {"testing_seconds", report.hunt.seconds},
            {"failures", found.failures},
            {"runs", found.runs},
            {"warnings", warnings_in(report.notes)},
            {"slowest",
             {{"seconds", report.hunt.peak.cpu_seconds},
              {"limit", report.limits.cpu_seconds},
              {"case", report.hunt.peak.slowest_case}}},
            {"largest", {{"mb", peak_mb(report)}, {"limit", report.limits.memory_mb}}}};
  if (report.slowness) json.update(slowness_json(*report.slowness));
  if (!report.inputs) return json;
  if (report.hunt.found && found.shrinking != Shrinking::finished)
    json["notes"].push_back("Shrinking: " + how_shrunk(found, report.hunt.first_seen) + ".");
  json["distinct"] = report.inputs->distinct;
  for (const auto& [name, share] : {std::pair{"smallest", 0.0}, {"median", 0.5}, {"largest", 1.0}})
    json["sizes"][name] = report.inputs->size_at(share);
  return json;
}

std::vector<std::string> report_row(const CheckReport& report) {
  return {on_one_line(report.program), verdict_text(report),
          with_commas(sum_of(report.hunt.sources, &SourceCount::tests)),
          fmt::format("{:.1f} s", report.seconds)};
}

}  // namespace crosscheck
