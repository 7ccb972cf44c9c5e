// Checks one outside program from start to end.
#pragma once

#include "crosscheck/judge/hunt.hpp"
#include "crosscheck/system/files.hpp"

namespace crosscheck {

struct CheckOptions {
  HuntOptions hunt;
  Path dir;
  // 0 leaves the limit of the problem and the language.
  double time_limit = 0;
  int memory_limit_mb = 0;
};

struct Submission {
  // A path, or a shell command.
  std::string name;
  bool is_command = false;
};

struct Judged {
  std::string program;
  std::string verdict = "AC";
  std::vector<StageCount> stages = {};
  std::uint64_t tests = 0;
  // Without compiling.
  double seconds = 0;
  double tests_a_second = 0;
  std::string input = {};
  std::string expected = {};
  std::string got = {};
  std::string file = {};
  std::vector<std::string> notes = {};
};

// Saves a counterexample below the options' folder.
Judged check_program(const Problem& problem, const Submission& submission,
                     const CheckOptions& options);

}  // namespace crosscheck
