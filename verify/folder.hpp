// `verify` for a problem folder: its tests are valid, its solutions behave as labelled, and no
// generated input breaks one that passes the tests.
#pragma once

#include "crosscheck/report/verify_report.hpp"
#include "crosscheck/stress/grading.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/json.hpp"
#include "verify/verify.hpp"

namespace crosscheck {

struct FolderOptions {
  Settings settings;
  // Its time is for all of one folder's hunts.
  HuntOptions hunting;
  Path dir;
};

// Fills the report as it goes, so that an exception leaves what was found until then.
void verify_folder(ProblemSpec spec, FolderOptions options, FolderReport& report);

// The hunt for an input that breaks a solution which passes all of a folder's tests.
// `grades` has one for each solution in the report, which gets what is found.
void hunt_for_weak_tests(const ProblemSpec& spec, const std::vector<Grade>& grades,
                         const FolderOptions& options, FolderReport& report);

}  // namespace crosscheck
