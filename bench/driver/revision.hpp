// Builds a git revision's crosscheck-bench, from an archive, so the work tree and index stay as
// they are.
#pragma once

#include <set>

#include "crosscheck/system/process.hpp"

namespace crosscheck {

// A CMake build, as its objects and what they were made from.
struct BuildFolder {
  Path source;
  Path build;

  // The one that this program lies in. Nothing if it is installed.
  static std::optional<BuildFolder> own();

  Path bench_program() const;
  // The object files of that program, by their paths below `build`.
  std::set<std::string> objects() const;
};

// Throws UsageError if there is no checkout, or no such revision in it.
std::string commit_named(const std::string& revision);

// Below `dir`. Objects whose sources are the same come from this build's ccache.
BuildFolder build_revision(const std::string& revision, const Path& dir);

}  // namespace crosscheck
