#include "crosscheck/engine/trial.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "crosscheck/system/process.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck {
namespace {

using enum Verdict;

struct Ruling {
  Verdict verdict = AC;
  std::string reason = {};
};

const std::string* answer_of(const Case& test) {
  return test.answer && test.answer->text ? &*test.answer->text : nullptr;
}

// What went wrong, in a few words, from a sanitizer's report or a failed assertion.
std::string headline_of(const std::string& report) {
  // The library's debug mode wraps its sentence.
  if (const std::size_t start = report.find("\nError: "); start != std::string::npos) {
    const std::string_view rest = std::string_view(report).substr(start + 8);
    return fmt::format("{}", fmt::join(tokens_of(rest.substr(0, rest.find("\n\n"))), " "));
  }
  for (const std::string marker : {"runtime error: ", "Assertion ", "ERROR: "}) {
    const std::size_t start = report.find(marker);
    if (start == std::string::npos) continue;
    const std::size_t from = marker.ends_with(": ") ? start + marker.size() : start;
    const std::size_t end = std::min({report.find('\n', from), report.find(" on address", from),
                                      report.find(" on unknown address", from)});
    return report.substr(from, end - from);
  }
  return "";
}

// " at main.cpp:12", from the first place at which the report names the subject's own source.
std::string place_in(const std::string& report, const std::string& source_name) {
  const std::size_t start = report.find(source_name + ":");
  if (source_name.empty() || start == std::string::npos) return "";
  const std::size_t end = report.find_first_not_of("0123456789", start + source_name.size() + 1);
  return " at " + report.substr(start, end - start);
}

Ruling by_limits(const Case& test, const Run& run) {
  using enum Ending;
  const Limits& limits = run.limits;
  // Slow printing may run out of time before it reaches the limit on output.
  const std::string* answer = answer_of(test);
  const bool was_printing = run.ending == too_slow && answer != nullptr && limits.output_mb == 0 &&
                            run.output.size() > 2 * answer->size() + (1 << 16);
  const std::size_t printed = run.output.size() + (limits.counts_stderr ? run.error_bytes : 0);
  if (!run.compared && (printed > output_limit(test, limits) || was_printing))
    return {OLE, "prints far too much output"};
  if (run.ending == too_many_files)
    return {OLE, fmt::format("writes more than {} MB of files", limits.files_mb)};
  const bool ran_out =
      run.status != 0 && mentions(run.errors, {"bad_alloc", "MemoryError", "heap out of memory"});
  if (run.ending == too_large || ran_out ||
      run.peak_bytes >> 20 > limits.memory_mb + limits.runtime_mb) {
    return {MLE, fmt::format("needs more than {} MB", limits.memory_mb)};
  }
  if (run.ending == too_slow || run.cpu_seconds > limits.cpu_seconds)
    return {TLE, fmt::format("needs more than {:g} s of CPU time", limits.cpu_seconds)};
  if (run.ending == asleep) return {TLE, "sleeps or waits past the time limit"};
  if (run.ending == too_many_processes) return {RE, "starts too many processes"};
  if (run.ending == died) return {RE, "ends the process that started it"};
  return {};
}

Ruling by_result(const Task& task, const Case& test, const Run& run) {
  using enum Compared::Result;
  if (run.status != 0 || (run.compared && run.compared->result == unfinished))
    return {RE, "ends with " + describe_status(run.status)};
  if (run.compared) return {run.compared->result == wrong ? WA : AC};
  if (run.dialogue && run.dialogue->complaint) return {WA, *run.dialogue->complaint};
  const std::string* answer = answer_of(test);
  const bool is_judged_alone = test.answer && test.answer->is_needless && task.sole_checker;
  if (answer == nullptr && !is_judged_alone) return {};
  const Complaint complaint = is_judged_alone
                                  ? task.sole_checker(test.input, "", run.output)
                                  : task.checkers.at(test.group)(test.input, *answer, run.output);
  return complaint ? Ruling{WA, *complaint} : Ruling{};
}

Ruling rule(const Task& task, const Case& test, const Run& run) {
  if (!run.mode.sanitized) {
    const Ruling ruling = by_limits(test, run);
    return ruling.verdict != AC ? ruling : by_result(task, test, run);
  }
  // Sanitizers distort time, memory and the depth of the stack, so those are never judged here.
  if (run.ending != Ending::exited) return {};
  if (run.status != 0 && reports_undefined_behaviour(run.errors)) {
    return {RE, fmt::format("has undefined behaviour{}: {}", place_in(run.errors, run.source_name),
                            headline_of(run.errors))};
  }
  // An outside program meets the judge in its plain build. A solver must be right in any.
  return run.compared ? by_result(task, test, run) : Ruling{};
}

// In the sanitized build, variables that were never set hold junk, and in the plain one often 0. A
// program that watches the clock or draws random numbers may differ between them for other reasons.
std::optional<Finding> failure_by_junk(const Task& task, Subject& subject, const Case& test,
                                       Run run) {
  constexpr double most_seconds = 0.2;
  constexpr int repeats = 3;
  const RunMode mode = std::exchange(run.mode, {run.mode.start});
  if (run.cpu_seconds > most_seconds) return std::nullopt;
  std::optional<Finding> failure = failure_of(task, test, run);
  if (!failure || failure->verdict != Verdict::WA) return std::nullopt;
  for (int i = 0; i < repeats; ++i) {
    if (failure_of(task, test, subject.run(test, {})) ||
        subject.run(test, mode).output != run.output)
      return std::nullopt;
  }
  failure->verdict = Verdict::RE;
  failure->reason =
      "has undefined behaviour: its answer is wrong if the variables that it never sets hold junk";
  failure->mode = mode;
  return failure;
}

std::optional<Finding> judged(const Task& task, Subject& subject, const Case& test,
                              const Run& run) {
  std::optional<Finding> failure = failure_of(task, test, run);
  if (failure || !run.mode.sanitized || subject.is_linked()) return failure;
  return failure_by_junk(task, subject, test, run);
}

}  // namespace

