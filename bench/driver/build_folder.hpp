// A CMake build, as its objects and what they were made from.
#pragma once

#include <map>
#include <set>

#include "crosscheck/system/process.hpp"

namespace crosscheck {

struct BuildFolder {
  Path source;
  Path build;

  // The one that this program lies in. Nothing if it is installed.
  static std::optional<BuildFolder> own();

  Path bench_program() const;
  // The command for each object, by its path below `build`. Empty unless Ninja builds it.
  std::map<std::string, std::string> commands() const;
  // The files that each object was compiled from, for those that are up to date.
  std::map<std::string, std::vector<Path>> ingredients() const;
};

// The objects of `ours` that `theirs`, which is configured but not built, would compile to the
// same.
std::set<std::string> reusable_objects(const BuildFolder& ours, const BuildFolder& theirs);

}  // namespace crosscheck
