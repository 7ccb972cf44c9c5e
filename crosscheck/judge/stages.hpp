// The tests that an outside program meets, in order.
#pragma once

#include "crosscheck/problem/problem.hpp"

namespace crosscheck {

struct Test {
  std::string input;
  // "the worst case convoy", for a message.
  std::string kind;
  // Time and memory can be judged only in an ordinary process.
  bool needs_fresh_process = false;
};

struct Stage {
  std::string name;
  // Of the time for a program, and of that, for its sanitized build.
  double share;
  double sanitized_share;
  // Tests are asked for in order, though from several threads. Gives nothing after the last.
  std::function<std::optional<Test>(std::size_t index)> test;
  // It has few tests, each worth running past the stage's share.
  bool may_overrun = false;
};

std::vector<Stage> stages_for(const Problem& problem, std::uint64_t seed);

}  // namespace crosscheck
