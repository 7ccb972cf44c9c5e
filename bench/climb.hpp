// The search for the valid input that costs a linked solver most.
#pragma once

#include "crosscheck/patterns/meter.hpp"
#include "crosscheck/problem/problem.hpp"

namespace crosscheck {

struct SlowestInput {
  std::string text;
  std::uint64_t cost = 0;
  int tried = 0;
};

// Runs the solver.
using CountEdges = std::function<std::vector<patterns::EdgeCount>(const AnyInput&)>;

// The search of `slow`. It never starts from the built-in worst cases. A stop signal ends it early.
SlowestInput search_by_edges(const Problem& problem, const CountEdges& count, std::uint64_t seed,
                             double seconds);

// Edges do not show a mispredicted branch or a cache miss. This goes on from `start` by the clock,
// in a build without counters, and leaves `cost` at 0.
SlowestInput climb_by_clock(const Problem& problem, const AnySolver& solver,
                            const std::string& start, Choices& choices, double seconds);

}  // namespace crosscheck
