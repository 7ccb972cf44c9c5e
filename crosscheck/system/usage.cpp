#include "crosscheck/system/usage.hpp"

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>
#include <optional>
#include <sstream>
#include <string>

#include "crosscheck/system/clock.hpp"

namespace crosscheck {
namespace {

struct Status {
  pid_t id;
  pid_t parent;
  bool running;
  std::int64_t ticks;
  std::int64_t pages;
};

std::optional<Status> status_of(pid_t id) {
  std::ifstream file("/proc/" + std::to_string(id) + "/stat");
  std::string line;
  std::getline(file, line, '\0');
  // The name before the last bracket may hold anything. The fields after it start at number 3.
  std::istringstream rest(line.substr(line.rfind(')') + 1));
  const std::vector<std::string> fields{std::istream_iterator<std::string>(rest), {}};
  if (fields.size() < 22) return std::nullopt;
  const auto field = [&](int number) { return std::stoll(fields[number - 3]); };
  return Status{id, static_cast<pid_t>(field(4)), fields[0] != "Z" || field(20) > 1,
                field(14) + field(15) + field(16) + field(17), field(24)};
}

void add(Usage& usage, const Status& status) {
  usage.cpu_seconds +=
      static_cast<double>(status.ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
  usage.resident_bytes += status.pages * sysconf(_SC_PAGESIZE);
  if (status.running) usage.processes.push_back(status.id);
}

}  // namespace

Usage usage_of(pid_t process) {
  Usage usage;
  if (const auto status = status_of(process)) add(usage, *status);
  return usage;
}

Usage usage_of_tree(pid_t root) {
  std::multimap<pid_t, Status> children;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", ignored)) {
    const auto id = static_cast<pid_t>(std::strtol(entry.path().filename().c_str(), nullptr, 10));
    if (const auto status = id > 0 ? status_of(id) : std::nullopt) {
      children.emplace(status->parent, *status);
    }
  }
  Usage usage = usage_of(root);
  std::vector<pid_t> waiting{root};
  while (!waiting.empty()) {
    const auto [first, last] = children.equal_range(waiting.back());
    waiting.pop_back();
    for (auto child = first; child != last; ++child) {
      add(usage, child->second);
      waiting.push_back(child->second.id);
    }
  }
  return usage;
}

void kill_descendants(pid_t root) {
  // The root adopts the orphans, so it has to outlive them.
  kill(root, SIGSTOP);
  const Stopwatch trying;
  while (trying.seconds() < 10) {
    std::vector<pid_t> alive = usage_of_tree(root).processes;
    std::erase(alive, root);
    if (alive.empty()) return;
    for (const pid_t process : alive) kill(process, SIGKILL);
    sleep_for(1e-3);
  }
}

}  // namespace crosscheck
