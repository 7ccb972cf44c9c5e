#include "verify/folder.hpp"

#include <algorithm>

#include "crosscheck/spec/folder.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/text/strings.hpp"
#include "verify/weak_tests.hpp"

namespace crosscheck {
namespace {

void validate_tests(BuiltProblem& problem, int jobs, FolderReport& report) {
  StoredTests& tests = problem.tests();
  std::atomic<std::size_t> usable = 0;
  for_each_index(tests.size(), jobs, [&](std::size_t index) { usable += tests.at(index) ? 1 : 0; });
  report.invalid = tests.invalid();
  report.tests = usable + report.invalid.size();
  for (const std::string& name : problem.spec().unanswered_tests)
    report.invalid.push_back({name, "it has no .ans file"});
  if (tests.has_broken_maker())
    report.add_error("a generator is broken, so not all tests could be made");
  Validators& validators = problem.validators();
  if (!validators.exist())
    problem.remarks().leave_out("whether the tests are valid, since no validator ran");
  if (!validators.exist() || !validators.are_complete()) return;
  for (const auto& [name, file, group] : problem.spec().invalid_inputs) {
    if (!validators.objection_in(group, read_file(file, most_test_bytes)))
      report.invalid.push_back({name, "it is meant to be invalid, but no validator rejects it"});
  }
}

void try_checker(BuiltProblem& problem, FolderReport& report) try {
  constexpr std::size_t most_tests_tried = 6;
  std::vector<Case> cases;
  for (const std::size_t index : problem.spec().checkers.empty() ? std::vector<std::size_t>{}
                                                                 : problem.tests().small_ones()) {
    const std::optional<Case> test =
        cases.size() < most_tests_tried ? problem.tests().at(index) : std::nullopt;
    if (test && test->answer) cases.push_back(*test);
  }
  problem.require_rejections(cases);
} catch (const HelperError& error) {
  report.add_error(helper_error_text(error));
}

// One for each solution that it adds to the report.
std::vector<Grade> report_grades(BuiltProblem& problem, int jobs, FolderReport& report) {
  std::vector<Grade> grades;
  for (Grade& one : grade_solutions(problem, jobs)) {
    const std::string name = name_within(problem.spec(), one.solution->code.name());
    if (one.broken) {
      report.add_error(helper_error_text(*one.broken));
      problem.remarks().leave_out("the solution " + on_one_line(name) +
                                  ", which could not be judged");
    } else if (!one.left_out.empty()) {
      problem.remarks().leave_out("the solution " + on_one_line(name) +
                                  " cannot be run: " + one.left_out);
    } else if (!one.is_as_labelled && one.solution->label.allows(one.verdict) &&
               problem.tests().are_incomplete() && !problem.spec().generators_are_tests) {
      problem.remarks().leave_out("the solution " + on_one_line(name) +
                                  ", which may fail only on a test that was not run");
    } else {
      report.solutions.push_back({name, one.solution->label.name, one.verdict, one.is_as_labelled,
                                  one.tests, one.peak, one.seconds, one.failure});
      grades.push_back(std::move(one));
    }
  }
  report.limits = limits_of({"a.cpp"}, problem.settings());
  return grades;
}

// To pass no test at all says nothing about a label.
void require_comparisons(FolderReport& report) {
  const auto dropped = std::erase_if(report.solutions, [](const SolutionResult& one) {
    return one.tests + one.generated == 0 && !one.failure;
  });
  if ((dropped > 0 || report.solutions.empty()) && report.invalid.empty())
    report.add_error("no solution was compared with an answer, so this is not a pass");
}

}  // namespace

std::size_t FolderReport::faults() const {
  return invalid.size() + std::ranges::count(solutions, false, &SolutionResult::is_as_labelled);
}

std::size_t FolderReport::doubts() const {
  return std::ranges::count_if(solutions,
                               [](const SolutionResult& one) { return one.doubted.has_value(); });
}

int FolderReport::exit_code() const {
  return graver(error_code, faults() > 0 ? exit_finding : doubts() > 0 ? exit_doubt : exit_clean);
}

void FolderReport::add_remarks(const Words& sentences) {
  for (const std::string& sentence : sentences) {
    if (std::ranges::count(remarks, sentence) == 0) remarks.push_back(sentence);
  }
}

void FolderReport::add_error(const std::string& text, int code) {
  if (std::ranges::count(errors, text) == 0) errors.push_back(text);
  error_code = std::max(error_code, code);
}

void verify_folder(ProblemSpec spec, FolderOptions options, FolderReport& report) {
  report.problem = spec.name;
  report.format = spec.format;
  // Undefined behaviour that does no harm is no verdict at a judge.
  options.settings.is_sanitized = false;
  BuiltProblem problem(spec, options.settings, options.hunting.seconds, Solutions::on_trial);
  validate_tests(problem, options.hunting.jobs, report);
  const std::vector<Grade> grades = report_grades(problem, options.hunting.jobs, report);
  try_checker(problem, report);
  report.add_remarks(problem.remarks().all());
  spec.limits = problem.settings().limits;
  spec.time_rule.reset();
  hunt_for_weak_tests(spec, grades, options, report);
  require_comparisons(report);
}

}  // namespace crosscheck
