#include "crosscheck/report/verify_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "crosscheck/engine/finding_text.hpp"
#include "crosscheck/report/markup.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/provenance.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

std::string folder_summary(const FolderReport& report) {
  if (report.solutions.empty()) return report.format;
  return fmt::format("{}, {}, {:g} s, {} MB", report.format, counted(report.tests, "test"),
                     report.limits.cpu_seconds, report.limits.memory_mb);
}

std::string folder_verdict(const FolderReport& report) {
  const std::string faults = report.faults() > 0 ? counted(report.faults(), "fault") : "";
  if (!report.errors.empty())
    return faults + (faults.empty() ? "" : ", and ") + "not checked to the end";
  if (faults.empty() && report.doubts() > 0)
    return "DIFF, since " + counted(report.doubts(), "solution") +
           " failed on an input that may be illegal";
  return faults.empty() ? counted(report.solutions.size(), "solution") + " as labelled" : faults;
}

// By verdict, and then by time.
Rows solution_rows(const FolderReport& report) {
  Rows rows{{"solution", "label", "verdict", "as labelled", "slowest", "tests", "generated"}};
  const auto rank = [](const auto& one) { return std::pair(one.verdict, one.peak.cpu_seconds); };
  for (const SolutionResult& one : sorted_by(report.solutions, rank)) {
    rows.push_back({on_one_line(one.program), on_one_line(one.label), name_of(one.verdict),
                    one.is_as_labelled ? "yes" : "NO",
                    one.verdict == Verdict::CE ? "-" : format_duration(one.peak.cpu_seconds),
                    with_commas(one.tests), with_commas(one.generated)});
  }
  return rows;
}

// Nothing for a problem without points.
Rows score_rows(const FolderReport& report) {
  Rows rows;
  const auto rank = [](const SolutionResult& one) { return -one.score.value_or(0); };
  for (const SolutionResult& one : sorted_by(report.solutions, rank)) {
    if (!one.score) continue;
    const auto name_of = [](const GroupResult& group) {
      return on_one_line(Path(group.name).filename().string());
    };
    if (rows.empty()) rows.push_back(joined({"solution", "score"}, mapped(one.groups, name_of)));
    rows.push_back(joined({on_one_line(one.program), fmt::format("{:g}", *one.score)},
                          mapped(one.groups, &GroupResult::text)));
  }
  return rows;
}

// Nothing if all is well with it.
std::string complaint_about(const SolutionResult& one) {
  const std::string start =
      fmt::format("{} is labelled {}", on_one_line(one.program), on_one_line(one.label));
  if (one.shows_weak_tests) {
    return fmt::format(
        "The stored tests are weak: {} and passes them all, but gets {} on this input.", start,
        name_of(one.failure.value().verdict));
  }
  if (one.is_as_labelled) return "";
  if (!one.unmet.empty()) return start + ", but " + one.unmet + ".";
  if (!one.failure) return start + ", but passes every test.";
  if (one.verdict == Verdict::CE) return start + ", but does not compile.";
  return fmt::format("{}, but gets {} on {}.", start, name_of(one.verdict), one.failure->origin);
}

std::string evidence_against(const SolutionResult& one) {
  if (!one.failure || (!one.unmet.empty() && !one.shows_weak_tests)) return "";
  Finding finding = *one.failure;
  if (finding.verdict == Verdict::CE) return printable(gist(finding.detail, 12, 4000)) + "\n";
  finding.input =
      excerpt(finding.input, one.shows_weak_tests ? 120 : 8, one.shows_weak_tests ? 4000 : 300);
  std::string text = counterexample_text(finding);
  const std::string errors = finding.verdict == Verdict::RE ? gist(finding.detail, 8, 600) : "";

  for (const std::string& line :
       {(finding.verdict != Verdict::WA ? "It " : "") + finding.reason, errors, one.note,
        finding.file.empty() ? "" : "saved:    " + shown_path(finding.file)})
    text += line.empty() ? "" : printable(line) + "\n";
  return text;
}

std::string doubt_text(const Finding& finding) {
  return counterexample_text(finding) + "in doubt: " + printable(finding.doubt) + "\n";
}

