// `suite` for one folder, from start to result.
#pragma once

#include "crosscheck/suite/result.hpp"

namespace crosscheck::suite {

struct SuiteOptions {
  // With no sanitizers, as at a judge.
  Settings settings;
  // Its time is for all the groups. Builds and the solutions' runs on the stored tests come first.
  HuntOptions hunting;
  bool builds = false;
  // For each group.
  std::size_t most_tests = 30;
};

// It writes below `place`, and fills the result as it goes, so that an exception leaves what was
// found until then.
void run_suite(const ProblemSpec& spec, const SuiteOptions& options, const Path& place,
               FolderResult& result);

}  // namespace crosscheck::suite
