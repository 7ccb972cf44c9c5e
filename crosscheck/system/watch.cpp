#include "crosscheck/system/watch.hpp"

namespace crosscheck {

std::optional<Ending> Watch::breach(const Usage& usage, const Limits& limits) {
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

}  // namespace crosscheck
