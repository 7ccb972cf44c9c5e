#include "crosscheck/judge/check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "crosscheck/engine/corpus.hpp"
#include "crosscheck/engine/finding_text.hpp"
#include "crosscheck/judge/program_subject.hpp"
#include "crosscheck/system/terminal.hpp"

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

std::vector<std::string> notes_on(const Finding& finding, const Finding& first_seen) {
  std::vector<std::string> notes;
  if (finding.verdict == Verdict::TLE || finding.verdict == Verdict::MLE) {
    notes.push_back(fmt::format("It {}, on {}.", finding.reason, finding.origin));
  } else if (!finding.reason.empty()) {
    const bool shows_errors = finding.verdict == Verdict::RE && !finding.manner.sanitized;
    const std::string errors = shows_errors ? excerpt(trimmed(finding.detail), 14, 1500) : "";
    notes.push_back("It " + finding.reason + (errors.empty() ? "" : ":\n" + errors));
  }
  // On one small input, the answer might be there by chance.
  if (finding.verdict == Verdict::WA && holds_answer(finding) && holds_answer(first_seen))
    notes.emplace_back("The right answer is there, among other output. Remove the debug prints.");
  if (!finding.is_steady()) notes.push_back(how_often(finding));
  return notes;
}

}  // namespace

CheckReport check_program(const Task& task, const Submission& submission, const Settings& settings,
                          const HuntOptions& options, const Path& dir) {
  const ScratchFolder folder;
  const Program program = submission.is_command
                              ? prepare_command(submission.name, folder.path(), settings)
                              : prepare_file(submission.name, folder.path(), settings);
  CheckReport report{submission.name};
  report.limits = program.limits;
  if (program.compile_error) {
    report.verdict = Verdict::CE;
    report.notes = {excerpt(trimmed(*program.compile_error), 30)};
    return report;
  }

  const Stopwatch elapsed;
  std::atomic<bool> opened_local_file = false;
  const auto make_subject = [&](const std::stop_token& cancel) {
    return std::make_unique<ProgramSubject>(submission.name, program, opened_local_file, cancel);
  };
  report.hunt = hunt(task, make_subject, options);
  report.seconds = elapsed.seconds();
  std::vector<std::string>& notes = report.notes;
  if (std::optional<Finding>& found = report.hunt.found) {
    report.verdict = found->verdict;
    notes = notes_on(*found, report.hunt.first_seen);
    save(*found, dir / "check" / task.name,
         submission.is_command ? "command" : Path(submission.name).stem());
  }
  notes.insert(notes.end(), program.notes.begin(), program.notes.end());
  notes.insert(notes.end(), report.hunt.notes.begin(), report.hunt.notes.end());
  if (opened_local_file) {
    notes.emplace_back(
        "It opens a local file, such as input.txt. Here that stood for stdin or stdout, but a "
        "judge would refuse it.");
  }
  if (!why_no_sandbox().empty()) notes.push_back("There was no sandbox: " + why_no_sandbox() + ".");
  report.warnings = program.warnings;
  return report;
}

}  // namespace crosscheck
