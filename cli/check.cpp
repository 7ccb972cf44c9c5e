
#include "cli/commands.hpp"
#include "cli/stress/judging.hpp"
#include "crosscheck/engine/checkers.hpp"
#include "crosscheck/helpers/conventions.hpp"
#include "crosscheck/linked/slow_inputs.hpp"
#include "crosscheck/linked/task.hpp"
#include "crosscheck/report/check_report.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {
namespace {

Submission from_one_file(const std::string& file) {
  require_runnable(file);
  return {file};
}

void add_given_inputs(Task& task, const Words& files) {
  std::vector<Case> cases;
  for (const std::string& file : files)
    cases.push_back({.input = task.parser.value().tidy(read_file(file), file),
                     .origin = "the input " + shown_path(file),
                     .needs_fresh_process = true,
                     .must_be_answered = true});
  if (!cases.empty())
    task.opening = [cases] { return std::vector{listed_source("given inputs", cases, 1)}; };
}

CheckReport check_one(const Problem& problem, const Task& task, const Submission& submission,
                      const Settings& settings, const HuntOptions& hunting, const Path& dir) {
  const ScratchFolder folder;
  const Program program = prepare(submission, folder.path(), settings);
  // The stored cases come at once, and should not miss the sanitized build.
  program.await_sanitized_build();
  const auto templates = [&] {
    Random random(hunting.seed, "templates");
    return templates_of(problem, 1, random);
  };
  CheckReport report = check_program(task, submission.name, program, hunting,
                                     {templates, [](bool) { return true; }});
  if (report.hunt.found)
    save(*report.hunt.found, dir / "check" / task.name,
         submission.is_command ? "command" : Path(submission.name).stem());
  return report;
}

}  // namespace

int check_command(const Options& options) {
  Task task = task_of(options.one_problem());
  const std::vector<Submission> submissions = submissions_of(options, from_one_file);
  add_given_inputs(task, options.inputs);
  const Settings settings = settings_of(options, task.limits);
  const HuntOptions hunting = hunt_options(options);
  warn_without_sandbox();
  if (options.tolerance || options.ignore_case)
    task.checkers = {token_checker({options.tolerance, options.ignore_case})};
  task.allows_error = options.tolerance || !options.checker.empty();
  task.allows_any_case = options.ignore_case || !options.checker.empty();
  if (!options.checker.empty()) {
    require_runnable(options.checker);
    task.checkers = {
        checker_of(outside_judges({{Code{options.checker}}}, {Group{}}, settings).front())};
  }
  return check_each(submissions, options, options.dir, [&](const Submission& submission) {
    const CheckReport report =
        check_one(options.one_problem(), task, submission, settings, hunting, options.dir);
    if (report.verdict == Verdict::AC && !options.checker.empty() &&
        cannot_fail(task, report.hunt.passed))
      throw lax_judge_error({Code{options.checker}}, Role::checker);
    say(report_text(task, report));
    return report;
  });
}

}  // namespace crosscheck
