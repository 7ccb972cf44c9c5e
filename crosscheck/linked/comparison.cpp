#include "crosscheck/linked/comparison.hpp"

#include <algorithm>

#include "crosscheck/linked/junk.hpp"
#include "crosscheck/system/clock.hpp"

namespace crosscheck {
namespace {

// Only one process writes a trace, so a locked add would be wasted.
void add(std::atomic<std::uint64_t>& counter, std::uint64_t amount) {
  counter.store(counter.load(std::memory_order_relaxed) + amount, std::memory_order_relaxed);
}

// The difference comes first, since long outcomes are cut short. A mark helps only on a line that
// does not wrap.
std::string side_by_side(const std::string& expected, const std::string& got,
                         const std::string& difference) {
  std::string both = "reference: " + expected + "\nsolver:    " + got;
  if (difference.empty()) return both;
  const auto same =
      static_cast<std::size_t>(std::ranges::mismatch(expected, got).in2 - got.begin());
  const std::size_t word = same == 0 ? 0 : got.rfind(' ', same - 1) + 1;
  const bool fits = std::max(expected.size(), got.size()) < 80;
  if (fits) both.append("\n").append(11 + word, ' ').append("^");
  return difference + "\n" + both;
}

}  // namespace

bool Comparison::check(const AnyInput& input) {
  const std::string text = problem_.write(input);
  begin(text, 1);
  rotate_junk(text.size());
  return all_give(ask_reference(input), input);
}

void Comparison::begin(const std::string& input, std::uint64_t cases) {
  announce(Trace::nobody);
  trace_.input.set(input);
  add(trace_.cases, cases);
}

std::optional<AnyOutcome> Comparison::ask_reference(const AnyInput& input) {
  announce(Trace::reference);
  std::optional<AnyOutcome> outcome = problem_.reference(input);
  announce(Trace::nobody);
  if (!outcome) {
    --trace_.cases;
    ++trace_.skipped;
  }
  return outcome;
}

AnyOutcome Comparison::ask(int solver, const AnyInput& input) {
  announce(solver);
  trace_.solver_has_run = true;
  const Junk junk(junk_);
  AnyOutcome outcome = solvers_[solver]->solve(input);
  announce(Trace::nobody);
  return outcome;
}

bool Comparison::all_give(const std::optional<AnyOutcome>& expected, const AnyInput& input) {
  for (int solver = 0; solver < std::ssize(solvers_); ++solver) {
    const AnyOutcome got = ask(solver, input);
    if (!expected || problem_.is_right(input, *expected, got)) continue;
    record_mismatch(solver, *expected, got);
    return false;
  }
  return true;
}

bool Comparison::enter(const std::string& solver) {
  int who = solver == reference_name ? Trace::reference : Trace::nobody;
  for (int i = 0; i < std::ssize(solvers_); ++i) {
    if (solvers_[i]->name == solver) who = i;
  }
  announce(who);
  trace_.solver_has_run = true;
  return who != Trace::nobody;
}

void Comparison::fail(const std::string& input, const std::string& expected,
                      const std::string& got) {
  trace_.input.set(input);
  blame(trace_.running, expected, got);
}

void Comparison::blame(int who, const std::string& expected, const std::string& got) {
  announce(who);
  trace_.failed = true;
  trace_.expected_is_answer = false;
  trace_.expected.set(expected);
  trace_.got.set(got);
}

void Comparison::rotate_junk(std::size_t input_bytes) {
  // Primes, so that they do not fall in step with an enumeration.
  const std::size_t one_in = input_bytes > 1000 ? 3 : turn_ < 50'000 ? 13 : 499;
  junk_.reset();
  if (++turn_ % one_in == 0) junk_ = junk_bytes[turn_ / one_in % junk_bytes.size()];
}

void Comparison::limit_time(double seconds) { deadline_ = cpu_seconds() + seconds; }

bool Comparison::out_of_time() {
  trace_.cut_short = cpu_seconds() > deadline_;
  return trace_.cut_short;
}

void Comparison::announce(int who) {
  trace_.running.store(who, std::memory_order_relaxed);
  add(trace_.calls, 1);
}

void Comparison::record_mismatch(int solver, const AnyOutcome& expected, const AnyOutcome& got) {
  const std::string right = problem_.answer(expected);
  const std::string wrong = problem_.answer(got);
  const std::string outcome = problem_.describe(got);
  blame(solver, right, right != wrong ? wrong : wrong + ", but " + outcome);
  trace_.expected_is_answer = true;
  trace_.answer_differs = right != wrong;
  if (outcome.empty()) return;
  trace_.detail.set(
      side_by_side(problem_.describe(expected), outcome, problem_.first_difference(expected, got)));
}

Run run_in(const Trace& trace, const Solvers& solvers) {
  Run run;
  Compared compared{trace.failed ? Compared::Result::wrong : Compared::Result::right,
                    Blame::harness,
                    trace.expected.get(),
                    trace.expected_is_answer,
                    trace.answer_differs,
                    trace.detail.get()};
  // Corrupted memory can put any number there.
  const int who = trace.running;
  if (who == Trace::reference) compared.blame = Blame::reference;
  if (who == Trace::reader) compared.blame = Blame::reader;
  if (who >= 0 && who < std::ssize(solvers)) {
    compared.blame = Blame::subject;
    run.subject = solvers[who]->name;
  }
  run.output = trace.got.get();
  run.compared = std::move(compared);
  return run;
}

}  // namespace crosscheck
