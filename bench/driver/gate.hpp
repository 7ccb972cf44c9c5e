// Compares this build with another revision, or with a saved run.
#pragma once

#include "bench/driver/statistics.hpp"
#include "bench/driver/suite.hpp"

namespace crosscheck {

struct GateResult {
  std::string name;
  Judgement judgement;
};

// `against` is a saved run if such a file exists, and otherwise a git revision, which is built
// below `dir`. Prints each result as it comes. Throws UsageError if the two share no benchmark.
std::vector<GateResult> run_gate(const Suite& suite, const std::vector<std::string>& names,
                                 const std::string& against, double threshold, const Path& dir);

// Builds a revision's crosscheck-bench, from an archive, so the work tree and index stay as they
// are.
Path build_revision(const std::string& revision, const Path& dir);

const char* name_of(Change change);

}  // namespace crosscheck
