// What both kinds of libFuzzer target share. libFuzzer ignores flags with two dashes, so ours have
// them: --counts=FILE here, and more in differential.cpp.
#pragma once

#include <string>

#include "crosscheck/problem/problem.hpp"
#include "crosscheck/system/arguments.hpp"
#include "crosscheck/system/clock.hpp"
#include "fuzz/counts.hpp"

namespace crosscheck {

class TargetState {
 public:
  // The one state of this process. The first call needs the arguments.
  static TargetState& get(int argc = 0, char** argv = nullptr);

  const Problem& problem() const { return problem_; }
  const Arguments& arguments() const { return arguments_; }
  FuzzCounts& counts() { return counts_; }

  // Counts an execution, and saves the counts a few times a second.
  void count_execution();
  void save_counts();

 private:
  TargetState(int argc, char** argv);

  Arguments arguments_;
  const Problem& problem_;
  std::string counts_file_;
  FuzzCounts counts_;
  Stopwatch since_saved_;
};

}  // namespace crosscheck