Trial try_case(const Task& task, Subject& subject, Case& test, RunMode mode, Proof proof) {
  if (!test.answer && !subject.is_linked()) test.answer = task.oracle(test, true);
  Trial trial{subject.run(test, mode), {}};
  if (trial.run.was_ended_from_outside()) trial.run = subject.run(test, mode);
  trial.failure = judged(task, subject, test, trial.run);
  if (trial.failure && test.answer && test.answer->is_guess && proof == Proof::sure_answer) {
    test.answer->is_guess = false;
    const Answer sure = task.oracle(test, false);
    const bool has_other_factors = sure.factors != test.answer->factors;
    if (!sure.text || (sure.text == test.answer->text && !has_other_factors)) return trial;
    test.answer = sure;
    if (has_other_factors) trial.run = subject.run(test, mode);
    trial.failure = judged(task, subject, test, trial.run);
  }
  return trial;
}

std::size_t output_limit(const Case& test, const Limits& limits) {
  const std::string* answer = answer_of(test);
  // A limit that the right answer itself would pass cannot be meant.
  if (limits.output_mb > 0) {
    return std::max(static_cast<std::size_t>(limits.output_mb) << 20,
                    answer != nullptr ? answer->size() + answer->size() / 2 : 0);
  }
  return answer != nullptr ? (1 << 20) + 2 * answer->size() : 4 * max_input_bytes;
}

std::optional<Finding> failure_of(const Task& task, const Case& test, const Run& run) {
  const auto [verdict, reason] = rule(task, test, run);
  if (verdict == AC) return std::nullopt;
  const int counts = run.mode.start == RunMode::Start::warm ? 0 : 1;
  Finding finding{.problem = task.name,
                  .subject = run.subject,
                  .verdict = verdict,
                  .input = test.input,
                  .detail = run.errors,
                  .reason = reason,
                  .origin = test.origin,
                  .mode = run.mode,
                  .failures = counts,
                  .runs = counts,
                  .is_validated = test.is_validated,
                  .recipe = test.recipe,
                  .group = test.group,
                  .is_made_to_be_slow = test.is_made_to_be_slow,
                  .ending = run.ending,
                  .status = run.status};
  if (const auto& compared = run.compared) {
    finding.blame = compared->blame;
    finding.expected = compared->expected;
    finding.expected_is_answer = compared->expected_is_answer;
    finding.answer_differs = compared->answer_differs;
    finding.got = verdict == WA ? run.output : reason;
    if (verdict == WA) finding.detail = compared->outcomes;
    return finding;
  }
  if (const std::string* answer = answer_of(test)) {
    finding.expected = *answer;
    finding.expected_is_answer = true;
  }
  finding.got = trimmed(run.output.substr(0, 2 * finding.expected.size() + (1 << 14)));
  if (run.dialogue) {
    finding.dialogue = run.dialogue->text;
    if (run.dialogue->complaint || finding.got.empty()) finding.got = run.dialogue->text;
  }
  return finding;
}

bool reports_undefined_behaviour(const std::string& errors) {
  return mentions(errors, {": runtime error: ", "ERROR: AddressSanitizer: "}) &&
         !mentions(errors, {"stack-overflow", "out-of-memory", "out of memory", "bad_alloc",
                            "allocation-size-too-big", "failed to allocate"});
}

}  // namespace crosscheck
