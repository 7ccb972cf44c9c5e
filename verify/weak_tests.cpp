#include <algorithm>

#include "crosscheck/run/program_subject.hpp"
#include "crosscheck/stress/stress.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"
#include "verify/folder.hpp"

namespace crosscheck {
namespace {

// A slow solution still has a say on a small input.
bool has_a_vote(const Grade& grade) {
  const Label& label = grade.solution->label;
  return !grade.seen.contains(Verdict::CE) && !grade.seen.contains(Verdict::WA) &&
         (!label.allows(Verdict::WA) || label.required == std::set{Verdict::TLE});
}

class WeakTestHunter {
 public:
  WeakTestHunter(const ProblemSpec& spec, const std::vector<Grade>& grades,
                 const FolderOptions& options, FolderReport& report)
      : spec_(spec), grades_(grades), options_(options), report_(report) {}

  // Whether it has to be done again, since the reference has turned out to be wrong.
  bool run_round() {
    ProblemSpec spec = spec_;
    spec.solutions.clear();
    for (std::size_t i = 0; i < grades_.size(); ++i) {
      if (is_standing(i)) spec.solutions.push_back(*grades_[i].solution);
    }
    if (spec.solutions.empty()) return false;
    HuntOptions hunting = options_.hunting;
    hunting.explains_time_outs = false;
    hunting.seconds /= static_cast<double>(spec.solutions.size());
    BuiltProblem problem(spec, options_.settings, options_.hunting.seconds, Solutions::on_trial);
    const bool uses_validator_inputs = ValidatorInputs::is_possible(problem) &&
                                       (!spec.tests.empty() || problem.tracer() != nullptr);
    const bool can_hunt =
        uses_validator_inputs || !problem.generators().empty() ||
        (FormatInputs::is_wanted(spec) && problem.can_answer() && !spec.interactor);
    // Each solution's time may be too short to wait for it.
    if (uses_validator_inputs) problem.tracer();
    bool is_reference_wrong = false;
    for (std::size_t i = 0; i < grades_.size() && can_hunt && !is_reference_wrong; ++i) {
      if (is_standing(i)) hunt_one(problem, i, hunting);
      is_reference_wrong =
          problem.reference() != nullptr && !is_standing(index_of_reference(problem));
    }
    if (const auto broken = problem.broken_generator())
      report_.add_error(helper_error_text(*broken));
    if (!can_hunt) problem.notes().add(note::no_new_inputs);
    add_notes(report_.notes, problem.notes().get());
    return is_reference_wrong;
  }

 private:
  // No input has broken it so far.
  bool is_standing(std::size_t index) const {
    return grades_[index].seen.empty() && !report_.solutions[index].shows_weak_tests;
  }

  std::size_t index_of_reference(BuiltProblem& problem) const {
    const auto name_of = [](const Grade& one) { return one.solution->code.name(); };
    return std::ranges::find(grades_, problem.reference()->helper().file(), name_of) -
           grades_.begin();
  }

  void hunt_one(BuiltProblem& problem, std::size_t index, const HuntOptions& hunting) try {
    const Code& code = grades_[index].solution->code;
    Stress stress(problem, {code.name(), false, code}, options_.dir,
                  {.has_stored_tests = false, .has_memory = false, .may_be_reference = true});
    CheckReport checked = stress.run(hunting);
    for (const SourceCount& source : checked.hunt.sources)
      report_.solutions[index].generated += source.tests;
    std::erase_if(checked.notes,
                  [](const Note& note) { return note.kind->level != NoteKind::left_out; });
    add_notes(report_.notes, checked.notes);
    if (checked.verdict == Verdict::DIFF) {
      if (!grades_[index].solution->label.allows(checked.hunt.found.value().verdict))
        report_.solutions[index].doubted = checked.hunt.found;
    } else if (checked.hunt.found) {
      settle(problem, index, *checked.hunt.found);
    }
  } catch (const NothingCompared& error) {
    if (!problem.generators().empty()) return report_.add_error(error.what());
    problem.notes().add(note::no_input_in_time);
  } catch (const HarnessError& error) {
    report_.add_error(error.what());
  } catch (const HelperError& error) {
    if (error.role != Role::reference || !error.input || problem.reference() == nullptr)
      return report_.add_error(helper_error_text(error));
    blame(index_of_reference(problem), {.subject = error.file,
                                        .verdict = Verdict::RE,
                                        .input = *error.input,
                                        .detail = error.detail,
                                        .reason = error.complaint,
                                        .origin = "a generator"});
  }

  std::optional<Run> run_on(BuiltProblem& problem, const Grade& voter, Case& test) const {
    const ScratchFolder folder;
    const Program program =
        prepare_solution(voter.solution->code, folder.path(), problem.settings());
    const Run run = ProgramSubject("", program).run(test, {});
    return run.ending == Ending::exited && run.status == 0 ? std::optional(run) : std::nullopt;
  }

  // The reference is only the first of the right solutions, so all of them vote.
  void settle(BuiltProblem& problem, std::size_t accused, Finding finding) {
    Case test{.input = finding.input, .answer = Answer{finding.expected}, .group = finding.group};
    if (problem.reference() == nullptr) return blame(accused, finding);
    const std::size_t reference = index_of_reference(problem);
    const bool is_disputed =
        finding.verdict == Verdict::WA && !finding.dialogue && accused != reference;
    const std::optional<Run> own =
        is_disputed ? run_on(problem, grades_[accused], test) : std::nullopt;
    if (!own) return blame(accused, finding);
    const Checker& checker = problem.checkers().at(test.group);
    int lead = 0;
    for (const Grade& voter : grades_) {
      const std::optional<Run> run =
          has_a_vote(voter) ? run_on(problem, voter, test) : std::nullopt;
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
    if (finding.verdict == Verdict::TLE && grades_[index].solution->code.misses_pypy) return;
    if (label.required.empty() || spec_.generators_are_tests) {
      result.verdict = finding.verdict;
      result.is_as_labelled = label.required.contains(finding.verdict);
    }
    save_as_test(finding);
    result.shows_weak_tests = true;
    result.failure = std::move(finding);
  }

  // Under the first of the folder's own names that no other input has taken.
  void save_as_test(Finding& finding) try {
    const Path folder = fs::absolute(options_.dir / "weak-tests" / spec_.name).lexically_normal();
    for (std::size_t number = spec_.new_tests.first; finding.file.empty(); ++number) {
      const Path input = fmt::format(fmt::runtime(spec_.new_tests.input), number);
      const Path answer = fmt::format(fmt::runtime(spec_.new_tests.answer), number);
      if (exists(spec_.folder / input) ||
          (exists(folder / input) && read_file(folder / input, SIZE_MAX) != finding.input))
        continue;
      if (finding.expected_is_answer) write_file(folder / answer, finding.expected);
      write_file(folder / input, finding.input, Durability::synced);
      finding.file = folder / input;
    }
  } catch (const HarnessError& error) {
    remark("crosscheck: the input was not saved: " + on_one_line(error.what()));
  }

  const ProblemSpec& spec_;
  const std::vector<Grade>& grades_;
  const FolderOptions& options_;
  FolderReport& report_;
};

}  // namespace

void hunt_for_weak_tests(const ProblemSpec& spec, const std::vector<Grade>& grades,
                         const FolderOptions& options, FolderReport& report) {
  if (!spec.has_generator() && spec.validators.empty() && !FormatInputs::is_wanted(spec)) {
    report.notes.emplace_back(note::no_makers);
    return;
  }
  for (WeakTestHunter hunter(spec, grades, options, report); hunter.run_round();) {
  }
}

}  // namespace crosscheck
