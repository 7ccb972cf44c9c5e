// Hosts between two runs. A folder may have a hundred helpers, and each host holds a
// sandbox and a dozen descriptors, so only those used last are kept. Thread-safe.
#pragma once

#include "crosscheck/run/host.hpp"

namespace crosscheck {

struct HostKind {
  const void* owner;
  // Its arguments, its files and its build.
  Words setup;
  RunMode mode;

  bool operator==(const HostKind&) const = default;
};

// Null if there is none.
std::unique_ptr<Host> take_idle_host(const HostKind& kind);
void keep_idle_host(const HostKind& kind, std::unique_ptr<Host> host);
void end_idle_hosts(const void* owner);

}  // namespace crosscheck
