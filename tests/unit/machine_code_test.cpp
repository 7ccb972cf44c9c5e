#include "bench/driver/machine_code.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace crosscheck {
namespace {

// The benchmarks that have to be timed if the object at `changed` differs.
Words timed_after(std::size_t changed) {
  std::vector<ObjectFile> objects{{"a", "slow", false, {"slow"}},
                                  {"a", "fast", false, {"fast"}, {"help"}},
                                  {"a", "helper", false, {"help"}},
                                  {"a", "table", false, {}, {"slow", "fast"}},
                                  {"a", "", false},
                                  {"", "", false},
                                  {"b", "fast", false}};
  objects.at(changed).differs = true;
  Words names{"a/slow/x", "a/fast:avx2/x", "a/nameless/x", "a/read/x", "b/fast/x"};
  const Words same = with_same_code(names, objects);
  std::erase_if(names, [&](const std::string& name) { return std::ranges::count(same, name) > 0; });
  return names;
}

TEST(MachineCode, ASolverIsTimedIfAFileThatItReachesDiffers) {
  EXPECT_EQ(timed_after(0), (Words{"a/slow/x", "a/nameless/x"}));
  EXPECT_EQ(timed_after(2), (Words{"a/fast:avx2/x", "a/nameless/x"}));
  EXPECT_EQ(timed_after(6), (Words{"b/fast/x"}));
}

TEST(MachineCode, AChangeThatNoSolverAccountsForTimesAllThatItMayTouch) {
  EXPECT_EQ(timed_after(3), (Words{"a/slow/x", "a/fast:avx2/x", "a/nameless/x"}));
  EXPECT_EQ(timed_after(4), (Words{"a/slow/x", "a/fast:avx2/x", "a/nameless/x", "a/read/x"}));
  EXPECT_EQ(timed_after(5).size(), 5U);
}

}  // namespace
}  // namespace crosscheck
