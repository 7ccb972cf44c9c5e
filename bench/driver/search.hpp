// Hunts for each solver's slowest input, guided by the edges that it executes.
#pragma once

#include "bench/driver/suite.hpp"
#include "crosscheck/problem/problem.hpp"

namespace crosscheck {

struct SearchResult {
  std::string problem;
  std::string solver;
  // "edges" or "clock", and for a folder, "slow".
  std::string guide;
  Path file = {};
  int tried = 0;
  // That the solver executes on the find. Only a search by edges counts them.
  std::uint64_t edges = 0;
  // Both are against the solver's worst case so far. Only a search by edges has the first.
  double cost_ratio = 0;
  double time_ratio = 0;

  bool joins_suite() const { return cost_ratio > 1 || time_ratio > 1; }
};

// Writes the find below `dir`, and sets its `file`.
void save_find(SearchResult& result, const std::string& input, const Path& dir);

// Saves each find below `dir`. `seconds` is for all solvers together.
std::vector<SearchResult> search_slow_inputs(const Problems& problems, double seconds,
                                             std::uint64_t seed, const Path& dir);

// Fills in the ratios of time, from a run that had the finds as extra inputs. Those that beat the
// built-in cases join the suite.
void weigh(std::vector<SearchResult>& results, const Timings& timings, const Path& dir);

// The finds that have joined the suite of `dir`.
std::vector<Path> joined_inputs(const std::string& problem, const Path& dir);

}  // namespace crosscheck
