#include "crosscheck/suite/suite.hpp"

#include "crosscheck/helpers/helper_tests.hpp"
#include "crosscheck/spec/folder.hpp"
#include "crosscheck/suite/coverage.hpp"
#include "crosscheck/suite/holes.hpp"
#include "crosscheck/suite/probes.hpp"
#include "crosscheck/suite/slowest.hpp"
#include "crosscheck/suite/test_groups.hpp"

namespace crosscheck::suite {
namespace {

constexpr std::size_t longest_example = 4000;
constexpr std::size_t most_examples = 12;

Settings without_sanitizers(Settings settings) {
  settings.is_sanitized = false;
  return settings;
}

class FolderSuite {
 public:
  FolderSuite(const ProblemSpec& spec, const SuiteOptions& options, const Path& place,
              FolderResult& result)
      : options_(options),
        jobs_(options.hunting.jobs),
        result_(result),
        groups_(test_groups_of(spec)),
        problem_(spec, without_sanitizers(options.settings), seconds_to_learn(),
                 Solutions::on_trial),
        output_(problem_.spec(), place, result) {}

  void run() {
    grade();
    faults_.emplace(problem_, grades_, options_.hunting.seconds, jobs_);
    right_.emplace(problem_, grades_, workers_);
    if (faults_->builds().empty())
      result_.add_error("no right solution could be mutated, so the tests have no score");
    short_cases_ = problem_.tests().smallest(
        most_examples, [](const Case& test) { return test.input.size() < longest_example; });
    const Effort effort(options_.hunting.seconds, jobs_);
    const auto count = static_cast<double>(groups_.size());
    // The last group is usually the loosest, and its inputs give the others a start.
    for (double done = 0; const TestGroup& group : groups_ | std::views::reverse) {
      run_group(group, effort.part(done / count, (done + 1) / count));
      ++done;
    }
    probe_helpers();
    sum_up();
    if (effort.was_cut()) problem_.notes().add(note::suite_cut_short);
  }

  void add_notes() { result_.notes = sentences_of(problem_.notes().get()); }

 private:
  // A third of this is what it may take.
  double seconds_to_learn() const {
    return std::max(6.0, options_.hunting.seconds / static_cast<double>(groups_.size()));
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
      if (grade.solution->code.name() == problem_.reference()->helper().file())
        throw HarnessError("the reference {} {}, so it cannot answer new inputs", grade.program,
                           what);
    }
  }

  // The group's own short tests, and those of the samples and of other groups' inputs that it
  // allows.
  std::pair<Words, Words> examples_for(const TestGroup& group, BuiltProblem& own) {
    const auto is_invalid = [&](const std::string& input) {
      Case test{.input = input, .group = own.spec().loosest_group()};
      return own.validators().admit(test, false).has_value();
    };
    Words examples = mapped(short_cases_, &Case::input);
    for (const std::size_t index : problem_.tests().small_ones()) {
      const auto test = contains(group.tests, index) && examples.size() < 2 * most_examples
                            ? problem_.tests().at(index)
                            : std::nullopt;
      if (test && (test->input.size() < longest_example || examples.empty()))
        add_once(examples, test->input);
    }
    Words earlier = carried_;
    for (Words* inputs : {&examples, &earlier}) std::erase_if(*inputs, is_invalid);
    for (const std::string& input : earlier | std::views::take(2 * most_examples))
      add_once(examples, input);
    earlier.resize(std::min<std::size_t>(earlier.size(), 60));
    return {examples, earlier};
  }

