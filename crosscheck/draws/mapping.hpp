// How a draw shows in the text. `rand() % 201 - 100` prints 0 for the draw 100, and repeats itself
// every 201. No hook can see that, but three runs of the generator show it.
#pragma once

#include "crosscheck/draws/script.hpp"

namespace crosscheck {

struct Mapping {
  // The draw that prints as 0, or nearest to it.
  std::int64_t zero = 0;
  // 0 if none was found.
  std::int64_t period = 0;
};

using Mappings = std::map<Site, Mapping>;

// For each site of a sample that has its log. These are guesses, and only guide the search.
Mappings measure_mappings(const Generate& generate, const Sample& sample);

}  // namespace crosscheck
