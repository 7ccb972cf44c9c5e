// Builds a git revision's crosscheck-bench, from an archive, so the work tree and index stay as
// they are.
#pragma once

#include "bench/driver/build_folder.hpp"

namespace crosscheck {

// Throws UsageError if there is no checkout, or no such revision in it.
std::string commit_named(const std::string& revision);

// Below `dir`. Objects whose sources are the same are copied from this build.
BuildFolder build_revision(const std::string& revision, const Path& dir);

}  // namespace crosscheck
