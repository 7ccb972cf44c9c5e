// All that the tests should reject: the mutants of some right solutions, and the wrong solutions.
#pragma once

#include "crosscheck/mutation/mutant_build.hpp"
#include "crosscheck/stress/grading.hpp"
#include "crosscheck/suite/candidate.hpp"
#include "crosscheck/suite/effort.hpp"

namespace crosscheck::suite {

struct Fault {
  // Among the mutated programs, which the wrong solutions follow.
  std::size_t program;
  // Nothing for a wrong solution.
  std::optional<std::size_t> mutant;
};

// To be run at once. Most of those that are left survive most inputs, so one run clears them all.
using Batch = std::vector<std::size_t>;

// An output on which the checker failed.
struct CheckerCrash {
  Case test;
  std::string output;
};

// Thread-safe.
class Faults {
 public:
  Faults(BuiltProblem& problem, const std::vector<Grade>& grades, double seconds, int jobs);

  const std::vector<Fault>& all() const { return faults_; }
  std::size_t programs() const { return builds_.size() + wrong_.size(); }
  const std::vector<mutation::MutantBuild>& builds() const { return builds_; }
  const RunCost& cost_of_build(std::size_t program) const { return costs_.at(program); }
  const Grade& grade_of(const Fault& wrong) const { return *wrong_of(wrong).grade; }
  // "a.cpp, line 7: `i < n` becomes `i <= n`", or a solution's name.
  std::string words_of(const Fault& fault) const;
  bool runs_alone(const Fault& fault) const;
  bool is_reached(const Fault& fault, const Candidate& candidate) const;

  // For the wrong solutions, if it follows from the tests. Not while any is running.
  void raise_time_limit(double seconds);

  // Whether the first program takes far more steps on it than on the shortest tests.
  bool is_costly(const Case& test, const Effort& effort) const;
  // Gives up after about `most_work`.
  Baseline baseline(std::size_t program, const Case& test, double most_work) const;
  // Fills in their fates, as far as `most_work` and the clock go. All are of one program, whose
  // baseline is known. Gives the work that it took.
  double try_out(Candidate& candidate, std::vector<Batch> batches, double most_work,
                 const Effort& effort) const;
  // Runs a mutant by itself, in an ordinary process, with time as the only limit on its steps. What
  // undefined behaviour does depends on the build, so C and C++ get one of their own. So does a
  // mutant that is to be timed.
  std::function<Fate(const Case&)> judge_alone(const Fault& fault, bool is_timed) const;

  std::optional<CheckerCrash> checker_crash() const { return checker_crash_.get(); }

 private:
  struct WrongSolution {
    const Grade* grade;
    std::unique_ptr<ScratchFolder> folder;
    std::optional<Program> program = {};
  };

  // Verdicts on a candidate's outputs, by their hashes, and the work that they took.
  struct Checked {
    std::map<std::size_t, bool> is_right;
    double work = 0;
  };

  void build_mutants(const std::vector<Grade>& grades, double seconds, int jobs);
  // Throws HarnessError if it fails one.
  RunCost tried_on_tests(const mutation::MutantBuild& build) const;
  const WrongSolution& wrong_of(const Fault& fault) const {
    return wrong_.at(fault.program - builds_.size());
  }
  Fate fate_of(const mutation::MutantRun& run, const Case& test, Checked& checked) const;
  Fate fate_of_wrong(const Fault& fault, Case test) const;

  BuiltProblem& problem_;
  std::vector<mutation::MutantBuild> builds_;
  std::vector<RunCost> costs_;
  std::vector<WrongSolution> wrong_;
  std::vector<Fault> faults_;
  mutable Shared<std::optional<CheckerCrash>> checker_crash_;
};

}  // namespace crosscheck::suite