  void run_group(const TestGroup& group, const Effort& effort) {
    std::optional<BuiltProblem> narrowed;
    if (problem_.spec().groups.size() > 1)
      narrowed.emplace(spec_for(problem_.spec(), group), without_sanitizers(options_.settings),
                       seconds_to_learn(), Solutions::on_trial);
    BuiltProblem& own = narrowed ? *narrowed : problem_;
    const auto [examples, earlier] = examples_for(group, own);
    SuiteInputs inputs(own, examples, options_.hunting.seed);
    GroupHunt hunt(problem_, *faults_, inputs, workers_,
                   {group.settings, options_.hunting.seed, options_.builds ? 4 : 1, records_});
    // Where the stored tests need less than their share, the hunt has the rest.
    const Effort for_stored = effort.part(0, 0.45);
    hunt.try_stored(group.tests, for_stored);
    const Effort rest = effort.part(std::min(for_stored.spent() / effort.work(), 0.45), 1);
    const std::string why_none = problem_.can_answer()
                                     ? inputs.why_none()
                                     : "the reference's output does not do as an answer";
    std::vector<Pick> picks;
    if (!why_none.empty())
      result_.add_error(fmt::format("no new input could be made{}, since {}",
                                    group.name.empty() ? "" : " for " + group.name, why_none));
    else if (options_.builds)
      picks = build(group, own, inputs, hunt, earlier, rest);
    else
      search(hunt, earlier, rest);
    if (why_none.empty() && hunt.inputs_tried() == 0 && examples.size() < 3)
      result_.add_error(fmt::format("no new valid input was found{}",
                                    group.name.empty() ? "" : " for " + group.name));
    output_.add_tests(picks, group.new_tests, group.name);
    Holes holes(hunt, *faults_, *right_, picks, output_, group.name);
    holes.add_wrong_solutions(result_,
                              !problem_.spec().scoring && !problem_.tests().are_incomplete());
    holes.add_bounds(result_);
    for (const std::size_t fault : holes.add_survivors(problem_.spec(), result_, rest, jobs_))
      survivors_.insert(fault);
    if (holes.has_left_some() && !options_.builds)
      problem_.notes().add(note::survivors_unconfirmed);
    remember(group, hunt);
  }

  static void search(GroupHunt& hunt, const Words& earlier, const Effort& effort) {
    hunt.try_small(earlier, effort.part(0, 0.5));
    hunt.try_large(effort.part(0.5, 0.8));
  }

  std::vector<Pick> build(const TestGroup& group, BuiltProblem& own, SuiteInputs& inputs,
                          GroupHunt& hunt, const Words& earlier, const Effort& effort) {
    const Effort for_slowest = effort.part(0.45, 0.52);
    hunt.try_small(earlier, effort.part(0, 0.45));
    if (auto slowest = slowest_input(*faults_, inputs, options_.hunting.seed, for_slowest))
      hunt.add(*std::move(slowest), for_slowest);
    hunt.try_large(effort.part(0.52, 0.7));
    hunt.cross_check(effort.part(0.7, 0.8));
    const auto secret = static_cast<std::size_t>(std::ranges::count_if(
        group.tests, [&](std::size_t index) { return !problem_.spec().tests[index].is_sample; }));
    const std::size_t most = options_.most_tests;
    Selection selection(hunt, *faults_, *right_, std::max(most - std::min(secret, most), most / 10),
                        most);
    selection.pick_large(effort.part(0.8, 0.92));
    break_slow_solutions(own, hunt, effort);
    selection.pick_the_rest(effort);
    return selection.picks();
  }

  // Those that are labelled too slow, and have passed all so far.
  void break_slow_solutions(BuiltProblem& own, GroupHunt& hunt, const Effort& effort) {
    faults_->raise_time_limit(right_->time_limit());
    for (const std::size_t index : indices_of(faults_->all())) {
      const Fault& fault = faults_->all()[index];
      if (fault.mutant || hunt.records()[index].stored_killer != nullptr) continue;
      const Solution& solution = *faults_->grade_of(fault).solution;
      if (hunt.confirm_time_outs(index, effort) || problem_.spec().scoring ||
          !solution.label.required.contains(Verdict::TLE))
        continue;
      problem_.notes().add(note::suite_used_slow, {on_one_line(faults_->words_of(fault))});
      const HuntOptions options{options_.hunting.seed, std::max(effort.seconds() / 8, 3.0), jobs_};
      if (auto found = input_beyond_limit(own, solution.code, right_->time_limit(), options))
        hunt.add(*std::move(found), effort);
    }
  }

  void remember(const TestGroup& group, const GroupHunt& hunt) {
    if (records_.empty()) records_ = hunt.records();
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
      add_once(carried_, candidate->test.input);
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
  std::vector<Record> records_;
  Words carried_;
  std::vector<Case> probed_;
  std::set<std::size_t> killed_, survivors_, useful_tests_;
  Coverage coverage_;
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
