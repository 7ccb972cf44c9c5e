// Holds a new input to all of a folder's right solutions, as a judge would run them.
#pragma once

#include "crosscheck/run/program_subject.hpp"
#include "crosscheck/stress/grading.hpp"
#include "crosscheck/suite/candidate.hpp"
#include "crosscheck/system/workers.hpp"

namespace crosscheck::suite {

class RightSolutions {
 public:
  RightSolutions(BuiltProblem& problem, const std::vector<Grade>& grades, Workers& workers);

  // Whether each gives a right answer in time. The candidate remembers it.
  bool agree_on(Candidate& candidate);
  // What follows from their times, with the inputs that they agreed on as tests. 0 if it is stated.
  double time_limit() const;
  // They have been asked, and have never agreed.
  bool always_differ() const { return !has_agreed_ && !disputes_.empty(); }

  // For each solution that failed: what it did, on the shortest such input.
  const std::map<std::string, Finding>& disputes() const { return disputes_; }

 private:
  struct Member {
    const Grade* grade;
    ScratchFolder folder;
    std::optional<Program> program;
    std::optional<ProgramSubject> subject;
  };

  BuiltProblem& problem_;
  Workers& workers_;
  bool has_open_limit_;
  std::vector<std::unique_ptr<Member>> members_;
  bool has_agreed_ = false;
  double slowest_seconds_ = 0;
  std::map<std::string, Finding> disputes_;
};

}  // namespace crosscheck::suite
