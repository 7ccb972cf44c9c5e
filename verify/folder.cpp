#include "verify/folder.hpp"

#include <algorithm>

#include "crosscheck/engine/trial.hpp"
#include "crosscheck/folder/folder.hpp"
#include "crosscheck/input/tokens.hpp"
#include "crosscheck/judge/program_subject.hpp"
#include "crosscheck/stress/stress.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {
namespace {

bool has_passed(const Grade& grade) { return grade.seen.empty() && grade.tests > 0; }

// A slow solution still has a say on a small input.
bool has_a_vote(const Grade& grade) {
  const Label& label = grade.solution->label;
  return grade.tests > 0 && !grade.seen.contains(Verdict::WA) &&
         (!label.allows(Verdict::WA) || label.required == std::set{Verdict::TLE});
}

class FolderVerifier {
 public:
  FolderVerifier(const Kit& kit, const FolderOptions& options, FolderReport& report)
      : kit_(kit), options_(options), report_(report), settings_(options.settings) {
    // Undefined behaviour that does no harm is no verdict at a judge.
    settings_.is_sanitized = false;
  }

  void run() {
    Jury jury(kit_, settings_, options_.hunting.seconds, Solutions::on_trial);
    try {
      validate_tests(jury);
      grade(jury);
      hunt_all(jury);
    } catch (...) {
      gather_remarks(jury);
      throw;
    }
    gather_remarks(jury);
  }

 private:
  void gather_remarks(Jury& jury) { add_remarks(jury.remarks().all()); }
  void add_remarks(const Words& remarks) {
    for (const std::string& remark : remarks) {
      if (std::ranges::count(report_.remarks, remark) == 0) report_.remarks.push_back(remark);
    }
  }
  void add_error(const std::string& text) {
    if (std::ranges::count(report_.errors, text) == 0) report_.errors.push_back(text);
    report_.error_code = exit_harness;
  }

  void validate_tests(Jury& jury) {
    StoredTests& tests = jury.tests();
    std::atomic<std::size_t> usable = 0;
    for_each_index(tests.size(), options_.hunting.jobs,
                   [&](std::size_t index) { usable += tests.at(index) ? 1 : 0; });
    report_.invalid = tests.invalid();
    report_.tests = usable + report_.invalid.size();
    if (tests.has_broken_maker())
      add_error("a generator is broken, so not all tests could be made");
    if (!jury.validators().exist())
      jury.remarks().leave_out("whether the tests are valid, since no validator ran");
    for (const StoredTest& stored : kit_.invalid_inputs) {
      const Case test{.input = read_test_file(stored.input), .group = jury.kit().groups.size() - 1};
      if (jury.validators().exist() && jury.validators().are_complete() &&
          !jury.validators().objection(test))
        report_.invalid.push_back(
            {stored.name, "it is meant to be invalid, but no validator rejects it"});
    }
  }

  void grade(Jury& jury) {
    for (Grade& one : grade_solutions(jury, options_.hunting.jobs)) {
      const std::string name = name_within(kit_, one.solution->code.name());
      if (one.broken) {
        add_error(helper_error_text(*one.broken));
        jury.remarks().leave_out("the solution " + on_one_line(name) +
                                 ", which could not be judged");
      } else if (!one.left_out.empty()) {
        jury.remarks().leave_out("the solution " + on_one_line(name) +
                                 " cannot be run: " + one.left_out);
      } else if (one.tests > 0 || one.verdict == Verdict::CE) {
        report_.solutions.push_back({name, one.solution->label.name, one.verdict,
                                     one.is_as_labelled, one.tests, one.peak, one.seconds,
                                     one.failure});
        grades_.push_back(std::move(one));
      }
    }
    settings_.limits = jury.settings().limits;
    report_.limits = limits_of({"a.cpp"}, jury.settings());
    if (grades_.empty() && report_.invalid.empty())
      add_error("no solution was compared with an answer, so this is not a pass");
  }

  // Only a right solution that passes the tests may answer new inputs.
  Kit kit_for_hunts() const {
    Kit kit = kit_;
    kit.solutions.clear();
    for (const Grade& one : grades_) {
      if (has_passed(one)) kit.solutions.push_back(*one.solution);
    }
    kit.limits = settings_.limits;
    kit.time_rule.reset();
    return kit;
  }

  void hunt_all(Jury& first_jury) {
    const auto hunted = std::ranges::count_if(grades_, has_passed);
    const auto makes_inputs = [](const GeneratorPlan& plan) { return !plan.commands.empty(); };
    if (hunted == 0) return;
    if (std::ranges::none_of(kit_.generators, makes_inputs))
      return first_jury.remarks().leave_out(
          "the hunt for weak tests, since the folder has no generator to run");
    Jury jury(kit_for_hunts(), settings_, options_.hunting.seconds, Solutions::on_trial);
    HuntOptions hunting = options_.hunting;
    hunting.seconds /= static_cast<double>(hunted);
    for (std::size_t i = 0; i < grades_.size() && !jury.generators().empty(); ++i) {
      if (has_passed(grades_[i]) && !report_.solutions[i].shows_weak_tests)
        hunt_one(jury, i, hunting);
    }
    if (const auto broken = jury.broken_generator()) add_error(helper_error_text(*broken));
    if (jury.generators().empty())
      jury.remarks().leave_out(
          "the hunt for weak tests, since no generator gives new inputs that can be judged");
    gather_remarks(jury);
  }

