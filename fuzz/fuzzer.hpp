// One run of one libFuzzer target, in a folder of its own. Its exit code says little, so a run is
// judged by the inputs that it leaves behind.
#pragma once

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

struct Suspect {
  std::string input;
  // A time-out may be no more than a busy machine.
  bool timed_out;
};

class Fuzzer {
 public:
  Fuzzer(FuzzPlan plan, const Path& parent_folder);

  const FuzzPlan& plan() const { return plan_; }
  bool wait(double seconds) { return process_.wait(seconds).has_value(); }
  // Asks it to end cleanly, and kills it if it does not.
  void stop();

  FuzzCounts counts() const;
  // The most edges that it reported.
  int edges() const;
  int resident_mb() const;
  // Inputs that reached something new. Complete only once the run has ended.
  std::vector<std::string> new_inputs() const;
  // Once it has ended, shortest first. Throws HarnessError if it failed and left no input.
  std::vector<Suspect> suspects();
  // The end of its log.
  std::string log() const;

 private:
  Command prepare() const;
  std::uint64_t last_number_after(const std::string& label) const;

  FuzzPlan plan_;
  ScratchFolder folder_;
  Descriptor log_ = Descriptor::in_memory();
  Process process_;
  bool stopped_ = false;
};

// For a suspect that failed once and passes when tried again.
Finding unconfirmed(const Fuzzer& fuzzer, const Suspect& suspect);

}  // namespace crosscheck
