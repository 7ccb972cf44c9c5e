// Lets a C or C++ program guide the search. Inputs that reach new edges in it are kept and edited,
// and where it compares a number of the input with another, that other takes its place.
#pragma once

#include <deque>
#include <map>
#include <unordered_set>

#include "crosscheck/engine/hunt.hpp"
#include "crosscheck/run/probe.hpp"

namespace crosscheck {

struct UnreachedLine {
  int number;
  std::string text;
};

struct LineCoverage {
  // The inputs that the guided build finished.
  std::uint64_t traced = 0;
  std::vector<UnreachedLine> unreached = {};
  // Empty unless the guided build failed.
  std::string note = {};
};

// Thread-safe.
class Guide {
 public:
  Guide(const Task& task, const Program& program, const HuntOptions& options);

  // The task, with one more source. It holds on to this guide.
  Task guided_task();
  // Once the hunt has passed.
  LineCoverage coverage();

 private:
  struct Kept {
    Case test;
    std::vector<CrosscheckComparison> comparisons;
  };

  bool is_built(bool waits) const;
  bool is_ready(bool waits);
  void on_pass(const Case& test, const std::string& source);
  void trace(const Case& test);
  void work_off_backlog(double seconds);
  std::optional<Hint> hint_for(const Kept& kept, Choices& choices);
  std::optional<Case> next(std::size_t index);

  const Task& task_;
  const Program& program_;
  HuntOptions options_;
  Probe probe_;
  Stopwatch started_;

  std::mutex mutex_;
  // Cases that passed before the build was ready, or while there was no time to trace them.
  std::deque<Case> backlog_;
  std::size_t backlog_bytes_ = 0;
  double tracing_seconds_ = 0;
  std::uint64_t traced_ = 0;
  std::unordered_set<std::uint32_t> features_;
  std::unordered_set<std::uint32_t> blocks_;
  std::vector<std::shared_ptr<const Kept>> kept_;
  // The last few that reached nothing new. They bring the variety that edits lack.
  std::deque<std::shared_ptr<const Kept>> recent_;
  // How often each comparison has been used for an edit.
  std::map<std::uint32_t, int> uses_;
};

}  // namespace crosscheck
