#include "crosscheck/stress/check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "crosscheck/engine/checkers.hpp"
#include "crosscheck/engine/finding_text.hpp"
#include "crosscheck/run/program_subject.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck {
namespace {

// Whether the answer is there, among other prints.
bool holds_answer(const Finding& finding) {
  const auto words_only = [](std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char c) { return std::isalnum(c) == 0 && c != '-'; }, ' ');
    return text;
  };
  const std::string printed = words_only(finding.got);
  const std::string answer = words_only(finding.expected);
  const std::vector<std::string_view> wanted = tokens_of(answer);
  auto next = wanted.begin();
  for (const std::string_view token : tokens_of(printed))
    next += next != wanted.end() && token == *next ? 1 : 0;
  return !wanted.empty() && next == wanted.end();
}

std::string hint_on_wrong_answer(const Finding& finding, const Finding& first_seen) {
  // On one small input, any of these might hold by chance.
  const auto holds = [&](const auto& condition) {
    return condition(finding) && condition(first_seen);
  };
  const auto passes_with = [&](const Leniency& leniency) {
    return holds([&](const Finding& one) {
      return !token_checker(leniency)(one.input, one.expected, one.got);
    });
  };
  if (passes_with({.ignores_case = true}))
    return "Only capital letters differ. If the judge allows that, add --ignore-case.";
  if (mentions(finding.expected + finding.got, {"."}) && passes_with({1e-4}))
    return "The numbers are nearly the same. If the judge allows an error, give it with "
           "--tolerance.";
  return holds(holds_answer)
             ? "The right answer is there, among other output. Remove the debug prints."
             : "";
}

std::vector<std::string> notes_on(const Finding& finding, const Finding& first_seen) {
  std::vector<std::string> notes;
  // A sanitizer's report is long, and the reason has the gist of it.
  const std::string errors =
      finding.mode.sanitized ? "" : excerpt(trimmed(finding.detail), 14, 1500);
  if (finding.verdict == Verdict::WA) {
    notes = {finding.reason, finding.dialogue ? "" : hint_on_wrong_answer(finding, first_seen)};
    std::erase(notes, "");
  } else if (finding.verdict == Verdict::TLE || finding.verdict == Verdict::MLE) {
    notes.push_back(fmt::format("It {}, on {}.", finding.reason, finding.origin));
    if (finding.dialogue && mentions(finding.reason, {"waits"}))
      notes.emplace_back(
          "The interactor sees a line only once the program has flushed its output.");
  } else {
    notes.push_back("It " + finding.reason +
                    (errors.empty() || finding.verdict != Verdict::RE ? "" : ":\n" + errors));
  }
  if (!errors.empty() && finding.verdict != Verdict::RE)
    notes.push_back("Its stderr on this input:\n" + errors);
  if (!finding.under_sanitizers.empty())
    notes.push_back("Under the sanitizers, it " + finding.under_sanitizers);
  if (!finding.is_steady()) notes.push_back(how_often(finding));
  return notes;
}

}  // namespace

Program prepare(const Submission& submission, const Path& folder, const Settings& settings) {
  return submission.is_command
             ? prepare_command(submission.name, folder, settings)
             : prepare_code(submission.code.value_or(Code{submission.name}), folder, settings);
}

CheckReport check_program(const Task& task, const std::string& name, const Program& program,
                          const HuntOptions& options) {
  CheckReport report{name};
  report.limits = program.limits;
  if (program.compile_error) {
    report.verdict = Verdict::CE;
    report.notes = {excerpt(trimmed(*program.compile_error), 30)};
    return report;
  }

  const Stopwatch elapsed;
  const auto make_subject = [&] { return std::make_unique<ProgramSubject>(name, program); };
  Guide guide(task, program, options);
  report.hunt = hunt(guide.guided_task(), make_subject, options);
  if (!report.hunt.found) report.coverage = guide.coverage();
  report.seconds = elapsed.seconds();
  std::vector<std::string>& notes = report.notes;
  if (std::optional<Finding>& found = report.hunt.found) {
    report.verdict = found->doubt.empty() ? found->verdict : Verdict::DIFF;
    notes = notes_on(*found, report.hunt.first_seen);
  }
  notes.insert(notes.end(), program.notes.begin(), program.notes.end());
  if (const std::string note = program.why_not_sanitized(); !note.empty()) notes.push_back(note);
  if (!report.coverage.note.empty()) notes.push_back(report.coverage.note);
  notes.insert(notes.end(), report.hunt.notes.begin(), report.hunt.notes.end());
  if (program.local_files && program.local_files->has_stood_in()) {
    notes.emplace_back(
        "It opens a local file, such as input.txt. Here that stood for stdin or stdout, but a "
        "judge would refuse it.");
  }
  if (!why_no_sandbox().empty()) notes.push_back("There was no sandbox: " + why_no_sandbox() + ".");
  report.warnings = program.warnings;
  return report;
}

}  // namespace crosscheck
