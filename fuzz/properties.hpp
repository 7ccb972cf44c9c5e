// The RapidCheck properties. They run in a forked process, where a crash would take RapidCheck's
// shrinking with it, so a failure is left to the engine like any other.
#pragma once

#include "crosscheck/linked/comparison.hpp"

namespace crosscheck {

struct Property {
  std::string name;
  // At a depth of 1.
  int cases;
  int least_size;
  int most_size;
  std::function<bool(Comparison&, const AnyInput&, Choices&)> holds;
};

// Solver equals reference, from tiny to full size.
std::vector<Property> differential_properties(const Problem& problem);

// The problem's laws, and write-then-read.
std::vector<Property> law_properties(const Problem& problem);

// Each case is of one property, drawn in proportion to their `cases`. Stops at the first failure,
// or when the comparison is out of time. RapidCheck reads its settings once, so a process can call
// this only once.
void check_properties(const std::vector<Property>& properties, Comparison& comparison,
                      std::uint64_t seed, int cases);

}  // namespace crosscheck
