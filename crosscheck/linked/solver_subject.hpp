// One solver, with all its builds, as a subject of the engine.
#pragma once

#include <map>

#include "crosscheck/engine/subject.hpp"
#include "crosscheck/linked/sanitized_copy.hpp"
#include "crosscheck/linked/selection.hpp"

namespace crosscheck {

class SolverSubject final : public Subject {
 public:
  // `sanitized` starts a program that calls `serve_runs` for the same solvers, if there is one.
  SolverSubject(const Problem& problem, Solvers solvers, Words sanitized = {})
      : problem_(problem), solvers_(std::move(solvers)), sanitized_(std::move(sanitized)) {}

  bool is_linked() const override { return true; }
  bool offers(RunMode mode) const override;
  Run run(const Case& test, RunMode mode) override;

 private:
  Run run_here(const std::string& input, RunMode mode) const;

  const Problem& problem_;
  Solvers solvers_;
  Words sanitized_;
  // By whether its reports have source lines.
  std::map<bool, SanitizedCopy> copies_;
};

}  // namespace crosscheck
