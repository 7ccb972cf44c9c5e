#include "crosscheck/system/cores.hpp"

#include <gtest/gtest.h>

namespace crosscheck {
namespace {

TEST(Cores, TheTightestQuotaAboveUsCounts) {
  const ScratchFolder top;
  const auto quota = [&](const char* membership) {
    write_file(top / "membership", membership);
    return cpu_quota(top / "membership", top.path());
  };
  write_file(top / "cpu.max", "max 100000\n");
  write_file(top / "pod/cpu.max", "250000 100000\n");
  write_file(top / "pod/job/cpu.max", "800000 100000\n");
  write_file(top / "cpu,cpuacct/cpu.cfs_quota_us", "150000\n");
  write_file(top / "cpu,cpuacct/cpu.cfs_period_us", "100000\n");
  EXPECT_EQ(quota("0::/\n"), std::nullopt);
  EXPECT_EQ(quota("0::/pod/job\n"), 2.5);
  EXPECT_EQ(quota("5:cpuset:/pod\n4:cpu,cpuacct:/not/mounted/here\n"), 1.5);
}

}  // namespace
}  // namespace crosscheck
