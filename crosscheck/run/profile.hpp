// Where a program's time goes on one input.
#pragma once

#include "crosscheck/run/program.hpp"

namespace crosscheck {

struct HotLine {
  int number;
  // Of the time.
  double share;
};

struct Profile {
  // The hottest first. A call into a library counts for the line that makes it.
  std::vector<HotLine> lines = {};
  // Where a loop begins that can never end, or 0.
  int endless_line = 0;
};

// It is empty for a language that we cannot profile. To look for an endless loop may take a build.
Profile profile_of(const Program& program, const std::string& input, bool may_be_endless);

}  // namespace crosscheck
