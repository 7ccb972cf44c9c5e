#include "crosscheck/run/idle_hosts.hpp"

#include <algorithm>
#include <list>

namespace crosscheck {
namespace {

struct IdleHost {
  HostKind kind;
  std::unique_ptr<Host> host;
};

std::mutex idle_mutex;
// The newest is first.
std::list<IdleHost> idle_hosts;

}  // namespace

std::unique_ptr<Host> take_idle_host(const HostKind& kind) {
  const std::scoped_lock lock(idle_mutex);
  const auto found = std::ranges::find(idle_hosts, kind, &IdleHost::kind);
  if (found == idle_hosts.end()) return nullptr;
  std::unique_ptr<Host> host = std::move(found->host);
  idle_hosts.erase(found);
  return host;
}

void keep_idle_host(const HostKind& kind, std::unique_ptr<Host> host) {
  static const std::size_t most = std::max(40, 8 * core_count());
  const std::scoped_lock lock(idle_mutex);
  idle_hosts.push_front({kind, std::move(host)});
  if (idle_hosts.size() > most) idle_hosts.pop_back();
}

void end_idle_hosts(const void* owner) {
  const std::scoped_lock lock(idle_mutex);
  idle_hosts.remove_if([&](const IdleHost& idle) { return idle.kind.owner == owner; });
}

}  // namespace crosscheck
