// A check while it runs, whichever engine it belongs to.
#pragma once

#include <memory>

#include "crosscheck/verify/checks.hpp"

namespace crosscheck {

// A failure that a new process did not repeat. Another solver may have corrupted the memory.
struct Doubt {
  Finding finding;
  bool outside_solvers;
};

struct CheckResult {
  std::string problem;
  std::string engine;
  std::string name;
  std::uint64_t cases = 0;
  // Cases that the reference could not finish. They are not in `cases`.
  std::uint64_t skipped = 0;
  double seconds = 0;
  // It reached its time limit before its planned number of cases.
  bool cut_short = false;
  std::vector<Finding> findings = {};
  std::optional<Doubt> doubt = {};
};

class Job {
 public:
  static std::unique_ptr<Job> start(const Check& check, const Selection& selection);
  virtual ~Job() = default;

  virtual bool wait(double seconds) = 0;
  virtual std::uint64_t cases() const = 0;
  // Once it has ended. Failures are confirmed, and shrunk for up to that long.
  virtual CheckResult finish(double seconds_to_shrink) = 0;
};

}  // namespace crosscheck
