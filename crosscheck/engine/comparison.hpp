// The one loop that compares solvers with the reference. Every engine feeds it.
#pragma once

#include "crosscheck/engine/selection.hpp"
#include "crosscheck/engine/trace.hpp"

namespace crosscheck {

class Comparison final : public SweepLog {
 public:
  Comparison(const Problem& problem, Subjects subjects, Trace& trace);

  const Problem& problem() const { return problem_; }
  const Subjects& subjects() const { return subjects_; }
  Trace& trace() const { return trace_; }

  // One whole case. False on a mismatch, whose details are then in the trace.
  bool check(const AnyInput& input);

  // The steps of `check`, for those that bring their own text or their own expectation.
  void begin(const std::string& input, std::uint64_t cases) override;
  // If the reference cannot finish, the case no longer counts.
  std::optional<AnyOutcome> ask_reference(const AnyInput& input);
  AnyOutcome ask(const AnySolver& solver, const AnyInput& input);
  bool all_give(const AnyOutcome& expected, const AnyInput& input);

  bool enter(const std::string& solver) override;
  void fail(const std::string& input, const std::string& expected, const std::string& got) override;
  void blame(const char* name, const std::string& expected, const std::string& got);

  // Ends the check early once this process has used that much more CPU time.
  void limit_time(double seconds);
  bool out_of_time();

 private:
  void announce(const char* name);
  void record_mismatch(const AnySolver& solver, const AnyOutcome& expected, const AnyOutcome& got);

  const Problem& problem_;
  Subjects subjects_;
  Trace& trace_;
  double deadline_ = 1e300;
};

}  // namespace crosscheck
