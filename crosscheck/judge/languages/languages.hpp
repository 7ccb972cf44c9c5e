// One function for each language, and what they share.
#pragma once

#include "crosscheck/engine/subject.hpp"
#include "crosscheck/judge/program.hpp"

namespace crosscheck {

struct SourceFile {
  // In UTF-8, in a folder of ours.
  Path copy;
  Path original;
};

Program prepare_native(const SourceFile& source, const Settings& settings);
Program prepare_java(const SourceFile& source, const Settings& settings);
Program prepare_python(const SourceFile& source, const Settings& settings);
Program prepare_executable(const Path& file, const Path& folder, const Settings& settings);

// What Baekjoon gives a language, from the problem's limits.
struct Allowance {
  double time_factor = 1;
  double more_seconds = 0;
  int memory_factor = 1;
  int more_mb = 0;
};

// Python's, which languages that we do not know get too.
inline constexpr Allowance interpreted{3, 2, 2, 32};

Limits limits_for(const Allowance& allowance, const Settings& settings);

// A way to start what we have built, with the environment that a judge would give it.
Command as_on_a_judge(Words words, const Words& environment = {});

// Writes a file of crosscheck/judge/hosts into a folder below the source's, and returns its path.
Path unpack_host(const std::string& name, const SourceFile& source);

Path require_tool(const Words& names, const std::string& package);

struct Compiled {
  int status;
  std::string output;
  std::string errors;
  // It passed a limit, so there is no point in trying again in another way.
  bool was_stopped = false;

  bool ok() const { return status == 0 && !was_stopped; }
};

// Runs a compiler in the sandbox, where it can write only to the copy's folder. Throws HarnessError
// if the machine is at fault.
Compiled compile(const Words& words, const SourceFile& source, Access access);

}  // namespace crosscheck