// Each with its evidence.
std::vector<std::pair<std::string, std::string>> complaints_in(const FolderReport& report) {
  std::vector<std::pair<std::string, std::string>> all;
  all.reserve(report.faults());
  for (const auto& [name, message] : report.invalid)
    all.emplace_back("The test " + on_one_line(name) + " is at fault:", printable(message) + "\n");
  for (const SolutionResult& one : report.solutions) {
    if (const std::string text = complaint_about(one); !text.empty())
      all.emplace_back(text, evidence_against(one));
    if (one.doubted)
      all.emplace_back(
          "DIFF: " + on_one_line(one.program) + " fails on an input that may be illegal.",
          doubt_text(*one.doubted));
  }
  return all;
}

Json solution_json(const FolderReport& report, const SolutionResult& one) {
  const Finding failure = one.failure.value_or(Finding{});
  return {{"problem", report.problem},
          {"program", one.program},
          {"label", one.label},
          {"verdict", name_of(one.verdict)},
          {"as_labelled", one.is_as_labelled},
          {"score", one.score ? Json(*one.score) : Json()},
          {"groups", one.groups},
          {"folder", report.folder},
          {"tests", one.tests},
          {"generated", one.generated},
          {"slowest",
           {{"seconds", one.peak.cpu_seconds},
            {"limit", report.limits.cpu_seconds},
            {"case", one.peak.slowest_case}}},
          {"origin", failure.origin},
          {"weak_tests", one.shows_weak_tests},
          {"file", failure.file},
          {"rule", one.doubted ? one.doubted->doubt : ""},
          {"message", complaint_about(one) + (one.note.empty() ? "" : " " + one.note)}};
}

Opening opening_of(const VerifyReport& all) {
  Words ran;
  std::size_t faults = all.findings.size();
  for (const CheckResult& check : all.checks) {
    if (!check.is_of_folder) add_once(ran, "the solvers of " + check.problem);
  }
  for (const FolderReport& folder : all.folders) {
    const Words programs = mapped(folder.solutions, &SolutionResult::program);
    ran.push_back(programs.empty() ? folder.folder : fmt::format("{}", fmt::join(programs, ", ")));
    faults += folder.invalid.size() + std::ranges::count_if(folder.solutions, [](const auto& one) {
                return !one.is_as_labelled && !one.failure;
              });
  }
  const int code = all.exit_code();
  const bool is_whole = stop_signal() == 0 && code == exit_clean;
  const std::string verdict = faults > 0           ? counted(faults, "finding")
                              : code == exit_doubt ? "DIFF, on an input that may be illegal"
                              : is_whole           ? "No findings"
                                                   : "Not checked to the end";
  return {is_whole, verdict + ".", ran, {all.seed}, {own_provenance()}};
}

}  // namespace

std::size_t FolderReport::faults() const {
  return invalid.size() + std::ranges::count(solutions, false, &SolutionResult::is_as_labelled);
}

std::size_t FolderReport::doubts() const {
  return std::ranges::count_if(solutions,
                               [](const SolutionResult& one) { return one.doubted.has_value(); });
}

int FolderReport::exit_code() const {
  return graver(error_code, faults() > 0 ? exit_finding : doubts() > 0 ? exit_doubt : exit_clean);
}

void FolderReport::add_error(const std::string& text, int code) {
  add_once(errors, text);
  error_code = std::max(error_code, code);
}

int VerifyReport::exit_code() const {
  int code = findings.empty() ? exit_clean : exit_finding;
  for (const FolderReport& folder : folders) code = graver(code, folder.exit_code());
  return code;
}

std::string folder_text(const FolderReport& report) {
  std::string text = on_one_line(report.folder) +
                     (report.format.empty() ? "" : ": " + folder_summary(report)) + "\n";
  if (!report.solutions.empty()) text += table(solution_rows(report), 4);
  if (const Rows scores = score_rows(report); !scores.empty()) text += "\n" + table(scores);
  for (const auto& [complaint, evidence] : complaints_in(report))
    text += fmt::format("\n{}\n{}", complaint, evidence);
  if (!report.notes.empty()) text += "\n";
  for (const std::string& remark : sentences_of(report.notes)) text += printable(remark) + "\n";
  const bool is_good = report.exit_code() == exit_clean;
  return text +
         painted(is_good ? Tone::good : Tone::bad,
                 on_one_line(report.folder) + ": " + folder_verdict(report)) +
         "\n\n";
}

