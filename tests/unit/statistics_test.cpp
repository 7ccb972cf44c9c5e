#include "bench/driver/statistics.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numeric>

#include "crosscheck/problem/choices.hpp"

namespace crosscheck {
namespace {

// Of 200 comparisons. One timing in ten is hit by a spell that doubles or halves the ratio.
int times_judged(Change change, double true_ratio, double noise) {
  Random random(1);
  const auto draw = [&] {
    const double spell = random.one_in(10) ? random.one_of({0.5, 2.0}) : 1;
    return true_ratio * spell * std::exp(noise * random.pick(-1000, 1000) / 1000);
  };
  int times = 0;
  for (int i = 0; i < 200; ++i) times += judge_change(draw, 0.05).change == change ? 1 : 0;
  return times;
}

TEST(Statistics, TheIntervalIsTheSignTests) {
  std::vector<double> samples(20);
  std::iota(samples.begin(), samples.end(), 1);
  // Of 20 coins, at most 3 are heads with a chance of 0.13%, and at most 4 with 0.59%.
  EXPECT_EQ(estimate(samples).low, 4);
  EXPECT_EQ(estimate(samples).high, 17);
  EXPECT_TRUE(std::isinf(estimate({1, 2, 3}).high));
  EXPECT_DOUBLE_EQ(estimate({3, 1, 2}).median, 2);
}

TEST(Statistics, NoChangePasses) { EXPECT_GE(times_judged(Change::same, 1, 0.1), 198); }

TEST(Statistics, ASlowdownFails) { EXPECT_GE(times_judged(Change::slower, 1.2, 0.1), 198); }

TEST(Statistics, ACertainButSmallSlowdownPasses) {
  EXPECT_EQ(times_judged(Change::slower, 1.03, 0.005), 0);
}

TEST(Statistics, AGainIsNamed) { EXPECT_GE(times_judged(Change::faster, 0.7, 0.05), 190); }

TEST(Statistics, HeavyNoiseIsNamedAndAccusesNobody) {
  EXPECT_GE(times_judged(Change::too_noisy, 1, 1.5), 150);
  EXPECT_EQ(times_judged(Change::slower, 1, 1.5), 0);
}

TEST(Statistics, ASlowSpellIsMeasuredAgain) {
  int drawn = 0;
  EXPECT_EQ(judge_change([&] { return ++drawn <= 8 ? 1.5 : 1.0; }, 0.05).change, Change::same);
}

}  // namespace
}  // namespace crosscheck
