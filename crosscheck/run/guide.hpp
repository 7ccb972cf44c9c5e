// Lets a C or C++ program guide the search. Inputs that reach new edges in it are kept and edited,
// and where it compares a number of the input with another, that other takes its place.
#pragma once

#include <deque>
#include <unordered_set>

#include "crosscheck/engine/hunt.hpp"
#include "crosscheck/engine/search.hpp"
#include "crosscheck/run/idle_hosts.hpp"
#include "crosscheck/run/program.hpp"
#include "crosscheck/system/clock.hpp"

namespace crosscheck {

struct UnreachedLine {
  int number;
  std::string text;
};

struct LineCoverage {
  // The inputs that the guided build finished.
  std::uint64_t traced = 0;
  std::vector<UnreachedLine> unreached = {};
  // Some of their code ran, and some did not.
  std::vector<UnreachedLine> partly_reached = {};
  // The compiler's words, if the guided build failed.
  std::string why_not = {};
};

// Thread-safe.
class Guide {
 public:
  Guide(const Task& task, const Program& program, const HuntOptions& options);
  ~Guide() { end_idle_hosts(this); }

  // The task, with one more source. It holds on to this guide.
  Task guided_task();
  // Once the hunt has passed.
  LineCoverage coverage();

 private:
  bool is_built(bool waits) const;
  // What the guided build reports of a case, or nothing. Its verdicts count for nothing.
  std::string footprint_of(const Case& test) const;
  void on_pass(const Case& test, const std::string& source);
  std::optional<Case> edit(const Case& test, const std::optional<Hint>& hint, Choices& choices);
  std::optional<Rating> rate(const Case& test);
  // False if there is none.
  bool trace_from_backlog();
  std::optional<Case> next(std::size_t index);

  const Task& task_;
  const Program& program_;
  HuntOptions options_;
  Stopwatch age_;
  Search search_;
  std::atomic<double> work_ = 0;
  double least_work_ = Budget::usual_start;

  std::mutex mutex_;
  // A sample of what the other sources gave. It is traced in the turns of our own.
  std::deque<Case> backlog_;
  std::size_t backlog_bytes_ = 0;
  std::uint64_t passed_ = 0;
  std::uint64_t traced_ = 0;
  std::unordered_set<std::uint32_t> features_;
  std::unordered_set<std::uint32_t> blocks_;
};

}  // namespace crosscheck
