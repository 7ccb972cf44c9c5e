#include <fmt/format.h>

#include "cli/judging.hpp"
#include "crosscheck/report/check_report.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/shell.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"
#include "fuzz/campaign/stress_campaign.hpp"

namespace crosscheck {
namespace {

// 'gen.py {seed} 8' is a file and its arguments.
GeneratorPlan generator_in(const std::string& argument) {
  Words words = is_file(argument) ? Words{argument} : split_arguments(argument);
  if (words.size() < 2) words = {argument};
  if (!is_file(words.front()) && words.size() > 1 && is_file(words[1]))
    throw UsageError("a GENERATOR begins with its file, and no shell reads it. Leave out " +
                     on_one_line(words.front()));
  require_runnable(words.front());
  const Code code{words.front()};
  words.erase(words.begin());
  if (!Commands({words}).takes_seed()) words.emplace_back(seed_mark);
  return {code, {words}};
}

// `given` begins with the program.
ProblemSpec spec_of(const Words& given, const Options& options) {
  if (given.size() < 2 || (given.size() == 2 && options.inputs.empty() &&
                           options.validator.empty() && options.statement.empty())) {
    throw UsageError(
        "stress needs a program, a reference or -, and --statement, a generator, --validator or "
        "--input, as in: "
        "stress mine.cpp brute.py --statement problem.txt");
  }
  if (contains(options.files, "")) throw UsageError("the name of a file is empty");
  if (options.command.empty()) require_runnable(given[0]);
  ProblemSpec spec{.does_without_reference = given[1] == "-"};
  if (!spec.does_without_reference) {
    require_runnable(given[1]);
    spec.solutions = {{Code{given[1]}, {}}};
  }
  for (std::size_t i = 2; i < given.size(); ++i) spec.generators.push_back(generator_in(given[i]));
  add_own_judges(spec, options);
  return spec;
}

std::string inputs_text(const InputCounts& inputs) {
  return fmt::format("inputs:   {}{} distinct, of {} to {} bytes, half of them up to {}\n",
                     inputs.is_exact ? "" : "over ", with_commas(inputs.distinct),
                     with_commas(inputs.size_at(0)), with_commas(inputs.size_at(1)),
                     with_commas(inputs.size_at(0.5)));
}

}  // namespace

int stress_command(const Options& options) {
  const bool is_command = !options.command.empty();
  const Words given = is_command ? joined({options.command}, options.files) : options.files;
  const ProblemSpec spec = spec_of(given, options);
  Options naming_files = options;
  for (const GeneratorPlan& plan : spec.generators) naming_files.files.push_back(plan.code.file);
  const Settings settings = settings_of(naming_files);
  const HuntOptions hunting = hunt_options(options);
  warn_without_sandbox();
  // Quick runs share the default folder, perhaps with a campaign that is going on, and must not
  // lock it.
  std::optional<StressCampaign> campaign;
  if (options.has_dir || hunting.seconds > 60 || !options.fixed.empty())
    campaign.emplace(options.dir, is_command ? given[0] : Path(given[0]).filename().string(),
                     hunting, options.fixed);
  return check_each(
      {{given[0], is_command}}, options, options.dir, [&](const Submission& submission) {
        try {
          BuiltProblem problem(spec, settings, hunting.seconds);
          Stress stress(problem, submission, options.dir);
          CheckReport report = campaign ? campaign->follow(stress) : stress.run(hunting);
          report.inputs = stress.compared();
          say(report_text({}, report, inputs_text(*report.inputs)));
          if (campaign) say("report:   " + shown_path(Path(options.dir) / "report.html"));
          return report;
        } catch (const HelperError& error) {
          if (campaign) campaign->note_failure(error.what());
          throw;
        } catch (const HarnessError& error) {
          if (campaign) campaign->note_failure(error.what());
          throw;
        }
      });
}

}  // namespace crosscheck
