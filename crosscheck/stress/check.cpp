#include "crosscheck/stress/check.hpp"

#include <algorithm>

#include "crosscheck/engine/checkers.hpp"
#include "crosscheck/engine/finding_text.hpp"
#include "crosscheck/engine/triage.hpp"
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

Notes hint_on_wrong_answer(const Task& task, const Finding& finding, const Finding& first_seen) {
  // On one small input, any of these might hold by chance.
  const auto holds = [&](const auto& condition) {
    return condition(finding) && condition(first_seen);
  };
  const auto passes_with = [&](const Leniency& leniency) {
    return holds([&](const Finding& one) {
      return !token_checker(leniency)(one.input, one.expected, one.got);
    });
  };
  if (!finding.expected_is_answer) return {};
  if (!task.allows_any_case && passes_with({.ignores_case = true}))
    return {note::only_case_differs};
  if (!task.allows_error && mentions(finding.expected + finding.got, {"."}) && passes_with({1e-4}))
    return {note::numbers_are_close};
  return holds(holds_answer) ? Notes{note::debug_prints} : Notes{};
}

// A judge does not define LOCAL, so this build has no say in the verdict.
Notes debug_output_on(const Finding& finding, const Program& program) try {
  if (!program.debugging || finding.dialogue || finding.verdict == Verdict::TLE) return {};
  const std::optional<Command>& command = program.debugging->get();
  if (!command) return {};
  Host::Plan plan = program.plan({});
  plan.command = *command;
  plan.local_files =
      std::make_shared<LocalFiles>(std::vector<Path>{}, LocalFiles::Part::reads_the_input, Words{});
  const Run run = Host(plan).run({finding.input}, program.limits, max_input_bytes);
  Notes notes;
  const auto add = [&](const char* stream, const std::string& text, const std::string& usual) {
    if (!trimmed(text).empty() && !trimmed(usual).starts_with(trimmed(text).substr(0, 1 << 14)))
      notes.push_back({note::debug_output, {stream, indented(gist(text, 40, 3000))}});
  };
  add("stderr", run.errors, finding.detail);
  if (finding.verdict == Verdict::WA) add("stdout", run.output, finding.got);
  return notes;
} catch (const Interrupted&) {
  return {};
} catch (const HarnessError&) {
  // The counterexample must not be lost for this.
  return {};
}

Slowness slowness_of(const Task& task, const Program& program, const Finding& found,
                     const PatternSource& source) {
  patterns::Judged slow =
      source.origin_of(found.input).value_or(patterns::Judged{case_of(found), {}});
  slow.cost = {.seconds = program.limits.cpu_seconds, .failure = found};
  return explain_slowness(program, slow,
                          task.parser ? std::make_shared<CompiledParser>(*task.parser) : nullptr);
}

}  // namespace

Notes notes_on(const Task& task, const Finding& finding, const Finding& first_seen) {
  Notes notes;
  // A sanitizer's report is long, and the reason has the gist of it.
  const std::string errors = finding.mode.sanitized ? "" : gist(finding.detail, 14, 1500);
  if (finding.verdict == Verdict::WA) {
    if (!finding.reason.empty()) notes.push_back({note::checker_says, {finding.reason}});
    if (!finding.dialogue) add_notes(notes, hint_on_wrong_answer(task, finding, first_seen));
  } else if (finding.verdict == Verdict::TLE || finding.verdict == Verdict::MLE) {
    notes.push_back({note::limit_passed, {finding.reason, finding.origin}});
    if (finding.dialogue && finding.ending == Ending::asleep) notes.emplace_back(note::flush);
  } else {
    notes.push_back(
        {errors.empty() || finding.verdict != Verdict::RE ? note::reason : note::reason_and_errors,
         {finding.reason, errors}});
  }
  if (!errors.empty() && finding.verdict != Verdict::RE)
    notes.push_back({note::stderr_text, {errors}});
  if (!finding.under_sanitizers.empty())
    notes.push_back({note::under_sanitizers, {finding.under_sanitizers}});
  if (!finding.is_steady()) notes.push_back(how_often(finding));
  return notes;
}

Notes notes_on(const Program& program) {
  Notes notes = program.notes;
  if (program.local_files && program.local_files->has_stood_in())
    notes.emplace_back(note::local_file);
  if (!why_no_sandbox().empty()) notes.push_back({note::no_sandbox, {why_no_sandbox()}});
  return notes;
}

Program prepare(const Submission& submission, const Path& folder, const Settings& settings) {
  return submission.is_command
             ? prepare_command(submission.name, folder, settings)
             : prepare_code(submission.code.value_or(Code{submission.name}), folder, settings);
}

CheckReport first_report(const std::string& name, const Program& program) {
  CheckReport report{name};
  report.limits = program.limits;
  if (!program.compile_error) return report;
  report.verdict = Verdict::CE;
  report.notes = {{note::compile_error, {gist(*program.compile_error, 30, 4000)}}};
  add_notes(report.notes, program.advice_on_build());
  return report;
}

CheckReport check_program(const Task& task, const std::string& name, const Program& program,
                          const HuntOptions& options, const TemplateSupply& templates) {
  CheckReport report = first_report(name, program);
  if (report.verdict == Verdict::CE) return report;

  const Stopwatch elapsed;
  const auto make_subject = [&] { return std::make_unique<ProgramSubject>(name, program); };
  Guide guide(task, program, options);
  PatternSource patterns(program, templates, options);
  report.hunt = hunt(patterns.added_to(guide.guided_task()), make_subject, options);
  if (!report.hunt.found) report.coverage = guide.coverage();
  report.seconds = elapsed.seconds();

  Notes& notes = report.notes;
  if (std::optional<Finding>& found = report.hunt.found) {
    report.verdict = found->doubt.empty() ? found->verdict : Verdict::DIFF;
    notes = notes_on(task, *found, report.hunt.first_seen);
    add_notes(notes, debug_output_on(*found, program));
    if (options.explains_time_outs && found->verdict == Verdict::TLE &&
        found->ending != Ending::asleep && stop_signal() == 0)
      report.slowness = slowness_of(task, program, *found, patterns);
  }
  add_notes(notes, notes_on(program));
  if (const std::string why = program.why_not_sanitized(); !why.empty())
    notes.push_back({note::not_sanitized, {why}});
  if (!report.coverage.why_not.empty())
    notes.push_back({note::not_guided, {report.coverage.why_not}});
  add_notes(notes, report.hunt.notes);
  return report;
}

}  // namespace crosscheck
