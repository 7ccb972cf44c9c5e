#include "verify/mutants.hpp"

#include <algorithm>

#include "fuzz/properties.hpp"

namespace crosscheck {
namespace {

// The sizes are mixed, so that a fault that needs a large input does not wait behind many small
// ones.
Check mixed_properties(const Problem& problem, Effort effort) {
  return {&problem, "property", "equals reference", [=, &problem](Comparison& comparison) {
            std::vector<Property> properties = differential_properties(problem);
            int cases = 0;
            for (Property& property : properties) {
              // The large ones are few, but some faults need them.
              property.cases = std::max(property.cases, 60);
              cases += property.cases;
            }
            check_properties(properties, comparison, effort.seed, effort.scaled(cases));
          }};
}

std::vector<Check> generating_checks(const Problem& problem, std::uint64_t seed, bool is_control) {
  std::vector<Check> checks{mixed_properties(problem, {seed, is_control ? 1.0 : 5.0})};
  for (const Check& check : exhaustive_checks(problem, {seed, 0.25})) {
    if (!check.needs_real_solvers) checks.push_back(check);
  }
  if (const Target target{&problem, Target::Kind::small}; target.program()) {
    checks.push_back({&problem, "fuzz", "differential", FuzzPlan{target, {}, seed, 10'000, 20}});
  }
  for (const Check& check : tour_checks(problem, {seed, 1})) checks.push_back(check);
  return checks;
}

}  // namespace

std::vector<MutantResult> run_mutants(const Problems& problems, std::uint64_t seed, int jobs,
                                      bool stops_at_first_kill) {
  std::vector<MutantResult> results;
  Schedule schedule(jobs);
  // Most checks here fail, and a kill spares only the checks of its own engine. To wait would idle
  // the cores.
  schedule.seconds_to_wait = 0;
  for (const Problem* problem : problems) {
    const auto add = [&](const std::string& name, bool is_control) {
      results.push_back({problem->name, name, is_control});
      for (const Check& check : generating_checks(*problem, seed, is_control)) {
        schedule.queue.push_back({check, {name}});
      }
    };
    if (problem->control) add(problem->control->name, true);
    for (const AnySolver& mutant : problem->mutants) add(mutant.name, false);
  }
  const auto result_of = [&](const Schedule::Entry& entry) -> MutantResult& {
    return *std::ranges::find_if(results, [&](const MutantResult& one) {
      return one.problem == entry.check.problem->name && one.name == entry.selection.mutant;
    });
  };
  schedule.still_wanted = [&](const Schedule::Entry& entry) {
    const auto& kills = result_of(entry).kills;
    const bool is_over = stops_at_first_kill ? !kills.empty() : kills.contains(entry.check.engine);
    return is_over ? std::nullopt : std::optional(entry.selection);
  };
  schedule.after = [&](const Schedule::Entry& entry, const CheckResult& check) {
    MutantResult& result = result_of(entry);
    result.cases += check.cases;
    for (const Finding& finding : check.findings) {
      if (finding.culprit() == result.name || result.is_control) {
        result.kills.try_emplace(check.engine, check.cases);
      }
    }
  };
  schedule.run();
  return results;
}

}  // namespace crosscheck
