// Solvers against the reference, with a mutator that keeps inputs valid. Further flags:
//   --mutant=NAME, --solver=NAME   what is under test
//   --keep-going=FOLDER            saves a few mismatches there, and does not stop for them
//   --seen=FOLDER                  records there which solver each mismatch was of
//   --serve                        does not fuzz, but runs inputs for a SanitizedCopy
#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "crosscheck/engine/finding_text.hpp"
#include "crosscheck/engine/trial.hpp"
#include "crosscheck/engine/wire.hpp"
#include "crosscheck/linked/comparison.hpp"
#include "crosscheck/linked/compiled_inputs.hpp"
#include "crosscheck/linked/solver_subject.hpp"
#include "crosscheck/linked/task.hpp"
#include "crosscheck/system/terminal.hpp"
#include "fuzz/targets/operands.hpp"
#include "fuzz/targets/state.hpp"

using namespace crosscheck;

namespace {

Comparison* comparison = nullptr;

void sample_facts(TargetState& state, const AnyInput& input, const AnyOutcome& outcome) {
  // Facts can cost another run of the reference.
  constexpr int one_in = 32;
  if (state.counts.valid % one_in == 1) state.counts.add_facts(state.problem.facts(input, outcome));
}

void on_mismatch(TargetState& state, const std::string& text) try {
  ++state.counts.mismatches;
  static std::map<int, int> seen;
  if (++seen[comparison->trace().running] > 2) return;

  Run run = run_in(comparison->trace(), comparison->solvers());
  run.mode.sanitized = true;
  Finding finding = failure_of(task_of(state.problem), {text}, run).value();
  if (const Path folder = state.arguments.last("seen"); !folder.empty())
    write_file(folder / content_name(text), packed({finding}));
  if (const Path folder = state.arguments.last("keep-going"); !folder.empty()) {
    write_file(folder / ("mismatch-" + content_name(text)), text);
    return;
  }
  state.save_counts();
  // libFuzzer saves the input, so a long one need not be printed whole.
  finding.file = "crash-*";
  remark("WA " + finding.subject + "\n" + counterexample_text(finding) + finding.detail);
  std::abort();
} catch (const HarnessError& error) {
  remark(error.what());
  std::_Exit(exit_harness);
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) try {
  const TargetState& state = TargetState::get(*argc, *argv);
  const Selection selection{state.arguments.last("mutant"), state.arguments.all("solver")};
  const Problem& problem = *problems_with({&state.problem}, selection).front();
  const Solvers solvers = solvers_of(problem, selection);
  if (state.arguments.has("serve")) {
    SolverSubject subject(problem, solvers);
    serve_runs(subject);
    std::_Exit(exit_clean);
  }

  static const std::shared_ptr<Trace> trace = make_shared_trace();
  comparison = new Comparison(problem, solvers, *trace);
  return 0;
} catch (const std::exception& error) {
  remark(error.what());
  std::_Exit(exit_harness);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr int keep_out_of_corpus = -1;
  TargetState& state = TargetState::get();
  state.count_execution();
  const std::string text(data, data + size);
  AnyInput input;
  try {
    input = state.problem.parse(text);
  } catch (const InputError&) {
    return keep_out_of_corpus;
  }
  const std::optional<AnyOutcome> expected = comparison->ask_reference(input);
  ++(expected ? state.counts.valid : state.counts.skipped);
  if (expected) sample_facts(state, input, *expected);
  constexpr int one_listened_to_in = 8;
  begin_operands(state.counts.executions % one_listened_to_in == 0);
  comparison->rotate_junk(size);
  if (comparison->all_give(expected, input)) return expected ? 0 : keep_out_of_corpus;
  on_mismatch(state, text);
  return keep_out_of_corpus;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned int seed) {
  Random choices(seed);
  static CompiledInputs inputs(TargetState::get().problem);
  // libFuzzer mostly goes on from the input that it has just run.
  const std::string text =
      inputs.mutate({data, data + size}, any_operands(choices), max_size, choices);
  std::ranges::copy(text, data);
  return text.size();
}
