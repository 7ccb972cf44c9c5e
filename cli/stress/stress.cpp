#include <fmt/format.h>

#include "cli/stress/judging.hpp"
#include "cli/stress/own_files.hpp"
#include "crosscheck/report/check_report.hpp"
#include "crosscheck/stress/stress.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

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
  return spec_of_files(given[1], {given.begin() + 2, given.end()}, options);
}

std::string inputs_text(const InputCounts& inputs) {
  return fmt::format("inputs:   {}{} distinct, of {} to {} bytes, half of them up to {}\n",
                     inputs.is_exact ? "" : "over ", with_commas(inputs.distinct),
                     with_commas(inputs.size_at(0)), with_commas(inputs.size_at(1)),
                     with_commas(inputs.size_at(0.5)));
}

}  // namespace

int run_stress(const Options& options, ChooseRunHunt choose) {
  const bool is_command = !options.command.empty();
  const Words given = is_command ? joined({options.command}, options.files) : options.files;
  const ProblemSpec spec = spec_of(given, options);
  Options naming_files = options;
  for (const GeneratorPlan& plan : spec.generators) naming_files.files.push_back(plan.code.file);
  const Settings settings = settings_of(naming_files);
  const HuntOptions hunting = hunt_options(options);
  warn_without_sandbox();
  const Submission program{given[0], is_command};
  const RunHunt run_hunt = choose(program, options, options.dir, hunting);

  return check_each({program}, options, options.dir, [&](const Submission& submission) {
    std::optional<BuiltProblem> problem;
    const CheckReport report = run_hunt([&] {
      return std::make_unique<Stress>(problem.emplace(spec, settings, hunting.seconds), submission,
                                      options.dir);
    });
    say(report_text({}, report, inputs_text(report.inputs.value())));
    if (is_in_a_campaign(options, hunting))
      say("report:   " + shown_path(Path(options.dir) / "report.html"));
    return report;
  });
}

}  // namespace crosscheck
