#include <algorithm>

#include "cli/check_report.hpp"
#include "cli/judging.hpp"
#include "crosscheck/engine/checkers.hpp"
#include "crosscheck/linked/task.hpp"
#include "crosscheck/stress/judges.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/system/temp_root.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {
namespace {

std::vector<Submission> submissions_of(const Options& options) {
  if (options.files.empty() == options.command.empty())
    throw UsageError("give either programs or --cmd");
  if (options.files.empty()) return {{options.command, true}};
  std::vector<Submission> submissions;
  for (const std::string& file : options.files) {
    require_runnable(file);
    submissions.push_back({file});
  }
  return submissions;
}

CheckReport check_one(const Task& task, const Submission& submission, const Settings& settings,
                      const HuntOptions& hunting, const Path& dir) {
  const ScratchFolder folder;
  const Program program = prepare(submission, folder.path(), settings);
  // The stored cases come at once, and should not miss the sanitized build.
  program.await_sanitized_build();
  CheckReport report = check_program(task, submission.name, program, hunting);
  if (report.hunt.found)
    save(*report.hunt.found, dir / "check" / task.name,
         submission.is_command ? "command" : Path(submission.name).stem());
  return report;
}

}  // namespace

int check_command(const Options& options) {
  defer_stop_signals();
  const TempRoot temp;
  Task task = task_of(options.one_problem());
  const std::vector<Submission> submissions = submissions_of(options);
  const Settings settings = settings_of(options, task.limits);
  const HuntOptions hunting = hunt_options(options);
  warn_without_sandbox();
  if (options.tolerance || options.ignore_case)
    task.checker = token_checker({options.tolerance, options.ignore_case});
  if (!options.checker.empty()) {
    require_runnable(options.checker);
    task.checker = outside_checker(options.checker, settings);
  }
  Json results = Json::array();
  std::vector<std::vector<std::string>> rows{{"program", "verdict", "tests", "time"}};
  int code = exit_clean;
  for (const Submission& submission : submissions) {
    try {
      const CheckReport report = check_one(task, submission, settings, hunting, options.dir);
      say(report_text(task, report));
      results.push_back(report_json(report));
      rows.push_back(report_row(report));
      if (report.verdict != Verdict::AC) code = std::max(code, exit_finding);
    } catch (const HarnessError& error) {
      // The other programs may need nothing that is missing.
      remark("crosscheck: " + on_one_line(submission.name) + ": " + error.what());
      rows.push_back({on_one_line(submission.name), "not checked"});
      code = exit_harness;
    } catch (const Interrupted&) {
      break;
    }
  }
  if (submissions.size() > 1) say(table(rows, 2));
  conclude_judging(options, {{"results", results}});
  return code;
}

}  // namespace crosscheck
