// Which benchmarks run the same machine code in two builds, and so need no timing.
#pragma once

#include "bench/driver/revision.hpp"
#include "bench/driver/suite.hpp"

namespace crosscheck {

// One object file of the benchmark program.
struct ObjectFile {
  // Empty for the harness.
  std::string problem;
  // For a solver's file, its name without the extension.
  std::string solver_file;
  bool differs;
  std::set<std::string> defines = {};
  std::set<std::string> uses = {};
};

// A solver is taken to start in the file of its own name, and to run whatever that file's symbols
// lead to. Where that does not account for a change, the whole problem counts as changed.
Words with_same_code(const Words& names, const std::vector<ObjectFile>& objects);

// None, if the tools to compare with are missing.
Words with_same_code(const Words& names, const BuildFolder& ours, const BuildFolder& theirs);

}  // namespace crosscheck
