// Checks one outside program from start to end.
#pragma once

#include "crosscheck/makers/seen_inputs.hpp"
#include "crosscheck/run/guide.hpp"

namespace crosscheck {

struct Submission {
  // A path, or a shell command.
  std::string name;
  bool is_command = false;
  // If there is more to it than one file.
  std::optional<Code> code = {};
};

struct CheckReport {
  std::string program;
  Verdict verdict = Verdict::AC;
  Hunt hunt = {};
  Limits limits = {};
  // With shrinking, and without compiling.
  double seconds = 0;
  // What is wrong comes first.
  Notes notes = {};
  // For a C or C++ program that passed.
  LineCoverage coverage = {};
  // If only a guess vouches for the counterexample: the failure that it was shrunk from.
  std::optional<Finding> original = {};
  // False where only a crash or a limit could be found.
  bool has_judged_outputs = true;
  // Only `stress` tells of these.
  std::optional<InputCounts> inputs = {};
};

Program prepare(const Submission& submission, const Path& folder, const Settings& settings);

// It is for the caller to save a counterexample.
CheckReport check_program(const Task& task, const std::string& name, const Program& program,
                          const HuntOptions& options);

}  // namespace crosscheck
