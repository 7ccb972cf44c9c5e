// Whether a build got slower, from pairs of timings. Timing noise has heavy tails, so this uses the
// median and an interval from the sign test, which assume nothing about its shape.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace crosscheck {

struct Estimate {
  double median;
  // Holds the true median with a chance of at least 99%. Unbounded with fewer than 8 samples.
  double low;
  double high;
  std::size_t samples;
};

Estimate estimate(std::vector<double> ratios);

enum class Change : std::uint8_t { faster, same, slower, too_noisy };

struct Judgement {
  Change change;
  Estimate ratio;
};

// Draws ratios of new time to old until the answer is clear. A slowdown must be significant and
// above the threshold, such as 0.05, in two separate series.
Judgement judge_change(const std::function<double()>& draw_ratio, double threshold);

}  // namespace crosscheck
