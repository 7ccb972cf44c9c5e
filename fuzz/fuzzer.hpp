// One run of one libFuzzer target, in a folder of its own. Its exit code says little, so a run is
// judged by the inputs that it leaves behind.
#pragma once

#include "fuzz/worker.hpp"

namespace crosscheck {

class Fuzzer final : public Worker {
 public:
  Fuzzer(FuzzPlan plan, const Path& parent_folder);

  bool wait(double seconds) override;
  // It is killed if it does not end within a moment.
  void stop() override;

  FuzzCounts counts() const override;
  int edges() const override;
  std::vector<std::string> new_inputs() const override;
  std::vector<Finding> failures() const override;
  std::optional<std::string> killed_by() const override;

 private:
  Command prepare() const;
  Finding failure_in(const Path& artifact) const;
  std::uint64_t last_number_after(const std::string& label) const;

  ScratchFolder folder_;
  Descriptor log_ = Descriptor::in_memory();
  Process process_;
  int status_ = 0;
  std::optional<double> stopped_at_;
};

}  // namespace crosscheck
