#include "crosscheck/suite/suite.hpp"

#include "crosscheck/helpers/helper_tests.hpp"
#include "crosscheck/spec/folder.hpp"
#include "crosscheck/suite/coverage.hpp"
#include "crosscheck/suite/group_suite.hpp"
#include "crosscheck/suite/probes.hpp"

namespace crosscheck::suite {
namespace {

constexpr std::size_t most_short_cases = 12;

class FolderSuite {
 public:
  FolderSuite(const ProblemSpec& spec, const SuiteOptions& options, const Path& place,
              FolderResult& result)
      : options_(options),
        jobs_(options.hunting.jobs),
        result_(result),
        groups_(test_groups_of(spec)),
        problem_(spec, options.settings, seconds_to_learn(), Solutions::on_trial),
        output_(problem_.spec(), place, result) {}

  void run() {
    grade();
    faults_.emplace(problem_, grades_, options_.hunting.seconds, jobs_);
    right_.emplace(problem_, grades_, workers_);
    if (faults_->builds().empty())
      result_.add_error("no right solution could be mutated, so the tests have no score");
    short_cases_ = problem_.tests().smallest(
        most_short_cases, [](const Case& test) { return test.input.size() < longest_example; });
    start_.samples = mapped(short_cases_, &Case::input);
    // The last group is usually the loosest, and its inputs give the others a start.
    for (const TestGroup& group : groups_ | std::views::reverse) {
      const Effort effort(options_.hunting.seconds, jobs_, static_cast<double>(groups_.size()));
      const Stopwatch learning;
      GroupSuite own({options_, problem_, *faults_, *right_, workers_, output_, result_}, group,
                     start_);
      // To learn the format must not leave the hunt without time.
      effort.excuse(learning.seconds() - effort.seconds() / 6);
      for (const std::size_t fault : own.run(effort)) survivors_.insert(fault);
      remember(group, own.hunt());
      if (effort.was_cut()) problem_.notes().add(note::suite_cut_short);
    }
    probe_helpers();
    sum_up();
  }

  void add_notes() { result_.notes = sentences_of(problem_.notes().get()); }

 private:
  // It takes a third of this, or with a slow validator all of it.
  double seconds_to_learn() const {
    return std::max(6.0, options_.hunting.seconds / 2 / static_cast<double>(groups_.size()));
  }

  void grade() {
    StoredTests& tests = problem_.tests();
    for_each_index(tests.size(), jobs_, [&](std::size_t index) { tests.at(index); });
    std::vector<InvalidTest> invalid = tests.invalid();
    append(invalid, failed_helper_tests(problem_));
    for (const auto& [name, message] : invalid)
      result_.faults.push_back(fmt::format("The test {} is at fault: {}", name, message));
    if (tests.has_broken_maker())
      result_.add_error("a generator is broken, so not all tests could be made");
    if (options_.builds) find_missing_answers();
    grades_ = grade_solutions(problem_, jobs_);
    for (const Grade& grade : grades_) add_row(grade);
    if (problem_.reference() == nullptr)
      throw HarnessError(
          "this folder has no right solution that runs here. Name one with --program");
  }

  void find_missing_answers() {
    for (const std::size_t index : indices_of(problem_.spec().tests)) {
      const StoredTest& stored = problem_.spec().tests[index];
      const std::optional<Case> test =
          stored.has_answer() ? std::nullopt : problem_.tests().at(index);
      if (test && problem_.reference() != nullptr && problem_.can_answer())
        unanswered_.emplace_back(&stored, *test);
    }
  }

  void add_row(const Grade& grade) {
    if (grade.broken) return result_.add_error(helper_error_text(*grade.broken));
    if (!grade.left_out.empty())
      return problem_.notes().add(note::solution_cannot_run,
                                  {on_one_line(grade.program), grade.left_out});
    Words verdicts(problem_.spec().tests.size());
    for (const auto& [test, verdict] : grade.by_test) verdicts[test] = name_of(verdict);
    result_.solutions.push_back({grade.program, grade.label, name_of(grade.verdict),
                                 grade.score ? Json(*grade.score) : Json(), grade.groups,
                                 verdicts});
    if (grade.solution->label.is_right() && !grade.is_as_labelled) {
      const std::string what =
          grade.verdict == Verdict::CE ? "does not compile"
          : grade.failure ? "gets " + name_of(grade.verdict) + " on " + grade.failure->origin
                          : grade.unmet;
      result_.faults.push_back(
          fmt::format("{} is labelled {}, but {}.", grade.program, grade.label, what));
      const Reference* reference = problem_.reference();
      if (reference != nullptr && grade.solution->code.name() == reference->helper().file())
        throw HarnessError("the reference {} {}, so it cannot answer new inputs", grade.program,
                           what);
    }
  }

