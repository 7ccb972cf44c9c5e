#include "fuzz/targets/state.hpp"

#include <cstdlib>

#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/files.hpp"

// A small quarantine keeps a worker's memory low, and allocation stacks would halve its speed.
// LeakSanitizer needs ptrace, and raises false alarms where that is forbidden.
// NOLINTNEXTLINE(bugprone-reserved-identifier): the sanitizer looks for this name.
extern "C" const char* __asan_default_options() {
  return "quarantine_size_mb=4:malloc_context_size=0:detect_leaks=0:handle_abort=1:"
         "detect_stack_use_after_return=0";
}

namespace crosscheck {

TargetState& TargetState::get(int argc, char** argv) {
  // Never destroyed, since libFuzzer may end the process from another thread.
  static TargetState* const state = [&] {
    auto* made = new TargetState{{argc, argv}};
    std::atexit([] { get().save_counts(); });
    return made;
  }();
  return *state;
}

void TargetState::count_execution() {
  if (since_saved.seconds() > 0.25) save_counts();
  ++counts.executions;
}

void TargetState::save_counts() {
  since_saved = {};
  try {
    if (const Path file = arguments.last("counts"); !file.empty())
      crosscheck::save_counts(counts, file);
  } catch (const HarnessError& error) {
    // A crash here would be taken for a finding.
    std::fprintf(stderr, "%s\n", error.what());
    std::_Exit(exit_harness);
  }
}

}  // namespace crosscheck
