// What an input costs the program under test.
#pragma once

#include "crosscheck/engine/finding.hpp"
#include "crosscheck/patterns/adversaries.hpp"

namespace crosscheck::patterns {

struct EdgeCount {
  std::uint64_t edge;
  std::uint64_t count;
};

struct Cost {
  // Of a run that was stopped, it is the time that it had.
  double seconds = 0;
  std::int64_t bytes = 0;
  // It crashed, or passed a limit.
  bool has_failed = false;
  // For its time.
  bool was_stopped = false;
  std::vector<EdgeCount> edges = {};
  // The sizes through which its hash tables grew.
  Numbers table_sizes = {};
  // Only a judged run has one.
  std::optional<Finding> failure = {};
  // The input was left out, since nothing could be decided on it.
  bool is_left_out = false;
};

// For use from one thread.
struct Meter {
  // These two may take short cuts, and decide nothing. `count` is for a build with counters, and
  // may be empty. Its `seconds` go by the counts.
  std::function<Cost(const std::string&)> count;
  std::function<Cost(const std::string&)> time;
  // An ordinary process.
  std::function<Cost(const Case&)> judge;
};

}  // namespace crosscheck::patterns
