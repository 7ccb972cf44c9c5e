#include <fmt/format.h>

#include "cli/judging.hpp"
#include "crosscheck/report/check_report.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"
#include "fuzz/campaign/stress_campaign.hpp"

namespace crosscheck {
namespace {

std::pair<Submission, ProblemSpec> read_arguments(const Options& options) {
  const bool is_command = !options.command.empty();
  const Words given = is_command ? joined({options.command}, options.files) : options.files;
  if (given.size() < 2 ||
      (given.size() == 2 && options.inputs.empty() && options.validator.empty())) {
    throw UsageError(
        "stress needs a program, a reference, and a generator, --validator or --input, as in: "
        "stress mine.cpp brute.py gen.py");
  }
  if (contains(options.files, "")) throw UsageError("the name of a file is empty");
  std::ranges::for_each(options.files, require_runnable);
  ProblemSpec spec{.solutions = {{Code{given[1]}, {}}}};
  for (std::size_t i = 2; i < given.size(); ++i) spec.generators.push_back({Code{given[i]}});
  add_own_judges(spec, options);
  return {{given[0], is_command}, spec};
}

std::string inputs_text(const InputCounts& inputs) {
  return fmt::format("inputs:   {}{} distinct, of {} to {} bytes, half of them up to {}\n",
                     inputs.is_exact ? "" : "over ", with_commas(inputs.distinct),
                     with_commas(inputs.size_at(0)), with_commas(inputs.size_at(1)),
                     with_commas(inputs.size_at(0.5)));
}

Json result_json(const CheckReport& report, const InputCounts& inputs) {
  Json json = report_json(report);
  if (report.hunt.found && report.hunt.found->shrinking != Shrinking::finished)
    json["notes"].push_back("Shrinking: " + json["shrinking"].get<std::string>() + ".");
  json["distinct"] = inputs.distinct;
  json["sizes"] = {{"smallest", inputs.size_at(0)},
                   {"median", inputs.size_at(0.5)},
                   {"largest", inputs.size_at(1)}};
  return json;
}

}  // namespace

int stress_command(const Options& options) {
  const auto [program, spec] = read_arguments(options);
  const Settings settings = settings_of(options);
  const HuntOptions hunting = hunt_options(options);
  warn_without_sandbox();
  // Quick runs share the default folder, perhaps with a campaign that is going on, and must not
  // lock it.
  std::optional<StressCampaign> campaign;
  if (options.has_dir || hunting.seconds > 60 || !options.fixed.empty())
    campaign.emplace(options.dir,
                     program.is_command ? program.name : Path(program.name).filename().string(),
                     hunting, options.fixed);
  try {
    BuiltProblem problem(spec, settings, hunting.seconds);
    Stress stress(problem, program, options.dir);
    const CheckReport report = campaign ? campaign->follow(stress) : stress.run(hunting);
    say(report_text({}, report, inputs_text(stress.compared())));
    if (campaign) say("report:   " + shown_path(Path(options.dir) / "report.html"));
    conclude_judging(options, {{"results", Json::array({result_json(report, stress.compared())})}});
    return exit_code_of(report.verdict);
  } catch (const HelperError& error) {
    if (campaign) campaign->note_failure(error.what());
    conclude_judging(options,
                     {{"results", Json::array()}, {"broken", report_broken(error, options.dir)}});
    return exit_harness;
  } catch (const HarnessError& error) {
    remark(std::string("crosscheck: ") + error.what());
    if (campaign) campaign->note_failure(error.what());
  } catch (const Interrupted&) {
    remark("crosscheck: stopped before there was a verdict");
  }
  conclude_judging(options, {{"results", Json::array()}});
  return exit_harness;
}

}  // namespace crosscheck
