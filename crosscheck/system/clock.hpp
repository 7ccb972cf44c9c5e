#pragma once

#include <string>

namespace crosscheck {

// Seconds of wall time since it was made.
class Stopwatch {
 public:
  Stopwatch();
  double seconds() const;

 private:
  double start_;
};

// Seconds of CPU time that this process has used.
double cpu_seconds();

void sleep_for(double seconds);

// Reads "500ms", "90s", "20m", "8h", "2d", "1h30m" or bare seconds. Throws UsageError.
double parse_duration(const std::string& text);

std::string format_duration(double seconds);

}  // namespace crosscheck
