// Checks one outside program from start to end.
#pragma once

#include "crosscheck/makers/seen_inputs.hpp"
#include "crosscheck/run/guide.hpp"
#include "crosscheck/slow/pattern_source.hpp"
#include "crosscheck/slow/slowness.hpp"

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
  // For a time-out, and for whatever `slow` finds.
  std::optional<Slowness> slowness = {};
  // Only `slow` has one, if nothing failed. It has no verdict.
  std::optional<Finding> slowest = {};
};

Program prepare(const Submission& submission, const Path& folder, const Settings& settings);

// With the verdict CE, if it does not compile.
CheckReport first_report(const std::string& name, const Program& program);
// What there is to say of a failure, and of how the program was run.
Notes notes_on(const Task& task, const Finding& finding, const Finding& first_seen);
Notes notes_on(const Program& program);

// It is for the caller to save a counterexample.
CheckReport check_program(const Task& task, const std::string& name, const Program& program,
                          const HuntOptions& options, const TemplateSupply& templates);

}  // namespace crosscheck
