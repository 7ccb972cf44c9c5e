// Checks one outside program from start to end.
#pragma once

#include "crosscheck/engine/hunt.hpp"
#include "crosscheck/judge/program.hpp"

namespace crosscheck {

struct Submission {
  // A path, or a shell command.
  std::string name;
  bool is_command = false;
};

struct CheckReport {
  std::string program;
  Verdict verdict = Verdict::AC;
  Hunt hunt = {};
  Limits limits = {};
  // With shrinking, and without compiling.
  double seconds = 0;
  // What is wrong comes first.
  std::vector<std::string> notes = {};
  std::vector<std::string> warnings = {};
};

// Saves a counterexample below `dir`.
CheckReport check_program(const Task& task, const Submission& submission, const Settings& settings,
                          const HuntOptions& options, const Path& dir);

}  // namespace crosscheck
