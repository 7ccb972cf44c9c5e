#include "crosscheck/system/usage.hpp"

#include <gtest/gtest.h>

#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/process.hpp"

namespace crosscheck {
namespace {

TEST(Usage, APeakIsNotTheParents) {
  constexpr std::int64_t hoard_bytes = 200 << 20;
  if (std::getenv("IS_THE_CHILD") != nullptr) {
    EXPECT_LT(own_peak_bytes(), hoard_bytes / 2);
    return;
  }
  const std::vector<char> hoard(hoard_bytes, 1);
  EXPECT_GT(own_peak_bytes(), hoard_bytes);
  const Completed child = run_command(
      {{own_program(), "--gtest_filter=Usage.APeakIsNotTheParents"}, {"IS_THE_CHILD=1"}});
  EXPECT_TRUE(child.ok()) << child.output;
}

}  // namespace
}  // namespace crosscheck
