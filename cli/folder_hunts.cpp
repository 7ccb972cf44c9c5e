// `check`, `fuzz` and `replay` on a problem folder.
#include <fmt/format.h>

#include "cli/folders.hpp"
#include "crosscheck/report/check_report.hpp"
#include "crosscheck/spec/folder.hpp"
#include "crosscheck/stress/grading.hpp"
#include "crosscheck/stress/stress.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"
#include "fuzz/campaign/stress_campaign.hpp"

namespace crosscheck {
namespace {

std::string sources_text(const CheckReport& report) {
  std::uint64_t stored = 0;
  std::uint64_t others = 0;
  for (const SourceCount& source : report.hunt.sources)
    (source.is_stored ? stored : others) += source.tests;
  return fmt::format("inputs:   {} of the folder's own, and {}\n", counted(stored, "test"),
                     counted(others, "other"));
}

// The same problem with another reference, if the program is its own and there is another.
std::optional<ProblemSpec> with_other_reference(ProblemSpec spec, const Submission& submission) {
  const auto is_other = [&](const Solution& one) {
    return one.label.is_right() && !is_same_program(submission, one.code);
  };
  const auto other = std::ranges::find_if(spec.solutions, is_other);
  if (other == spec.solutions.begin() || other == spec.solutions.end()) return std::nullopt;
  std::rotate(spec.solutions.begin(), other, other + 1);
  return spec;
}

// What went wrong before there was a verdict is often explained by what was left out.
int check_before(BuiltProblem& problem, const std::vector<Submission>& submissions,
                 const Options& options, StressScope scope) {
  const Path dir = results_folder(options, problem.spec());
  return check_each(submissions, options, dir, [&](const Submission& submission) {
    std::optional<BuiltProblem> other;
    if (const auto spec = with_other_reference(problem.spec(), submission))
      other.emplace(*spec, settings_of(options), hunt_options(options).seconds);
    try {
      Stress stress(other ? *other : problem, submission, dir, scope);
      const CheckReport report = stress.run(hunt_options(options));
      say(report_text({}, report, sources_text(report)));
      return report;
    } catch (const std::runtime_error&) {
      tell_notes((other ? *other : problem).notes().get());
      throw;
    }
  });
}

}  // namespace

int check_folder(const Options& options) {
  const ProblemSpec spec = open_folder(options.problem, options);
  const std::vector<Submission> submissions =
      submissions_of(options, [&](const std::string& file) { return submission_for(spec, file); });
  BuiltProblem problem(with_other_reference(spec, submissions.front()).value_or(spec),
                       settings_of(options), hunt_options(options).seconds);
  return check_before(problem, submissions, options, {});
}

int replay_folder(const Options& options) {
  ProblemSpec spec = without_generators(open_folder(options.problem, options));
  spec.inputs = options.files;
  BuiltProblem problem(spec, settings_of(options), 1);
  return check_before(problem, programs_for(problem, options), options,
                      {.has_stored_tests = false,
                       .has_memory = false,
                       .is_accused = options.programs.empty(),
                       .makes_up_inputs = false});
}

// The programs take turns, and one that fails leaves its time to the rest.
int fuzz_folder(const Options& options) {
  HuntOptions hunting{options.seed, options.seconds_or(600), options.job_count()};
  BuiltProblem problem(open_folder(options.problem, options), settings_of(options),
                       hunting.seconds);
  const Path dir = results_folder(options, problem.spec());
  std::vector<Submission> programs = programs_for(problem, options);
  // The reference answers every input anyway.
  if (options.programs.empty() && programs.size() > 1) programs.erase(programs.begin());
  if (problem.has_open_time_limit()) derive_time_limit(problem, hunting.jobs);
  double seconds_left = hunting.seconds;
  Words errors;
  for (std::size_t i = 0; i < programs.size() && stop_signal() == 0; ++i) {
    hunting.seconds = std::max(seconds_left / static_cast<double>(programs.size() - i), 0.1);
    StressCampaign campaign(dir, name_within(problem.spec(), programs[i].name), hunting,
                            options.fixed);
    try {
      Stress stress(problem, programs[i], dir, {.is_accused = options.programs.empty()});
      const CheckReport report = campaign.follow(stress);
      say(report_text({}, report, sources_text(report)));
      seconds_left -= std::min(report.hunt.seconds, hunting.seconds);
      if (report.verdict == Verdict::CE) errors.push_back(programs[i].name + " does not compile");
    } catch (const HelperError& error) {
      campaign.note_failure(error.what());
      errors.push_back(helper_error_text(error));
    } catch (const HarnessError& error) {
      campaign.note_failure(error.what());
      errors.emplace_back(error.what());
    } catch (const Interrupted&) {
      break;
    }
    // The next run would make up for this one, and hide that it failed.
    if (!errors.empty()) break;
  }
  if (!is_campaign(dir)) throw Interrupted();
  const int code = conclude_campaign(load_campaign(dir), dir, options);
  if (errors.empty()) return code;
  tell_notes(problem.notes().get());
  throw HarnessError(errors.front());
}

}  // namespace crosscheck
