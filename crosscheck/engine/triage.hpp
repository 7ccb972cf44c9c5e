// The one way to confirm and shrink a failure.
#pragma once

#include <set>

#include "crosscheck/engine/finding.hpp"
#include "crosscheck/engine/pool.hpp"
#include "crosscheck/engine/task.hpp"
#include "crosscheck/system/process.hpp"

namespace crosscheck {

struct TriageBudget {
  double seconds_to_shrink = 0;
  // For running an input again and again, if it does not fail every time.
  double seconds_to_repeat = 1;
  // The keys of faults that are reported already, which are not worth shrinking again.
  std::set<std::string> known = {};
  // The bytes with which a linked subject's unwritten memory is filled, if the failure does not
  // repeat.
  std::vector<std::uint8_t> junk = {};
};

Case case_of(const Finding& finding);

// Whether one finding accounts for a failure that did not repeat in the process that they shared.
bool explains(const Finding& confirmed, const Finding& seen);

// Tries the input of `seen` on each suspect in new processes, and gives a shrunk finding for each
// that fails. Unless one of those explains it, `seen` stands too, if it was more than a suspicion.
// A stop signal ends it early, with what it has.
std::vector<Finding> triage(const Task& task, const std::vector<Subject*>& suspects,
                            const Finding& seen, const TriageBudget& budget);

// Triage as a job: it runs in a copy of this process, so that the other jobs stay under watch.
class TriageJob final : public Job {
 public:
  TriageJob(std::vector<Finding> seen, const std::function<std::vector<Finding>()>& examine);

  bool wait(double seconds) override { return process_.wait(seconds).has_value(); }
  void stop() override;

  // Once it has ended. If it crashed or was killed, what was seen stands as it is. Throws
  // HarnessError if `examine` threw.
  std::vector<Finding> findings();

 private:
  std::vector<Finding> seen_;
  Descriptor result_ = Descriptor::in_memory();
  Process process_;
};

}  // namespace crosscheck
