// What running processes use, read from /proc.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace crosscheck {

// Running includes waiting for a core.
enum class Activity : std::uint8_t { asleep, on_disk, running };

struct Usage {
  // Includes the children that have ended.
  double cpu_seconds = 0;
  std::int64_t resident_bytes = 0;
  std::vector<pid_t> processes;
  // Of the busiest thread.
  Activity activity = Activity::asleep;
};

std::vector<pid_t> all_processes();

Usage usage_of(pid_t process);

// The most memory that this process has had since it began to run its program. getrusage would
// count its parent's too.
std::int64_t own_peak_bytes();

// The sum over a process and all its descendants.
Usage usage_of_tree(pid_t root);

// Ends every descendant, even those that are forking, and leaves `root` stopped unless it is this
// process.
void kill_descendants(pid_t root);

}  // namespace crosscheck
