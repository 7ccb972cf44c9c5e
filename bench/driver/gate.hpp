// Compares this build with another revision, or with a saved run.
#pragma once

#include "bench/driver/statistics.hpp"
#include "bench/driver/suite.hpp"

namespace crosscheck {

struct GateResult {
  std::string name;
  Judgement judgement;
  // Then it was not timed.
  bool has_same_code = false;
};

// Makes a function that draws ratios of new time to old for one benchmark.
struct Baseline {
  Words names;
  std::function<std::function<double()>(const std::string&)> sampler;
  // Those that run the same machine code on both sides.
  Words same_code = {};
};

// Anything else is a git revision.
bool is_saved_run(const std::string& against);

// A revision is built below `dir`.
Baseline baseline_for(const Suite& suite, const std::string& against, const Path& dir);

// Says how the saved run's commit, compiler and CPU differ from ours.
void warn_of_other_provenance(const Timings& saved);

// Prints each result that is a change as it comes. Throws UsageError if the two share no benchmark.
std::vector<GateResult> run_gate(const Baseline& baseline, const Words& names,
                                 const std::string& against, double threshold);

const char* name_of(Change change);

}  // namespace crosscheck
