#include "crosscheck/judge/hunt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>

#include "crosscheck/system/terminal.hpp"

namespace crosscheck {
namespace {

class Hunter {
 public:
  Hunter(const Problem& problem, const Program& program, const HuntOptions& options)
      : problem_(problem),
        program_(program),
        options_(options),
        stages_(stages_for(problem, options.seed)),
        next_(stages_.size()) {
    for (const Stage& stage : stages_) hunt_.stages.push_back({stage.name});
  }

  Hunt run() {
    std::vector<std::future<void>> workers;
    workers.reserve(options_.jobs);
    for (int job = 0; job < options_.jobs; ++job)
      workers.push_back(std::async(std::launch::async, [this] { work(); }));
    StatusLine status;
    for (const auto& worker : workers) {
      while (worker.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
        status.show(
            fmt::format("{} in {}", counted(tests_, "test"), format_duration(elapsed_.seconds())));
      }
    }
    for (auto& worker : workers) worker.get();
    return hunt_;
  }

 private:
  void work() try {
    Tester tester(program_);
    double shares_left = 1;
    for (std::size_t stage = 0; stage < stages_.size(); ++stage) {
      // Time that earlier stages left is shared out. Time that they overran is not taken back.
      const double share = stages_[stage].share;
      const double left = options_.seconds - elapsed_.seconds();
      const double seconds = std::max(share * options_.seconds, left * share / shares_left);
      run_stage(tester, stage, stages_[stage].may_overrun ? seconds + options_.seconds : seconds);
      shares_left -= share;
    }
    const std::scoped_lock lock(mutex_);
    hunt_.notes.merge(tester.notes());
  } catch (...) {
    is_over_ = true;
    throw;
  }

  void run_stage(Tester& tester, std::size_t number, double seconds) {
    const Stage& stage = stages_[number];
    const Stopwatch in_stage;
    double sanitized_seconds = 0;
    std::uint64_t tests = 0;
    bool is_whole = false;
    // However short the time, a stage gets one test, if the reference can finish any.
    while (!is_over_ && in_stage.seconds() < seconds + (tests == 0 ? 10 : 0)) {
      const std::size_t index = next_[number]++;
      const std::optional<Test> test = stage.test(index);
      is_whole = !test;
      if (!test) break;
      const std::optional<std::string> expected = answer_to(test->input, test->input.size() < 2000);
      if (!expected) continue;
      ++tests;
      ++tests_;
      if (!passes(tester, *test, *expected, false) || !program_.sanitized) continue;
      const bool is_quick_program = stage.may_overrun && in_stage.seconds() < 1;
      if (sanitized_seconds > stage.sanitized_share * in_stage.seconds() && !is_quick_program)
        continue;
      const Stopwatch sanitizing;
      passes(tester, *test, *expected, true);
      sanitized_seconds += sanitizing.seconds();
    }
    const std::scoped_lock lock(mutex_);
    hunt_.stages[number].tests += tests;
    hunt_.stages[number].seconds += in_stage.seconds();
    if (stage.may_overrun && !is_whole && !is_over_ && stage.test(next_[number])) {
      hunt_.notes.insert("There was no time for some of the " + stage.name +
                         "; --time gives more.");
    }
  }

  // On a large input the reference would take most of the budget. So the solver that `verify` holds
  // to it answers first, and the reference is asked before anyone is blamed.
  std::optional<std::string> answer_to(const std::string& text, bool by_reference) const {
    const AnyInput input = problem_.parse(text);
    if (!by_reference) return problem_.answer(problem_.default_solver().solve(input));
    const std::optional<AnyOutcome> outcome = problem_.reference(input);
    return outcome ? std::optional(problem_.answer(*outcome)) : std::nullopt;
  }

  bool passes(Tester& tester, const Test& test, const std::string& likely, bool under_sanitizers) {
    const std::optional<Fault> suspicion =
        tester.suspect({test.input, likely, under_sanitizers, test.needs_fresh_process});
    if (!suspicion || is_over_) return !suspicion;
    const std::optional<std::string> expected = answer_to(test.input, true);
    if (!expected) return true;
    const Tester::Trial trial{test.input, *expected, under_sanitizers, test.needs_fresh_process};
    // A program that reads uninitialized memory may fail only now and then.
    for (int tries = suspicion->verdict == "TLE" ? 1 : 3; tries > 0; --tries) {
      if (const std::optional<Fault> fault = tester.confirm(trial)) {
        record({test, *expected, *fault});
        return false;
      }
    }
    if (*expected == likely) tester.withdraw(trial, *suspicion);
    return true;
  }

  void record(Counterexample found) {
    const std::scoped_lock lock(mutex_);
    is_over_ = true;
    if (!hunt_.found || found.test.input.size() < hunt_.found->test.input.size())
      hunt_.found = std::move(found);
  }

  const Problem& problem_;
  const Program& program_;
  const HuntOptions& options_;
  std::vector<Stage> stages_;
  std::vector<std::atomic<std::size_t>> next_;
  std::atomic<std::uint64_t> tests_ = 0;
  std::atomic<bool> is_over_ = false;
  Stopwatch elapsed_;
  std::mutex mutex_;
  Hunt hunt_;
};

}  // namespace

Hunt hunt(const Problem& problem, const Program& program, const HuntOptions& options) {
  return Hunter(problem, program, options).run();
}

}  // namespace crosscheck
