// The harness's power: which engine finds which planted fault, and how soon. Only inputs generated
// from nothing count, so the corpus plays no part.
#pragma once

#include <map>

#include "verify/schedule.hpp"

namespace crosscheck {

struct MutantResult {
  std::string problem;
  std::string name;
  bool is_control;
  // For each engine that found the fault, the cases that it needed.
  std::map<std::string, std::uint64_t> kills = {};
  std::uint64_t cases = 0;

  bool as_it_should_be() const { return kills.empty() == is_control; }
};

std::vector<MutantResult> run_mutants(const Problems& problems, std::uint64_t seed, int jobs,
                                      bool stops_at_first_kill);

}  // namespace crosscheck
