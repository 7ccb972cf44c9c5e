#include "crosscheck/system/usage.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <thread>

#include "crosscheck/system/clock.hpp"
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

TEST(Usage, ATreeHasTheChildrenOfEveryThreadAndItsOrphans) {
  Process root([] {
    const auto start_children = [] {
      // The shell ends at once, and leaves its child to the root.
      const Process leaver({{"sh", "-c", "setsid sleep 600 &"}}, {});
      const Process child({{"sleep", "600"}}, {});
      sleep_for(600);
    };
    std::thread(start_children).join();
    return 0;
  });
  const auto sleepers = [&] {
    return std::ranges::count_if(usage_of_tree(root.id()).processes, [](pid_t id) {
      std::string name;
      return std::ifstream("/proc/" + std::to_string(id) + "/comm") >> name && name == "sleep";
    });
  };
  for (const Stopwatch waiting; sleepers() < 2 && waiting.seconds() < 30;) root.wait(0.01);
  EXPECT_EQ(sleepers(), 2);
  kill_descendants(root.id());
  EXPECT_EQ(usage_of_tree(root.id()).processes, std::vector{root.id()});
}

}  // namespace
}  // namespace crosscheck
