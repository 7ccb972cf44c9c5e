// An outside program, made ready to run.
#pragma once

#include <optional>

#include "crosscheck/system/process.hpp"

namespace crosscheck {

struct Limits {
  double cpu_seconds;
  int memory_mb;
  // What the language's runtime needs on top.
  int runtime_mb = 0;
};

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
  // What must stay readable inside the sandbox.
  std::vector<Path> needs = {};
  std::optional<std::string> compile_error = std::nullopt;
  std::vector<std::string> notes = {};
  // It is a command line or a script, so exit code 127 may mean that something is not installed.
  bool may_not_start = false;
};

// A file that a hook leaves in the program's working folder when it opens a local file.
inline constexpr const char* local_file_marker = ".opened-a-local-file";

// Throws UsageError if the file is missing, or of no kind that we can run.
void require_runnable(const Path& file);

// Both work in `folder`, and take the judge's limits for C and C++. They throw HarnessError if a
// compiler or an interpreter is missing.
Program prepare_file(const Path& file, const Path& folder, Limits limits);
Program prepare_command(const std::string& command, Limits limits);

}  // namespace crosscheck
