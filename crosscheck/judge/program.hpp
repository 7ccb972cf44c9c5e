// An outside program, made ready to run.
#pragma once

#include <optional>

#include "crosscheck/judge/sandbox.hpp"
#include "crosscheck/system/watch.hpp"

namespace crosscheck {

// The ways to start one build of the program.
struct Build {
  // An ordinary process for one test.
  Command fresh;
  // A host that serves many tests.
  std::optional<Command> warm = std::nullopt;
};

struct Program {
  Limits limits;
  Build plain = {};
  std::optional<Build> sanitized = std::nullopt;
  // The name under which compilers and sanitizers know the source.
  std::string source_name = {};
  Access access = {};
  std::optional<std::string> compile_error = std::nullopt;
  std::vector<std::string> notes = {};
  // What some judges would refuse, and others take.
  std::vector<std::string> warnings = {};
  // It is a command line or a script, so exit code 127 may mean that something is not installed.
  bool may_not_start = false;
};

struct Settings {
  // The judge's, for C and C++. Other languages get more.
  Limits limits;
  // Unless it is 0, each of these holds for every language as it is.
  double time_limit = 0;
  int memory_limit_mb = 0;
  // For the C and C++ compilers, as the user typed them.
  Words flags = {};
};

// Throws UsageError if the file is missing, or of no kind that we can run.
void require_runnable(const Path& file);

bool takes_flags(const Path& file);

// Both work in `folder`. They throw HarnessError if a compiler or an interpreter is missing.
Program prepare_file(const Path& file, const Path& folder, const Settings& settings);
Program prepare_command(const std::string& command, const Path& folder, const Settings& settings);

}  // namespace crosscheck
