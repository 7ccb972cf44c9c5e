#include "crosscheck/stress/grading.hpp"

#include "crosscheck/engine/trial.hpp"
#include "crosscheck/run/program_subject.hpp"
#include "crosscheck/stress/labels.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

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

// One solution on the stored tests.
class Grading {
 public:
  Grading(BuiltProblem& problem, const Program& program, Grade& grade)
      : problem_(problem),
        spec_(problem.spec()),
        task_(problem.task()),
        subject_(grade.solution->code.name(), program),
        grade_(grade) {
    for (std::size_t group = 0; spec_.scoring && group < problem.judges().size(); ++group) {
      task_.checkers[group] = [this, group](const auto&... texts) {
        const CheckerReply reply = problem_.judges()[group](texts..., true);
        points_ = reply.points;
        return reply.complaint;
      };
    }
  }

  void run_until_decided() {
    const bool has_groups = !grade_.solution->label.groups.empty();
    int time_outs = 0;
    for (std::size_t index = 0; index < spec_.tests.size(); ++index) {
      const std::optional<Outcome> outcome = run(index, time_outs > 0);
      if (!outcome || has_groups) continue;
      time_outs += outcome->verdict == Verdict::TLE && meets_label(grade_) ? 1 : 0;
      if (is_decided(grade_) || time_outs == most_time_outs) break;
    }
    grade_.unmet = unmet_part_of_label(grade_, {});
  }

  void run_for_points() {
    const Subtask& whole = spec_.scoring.value().whole;
    const std::vector<SubtaskScore> scores = scores_of(
        whole, {std::bind_front(&Grading::score_on, this), std::bind_front(&Grading::ask, this)});
    const Score total = scores.back().score.value_or(Score{});
    grade_.score = total.points;
    for (const Subtask* subtask : subtasks_of(whole)) {
      const auto found = std::ranges::find(scores, subtask, &SubtaskScore::subtask);
      const std::optional<Score> own = found == scores.end() ? std::nullopt : found->score;
      grade_.groups.push_back(
          {subtask->name, own ? name_of(own->verdict) : "", own ? own->points : 0});
    }
    // A judge shows the first failure, whatever the later groups give.
    if (grade_.solution->label.required.contains(total.verdict) &&
        !grade_.solution->label.allows(grade_.verdict) && !total.has_passed) {
      grade_.verdict = total.verdict;
      grade_.failure = first_failures_.at(total.verdict);
    }
    grade_.unmet = unmet_part_of_label(grade_, scores);
  }

 private:
  struct Outcome {
    Verdict verdict;
    std::optional<Points> points;
    bool is_compared = true;
  };

  std::optional<Outcome> run(std::size_t index, bool is_hurried) {
    std::optional<Case> test = problem_.tests().at(index);
    if (!test) return std::nullopt;
    // Groups share most of their tests.
    const std::string key = content_name(test->input) +
                            content_name(test->answer.value_or(Answer{}).text.value_or("")) +
                            shell_words(spec_.groups[test->group].checker_arguments);
    if (!outcomes_.contains(key)) outcomes_.emplace(key, try_on(*test, {.hurried = is_hurried}));
    const Outcome outcome = outcomes_.at(key);
    grade_.tests += outcome.is_compared ? 1 : 0;
    grade_.by_test[index] = outcome.verdict;
    return outcome;
  }

  Outcome try_on(Case& test, RunMode mode) {
    points_.reset();
    Trial trial = try_case(task_, subject_, test, mode, Proof::any_answer);
    // The machine may have had a slow spell.
    if (trial.failure && trial.failure->verdict == Verdict::TLE &&
        !grade_.solution->label.allows(Verdict::TLE))
      trial = try_case(task_, subject_, test, mode, Proof::any_answer);
    note_peak(grade_.peak, trial.run, test);
    if (!trial.failure)
      return {Verdict::AC, !points_ && trial.run.dialogue ? trial.run.dialogue->points : points_,
              test.answer.value().text.has_value()};
    rule_out_missing_tools(*grade_.solution, trial);
    note_failure(grade_, *trial.failure);
    first_failures_.emplace(trial.failure->verdict, *trial.failure);
    return {trial.failure->verdict, std::nullopt};
  }

  std::optional<Score> score_on(std::size_t index, const Subtask& subtask) {
    const std::optional<Outcome> outcome = run(index, false);
    if (!outcome) return std::nullopt;
    const auto& [verdict, given, is_compared] = *outcome;
    if (verdict != Verdict::AC) return Score{verdict, false, subtask.failed_points};
    const double own = spec_.tests[index].points.value_or(subtask.passed_points);
    return Score{.points = !given ? own : given->amount * (given->is_share ? own : 1)};
  }

  Score ask(const Words& arguments, const std::vector<Score>& members) {
    const std::string lines = sum_of(members, [](const Score& one) {
      const bool is_named = one.verdict == Verdict::WA || one.verdict == Verdict::TLE;
      return fmt::format("{} {}\n",
                         one.has_passed ? "AC"
                         : is_named     ? name_of(one.verdict)
                                        : "RTE",
                         one.points);
    });
    const Helper grader = problem_.grader().called({arguments});
    const HelperRun run = grader.run_fairly({lines}, grader.most_seconds());
    const std::vector<std::string_view> words = tokens_of(run.output);
    if (!run.ok() || words.size() != 2 || !number_in(words[1]))
      grader.blame("prints no verdict and score", lines, run.output + run.errors);
    return {.has_passed = words[0] == "AC",
            .points = static_cast<double>(number_in(words[1]).value())};
  }

  BuiltProblem& problem_;
  const ProblemSpec& spec_;
  Task task_;
  ProgramSubject subject_;
  Grade& grade_;
  // What the checker gave last.
  std::optional<Points> points_;
  std::map<std::string, Outcome> outcomes_;
  std::map<Verdict, Finding> first_failures_;
};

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
    } else if (problem.spec().scoring) {
      Grading(problem, program, grade).run_for_points();
    } else {
      Grading(problem, program, grade).run_until_decided();
    }
  } catch (const HelperError& error) {
    grade.broken = error;
  } catch (const HarnessError& error) {
    grade.left_out = error.what();
  }
  grade.is_as_labelled = meets_label(grade) && grade.unmet.empty();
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
