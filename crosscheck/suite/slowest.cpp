#include "crosscheck/suite/slowest.hpp"

#include "crosscheck/stress/slow.hpp"

namespace crosscheck::suite {

std::optional<Candidate> slowest_input(const Faults& faults, const SuiteInputs& inputs,
                                       std::uint64_t seed, const Effort& effort) {
  if (faults.builds().empty()) return std::nullopt;
  const mutation::MutantBuild& build = faults.builds().front();
  const RunCost rates = faults.cost_of_build(0);
  const auto measure = [&](const std::string& input) {
    constexpr double most_work = 3;
    const auto most_steps = static_cast<std::int64_t>(most_work / rates.step);
    const mutation::MutantRun run = build.run({input}, {}, {most_steps, 4 * most_work});
    effort.spend(rates.of(input.size(), run.steps) + inputs.work_to_validate(input.size()));
    patterns::Cost cost{rates.of(input.size(), run.steps)};
    cost.has_failed = cost.is_left_out = !run.ok() && !run.ran_out_of_steps;
    for (std::size_t site = 0; site < run.hits.size(); ++site) {
      if (run.hits[site] > 0)
        cost.edges.push_back({site, static_cast<std::uint64_t>(run.hits[site])});
    }
    return cost;
  };
  patterns::Meter meter{measure, measure, [&](const Case& test) { return measure(test.input); }};
  patterns::PatternSearch search(
      {.seed = seed, .limits = usual_limits, .clock = [&] { return effort.spent(); }});
  for (const patterns::InputTemplate& form : inputs.templates()) search.add_template(form);
  try {
    while (effort.has_left() && search.step(meter)) effort.spend(0.001);
  } catch (const HelperError&) {
    // An interactor may fail on a pattern. The slowest so far still stands.
    throw_if_stopped();
  }
  const std::optional<patterns::Judged> worst = search.worst();
  if (!worst || !worst->test.is_validated) return std::nullopt;
  return Candidate{
      .test = {worst->test.input, worst->test.origin}, .scale = Scale::large, .is_slowest = true};
}

std::optional<Candidate> input_beyond_limit(BuiltProblem& problem, const Code& code,
                                            double time_limit, const HuntOptions& options) try {
  const ScratchFolder folder;
  SlowProblem slow = slow_problem_of(problem, code.name(), options.seed);
  if (time_limit > 0) slow.settings.time_limit = time_limit;
  const CheckReport report =
      Slow(slow, {code.name(), false, code}, folder.path(), {.explains = false}).run(options);
  const std::optional<Finding>& found = report.hunt.found;
  if (!found || !found->is_validated) return std::nullopt;
  return Candidate{{found->input, found->origin}, Scale::large};
} catch (const Error&) {
  // No large input could be made.
  return std::nullopt;
}

}  // namespace crosscheck::suite
