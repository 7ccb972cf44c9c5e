// Hill climbing towards the valid input that costs a solver most.
#pragma once

#include "crosscheck/problem/problem.hpp"

namespace crosscheck {

struct SlowestInput {
  std::string text;
  std::uint64_t cost = 0;
  int tried = 0;
};

// Starts from generated inputs, never from the built-in worst cases. Ends early on a stop signal.
SlowestInput climb(const Problem& problem,
                   const std::function<std::uint64_t(const AnyInput&)>& cost, Choices& choices,
                   double seconds);

// Edges do not show a mispredicted branch or a cache miss. This goes on from `start` by the clock,
// in a build without counters, and leaves `cost` at 0.
SlowestInput climb_by_clock(const Problem& problem, const AnySolver& solver,
                            const std::string& start, Choices& choices, double seconds);

}  // namespace crosscheck
