#pragma once

#include <chrono>
#include <string>

namespace crosscheck {

// Seconds of wall time since it was made.
class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

// Wall time for a loop that polls, less the time that the process spent suspended. A stop signal
// and a frozen container both show only as a long gap between two ticks.
class ActiveClock {
 public:
  // Call it several times a second. Gives the seconds that it added.
  double tick();
  // As of the last tick.
  double seconds() const { return seconds_; }

 private:
  Stopwatch since_tick_;
  double seconds_ = 0;
};

// Seconds of CPU time that this process has used.
double cpu_seconds();

void sleep_for(double seconds);

// Reads "500ms", "90s", "20m", "8h", "2d", "1h30m" or bare seconds. Throws UsageError.
double parse_duration(const std::string& text);

std::string format_duration(double seconds);

}  // namespace crosscheck
