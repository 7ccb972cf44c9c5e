// The fast path for linked solvers: a loop that holds them to the reference with no pipe and no
// parsing. It only ever sees a failure. Confirming and shrinking one is the engine's job.
#pragma once

#include "crosscheck/engine/subject.hpp"
#include "crosscheck/linked/selection.hpp"
#include "crosscheck/linked/trace.hpp"

namespace crosscheck {

class Comparison final : public SweepLog {
 public:
  Comparison(const Problem& problem, Solvers solvers, Trace& trace)
      : problem_(problem), solvers_(std::move(solvers)), trace_(trace) {}

  const Problem& problem() const { return problem_; }
  const Solvers& solvers() const { return solvers_; }
  Trace& trace() const { return trace_; }

  // One whole case. False on a mismatch, whose details are then in the trace.
  bool check(const AnyInput& input);

  // The steps of `check`, for those that bring their own text or their own expectation.
  void begin(const std::string& input, std::uint64_t cases) override;
  // If the reference cannot finish, the case is counted apart.
  std::optional<AnyOutcome> ask_reference(const AnyInput& input);
  AnyOutcome ask(int solver, const AnyInput& input);
  // With nothing to expect, the solvers still run, since they must not crash or hang.
  bool all_give(const std::optional<AnyOutcome>& expected, const AnyInput& input);

  bool enter(const std::string& solver) override;
  void fail(const std::string& input, const std::string& expected, const std::string& got) override;
  // `who` is a solver's number, or one of Trace's.
  void blame(int who, const std::string& expected, const std::string& got);

  // What fills the memory that solvers have not written, from now on.
  void use_junk(std::optional<std::uint8_t> byte) { junk_ = byte; }
  // Call it before each case. Filling takes longer than a tiny case does, so few of those get junk.
  void rotate_junk(std::size_t input_bytes);

  // Ends the check early once this process has used that much more CPU time.
  void limit_time(double seconds);
  bool out_of_time();

 private:
  void announce(int who);
  void record_mismatch(int solver, const AnyOutcome& expected, const AnyOutcome& got);

  const Problem& problem_;
  Solvers solvers_;
  Trace& trace_;
  double deadline_ = 1e300;
  std::optional<std::uint8_t> junk_;
  std::size_t turn_ = 0;
};

// What a trace says of its last case.
Run run_in(const Trace& trace, const Solvers& solvers);

}  // namespace crosscheck
