#include "crosscheck/engine/comparison.hpp"

#include <algorithm>

#include "crosscheck/system/clock.hpp"

namespace crosscheck {
namespace {

// Only one process writes a trace, so a locked add would be wasted.
void add(std::atomic<std::uint64_t>& counter, std::uint64_t amount) {
  counter.store(counter.load(std::memory_order_relaxed) + amount, std::memory_order_relaxed);
}

}  // namespace

Comparison::Comparison(const Problem& problem, Subjects subjects, Trace& trace)
    : problem_(problem), subjects_(std::move(subjects)), trace_(trace) {}

bool Comparison::check(const AnyInput& input) {
  begin(problem_.write(input), 1);
  const std::optional<AnyOutcome> expected = ask_reference(input);
  return !expected || all_give(*expected, input);
}

void Comparison::begin(const std::string& input, std::uint64_t cases) {
  announce(nullptr);
  trace_.input.set(input);
  add(trace_.cases, cases);
}

std::optional<AnyOutcome> Comparison::ask_reference(const AnyInput& input) {
  announce(reference_name);
  std::optional<AnyOutcome> outcome = problem_.reference(input);
  announce(nullptr);
  if (!outcome) {
    --trace_.cases;
    ++trace_.skipped;
  }
  return outcome;
}

AnyOutcome Comparison::ask(const AnySolver& solver, const AnyInput& input) {
  announce(solver.name.c_str());
  trace_.solver_has_run = true;
  AnyOutcome outcome = solver.solve(input);
  announce(nullptr);
  return outcome;
}

bool Comparison::all_give(const AnyOutcome& expected, const AnyInput& input) {
  return std::ranges::all_of(subjects_, [&](const AnySolver* solver) {
    const AnyOutcome got = ask(*solver, input);
    const bool same = problem_.same_outcome(expected, got);
    if (!same) record_mismatch(*solver, expected, got);
    return same;
  });
}

bool Comparison::enter(const std::string& solver) {
  const char* name = solver == reference_name ? reference_name : nullptr;
  for (const AnySolver* subject : subjects_) {
    if (subject->name == solver) name = subject->name.c_str();
  }
  announce(name);
  trace_.solver_has_run = true;
  return name != nullptr;
}

void Comparison::fail(const std::string& input, const std::string& expected,
                      const std::string& got) {
  trace_.input.set(input);
  blame(trace_.running, expected, got);
}

void Comparison::blame(const char* name, const std::string& expected, const std::string& got) {
  announce(name);
  trace_.failed = true;
  trace_.expected.set(expected);
  trace_.got.set(got);
}

void Comparison::limit_time(double seconds) { deadline_ = cpu_seconds() + seconds; }

bool Comparison::out_of_time() {
  trace_.cut_short = cpu_seconds() > deadline_;
  return trace_.cut_short;
}

void Comparison::announce(const char* name) {
  trace_.running.store(name, std::memory_order_relaxed);
  add(trace_.calls, 1);
}

void Comparison::record_mismatch(const AnySolver& solver, const AnyOutcome& expected,
                                 const AnyOutcome& got) {
  const std::string right = problem_.answer(expected);
  const std::string wrong = problem_.answer(got);
  const std::string outcome = problem_.describe(got);
  trace_.answer_differs = right != wrong;
  blame(solver.name.c_str(), right, right != wrong ? wrong : wrong + ", but " + outcome);
  if (outcome.empty()) return;
  trace_.detail.set("reference: " + problem_.describe(expected) + "\nsolver:    " + outcome);
}

}  // namespace crosscheck
