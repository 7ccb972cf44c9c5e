// Makes a task of the files that a user has, and checks a program on it.
#pragma once

#include "crosscheck/engine/checkers.hpp"
#include "crosscheck/judge/check.hpp"
#include "crosscheck/stress/earlier.hpp"
#include "crosscheck/stress/supply.hpp"

namespace crosscheck {

struct StressFiles {
  Submission program;
  std::string reference;
  Words generators;
  Words inputs;
  // These two may be empty.
  std::string validator;
  std::string checker;
  Leniency leniency;
};

class Stress {
 public:
  // Builds all the programs at once. Here and in `run`, a broken helper throws HelperError.
  Stress(StressFiles files, const Settings& settings, Path dir, double run_seconds);

  const std::string& problem() const { return task_.name; }
  // The inputs of the first source, which all pass before any other case is tried.
  const std::vector<EarlierCase>& earlier() const { return earlier_; }
  InputCounts compared() const { return compared_.counts(); }

  CheckReport run(const HuntOptions& options);

 private:
  void build(const Settings& settings, double run_seconds);
  void gather_stored_cases();
  std::vector<Source> sources(std::uint64_t seed);
  Answer answer_to(const std::string& input, bool may_guess);
  void try_helpers();
  void require_some_output();
  void add_remarks(CheckReport& report) const;

  StressFiles files_;
  Path dir_;
  ScratchFolder folder_;
  std::optional<Background<Program>> program_;
  std::unique_ptr<Reference> reference_;
  std::vector<std::unique_ptr<Generator>> generators_;
  std::unique_ptr<Validator> validator_;
  Lineage lineage_;
  Census compared_;
  std::optional<Supply> supply_;
  Task task_;
  std::vector<EarlierCase> earlier_;
  std::vector<Case> given_;
  std::vector<Case> first_inputs_;
  std::vector<std::string> warnings_;
};

}  // namespace crosscheck
