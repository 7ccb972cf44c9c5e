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
  std::optional<Ending> breach(const Usage& usage, const Limits& limits) {
    constexpr std::size_t most_processes = 64;
    const double passed = clock_.tick();
    if (!cpu_at_start_) {
      cpu_at_start_ = usage.cpu_seconds;
    } else if (usage.activity != Activity::running) {
      // Waiting for a core is never held against a program, and waiting for a disk hardly.
      seconds_asleep_ += usage.activity == Activity::asleep ? passed : passed / 20;
    }
    if (usage.processes.size() > most_processes) return Ending::too_many_processes;
    if (usage.resident_bytes >> 20 > limits.memory_mb + limits.runtime_mb) return Ending::too_large;
    if (usage.cpu_seconds - *cpu_at_start_ > limits.cpu_seconds) return Ending::too_slow;
    if (seconds_asleep_ > 1.5 * limits.cpu_seconds + 1) return Ending::asleep;
    return std::nullopt;
  }

  // To wait for a partner that is at work is not to sleep.
  void forgive_sleep() { seconds_asleep_ = 0; }

 private:
  std::optional<double> cpu_at_start_;
  double seconds_asleep_ = 0;
  ActiveClock clock_;
};

}  // namespace crosscheck
