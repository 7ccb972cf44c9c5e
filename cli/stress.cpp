#include <fmt/format.h>

#include "cli/check_report.hpp"
#include "cli/judging.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/temp_root.hpp"
#include "crosscheck/system/terminal.hpp"
#include "fuzz/campaign/stress_campaign.hpp"

namespace crosscheck {
namespace {

// With no problem to say otherwise, these are generous for a judge.
constexpr Limits usual_limits{2, 512};

StressFiles files_of(const Options& options) {
  const bool is_command = !options.command.empty();
  const Words given = is_command ? joined({options.command}, options.files) : options.files;
  if (given.size() < 2 || (given.size() == 2 && options.inputs.empty())) {
    throw UsageError(
        "stress needs a program, a reference, and a generator or --input, as in: stress mine.cpp "
        "brute.py gen.py");
  }
  for (const std::string& file : joined(options.files, {options.validator, options.checker})) {
    if (!file.empty()) require_runnable(file);
  }
  if (std::ranges::count(options.files, "") > 0) throw UsageError("the name of a file is empty");
  return {{given[0], is_command},
          given[1],
          {given.begin() + 2, given.end()},
          options.inputs,
          options.validator,
          options.checker,
          {options.tolerance, options.ignore_case}};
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

int report_broken(const HelperError& error, const Options& options) {
  Finding evidence;
  evidence.input = error.input.value_or("");
  std::string text = "crosscheck: " + helper_error_text(error);
  if (error.input && save(evidence, Path(options.dir) / "broken", name_of(error.role)))
    text += "\nsaved:    " + shown_path(evidence.file);
  remark(printable(text));
  const Json broken{{"role", name_of(error.role)}, {"program", error.file},
                    {"message", error.what()},     {"input", evidence.input},
                    {"file", evidence.file},       {"detail", error.detail}};
  conclude_judging(options, {{"results", Json::array()}, {"broken", broken}});
  return exit_harness;
}

}  // namespace

int stress_command(const Options& options) {
  defer_stop_signals();
  const TempRoot temp;
  const StressFiles files = files_of(options);
  const Settings settings = settings_of(options, usual_limits);
  const HuntOptions hunting = hunt_options(options);
  warn_without_sandbox();
  // Quick runs share the default folder, perhaps with a campaign that is going on, and must not
  // lock it.
  std::optional<StressCampaign> campaign;
  if (options.has_dir || hunting.seconds > 60 || !options.fixed.empty())
    campaign.emplace(options.dir, files.program, hunting, options.fixed);
  try {
    Stress stress(files, settings, options.dir, hunting.seconds);
    const CheckReport report = campaign ? campaign->follow(stress) : stress.run(hunting);
    say(report_text({}, report, inputs_text(stress.compared())));
    if (campaign) say("report:   " + shown_path(Path(options.dir) / "report.html"));
    conclude_judging(options, {{"results", Json::array({result_json(report, stress.compared())})}});
    return report.verdict == Verdict::AC ? exit_clean : exit_finding;
  } catch (const HelperError& error) {
    if (campaign) campaign->note_failure(error.what());
    return report_broken(error, options);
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
