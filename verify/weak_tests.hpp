// The hunt for an input that breaks a solution which passes all of a folder's tests.
#pragma once

#include "verify/folder.hpp"

namespace crosscheck {

// `grades` has one for each solution in the report, which gets what is found.
void hunt_for_weak_tests(const ProblemSpec& spec, const std::vector<Grade>& grades,
                         const FolderOptions& options, FolderReport& report);

}  // namespace crosscheck
