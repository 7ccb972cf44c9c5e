#pragma once

#include <optional>

#include "crosscheck/system/files.hpp"

namespace crosscheck {

// The cores that this process may use, within its container's CPU quota.
int core_count();

// The tightest quota, in cores, on the groups that `membership` lists and on those above them.
std::optional<double> cpu_quota(const Path& membership = "/proc/self/cgroup",
                                const Path& mount = "/sys/fs/cgroup");

}  // namespace crosscheck
