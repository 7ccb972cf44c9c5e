#include "crosscheck/system/cores.hpp"

#include <sched.h>

#include <algorithm>
#include <cmath>
#include <fstream>

namespace crosscheck {
namespace {

// Without a limit, version 2 of the control groups has "max", and version 1 has -1.
std::optional<double> quota_of(const Path& group) {
  double quota = 0;
  double period = 0;
  if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
  }
  return quota > 0 && period > 0 ? std::optional(quota / period) : std::nullopt;
}

}  // namespace

std::optional<double> cpu_quota(const Path& membership, const Path& mount) {
  std::optional<double> least;
  std::ifstream lines(membership);
  // "4:cpu,cpuacct:/docker/abc", or in version 2, "0::/docker/abc".
  for (std::string id, controllers, name; std::getline(lines, id, ':') &&
                                          std::getline(lines, controllers, ':') &&
                                          std::getline(lines, name);) {
    if (!controllers.empty() && ("," + controllers + ",").find(",cpu,") == std::string::npos)
      continue;
    for (Path group = Path(name).relative_path();; group = group.parent_path()) {
      const std::optional<double> quota = quota_of(mount / controllers / group);
      if (quota && (!least || quota < least)) least = quota;
      if (group.empty()) break;
    }
  }
  return least;
}

int core_count() {
  cpu_set_t set;
  const double cores = sched_getaffinity(0, sizeof set, &set) == 0 ? CPU_COUNT(&set) : 1;
  return static_cast<int>(std::min(cores, std::ceil(cpu_quota().value_or(cores))));
}

}  // namespace crosscheck
