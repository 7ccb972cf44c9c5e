// Compares this build with another revision, or with a saved run.
#pragma once

#include "bench/driver/statistics.hpp"
#include "bench/driver/suite.hpp"

namespace crosscheck {

struct GateResult {
  std::string name;
  Judgement judgement;
};

// Makes a function that draws ratios of new time to old for one benchmark.
struct Baseline {
  std::vector<std::string> names;
  std::function<std::function<double()>(const std::string&)> sampler;
};

// Anything else is a git revision.
bool is_saved_run(const std::string& against);

// A revision is built below `dir`.
Baseline baseline_for(const Suite& suite, const std::string& against, const Path& dir);

// Prints each result as it comes. Throws UsageError if the two share no benchmark.
std::vector<GateResult> run_gate(const Baseline& baseline, const std::vector<std::string>& names,
                                 const std::string& against, double threshold);

// Builds a revision's crosscheck-bench, from an archive, so the work tree and index stay as they
// are.
Path build_revision(const std::string& revision, const Path& dir);

const char* name_of(Change change);

}  // namespace crosscheck
