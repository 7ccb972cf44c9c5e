// One run of one libFuzzer target, in a folder of its own. Its exit code says little, so a run is
// judged by the inputs that it leaves behind.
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

class Fuzzer final : public Job {
 public:
  Fuzzer(FuzzPlan plan, const Path& parent_folder);

  bool wait(double seconds) override;
  // It is killed if it does not end within a moment.
  void stop() override;

  const FuzzPlan& plan() const { return plan_; }
  // Without time spent suspended.
  double seconds() const { return clock_.seconds(); }
  FuzzCounts counts() const;
  // The most edges that it reported.
  int edges() const;
  int resident_mb() const;

  // The rest is for when it has ended.
  // Inputs that reached something new.
  std::vector<std::string> new_inputs() const;
  // Shortest first. Throws HarnessError if it failed of itself and left no input.
  std::vector<Finding> failures() const;
  // Such as "signal 9 (Killed)", if someone else ended it.
  std::optional<std::string> killed_by() const;

 private:
  Command prepare() const;
  Finding failure_in(const Path& artifact) const;
  std::uint64_t last_number_after(const std::string& label) const;

  FuzzPlan plan_;
  ScratchFolder folder_;
  Descriptor log_ = Descriptor::in_memory();
  Process process_;
  ActiveClock clock_;
  int status_ = 0;
  std::optional<double> stopped_at_;
};

}  // namespace crosscheck