  std::size_t index_of_reference(Jury& jury) const {
    const auto name_of = [](const Grade& one) { return one.solution->code.name(); };
    return std::ranges::find(grades_, jury.reference()->helper().file(), name_of) - grades_.begin();
  }

  void hunt_one(Jury& jury, std::size_t index, const HuntOptions& hunting) try {
    const Code& code = grades_[index].solution->code;
    Stress stress(jury, {code.name(), false, code}, options_.dir,
                  {.has_stored_tests = false, .has_memory = false});
    CheckReport checked = stress.run(hunting);
    for (const SourceCount& source : checked.hunt.sources)
      report_.solutions[index].generated += source.tests;
    std::erase_if(checked.warnings,
                  [](const std::string& text) { return !text.starts_with("Left out"); });
    add_remarks(checked.warnings);
    if (checked.hunt.found) settle(jury, index, *checked.hunt.found);
  } catch (const HelperError& error) {
    if (error.role != Role::reference || !error.input) return add_error(helper_error_text(error));
    blame(index_of_reference(jury), {.subject = error.file,
                                     .verdict = Verdict::RE,
                                     .input = *error.input,
                                     .detail = error.detail,
                                     .reason = error.what(),
                                     .origin = "a generator"});
  }

  std::optional<Run> run_on(Jury& jury, const Grade& voter, Case& test) const {
    const ScratchFolder folder;
    const Program program = prepare_solution(voter.solution->code, folder.path(), jury.settings());
    std::atomic<bool> opened_local_file = false;
    const Run run = ProgramSubject("", program, opened_local_file).run(test, {});
    return run.ending == Ending::exited && run.status == 0 ? std::optional(run) : std::nullopt;
  }

  // The reference is only the first of the right solutions, so all of them vote.
  void settle(Jury& jury, std::size_t accused, Finding finding) {
    Case test{.input = finding.input, .answer = Answer{finding.expected}, .group = finding.group};
    const std::size_t reference = index_of_reference(jury);
    const bool is_disputed =
        finding.verdict == Verdict::WA && !finding.dialogue && accused != reference;
    const std::optional<Run> own =
        is_disputed ? run_on(jury, grades_[accused], test) : std::nullopt;
    if (!own) return blame(accused, finding);
    const Checker& checker = jury.checkers().at(test.group);
    int lead = 0;
    for (const Grade& voter : grades_) {
      const std::optional<Run> run = has_a_vote(voter) ? run_on(jury, voter, test) : std::nullopt;
      if (run && !checker(test.input, finding.expected, run->output))
        ++lead;
      else if (run && std::ranges::equal(tokens_of(own->output), tokens_of(run->output)))
        --lead;
    }
    if (lead >= 0) {
      blame(accused, finding);
      if (lead == 0)
        report_.solutions[accused].note = "As many solutions give each answer, so " +
                                          report_.solutions[reference].program +
                                          " may be the wrong one.";
      return;
    }
    finding.got = trimmed(std::exchange(finding.expected, own->output));
    finding.subject = grades_[reference].solution->code.name();
    finding.reason = "Most of the other solutions give the expected answer.";
    blame(reference, finding);
  }

  void blame(std::size_t index, Finding finding) {
    SolutionResult& result = report_.solutions[index];
    if (result.shows_weak_tests) return;
    const Label& label = grades_[index].solution->label;
    // To be slow is what its label allows.
    if (label.required.empty() && label.allows(finding.verdict)) return;
    if (label.required.empty() || kit_.generators_are_tests) {
      result.verdict = finding.verdict;
      result.is_as_labelled = label.required.contains(finding.verdict);
    }
    save_as_test(finding);
    result.shows_weak_tests = true;
    result.failure = std::move(finding);
  }

  // Under the first of the folder's own names that no other input has taken.
  void save_as_test(Finding& finding) try {
    const Path folder =
        std::filesystem::absolute(options_.dir / "weak-tests" / kit_.name).lexically_normal();
    for (std::size_t number = 0; finding.file.empty(); ++number) {
      const auto [input, answer] = kit_.new_test(number);
      if (exists(kit_.folder / input) ||
          (exists(folder / input) && read_file(folder / input, std::string::npos) != finding.input))
        continue;
      if (finding.expected_is_answer) write_file(folder / answer, finding.expected);
      write_file(folder / input, finding.input, Durability::synced);
      finding.file = folder / input;
    }
  } catch (const HarnessError& error) {
    remark("crosscheck: the input was not saved: " + on_one_line(error.what()));
  }

  const Kit& kit_;
  const FolderOptions& options_;
  FolderReport& report_;
  Settings settings_;
  // One for each solution in the report.
  std::vector<Grade> grades_;
};

}  // namespace

std::size_t FolderReport::faults() const {
  return invalid.size() + std::ranges::count(solutions, false, &SolutionResult::is_as_labelled);
}

void verify_folder(const Kit& kit, const FolderOptions& options, FolderReport& report) {
  report.problem = kit.name;
  report.format = kit.format;
  FolderVerifier(kit, options, report).run();
}

}  // namespace crosscheck
