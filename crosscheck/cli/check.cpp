#include "crosscheck/judge/check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "crosscheck/cli/commands.hpp"
#include "crosscheck/engine/finding.hpp"
#include "crosscheck/judge/sandbox.hpp"
#include "crosscheck/system/json.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {
namespace {

std::string verdict_text(const Judged& judged) {
  return painted(judged.verdict == "AC" ? Tone::good : Tone::bad, judged.verdict);
}

std::string judged_text(const Problem& problem, const Judged& judged) {
  std::string text = fmt::format("{} {}", verdict_text(judged), printable(judged.program));
  if (judged.verdict != "CE") {
    text += fmt::format(": {} {} ({} a second)",
                        judged.verdict == "AC" ? "no counterexample in" : "a counterexample after",
                        counted(judged.tests, "test"),
                        with_commas(static_cast<std::uint64_t>(judged.tests_a_second)));
  }
  text += "\n";
  if (!judged.input.empty()) {
    text += counterexample_text(judged.input, judged.expected, judged.got);
    text += "saved:    " + printable(short_path(judged.file)) + ", and .out\n";
  }
  for (const std::string& note : judged.notes) text += printable(note) + "\n";
  if (const auto story =
          judged.input.empty() ? std::nullopt : story_if_small(problem, judged.input)) {
    text += "\n" + indented(story->text);
  }
  return text + "\n";
}

Json json_of(const Judged& judged) {
  Json stages = Json::array();
  for (const StageCount& stage : judged.stages) {
    stages.push_back({{"name", stage.name}, {"tests", stage.tests}, {"seconds", stage.seconds}});
  }
  return {{"program", judged.program}, {"verdict", judged.verdict}, {"tests", judged.tests},
          {"seconds", judged.seconds}, {"input", judged.input},     {"expected", judged.expected},
          {"got", judged.got},         {"notes", judged.notes},     {"file", judged.file},
          {"stages", stages}};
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
  const Problem& problem = options.one_problem();
  const std::vector<Submission> submissions = submissions_of(options);
  const CheckOptions settings{{options.seed, options.seconds_or(10), options.jobs},
                              options.dir,
                              options.time_limit.empty() ? 0 : parse_duration(options.time_limit),
                              options.memory_limit};
  if (!why_no_sandbox().empty()) {
    remark("warning: there is no sandbox, since " + why_no_sandbox() +
           ". Programs can reach your files and the network.");
  }
  Json results = Json::array();
  std::vector<std::vector<std::string>> rows{{"program", "verdict", "tests", "time"}};
  int code = exit_clean;
  for (const Submission& submission : submissions) {
    try {
      const Judged judged = check_program(problem, submission, settings);
      say(judged_text(problem, judged));
      results.push_back(json_of(judged));
      rows.push_back({printable(judged.program), verdict_text(judged), with_commas(judged.tests),
                      fmt::format("{:.1f} s", judged.seconds)});
      if (judged.verdict != "AC") code = std::max(code, exit_finding);
    } catch (const HarnessError& error) {
      // The other programs may need nothing that is missing.
      remark("crosscheck: " + printable(submission.name + ": " + error.what()));
      rows.push_back({printable(submission.name), "not checked"});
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
