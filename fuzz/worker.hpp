// One turn of one target in a campaign.
#pragma once

#include "crosscheck/engine/finding.hpp"
#include "crosscheck/engine/pool.hpp"
#include "fuzz/counts.hpp"
#include "fuzz/target.hpp"

namespace crosscheck {

struct FuzzPlan {
  Target target;
  Selection selection;
  std::uint64_t seed;
  // It ends at whichever comes first. 0 executions is no limit.
  std::uint64_t executions;
  double seconds;
  // Inputs to start from.
  std::vector<std::string> corpus = {};
  bool keep_going = false;
};

class Worker : public Job {
 public:
  // It works in a new folder below `parent`.
  Worker(FuzzPlan plan, const Path& parent) : plan_(std::move(plan)), folder_(parent) {}

  const FuzzPlan& plan() const { return plan_; }
  // Without time spent suspended.
  double seconds() const { return clock_.seconds(); }
  virtual FuzzCounts counts() const = 0;
  // The most edges that it reported.
  virtual int edges() const { return 0; }

  // The rest is for when it has ended.
  // Inputs that reached something new.
  virtual std::vector<std::string> new_inputs() const { return {}; }
  // Shortest first. Throws HarnessError if it failed of itself and left no input.
  virtual std::vector<Finding> failures() const = 0;
  // Such as "signal 9 (Killed)", if someone else ended it.
  virtual std::optional<std::string> killed_by() const = 0;

 protected:
  FuzzPlan plan_;
  ScratchFolder folder_;
  ActiveClock clock_;
};

// A libFuzzer target, and a sampler of large inputs.
std::unique_ptr<Worker> start_fuzzer(FuzzPlan plan, const Path& parent);
std::unique_ptr<Worker> start_sampler(FuzzPlan plan, const Path& parent);
bool suits_sampler(const Problem& problem);

}  // namespace crosscheck
