// The search for a first counterexample, through every stage, on several threads.
#pragma once

#include "crosscheck/judge/stages.hpp"
#include "crosscheck/judge/tester.hpp"

namespace crosscheck {

struct Counterexample {
  Test test;
  std::string expected;
  Fault fault;
};

struct StageCount {
  std::string name;
  std::uint64_t tests = 0;
  // Summed over the threads.
  double seconds = 0;
};

struct Hunt {
  std::optional<Counterexample> found;
  std::vector<StageCount> stages;
  std::set<std::string> notes;
};

struct HuntOptions {
  std::uint64_t seed;
  double seconds;
  int jobs;
};

Hunt hunt(const Problem& problem, const Program& program, const HuntOptions& options);

// The simplest input found that gets the same verdict, confirmed like the first.
Counterexample shrunk(const Problem& problem, const Program& program, const Counterexample& first,
                      double seconds);

}  // namespace crosscheck
