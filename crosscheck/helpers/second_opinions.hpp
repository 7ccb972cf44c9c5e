// A folder's other solutions that should never give a wrong answer. They are asked before anyone is
// blamed on the reference's word. Thread-safe.
#pragma once

#include "crosscheck/helpers/stored_tests.hpp"

namespace crosscheck {

class SecondOpinions {
 public:
  // `settings` are those of a program under test.
  SecondOpinions(const ProblemSpec& spec, const Helper& reference, StoredTests& tests,
                 const std::vector<Checker>& checkers, const Settings& settings, NoteLog& notes);

  // Throws HelperError if one of them fails, or gives another answer. `accused` has no say.
  void second(const Case& test, const std::string& answer, const std::string& accused);

 private:
  std::optional<Helper> seat(const Solution& solution);
  // Nothing if it agrees, or abstains as its label allows.
  std::optional<HelperError> dissent(const Helper& member, const Label& label, const Case& test,
                                     const std::string& answer) const;

  const ProblemSpec& spec_;
  const Helper& reference_;
  StoredTests& tests_;
  const std::vector<Checker>& checkers_;
  Settings settings_;
  NoteLog& notes_;
  // One for each of the spec's solutions.
  std::vector<Lazy<std::optional<Helper>>> seats_;
};

}  // namespace crosscheck
