#include "fuzz/examine.hpp"

#include <algorithm>
#include <list>

#include "crosscheck/linked/diagnosis.hpp"
#include "crosscheck/linked/junk.hpp"
#include "crosscheck/linked/solver_subject.hpp"
#include "crosscheck/linked/task.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/text/strings.hpp"
#include "fuzz/target.hpp"

namespace crosscheck {
namespace {

// The reader's fuzz target, run once on a file as any user of libFuzzer would.
class ReaderSubject final : public Subject {
 public:
  explicit ReaderSubject(const Problem& problem) : target_{&problem, Target::Kind::reader} {}

  bool is_linked() const override { return true; }
  bool offers(RunMode mode) const override { return mode == RunMode{RunMode::Start::fresh, true}; }

  Run run(const Case& test, RunMode mode) override {
    const ScratchFolder scratch;
    write_file(scratch / "input", test.input);
    const Completed done =
        run_command({joined(target_.command({}), {"-timeout=20", scratch / "input"}),
                     sanitizer_options(true), scratch.path()});
    Run run;
    run.mode = mode;
    run.status = done.status;
    // What comes before is libFuzzer's banner.
    run.errors = done.errors.substr(done.errors.find('\n', done.errors.find("Running: ")) + 1);
    run.compared = {Compared::Result::right, Blame::reader, "an input or an error message"};
    return run;
  }

 private:
  Target target_;
};

std::vector<Finding> examine_reader(const Problem& problem, const Finding& seen,
                                    const TriageBudget& budget) {
  Task task = task_of(problem);
  // The shrinker makes only valid inputs.
  task.parser.reset();
  task.reducer = nullptr;
  ReaderSubject reader(problem);
  return triage(task, {&reader}, seen, budget);
}

void diagnose(const Problem& problem, Subject& solver, Finding& finding) try {
  // A read out of bounds depends on junk too, and has been named already.
  if (mentions(finding.detail, {"-buffer-", "-use-after-", ": runtime error: index"})) return;
  if (const std::string cause = uninitialized_read(problem, solver, finding); !cause.empty()) {
    finding.detail = std::string(trimmed(cause)) + "\n" + finding.detail;
  } else if (finding.mode.start == RunMode::Start::after_others && finding.is_steady()) {
    finding.detail += "\nThis shows only after other inputs: state is kept between calls.";
  }
} catch (const Interrupted&) {
  // The finding stands without a diagnosis.
  return;
}

std::vector<Finding> examine_solvers(const Problem& problem, const Selection& selection,
                                     const Finding& seen, TriageBudget budget) {
  const Target target{&problem, Target::Kind::small};
  std::list<SolverSubject> families;
  std::vector<Subject*> suspects;
  const std::vector<std::string> names = families_of(solvers_of(problem, selection));
  for (const std::string& family : names) {
    const Selection part = only(family, problem, selection);
    suspects.push_back(&families.emplace_back(
        problem, solvers_of(problem, part),
        target.program() ? joined(target.command(part), {"--serve"}) : Words{}));
  }
  budget.junk.assign(junk_bytes.begin(), junk_bytes.end());
  std::vector<Finding> findings = triage(task_of(problem), suspects, seen, budget);
  for (Finding& finding : findings) {
    const auto family = std::ranges::find(names, family_of(finding.subject));
    if (finding.blame == Blame::subject && family != names.end() &&
        !budget.known.contains(finding.key()))
      diagnose(problem, *suspects[family - names.begin()], finding);
    finding.detail = without_plumbing(finding.detail);
    // A sweep tests a part of a solver, which running the whole one again neither repeats nor
    // clears.
    if (finding.verdict == Verdict::WA && !finding.expected_is_answer) {
      finding.runs = finding.failures;
      finding.detail +=
          "\nThe whole outcome is right in a new process, so the input is not shrunk.";
    }
  }
  return findings;
}

}  // namespace

std::vector<Finding> examine(const Problem& problem, const Selection& selection,
                             const Finding& seen, const TriageBudget& budget) {
  // A law, a sweep or a stored answer has spoken against our own parts, with no solver involved.
  const bool is_ours = seen.blame == Blame::reader || seen.blame == Blame::reference;
  if (is_ours && seen.verdict == Verdict::WA) return {seen};
  if (seen.blame == Blame::reader) return examine_reader(problem, seen, budget);

  const std::string complaint = parser_of(problem).complaint(seen.input);
  if (complaint.empty()) return examine_solvers(problem, selection, seen, budget);
  // A fuzzer can die in the reader, and our own loop before it has any input.
  if (seen.mode.sanitized) return examine_reader(problem, seen, budget);
  if (seen.failures == 0) return {};
  if (seen.blame == Blame::harness) return {seen};
  // No solver is to blame for what it does with an invalid input.
  return {{problem.name, Blame::reader, "", Verdict::WA, seen.input,
           "a valid input from the generator", complaint}};
}

Finding suspicion(const Problem& problem, std::string input, bool is_raw) {
  return {problem.name, is_raw ? Blame::reader : Blame::unknown, "", Verdict::RE, std::move(input)};
}

}  // namespace crosscheck
