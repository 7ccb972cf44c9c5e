// Solvers against the reference, with a mutator that keeps inputs valid. Further flags:
//   --mutant=NAME, --solver=NAME   what is under test
//   --keep-going=FOLDER            saves a few mismatches there, and does not stop for them
//   --triage=FILE, --shrink=S      does not fuzz, but prints the file's findings as JSON
#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "crosscheck/engine/comparison.hpp"
#include "crosscheck/engine/edits.hpp"
#include "crosscheck/engine/triage.hpp"
#include "crosscheck/system/json.hpp"
#include "crosscheck/system/terminal.hpp"
#include "fuzz/targets/state.hpp"

using namespace crosscheck;

namespace {

Comparison* comparison = nullptr;

void sample_facts(TargetState& state, const AnyInput& input, const AnyOutcome& outcome) {
  // Facts can cost another run of the reference.
  constexpr int one_in = 32;
  if (state.counts().valid % one_in != 1) return;
  ++state.counts().sampled;
  for (const Fact& fact : state.problem().facts(input, outcome)) {
    ++state.counts().facts[fact.topic][fact.value];
  }
}

void on_mismatch(TargetState& state, const std::string& text) {
  const Trace& trace = comparison->trace();
  ++state.counts().mismatches;
  static const std::string folder = state.arguments().last("keep-going");
  if (folder.empty()) {
    state.save_counts();
    remark("WA " + std::string(trace.running) + "\n" +
           counterexample_text(text, trace.expected.get(), trace.got.get()) + trace.detail.get());
    std::abort();
  }
  static std::map<const char*, int> saved;
  if (++saved[trace.running] <= 2)
    write_file(Path(folder) / ("mismatch-" + content_name(text)), text);
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) try {
  const TargetState& state = TargetState::get(*argc, *argv);
  const Selection selection{state.arguments().last("mutant"), state.arguments().all("solver")};
  const Problem& problem = *problems_with({&state.problem()}, selection).front();
  const Subjects subjects = subjects_of(problem, selection);
  if (const std::string file = state.arguments().last("triage"); !file.empty()) {
    const double seconds = std::strtod(state.arguments().last("shrink").c_str(), nullptr);
    say(json_text(triage(problem, subjects, read_file(file), seconds)));
    std::_Exit(exit_clean);
  }
  static const std::shared_ptr<Trace> trace = make_shared_trace();
  comparison = new Comparison(problem, subjects, *trace);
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
    input = state.problem().parse(text);
  } catch (const InputError&) {
    return keep_out_of_corpus;
  }
  const std::optional<AnyOutcome> expected = comparison->ask_reference(input);
  ++(expected ? state.counts().valid : state.counts().skipped);
  if (!expected) return keep_out_of_corpus;
  sample_facts(state, input, *expected);
  if (comparison->all_give(*expected, input)) return 0;
  on_mismatch(state, text);
  return keep_out_of_corpus;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned int seed) {
  Random choices(seed);
  const std::string text =
      mutate(TargetState::get().problem(), {data, data + size}, max_size, choices);
  std::ranges::copy(text, data);
  return text.size();
}
