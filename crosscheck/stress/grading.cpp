#include "crosscheck/stress/grading.hpp"

#include "crosscheck/engine/trial.hpp"
#include "crosscheck/run/program_subject.hpp"
#include "crosscheck/spec/folder.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

// While the limit is still to be found.
constexpr double generous_seconds = 30;
// Once the label is met, a time-out gets a small part of the limit. The tests that remain only look
// for a verdict that it forbids.
constexpr int most_time_outs = 5;

void note_failure(Grade& grade, const Finding& failure) {
  const Label& label = grade.solution->label;
  const auto weight = [&](Verdict verdict) {
    return verdict == Verdict::AC             ? 0
           : !label.allows(verdict)           ? 3
           : label.required.contains(verdict) ? 2
                                              : 1;
  };
  grade.seen.insert(failure.verdict);
  if (weight(failure.verdict) <= weight(grade.verdict)) return;
  grade.verdict = failure.verdict;
  grade.failure = failure;
}

bool meets_label(const Grade& grade) {
  const Label& label = grade.solution->label;
  const auto has_occurred = [&](const std::set<Verdict>& verdicts) {
    return std::ranges::find_first_of(verdicts, grade.seen) != verdicts.end();
  };
  return (label.required.empty() ? label.allows(grade.verdict)
                                 : label.required.contains(grade.verdict)) &&
         std::ranges::all_of(label.also_required, has_occurred);
}

bool is_decided(const Grade& grade) {
  using enum Verdict;
  const Label& label = grade.solution->label;
  return !label.allows(grade.verdict) ||
         (label.required.contains(grade.verdict) && meets_label(grade) &&
          std::ranges::all_of(std::array{WA, RE, TLE, MLE},
                              std::bind_front(&Label::allows, label)));
}

void note_peak(Peak& peak, const Run& run, const Case& test) {
  const bool was_stopped = run.ending == Ending::too_slow || run.ending == Ending::asleep;
  const double seconds = was_stopped ? run.limits.cpu_seconds : run.cpu_seconds;
  if (seconds > peak.cpu_seconds) peak = {seconds, test.origin, peak.bytes};
  peak.bytes = std::max(peak.bytes, run.peak_bytes);
}

void rule_out_missing_tools(const Solution& solution, const Trial& trial) {
  const Finding& failure = trial.failure.value();
  if (const std::size_t at = trial.run.errors.find("No module named");
      at != std::string::npos && failure.verdict == Verdict::RE)
    throw HarnessError(std::string(trimmed(trial.run.errors.substr(at))));
  if (failure.verdict == Verdict::TLE && solution.code.misses_pypy &&
      !solution.label.allows(Verdict::TLE))
    throw HarnessError(
        "its judge has PyPy, which is not installed here, and without that it is too slow on " +
        failure.origin);
}

void run_tests(BuiltProblem& problem, const Program& program, Grade& grade) {
  const Task task = problem.task();
  ProgramSubject subject(grade.solution->code.name(), program);
  int time_outs = 0;
  for (std::size_t index = 0; index < problem.tests().size(); ++index) {
    std::optional<Case> test = problem.tests().at(index);
    if (!test) continue;
    const RunMode mode{.hurried = time_outs > 0};
    Trial trial = try_case(task, subject, *test, mode, Proof::any_answer);
    const auto is_slow = [&] { return trial.failure && trial.failure->verdict == Verdict::TLE; };
    // The machine may have had a slow spell.
    if (is_slow() && !grade.solution->label.allows(Verdict::TLE))
      trial = try_case(task, subject, *test, mode, Proof::any_answer);
    grade.tests += test->answer.value().text || trial.failure ? 1 : 0;
    note_peak(grade.peak, trial.run, *test);
    if (trial.failure) {
      rule_out_missing_tools(*grade.solution, trial);
      note_failure(grade, *trial.failure);
    }
    time_outs += is_slow() && meets_label(grade) ? 1 : 0;
    if (is_decided(grade) || time_outs == most_time_outs) return;
  }
}

Grade grade_one(BuiltProblem& problem, const Solution& solution) {
  Grade grade{{name_within(problem.spec(), solution.code.name()), solution.label.name}, &solution};
  const Stopwatch elapsed;
  Settings settings = problem.settings();
  if (problem.has_open_time_limit()) settings.limits.cpu_seconds = generous_seconds;
  try {
    const ScratchFolder folder;
    const Program program = prepare_solution(solution.code, folder.path(), settings);
    if (program.compile_error) {
      note_failure(grade, {.subject = solution.code.name(),
                           .verdict = Verdict::CE,
                           .detail = *program.compile_error});
    } else {
      run_tests(problem, program, grade);
    }
  } catch (const HelperError& error) {
    grade.broken = error;
  } catch (const HarnessError& error) {
    grade.left_out = error.what();
  }
  grade.is_as_labelled = meets_label(grade);
  grade.seconds = elapsed.seconds();
  return grade;
}

void grade_those(bool set_time_limit, BuiltProblem& problem, int jobs, std::vector<Grade>& grades) {
  const std::vector<Solution>& solutions = problem.spec().solutions;
  StatusLine status;
  std::mutex mutex;
  for_each_index(solutions.size(), jobs, [&](std::size_t index) {
    if (solutions[index].sets_time_limit != set_time_limit) return;
    grades[index] = grade_one(problem, solutions[index]);
    const std::scoped_lock lock(mutex);
    status.show("ran " + on_one_line(solutions[index].code.name()));
  });
}

std::vector<Grade> grade_timed_solutions(BuiltProblem& problem, int jobs) {
  std::vector<Grade> grades(problem.spec().solutions.size());
  grade_those(true, problem, jobs, grades);
  double slowest = 0;
  for (const Grade& grade : grades) {
    if (grade.is_as_labelled) slowest = std::max(slowest, grade.peak.cpu_seconds);
  }
  if (problem.has_open_time_limit()) problem.settle_time_limit(slowest);
  return grades;
}

}  // namespace

Program prepare_solution(const Code& code, const Path& folder, Settings settings) {
  settings.is_sanitized = false;
  Program program = prepare_code(code, folder, settings);
  require_headers(code, program);
  return program;
}

std::vector<Grade> grade_solutions(BuiltProblem& problem, int jobs) {
  std::vector<Grade> grades = grade_timed_solutions(problem, jobs);
  grade_those(false, problem, jobs, grades);
  return grades;
}

void derive_time_limit(BuiltProblem& problem, int jobs) {
  remark("This problem's time limit follows from its solutions, which are being timed.");
  grade_timed_solutions(problem, jobs);
}

}  // namespace crosscheck
