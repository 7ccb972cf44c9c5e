// The checks of the four engines, for any problem.
#pragma once

#include <algorithm>
#include <variant>

#include "crosscheck/linked/comparison.hpp"
#include "fuzz/worker.hpp"

namespace crosscheck {

struct Check {
  using Body = std::function<void(Comparison&)>;

  const Problem* problem;
  std::string engine;
  std::string name;
  // Run in a forked process, or by a libFuzzer target.
  std::variant<Body, FuzzPlan> work;
  // A sweep covers only the real solvers, and has nothing to say about a mutant.
  bool needs_real_solvers = false;
};

// How far the checks go. Counts of cases follow from the depth, so that a seed repeats a run.
struct Effort {
  std::uint64_t seed;
  // 1 for a default `verify`.
  double depth;

  // Ends a check whose cases are far slower than planned, as a new problem's may be.
  double seconds_per_check() const { return std::max(1.0, 6 * depth); }
  int scaled(int cases) const { return static_cast<int>(std::clamp(cases * depth, 3.0, 2e9)); }
};

// The committed corpus, the findings below `dir`, and the benchmark's worst cases, each in full. A
// past finding that is no longer a valid input is named in `left_out`.
std::vector<Check> corpus_checks(const Problem& problem, const Path& dir,
                                 std::vector<std::string>& left_out);
std::vector<Check> exhaustive_checks(const Problem& problem, Effort effort);
std::vector<Check> property_checks(const Problem& problem, Effort effort);
std::vector<Check> tour_checks(const Problem& problem, Effort effort);
std::vector<Check> fuzz_checks(const Problem& problem, Effort effort);

}  // namespace crosscheck
