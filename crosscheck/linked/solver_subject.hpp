// One solver, with all its builds, as a subject of the engine.
#pragma once

#include <algorithm>
#include <map>

#include "crosscheck/engine/subject.hpp"
#include "crosscheck/linked/isolated.hpp"
#include "crosscheck/linked/sanitized_copy.hpp"
#include "crosscheck/linked/selection.hpp"
#include "crosscheck/system/signals.hpp"

namespace crosscheck {

class SolverSubject final : public Subject {
 public:
  // `sanitized` starts a program that calls `serve_runs` for the same solvers, if there is one.
  SolverSubject(const Problem& problem, Solvers solvers, Words sanitized = {})
      : problem_(problem), solvers_(std::move(solvers)), sanitized_(std::move(sanitized)) {}

  bool is_linked() const override { return true; }
  bool offers(RunMode mode) const override {
    return mode.sanitized ? !sanitized_.empty() : mode.start != RunMode::Start::warm;
  }

  Run run(const Case& test, RunMode mode) override {
    throw_if_stopped();
    // Only the runs that confirm need source lines.
    const bool with_lines = mode.start != RunMode::Start::warm;
    Run run = mode.sanitized ? copies_.try_emplace(with_lines, sanitized_, with_lines)
                                   .first->second.run(test.input, mode)
                             : run_here(test.input, mode);
    run.mode = mode;
    return run;
  }

 private:
  static void compare(Comparison& comparison, const std::string& text, int rounds) {
    const Problem& problem = comparison.problem();
    Trace& trace = comparison.trace();
    const AnyInput input = problem.parse(text);
    comparison.begin(text, 1);
    const std::optional<AnyOutcome> expected = comparison.ask_reference(input);
    if (expected) {
      trace.expected.set(problem.answer(*expected));
      trace.expected_is_answer = true;
    }
    Random random(0);
    for (int round = 0; comparison.all_give(expected, input) && round < rounds; ++round) {
      // The first round repeats the input itself.
      if (round == 0) continue;
      trace.warming_up = true;
      comparison.all_give({}, problem.generate_up_to(random, std::min(problem.max_size, 200)));
      trace.warming_up = false;
    }
  }

  Run run_here(const std::string& input, RunMode mode) const {
    Limits limits = solver_limits(problem_);
    if (mode.hurried) limits.cpu_seconds /= 100;
    const int rounds = mode.start == RunMode::Start::after_others ? 24 : 0;
    Isolated child(problem_, solvers_, limits, [&](Comparison& c) {
      c.use_junk(mode.junk);
      compare(c, input, rounds);
    });
    while (!child.wait(0.01)) throw_if_stopped();

    Run run = child.last_run();
    Compared& compared = run.compared.value();
    if (compared.blame != Blame::harness) return run;
    // A solver that writes out of bounds may bring the process down only after it has returned.
    if (const auto seen = child.failure();
        seen && seen->failures > 0 && !child.trace().solver_has_run)
      throw_died_outside_solvers(*seen);
    compared.blame = Blame::subject;
    run.subject = solvers_.front()->name;
    return run;
  }

  const Problem& problem_;
  Solvers solvers_;
  Words sanitized_;
  // By whether its reports have source lines.
  std::map<bool, SanitizedCopy> copies_;
};

}  // namespace crosscheck
