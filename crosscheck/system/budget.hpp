// Limits a loop that runs a helper. It counts the work, and reads no clock, so that the loop does
// the same however busy the machine is. Only a helper that is far slower than usual ends it sooner.
#pragma once

#include <algorithm>

namespace crosscheck {

class Budget {
 public:
  // What the work would take with a usual helper.
  explicit Budget(double seconds) : seconds_(seconds) {}

  void spend(std::size_t bytes, double cpu_seconds = 0) {
    counted_seconds_ += usual_seconds(bytes);
    cpu_seconds_ += cpu_seconds;
  }
  bool has_left() const { return counted_seconds_ < seconds_ && cpu_seconds_ < 3 * seconds_ + 2; }

  // For one run that reads or prints so much. Short inputs often meet a slow brute force.
  static constexpr double usual_start = 0.002;
  static double usual_seconds(std::size_t bytes, double start = usual_start) {
    return start + 1e-6 * static_cast<double>(std::min<std::size_t>(bytes, 20'000)) +
           1.2e-7 * static_cast<double>(bytes);
  }

 private:
  double seconds_;
  double counted_seconds_ = 0;
  double cpu_seconds_ = 0;
};

}  // namespace crosscheck
