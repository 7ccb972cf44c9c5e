#include "crosscheck/helpers/helper_tests.hpp"

namespace crosscheck {
namespace {

// Empty if all is well.
std::string fault_of_validators(BuiltProblem& problem, const HelperTest& test) {
  Validators& validators = problem.validators();
  if (!validators.exist() || !validators.are_complete()) return "";
  // Where the stored tests have Windows' line ends, so do these.
  const std::string input = problem.spec().has_exact_tests ? read_file(test.input, most_test_bytes)
                                                           : read_test_file(test.input);
  const std::optional<Objection> objection = validators.objection_in(test.group, input);
  if (objection.has_value() != test.must_pass) return "";
  return objection ? "it is meant to be valid, but a validator rejects it: " + objection->message
                   : "it is meant to be invalid, but no validator rejects it";
}

std::string fault_of_checkers(BuiltProblem& problem, const HelperTest& test) try {
  const ProblemSpec& spec = problem.spec();
  const Checker checker =
      spec.checkers.empty()
          ? token_checker(test.group.leniency)
          : checker_of(outside_judges(spec.checkers, {test.group}, problem.settings()).front());
  const Complaint complaint = checker(read_test_file(test.input), read_test_file(test.answer),
                                      read_file(test.output, most_test_bytes));
  if (complaint.has_value() != test.must_pass) return "";
  return complaint ? "its output is meant to be right, but the checker rejects it. " + *complaint
                   : "its output is meant to be wrong, but the checker accepts it";
} catch (const HelperError& error) {
  return test.may_crash ? "" : error.what();
}

}  // namespace

std::vector<InvalidTest> failed_helper_tests(BuiltProblem& problem) {
  std::vector<InvalidTest> failed;
  for (const HelperTest& test : problem.spec().helper_tests) {
    const auto fault_of = test.output.empty() ? fault_of_validators : fault_of_checkers;
    if (const std::string fault = fault_of(problem, test); !fault.empty())
      failed.push_back({test.name, fault});
  }
  return failed;
}

}  // namespace crosscheck
