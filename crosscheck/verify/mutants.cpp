#include "crosscheck/verify/mutants.hpp"

#include <algorithm>

#include "crosscheck/verify/schedule.hpp"
#include "fuzz/properties.hpp"

namespace crosscheck {
namespace {

// The sizes take turns, so that a fault that needs a large input does not wait behind many small
// ones. Each round is a twentieth of a default `verify`.
Check rounds_of_properties(const Problem& problem, std::uint64_t seed, int rounds) {
  return {&problem, "property", "equals reference", [=, &problem](Comparison& comparison) {
            for (int round = 0; round < rounds; ++round) {
              const Effort effort{Random(seed, "round", round).next(), 0.05};
              for (const Property& property : differential_properties(problem)) {
                check_property(property, comparison, effort.seed, effort.scaled(property.cases));
                if (comparison.trace().failed) return;
              }
            }
          }};
}

std::vector<Check> generating_checks(const Problem& problem, std::uint64_t seed, bool is_control) {
  std::vector<Check> checks{rounds_of_properties(problem, seed, is_control ? 20 : 100)};
  for (const Check& check : exhaustive_checks(problem, {seed, 0.25})) {
    if (!check.needs_real_solvers) checks.push_back(check);
  }
  if (const Target target{&problem, Target::Kind::small}; target.program()) {
    checks.push_back({&problem, "fuzz", "differential", FuzzPlan{target, {}, seed, 10'000, 20}});
  }
  return checks;
}

}  // namespace

std::vector<MutantResult> run_mutants(const Problems& problems, std::uint64_t seed, int jobs) {
  std::vector<MutantResult> results;
  Schedule schedule;
  schedule.jobs = jobs;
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
  schedule.wanted = [](const Schedule::Entry&) { return true; };
  schedule.after = [&](const Schedule::Entry& entry, const CheckResult& check) {
    MutantResult& result = *std::ranges::find_if(results, [&](const MutantResult& one) {
      return one.problem == check.problem && one.name == entry.selection.mutant;
    });
    result.cases += check.cases;
    if (check.doubt && result.is_control) result.kills.try_emplace(check.engine, check.cases);
    for (const Finding& finding : check.findings) {
      if (finding.solver == result.name || result.is_control) {
        result.kills.try_emplace(check.engine, check.cases);
      }
    }
  };
  schedule.run();
  return results;
}

}  // namespace crosscheck