CROSSCHECK_JSON_FIELDS(CheckResult, problem, engine, name, cases, seconds, skipped, cut_short)

Json report_json(const VerifyReport& all) {
  Json json{{"format", format_version}, {"seed", all.seed},
            {"checks", all.checks},     {"findings", all.findings},
            {"left_out", all.left_out}, {"interrupted", stop_signal() != 0},
            {"build", own_provenance()}};
  if (all.folders.empty()) return json;
  json["solutions"] = json["folders"] = Json::array();
  for (const FolderReport& report : all.folders) {
    for (const SolutionResult& one : report.solutions)
      json["solutions"].push_back(solution_json(report, one));
    Json invalid = Json::array();
    for (const auto& [name, message] : report.invalid)
      invalid.push_back({{"test", name}, {"message", message}});
    json["folders"].push_back({{"folder", report.folder},
                               {"problem", report.problem},
                               {"kind", report.format},
                               {"tests", report.tests},
                               {"time_limit", report.limits.cpu_seconds},
                               {"memory_limit", report.limits.memory_mb},
                               {"invalid_tests", invalid},
                               {"errors", report.errors}});
  }
  return json;
}

std::string report_page(const VerifyReport& all) {
  std::string html;
  Rows checks{{"problem", "check", "cases", "findings"}};
  for (const CheckResult& check : all.checks) {
    if (!check.is_of_folder)
      checks.push_back({check.problem, check.engine + " " + check.name, with_commas(check.cases),
                        with_commas(check.findings.size())});
  }
  if (checks.size() > 1) html += html_table(checks, 2);
  for (const FolderReport& report : all.folders) {
    html += element("h2", report.folder) + element("p", folder_summary(report)) +
            verdict_paragraph(report.exit_code() == exit_clean, folder_verdict(report));
    if (!report.solutions.empty()) html += html_table(solution_rows(report), 4);
    if (const Rows scores = score_rows(report); !scores.empty()) html += html_table(scores);
    for (const auto& [complaint, evidence] : complaints_in(report))
      html += element("p", complaint) + element("pre", evidence);
    for (const std::string& error : report.errors)
      html += element("p", "It could not all be checked:") + element("pre", error);
    html += paragraphs(sentences_of(report.notes));
  }
  return page("crosscheck verify", opening_of(all), html);
}

void VerifyReport::add_folder(const FolderReport& report) {
  folders.push_back(report);
  const std::string problem = report.problem.empty() ? report.folder : report.problem;
  CheckResult tests{problem, "tests", "stored tests", report.tests};
  for (const auto& [name, message] : report.invalid)
    tests.complaint += fmt::format("{}: {}\n", name, message);
  for (const std::string& error : report.errors) tests.error += error + "\n";
  tests.is_of_folder = true;
  checks.push_back(tests);
  for (const SolutionResult& one : report.solutions) {
    CheckResult& check = checks.emplace_back(
        CheckResult{problem, "solutions", one.program, one.tests + one.generated, 0, one.seconds});
    check.is_of_folder = true;
    check.summary =
        fmt::format("{}, slowest {}", name_of(one.verdict), format_duration(one.peak.cpu_seconds));
    if (one.doubted)
      check.error = "DIFF, on an input that may be illegal\n" + doubt_text(*one.doubted);
    if (one.is_as_labelled) continue;
    check.complaint = complaint_about(one) + "\n" + evidence_against(one);
    if (!one.failure) continue;
    Finding& finding = findings.emplace_back(*one.failure);
    finding.problem = problem;
    finding.subject = one.program;
  }
  for (const Note& note : report.notes) left_out.push_back(problem + ": " + note.words());
}

}  // namespace crosscheck
