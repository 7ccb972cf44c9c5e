#include "bench/driver/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace crosscheck {
namespace {

constexpr double chance_per_tail = 0.005;
constexpr std::size_t batch = 8;
constexpr std::size_t most_samples = 12 * batch;

// The most samples that can lie on one side of the median, plus one, within the allowed chance.
std::size_t samples_outside(std::size_t count) {
  double term = std::pow(0.5, count);
  double total = term;
  std::size_t outside = 0;
  while (total <= chance_per_tail) {
    ++outside;
    term *= static_cast<double>(count - outside + 1) / static_cast<double>(outside);
    total += term;
  }
  return outside;
}

Judgement one_series(const std::function<double()>& draw_ratio, double threshold) {
  std::vector<double> ratios;
  while (true) {
    for (std::size_t i = 0; i < batch; ++i) ratios.push_back(draw_ratio());
    const Estimate ratio = estimate(ratios);
    if (ratio.high < 1 + threshold) {
      return {ratio.high < 1 && ratio.median < 1 / (1 + threshold) ? Change::faster : Change::same,
              ratio};
    }
    const bool is_last = ratios.size() >= most_samples;
    // Before the last batch, half the threshold must be certain too, since looking often finds
    // more.
    if (ratio.median > 1 + threshold && ratio.low > 1 + (is_last ? 0 : threshold / 2))
      return {Change::slower, ratio};
    if (is_last)
      return {ratio.high > 1 + 2 * threshold && ratio.low <= 1 ? Change::too_noisy : Change::same,
              ratio};
  }
}

}  // namespace

Estimate estimate(std::vector<double> ratios) {
  std::ranges::sort(ratios);
  const std::size_t count = ratios.size();
  const double median = std::sqrt(ratios[(count - 1) / 2] * ratios[count / 2]);
  const std::size_t outside = samples_outside(count);
  if (outside == 0) return {median, 0, std::numeric_limits<double>::infinity(), count};
  return {median, ratios[outside - 1], ratios[count - outside], count};
}

Judgement judge_change(const std::function<double()>& draw_ratio, double threshold) {
  const Judgement first = one_series(draw_ratio, threshold);
  return first.change == Change::slower ? one_series(draw_ratio, threshold) : first;
}

}  // namespace crosscheck
