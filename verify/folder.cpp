#include "verify/folder.hpp"

#include "crosscheck/helpers/helper_tests.hpp"
#include "crosscheck/text/strings.hpp"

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
  if (!problem.validators().exist()) problem.notes().add(note::tests_not_validated);
  append(report.invalid, failed_helper_tests(problem));
}

void try_checker(BuiltProblem& problem, FolderReport& report) try {
  const std::size_t tried = problem.spec().checkers.empty() ? 0 : 6;
  problem.require_rejections(
      problem.tests().smallest(tried, [](const Case& test) { return test.answer.has_value(); }));
} catch (const HelperError& error) {
  report.add_error(helper_error_text(error));
}

// One for each solution that it adds to the report.
std::vector<Grade> report_grades(BuiltProblem& problem, int jobs, FolderReport& report) {
  std::vector<Grade> grades;
  for (Grade& one : grade_solutions(problem, jobs)) {
    const std::string name = on_one_line(one.program);
    if (one.broken) {
      report.add_error(helper_error_text(*one.broken));
      problem.notes().add(note::solution_not_judged, {name});
    } else if (!one.left_out.empty()) {
      problem.notes().add(note::solution_cannot_run, {name, one.left_out});
    } else if (!one.is_as_labelled && one.solution->label.allows(one.verdict) &&
               problem.tests().are_incomplete() && !problem.spec().generators_are_tests) {
      problem.notes().add(note::solution_needs_more_tests, {name});
    } else {
      report.solutions.push_back(one);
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

void verify_folder(ProblemSpec spec, FolderOptions options, FolderReport& report) {
  report.problem = spec.name;
  report.format = spec.format;
  // Undefined behaviour that does no harm is no verdict at a judge.
  options.settings.is_sanitized = false;
  BuiltProblem problem(spec, options.settings, options.hunting.seconds, Solutions::on_trial);
  validate_tests(problem, options.hunting.jobs, report);
  const std::vector<Grade> grades = report_grades(problem, options.hunting.jobs, report);
  try_checker(problem, report);
  add_notes(report.notes, problem.notes().get());
  spec.limits = problem.settings().limits;
  spec.time_rule.reset();
  hunt_for_weak_tests(spec, grades, options, report);
  require_comparisons(report);
}

}  // namespace crosscheck
