#include <fmt/format.h>

#include <algorithm>

#include "cli/check_report.hpp"
#include "cli/commands.hpp"
#include "crosscheck/linked/task.hpp"
#include "crosscheck/system/shell.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/system/temp_root.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {
namespace {

Settings settings_of(const Options& options, const Task& task) {
  Settings settings{task.limits,
                    options.time_limit.empty() ? 0 : parse_duration(options.time_limit),
                    options.memory_limit};
  for (const std::string& flags : options.flags) {
    for (const ShellWord& word : split_shell_words(flags)) settings.flags.push_back(word.value);
  }
  if (!settings.flags.empty() && std::ranges::none_of(options.files, takes_flags))
    throw UsageError("--flags is for C and C++ source files, and none was given");
  return settings;
}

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

}  // namespace

int check_command(const Options& options) {
  defer_stop_signals();
  const TempRoot temp;
  const Task task = task_of(options.one_problem());
  const std::vector<Submission> submissions = submissions_of(options);
  const Settings settings = settings_of(options, task);
  const HuntOptions hunting{options.seed, options.seconds_or(10), options.job_count()};
  if (!why_no_sandbox().empty()) {
    remark("warning: there is no sandbox, since " + why_no_sandbox() +
           ". Programs can reach your files and the network.");
  }
  Json results = Json::array();
  std::vector<std::vector<std::string>> rows{{"program", "verdict", "tests", "time"}};
  int code = exit_clean;
  for (const Submission& submission : submissions) {
    try {
      const CheckReport report = check_program(task, submission, settings, hunting, options.dir);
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
  say(fmt::format("--seed {}", options.seed));
  if (options.json)
    emit(json_text({{"format", format_version}, {"seed", options.seed}, {"results", results}}));
  return code;
}

}  // namespace crosscheck
