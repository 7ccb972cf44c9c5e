#include "crosscheck/suite/right_solutions.hpp"

#include "crosscheck/engine/trial.hpp"

namespace crosscheck::suite {
namespace {

// Where the limit follows from the solutions, a test that takes longer would make it useless.
constexpr double most_seconds_with_open_limit = 6;
// A judge may be a little slower than this machine.
constexpr double safe_share_of_limit = 0.8;

}  // namespace

RightSolutions::RightSolutions(BuiltProblem& problem, const std::vector<Grade>& grades,
                               Workers& workers)
    : problem_(problem),
      workers_(workers),
      has_open_limit_(problem.spec().time_rule && problem.settings().time_limit == 0) {
  for (const Grade& grade : grades) {
    if (!grade.solution->label.is_right() || !grade.is_as_labelled || !grade.left_out.empty())
      continue;
    Member& member = *members_.emplace_back(std::make_unique<Member>());
    member.grade = &grade;
    Program& program = member.program.emplace(
        prepare_solution(grade.solution->code, member.folder.path(), problem.settings()));
    double& limit = program.limits.cpu_seconds;
    limit = has_open_limit_ ? std::max(limit, most_seconds_with_open_limit)
                            : std::max(safe_share_of_limit * limit, grade.peak.cpu_seconds);
    member.subject.emplace("", program);
  }
}

bool RightSolutions::agree_on(Candidate& candidate) {
  if (candidate.is_agreed) return *candidate.is_agreed;
  const Task task = problem_.task();
  std::vector<Trial> trials(members_.size());
  std::atomic<bool> has_failed = false;
  workers_.for_each_index(members_.size(), [&](std::size_t index) {
    if (has_failed) return;
    Case test = candidate.test;
    test.answer.value().factors = {};
    ProgramSubject& subject = members_[index]->subject.value();
    const RunMode warm{RunMode::Start::warm};
    try {
      // Time is no question on a short input, and a JVM takes long to start.
      const bool is_quick = test.input.size() < 5000 && subject.offers(warm);
      if (is_quick) trials[index] = try_case(task, subject, test, warm, Proof::any_answer);
      if (!is_quick || trials[index].failure || trials[index].run.cpu_seconds > 0.1)
        trials[index] = try_case(task, subject, test, {}, Proof::any_answer);
    } catch (const HelperError& error) {
      trials[index].failure = {.input = test.input, .reason = error.what()};
    }
    if (trials[index].failure) has_failed = true;
  });
  for (std::size_t index = 0; index < trials.size(); ++index) {
    const auto& [run, failure] = trials[index];
    if (!has_failed) slowest_seconds_ = std::max(slowest_seconds_, run.cpu_seconds);
    if (!failure) continue;
    Finding& kept = disputes_.try_emplace(members_[index]->grade->program, *failure).first->second;
    if (failure->input.size() < kept.input.size()) kept = *failure;
    // One that is often at fault then saves the others their runs.
    std::swap(members_[index], members_.front());
    break;
  }
  has_agreed_ = has_agreed_ || !has_failed;
  return *(candidate.is_agreed = !has_failed);
}

double RightSolutions::time_limit() const {
  const double settled = problem_.settings().limits.cpu_seconds;
  if (!has_open_limit_) return 0;
  return std::max(settled, problem_.spec().time_rule.value().limit_for(slowest_seconds_));
}

}  // namespace crosscheck::suite
