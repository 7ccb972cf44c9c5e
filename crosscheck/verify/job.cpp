#include "crosscheck/verify/job.hpp"

#include "crosscheck/engine/isolated.hpp"
#include "crosscheck/system/signals.hpp"

namespace crosscheck {
namespace {

class ForkedJob final : public Job {
 public:
  ForkedJob(const Check& check, Selection selection, const std::function<void(Comparison&)>& body)
      : problem_(*check.problem),
        result_{problem_.name, check.engine, check.name},
        selection_(std::move(selection)),
        run_(problem_, subjects_of(problem_, selection_), hang_seconds(problem_), body) {}

  bool wait(double seconds) override { return run_.wait(seconds); }
  std::uint64_t cases() const override { return run_.trace().cases; }

  CheckResult finish(double seconds_to_shrink) override {
    result_.cases = cases();
    result_.skipped = run_.trace().skipped;
    result_.cut_short = run_.trace().cut_short;
    result_.seconds = elapsed_.seconds();
    const std::optional<Finding> first = run_.finding();
    if (!first) return result_;
    result_.findings = confirmed(*first, seconds_to_shrink);
    if (result_.findings.empty()) result_.doubt = {*first, run_.died_outside_solvers()};
    return result_;
  }

 private:
  std::vector<Finding> confirmed(const Finding& first, double seconds_to_shrink) const {
    // These are not about a solver's outcome, so triage has nothing to compare.
    const bool stands_alone =
        first.verdict == "WA" && (first.solver == reference_name || first.solver == reader_name);
    if (stands_alone || (seconds_to_shrink == 0 && !run_.died_outside_solvers())) return {first};
    try {
      problem_.parse(first.input);
      return examine({&problem_, Target::Kind::small}, selection_, first.input, seconds_to_shrink);
    } catch (const InputError& error) {
      // No solver is to blame for what it does with an invalid input.
      return {{problem_.name, reader_name, "WA", first.input, "a valid input from the generator",
               error.what()}};
    } catch (const Interrupted&) {
      return {first};
    }
  }

  const Problem& problem_;
  CheckResult result_;
  Selection selection_;
  Stopwatch elapsed_;
  Isolated run_;
};

class FuzzJob final : public Job {
 public:
  FuzzJob(const Check& check, FuzzPlan plan)
      : result_{check.problem->name, check.engine, check.name},
        fuzzer_(std::move(plan), std::filesystem::temp_directory_path()) {}

  bool wait(double seconds) override { return fuzzer_.wait(seconds); }
  std::uint64_t cases() const override { return fuzzer_.counts().executions; }

  CheckResult finish(double seconds_to_shrink) override {
    const FuzzPlan& plan = fuzzer_.plan();
    const FuzzCounts counts = fuzzer_.counts();
    const std::vector<Suspect> suspects = fuzzer_.suspects();
    const bool counts_all = plan.target.kind == Target::Kind::reader || !suspects.empty();
    result_.cases = counts_all ? counts.executions : counts.valid;
    result_.skipped = counts.skipped;
    result_.cut_short = suspects.empty() && counts.executions < plan.executions;
    result_.seconds = elapsed_.seconds();
    if (suspects.empty()) return result_;

    const Suspect& suspect = suspects.front();
    result_.findings = examine(plan.target, plan.selection, suspect.input, seconds_to_shrink);
    if (result_.findings.empty() && !suspect.timed_out)
      result_.findings = {unconfirmed(fuzzer_, suspect)};
    result_.cut_short = result_.findings.empty();
    return result_;
  }

 private:
  CheckResult result_;
  Stopwatch elapsed_;
  Fuzzer fuzzer_;
};

}  // namespace

std::unique_ptr<Job> Job::start(const Check& check, const Selection& selection) {
  if (const auto* body = std::get_if<0>(&check.work)) {
    return std::make_unique<ForkedJob>(check, selection, *body);
  }
  FuzzPlan plan = std::get<FuzzPlan>(check.work);
  plan.selection = selection;
  return std::make_unique<FuzzJob>(check, std::move(plan));
}

}  // namespace crosscheck