  void remember(const TestGroup& group, const GroupHunt& hunt) {
    if (start_.records.empty()) start_.records = hunt.records();
    for (const std::size_t fault : indices_of(faults_->all()))
      has_run_mutants_ =
          has_run_mutants_ || (faults_->all()[fault].mutant && hunt.records()[fault].tries > 0);
    GroupScore score{group.name, hunt.stored().size(), 0, hunt.inputs_tried()};
    for (const std::size_t fault : indices_of(faults_->all())) {
      const Candidate* killer = hunt.records()[fault].stored_killer;
      if (killer != nullptr) useful_tests_.insert(killer->stored.value());
      if (killer == nullptr || !faults_->all()[fault].mutant) continue;
      killed_.insert(fault);
      ++score.killed;
    }
    result_.groups.insert(result_.groups.begin(), score);
    coverage_.add(hunt, *faults_, useful_tests_);
    for (const Candidate* candidate : hunt.kept()) {
      if (!candidate->is_usable() || candidate->test.input.size() >= longest_example) continue;
      add_once(start_.inputs, candidate->test.input);
      const bool is_quick =
          candidate->baselines.empty() || candidate->baselines.front().steps < 20'000;
      if (is_quick && (candidate->test.input.size() < 200 || probed_.size() < 4))
        probed_.push_back(candidate->test);
    }
  }

  void probe_helpers() {
    std::vector<Case> cases = short_cases_;
    std::erase_if(cases, [](const Case& test) { return !test.answer || !test.answer->text; });
    cases.resize(std::min<std::size_t>(cases.size(), 6));
    // From all over the hunt.
    for (std::size_t i = 0; i < probed_.size(); i += probed_.size() / 8 + 1)
      cases.push_back(probed_[i]);
    result_.checker = probe_checker(problem_, cases, faults_->checker_crash());
    result_.validator = probe_validator(problem_, short_cases_.empty() ? cases : short_cases_);
  }

  void sum_up() {
    const ProblemSpec& spec = problem_.spec();
    MutantScore& mutants = result_.mutants;
    mutants.total =
        sum_of(faults_->builds(), [](const auto& build) { return build.mutants().size(); });
    if (mutants.total > 0 && !has_run_mutants_)
      result_.add_error("no mutant could be run in this --time, so the tests have no score");
    mutants.killed = killed_.size();
    survivors_.merge(killed_);
    mutants.unproven = mutants.total - survivors_.size();
    for (const std::size_t program : indices_of(faults_->builds())) {
      const mutation::MutantBuild& build = faults_->builds()[program];
      result_.sources.push_back({name_within(spec, build.code().name()), build.text(),
                                 coverage_.lines_not_run(program, build)});
    }
    for (const std::size_t index : indices_of(spec.tests)) {
      const auto group = std::ranges::find_if(
          groups_, [&](const TestGroup& one) { return contains(one.tests, index); });
      result_.tests.push_back({spec.tests[index].name, group != groups_.end() ? group->name : "",
                               coverage_.is_known(index) && !useful_tests_.contains(index) &&
                                   !spec.tests[index].is_sample});
    }
    for (auto& [stored, test] : unanswered_) {
      Candidate candidate{test};
      if (!test.answer || !test.answer->text)
        candidate.test.answer = problem_.reference()->guess(test);
      if (candidate.is_usable() && right_->agree_on(candidate))
        output_.add_answer(*stored, candidate.test.answer.value().text.value());
    }
    for (const std::string& name : options_.builds ? Words{} : spec.unanswered_tests)
      result_.faults.push_back("The test " + name + " has no answer file. --build writes it.");
    if (right_->always_differ())
      result_.add_error("no new input could be used, since a right solution failed on each");
    for (const auto& [program, failure] : right_->disputes())
      result_.disputes.push_back(
          {fmt::format("{} gets {}", program, name_of(failure.verdict)),
           output_.file_of({.input = failure.input, .answer = Answer{failure.expected}})});
  }

  const SuiteOptions& options_;
  int jobs_;
  Workers workers_{jobs_};
  FolderResult& result_;
  std::vector<TestGroup> groups_;
  BuiltProblem problem_;
  Output output_;
  std::vector<Grade> grades_;
  std::optional<Faults> faults_;
  std::optional<RightSolutions> right_;
  std::vector<Case> short_cases_;
  std::vector<std::pair<const StoredTest*, Case>> unanswered_;
  // What the groups so far have shown.
  HeadStart start_;
  std::vector<Case> probed_;
  std::set<std::size_t> killed_, survivors_, useful_tests_;
  Coverage coverage_;
  bool has_run_mutants_ = false;
};

}  // namespace

void run_suite(const ProblemSpec& spec, const SuiteOptions& options, const Path& place,
               FolderResult& result) {
  result.problem = spec.name;
  result.kind = spec.format;
  FolderSuite suite(spec, options, place, result);
  try {
    suite.run();
  } catch (...) {
    suite.add_notes();
    throw;
  }
  suite.add_notes();
}

}  // namespace crosscheck::suite
