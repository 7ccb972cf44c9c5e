#include "crosscheck/system/background.hpp"

#include <gtest/gtest.h>

namespace crosscheck {
namespace {

TEST(Background, BeginsUnasked) {
  const Background<int> value([] { return 7; });
  EXPECT_TRUE(value.is_ready(std::chrono::seconds(30)));
}

TEST(Background, CanWaitToBeAskedAndThenRunsOnce) {
  std::atomic<int> runs = 0;
  const Background<int> value([&] { return ++runs; }, Begin::when_awaited);
  EXPECT_FALSE(value.is_ready(std::chrono::milliseconds(100)));
  for_each_index(4, 4, [&](std::size_t) { EXPECT_EQ(value.get(), 1); });
  EXPECT_EQ(runs, 1);
}

}  // namespace
}  // namespace crosscheck
