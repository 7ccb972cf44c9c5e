// Triage as a job: it runs in a copy of this process, so that the other jobs stay under watch.
#pragma once

#include "crosscheck/engine/finding.hpp"
#include "crosscheck/engine/pool.hpp"
#include "crosscheck/system/process.hpp"

namespace crosscheck {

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
