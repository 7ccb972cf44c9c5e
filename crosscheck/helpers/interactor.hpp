// The judge's side of an interactive problem.
#pragma once

#include "crosscheck/helpers/conventions.hpp"

namespace crosscheck {

// Thread-safe.
class Interactor {
 public:
  Interactor(const HelperSpec& judge, const std::vector<Group>& groups, const Settings& settings)
      : helper_(build_judge(judge, Role::interactor, settings)),
        convention_(judge.convention),
        groups_(groups) {}

  // A `InteractiveRunner`. Throws HelperError if the interactor is at fault.
  Run conduct(Host& host, const Case& test, const Limits& limits, const Request& request);

  // What judges the interactor's report, where the problem has no checker.
  Checker default_checker(Checker by_tokens);

  // Whether it does just the same with spoilt copies of a dialogue that passed.
  bool cannot_fail();
  // Whether it rejects a wrong answer itself, and does not just report it.
  bool gives_verdicts();

 private:
  Helper for_group(std::size_t group, bool talks) const;
  // With no partner: it reads these words in place of a program's.
  HelperRun hears(const Case& test, std::string_view words, double seconds) const;

  Helper helper_;
  Convention convention_;
  const std::vector<Group>& groups_;

  // A test that a program passed, and all that it said there.
  Shared<std::optional<std::pair<Case, std::string>>> passed_;
  Lazy<bool> gives_verdicts_;
};

}  // namespace crosscheck
