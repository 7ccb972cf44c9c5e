// Large generated inputs, as fast as they come. Sanitizers and the reference would each take most
// of the time, so this runs the plain builds, and the problem's plain solver judges most inputs.

#include <algorithm>
#include <cmath>

#include "crosscheck/linked/isolated.hpp"
#include "fuzz/worker.hpp"

namespace crosscheck {
namespace {

constexpr int least_records = 100;
// The reference and every solver take one input in this many.
constexpr int reference_share = 64;

const AnySolver& plain_solver_of(const Problem& problem) {
  return find_named(problem.solvers, problem.plain_solver, "plain solver");
}

// The judge comes first.
Solvers with_plain_solver(const FuzzPlan& plan) {
  const AnySolver* plain = &plain_solver_of(*plan.target.problem);
  Solvers solvers = solvers_of(*plan.target.problem, plan.selection);
  std::erase(solvers, plain);
  solvers.insert(solvers.begin(), plain);
  return solvers;
}

class Loop {
 public:
  Loop(Comparison& comparison, std::uint64_t seed)
      : comparison_(comparison),
        problem_(comparison.problem()),
        random_(seed),
        seconds_(comparison.solvers().size()) {}

  void run(double seconds, const Path& counts_file) {
    ActiveClock clock;
    for (Stopwatch since_saved; clock.seconds() < seconds && check_one(); clock.tick()) {
      if (since_saved.seconds() < 0.25 && counts_.executions > 1) continue;
      save(counts_file);
      since_saved = {};
    }
    save(counts_file);
  }

 private:
  // A full disk must not look like a crash. The campaign meets it too, and says so.
  void save(const Path& file) const try {
    save_counts(counts_, file);
  } catch (const HarnessError&) {
    return;
  }

  // Each order of magnitude is as likely as the next.
  int any_size() {
    if (random_.one_in(16)) return problem_.max_size;
    const double range = static_cast<double>(problem_.max_size) / least_records;
    return static_cast<int>(least_records * std::pow(range, random_.pick(0, 9999) / 1e4));
  }

  bool check_one() {
    const AnyInput input = problem_.generate(random_, any_size());
    const std::string text = problem_.write(input);
    comparison_.begin(text, 1);
    comparison_.rotate_junk(text.size());
    if (counts_.executions++ % reference_share == 0 || seconds_.size() == 1)
      return check_by_reference(input);
    if (!agree_with_plain_solver(input)) return check_by_reference(input) && blame_the_odd_one();
    ++counts_.valid;
    ++counts_.by_plain_solver;
    return true;
  }

  bool check_by_reference(const AnyInput& input) {
    const std::optional<AnyOutcome> expected = comparison_.ask_reference(input);
    ++(expected ? counts_.valid : counts_.skipped);
    if (expected) counts_.add_facts(problem_.facts(input, *expected));
    return comparison_.all_give(expected, input);
  }

  // A solver that has taken more time than the judge sits out, so that none holds up the rest. The
  // one that has taken least never does, so every input is compared.
  bool agree_with_plain_solver(const AnyInput& input) {
    const AnyOutcome expected = timed(0, input);
    const double allowed =
        std::max(seconds_[0], *std::min_element(seconds_.begin() + 1, seconds_.end()));
    for (int solver = 1; solver < std::ssize(seconds_); ++solver) {
      if (seconds_[solver] > allowed) continue;
      const AnyOutcome got = timed(solver, input);
      if (problem_.is_right(input, expected, got)) continue;
      odd_one_ = {solver, problem_.answer(expected), problem_.answer(got)};
      return false;
    }
    return true;
  }

  // They disagreed once, and then all gave what the reference does. That is a fault all the same.
  bool blame_the_odd_one() {
    const auto& [solver, expected, got] = odd_one_;
    comparison_.blame(solver, expected + ", by " + problem_.plain_solver, got);
    return false;
  }

  AnyOutcome timed(int solver, const AnyInput& input) {
    const Stopwatch elapsed;
    AnyOutcome outcome = comparison_.ask(solver, input);
    seconds_[solver] += elapsed.seconds();
    return outcome;
  }

  Comparison& comparison_;
  const Problem& problem_;
  Random random_;
  std::vector<double> seconds_;
  FuzzCounts counts_;
  std::tuple<int, std::string, std::string> odd_one_;
};

class Sampler final : public Worker {
 public:
  Sampler(FuzzPlan plan, const Path& parent)
      : Worker(std::move(plan), parent),
        loop_(*plan_.target.problem, with_plain_solver(plan_), solver_limits(*plan_.target.problem),
              [&](Comparison& comparison) {
                Loop(comparison, plan_.seed).run(plan_.seconds, folder_ / "counts.json");
              }) {}

  bool wait(double seconds) override {
    clock_.tick();
    return loop_.wait(seconds);
  }

  void stop() override { loop_.stop(); }

  FuzzCounts counts() const override {
    FuzzCounts counts = load_counts(folder_ / "counts.json");
    // A fork's memory is mostly its parent's.
    counts.peak_mb = 0;
    return counts;
  }

  std::vector<Finding> failures() const override {
    const std::optional<Finding> seen = loop_.failure();
    if (!seen || seen->failures == 0) return {};
    return {*seen};
  }

  std::optional<std::string> killed_by() const override {
    const std::optional<Finding> seen = loop_.failure();
    if (!seen || seen->failures > 0) return std::nullopt;
    return describe_status(loop_.last_run().status);
  }

 private:
  Isolated loop_;
};

}  // namespace

bool suits_sampler(const Problem& problem) {
  return !problem.plain_solver.empty() && problem.max_size > least_records;
}

std::unique_ptr<Worker> start_sampler(FuzzPlan plan, const Path& parent) {
  return std::make_unique<Sampler>(std::move(plan), parent);
}

}  // namespace crosscheck
