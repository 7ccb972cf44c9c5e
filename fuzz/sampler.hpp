// Large generated inputs, as fast as they come. Sanitizers and the reference would each take most
// of the time, so this runs the plain builds, and the problem's plain solver judges most inputs.
#pragma once

#include "crosscheck/linked/isolated.hpp"
#include "fuzz/worker.hpp"

namespace crosscheck {

class Sampler final : public Worker {
 public:
  static bool suits(const Problem& problem);

  Sampler(FuzzPlan plan, const Path& parent_folder);

  bool wait(double seconds) override;
  void stop() override { loop_.stop(); }

  FuzzCounts counts() const override;
  std::vector<Finding> failures() const override;
  std::optional<std::string> killed_by() const override;

 private:
  ScratchFolder folder_;
  Isolated loop_;
};

}  // namespace crosscheck
