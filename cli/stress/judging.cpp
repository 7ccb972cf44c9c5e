#include "cli/stress/judging.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "crosscheck/report/check_report.hpp"
#include "crosscheck/spec/with_statement.hpp"
#include "crosscheck/stress/stress.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/shell.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

// Says what is broken, and saves its input. Gives the JSON field `broken`.
Json report_broken(const HelperError& error, const Path& dir) {
  Finding evidence;
  evidence.input = error.input.value_or("");
  std::string text = "crosscheck: " + helper_error_text(error);
  if (error.input && save(evidence, dir / "broken", name_of(error.role)))
    text += "\nsaved:    " + shown_path(evidence.file);
  remark(printable(text));
  return {{"role", name_of(error.role)},
          {"program", error.file},
          {"message", error.what()},
          {"input", evidence.input},
          {"file", evidence.file},
          {"detail", error.detail},
          {"advice", sentences_of(error.advice)}};
}

// The short ones among the given inputs and the stored tests.
Words valid_inputs_of(const ProblemSpec& spec) {
  constexpr std::size_t most = 12;
  constexpr std::uintmax_t most_bytes = 1 << 20;
  std::vector<Path> files(spec.inputs.begin(), spec.inputs.end());
  append(files, mapped(spec.tests, &StoredTest::input));
  std::erase_if(files,
                [](const Path& file) { return !is_file(file) || file_size(file) > most_bytes; });
  files = sorted_by(files, [](const Path& file) { return file_size(file); });
  files.resize(std::min(files.size(), most));
  return mapped(files, [](const Path& file) { return read_given_input(file, true); });
}

}  // namespace

Settings settings_of(const Options& options, const Limits& limits) {
  Settings settings{limits, options.time_limit.empty() ? 0 : parse_duration(options.time_limit),
                    options.memory_limit};
  settings.prefers_pypy = options.pypy;
  for (const std::string& flags : options.flags) {
    for (const ShellWord& word : split_shell_words(flags)) settings.flags.push_back(word.value);
  }
  if (!settings.flags.empty() &&
      std::ranges::none_of(
          joined(options.files, options.programs,
                 {options.validator, options.checker, options.interactor, options.reference}),
          takes_flags))
    throw UsageError("--flags is for C and C++ source files, and none was given");
  return settings;
}

HuntOptions hunt_options(const Options& options) {
  return {options.seed, options.seconds_or(10), options.job_count()};
}

void warn_without_sandbox() {
  if (why_no_sandbox().empty()) return;
  remark("warning: there is no sandbox, since " + why_no_sandbox() +
         ". Programs can reach your files and the network.");
}

void add_own_judges(ProblemSpec& spec, const Options& options) {
  for (const std::string& file : {options.validator, options.checker, options.interactor}) {
    if (file == options.validator && is_script(Code{file}))
      read_file(file);
    else if (!file.empty())
      require_runnable(file);
  }
  spec.inputs = options.inputs;
  if (!options.statement.empty())
    add_statement(spec, options.statement,
                  read_statement_file(options.statement, valid_inputs_of(spec)));
  if (spec.statement && spec.statement->is_interactive && options.interactor.empty() &&
      !spec.interactor && (!spec.solutions.empty() || spec.does_without_reference))
    throw UsageError("this problem is interactive, so it needs an --interactor and a generator");
  if (!options.validator.empty()) spec.validators = {{Code{options.validator}}};
  if (!options.interactor.empty()) spec.interactor = {Code{options.interactor}};
  const bool is_lenient = options.tolerance || options.ignore_case;
  if (is_lenient || !options.checker.empty()) {
    spec.checkers.clear();
    spec.lacks_checker = false;
  }
  if (!options.checker.empty()) spec.checkers = {{Code{options.checker}}};
  if (spec.groups.empty()) spec.groups.emplace_back();
  for (Group& group : spec.groups) {
    if (options.tolerance) group.leniency.tolerance = options.tolerance;
    if (options.ignore_case) group.leniency.ignores_case = true;
  }
}

std::vector<Submission> submissions_of(
    const Options& options, const std::function<Submission(const std::string& file)>& from_file) {
  if (options.files.empty() == options.command.empty())
    throw UsageError("give either programs or --cmd");
  if (options.files.empty()) return {{options.command, true}};
  return mapped(options.files, from_file);
}

int check_each(const std::vector<Submission>& submissions, const Options& options, const Path& dir,
               const std::function<CheckReport(const Submission&)>& check) {
  Json json{{"format", format_version}, {"seed", options.seed}, {"results", Json::array()}};
  Rows rows{{"program", "verdict", "tests", "time"}};
  int code = exit_clean;
  for (const Submission& submission : submissions) {
    try {
      const CheckReport report = check(submission);
      json["results"].push_back(report_json(report));
      rows.push_back(report_row(report));
      code = graver(code, exit_code_of(report.verdict));
      continue;
    } catch (const HelperError& error) {
      json["broken"] = report_broken(error, dir);
    } catch (const HarnessError& error) {
      remark("crosscheck: " + on_one_line(submission.name) + ": " + error.what());
    } catch (const Interrupted&) {
      remark("crosscheck: stopped before there was a verdict");
      break;
    }
    // The other programs may need nothing that is missing or broken.
    rows.push_back({on_one_line(submission.name), "not checked"});
    code = exit_harness;
  }
  if (submissions.size() > 1) say(table(rows, 2));
  say(fmt::format("--seed {}", options.seed));
  if (options.json) emit(json_text(json));
  return code;
}

}  // namespace crosscheck
