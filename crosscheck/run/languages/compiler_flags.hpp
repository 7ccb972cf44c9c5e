// What the C and C++ compilers must be told, and must be able to see from inside the sandbox.
#pragma once

#include <set>

#include "crosscheck/run/sandbox.hpp"

namespace crosscheck {

struct CompilerFlags {
  // For compiling and for linking. Paths are absolute.
  Words common;
  // Libraries and further files, which follow the program when it is linked.
  Words for_linking;
  // The paths that the flags, CPATH and its like name.
  std::vector<Path> named;
  bool sets_standard = false;
};

// Throws UsageError for a folder or file that does not exist.
CompilerFlags read_flags(const Words& flags);

// The headers that a source includes by a relative path, and those that they include.
std::vector<Path> local_headers(const Path& source);

// The files outside the compiler's own folder that a rule from `-MD` names.
std::vector<Path> dependencies_in(const std::string& rule);

// The files that the compiler might have taken instead, had they been there: each of the headers
// that it read, or that the text asks for, in each of the folders.
std::vector<Path> shadows_of(const std::vector<Path>& headers, const std::string& text,
                             std::set<Path> folders);

}  // namespace crosscheck
