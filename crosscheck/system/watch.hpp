// The one watchdog: for linked solvers, outside programs and compilers.
#pragma once

#include <cstdint>
#include <optional>

#include "crosscheck/system/clock.hpp"
#include "crosscheck/system/usage.hpp"

namespace crosscheck {

struct Limits {
  double cpu_seconds = 0;
  int memory_mb = 0;
  // What a language's runtime, a sanitizer or the harness needs on top.
  int runtime_mb = 0;
  // For all the files that one run writes.
  int files_mb = 256;
  // 0 leaves it to the length of the right answer.
  int output_mb = 0;
  // That limit is for stdout and stderr together.
  bool counts_stderr = false;
};

enum class Ending : std::uint8_t {
  exited,
  too_slow,
  asleep,
  too_large,
  too_much_output,
  too_many_files,
  too_many_processes,
  // The process that was to report on the run is gone.
  died
};

class Watch {
 public:
  // Call it every few milliseconds. It counts from the first call, and gives the limit that was
  // passed, if one was.
  std::optional<Ending> breach(const Usage& usage, const Limits& limits);
  // To wait for a partner that is at work is not to sleep.
  void forgive_sleep() { seconds_asleep_ = 0; }

 private:
  std::optional<double> cpu_at_start_;
  double seconds_asleep_ = 0;
  ActiveClock clock_;
};

}  // namespace crosscheck
