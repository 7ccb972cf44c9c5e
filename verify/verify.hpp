// The main job: every engine against every solver.
#pragma once

#include "verify/schedule.hpp"

namespace crosscheck {

// What a depth of 1 takes, on two cores.
inline constexpr double default_verify_seconds = 20;

struct VerifyOptions {
  Problems problems;
  Selection selection;
  std::uint64_t seed;
  // 0 for the default depth.
  double seconds;
  int jobs;
  bool fail_fast;
  Path dir;
};

// Prints each check as it ends, and saves and prints each finding. Throws HarnessError if an engine
// checked nothing.
VerifyReport verify(const VerifyOptions& options);

}  // namespace crosscheck
