// The RapidCheck properties. RapidCheck draws a seed and a size for each case, and the problem's
// generator makes the input; shrinking is left to the engine, which can keep inputs valid.
#pragma once

#include "crosscheck/engine/comparison.hpp"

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

// Stops at the first failure, or when the comparison is out of time.
void check_property(const Property& property, Comparison& comparison, std::uint64_t seed,
                    int cases);

}  // namespace crosscheck
