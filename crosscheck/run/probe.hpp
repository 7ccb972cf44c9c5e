// Runs a program's guided build, to see what an input does in it. Its verdicts count for nothing.
#pragma once

#include <mutex>

#include "crosscheck/run/program.hpp"
#include "crosscheck/runtime/footprint.h"

namespace crosscheck {

struct Footprint {
  std::vector<std::uint32_t> features;
  std::vector<std::uint32_t> blocks;
  std::vector<CrosscheckComparison> comparisons;
};

// Thread-safe.
class Probe {
 public:
  explicit Probe(const Program& program) : program_(program) {}

  // Nothing if it did not finish. It waits for the build, which must have worked.
  std::optional<Footprint> run(const Case& test);

 private:
  const Program& program_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Host>> idle_hosts_;
};

}  // namespace crosscheck
