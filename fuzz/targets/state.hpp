// What both kinds of libFuzzer target share. libFuzzer ignores flags with two dashes, so ours have
// them: --counts=FILE here, and more in differential.cpp.
#pragma once

#include <string>

#include "crosscheck/problem/problem.hpp"
#include "crosscheck/system/arguments.hpp"
#include "crosscheck/system/clock.hpp"
#include "fuzz/counts.hpp"

namespace crosscheck {

struct TargetState {
  Arguments arguments;
  const Problem& problem = *problems_named("").front();
  FuzzCounts counts = {};
  Stopwatch since_saved = {};

  // The one state of this process. The first call needs the arguments.
  static TargetState& get(int argc = 0, char** argv = nullptr);
  // Counts an execution, and saves the counts a few times a second.
  void count_execution();
  void save_counts();
};

}  // namespace crosscheck
