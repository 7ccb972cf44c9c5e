// Measures an outside program for the search.
#pragma once

#include "crosscheck/patterns/meter.hpp"
#include "crosscheck/run/program.hpp"

namespace crosscheck {

// Thread-safe.
class ProgramMeters {
 public:
  // The program must outlive it.
  explicit ProgramMeters(const Program& program);

  // The counted build is made when it is first needed.
  bool can_count() const { return program_.instrumented && !program_.interactive_runner; }

  // It is for the calling thread, and has no `judge`. A timed run gets `seconds`.
  patterns::Meter make(double seconds) const;

  // In an ordinary process, which gets `seconds`.
  patterns::Cost run_alone(const std::string& input, double seconds) const;

  // An ordinary process. The oracle is asked only about a failure, or if the case must be answered.
  // A failure counts only if a second run repeats it.
  static patterns::Cost judge(const Task& task, Subject& subject, Case test);

 private:
  const Program& program_;
  Background<std::optional<InstrumentedBuild>> counted_;
};

}  // namespace crosscheck
