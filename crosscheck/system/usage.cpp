#include "crosscheck/system/usage.hpp"

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <optional>
#include <string>

#include "crosscheck/system/clock.hpp"
#include "crosscheck/text/lists.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

struct Status {
  pid_t id;
  pid_t parent;
  bool running;
  std::int64_t ticks;
  std::int64_t pages;
  std::int64_t threads;
  Activity activity;
};

std::vector<pid_t> ids_in(const std::string& folder) {
  std::vector<pid_t> ids;
  std::error_code gone;
  for (std::filesystem::directory_iterator entry(folder, gone), end; entry != end;
       entry.increment(gone)) {
    const long id = std::strtol(entry->path().filename().c_str(), nullptr, 10);
    if (id > 0) ids.push_back(static_cast<pid_t>(id));
  }
  return ids;
}

std::optional<Status> status_of(pid_t id, const std::string& folder = "/proc/") {
  std::ifstream file(folder + std::to_string(id) + "/stat");
  std::string line;
  std::getline(file, line, '\0');
  // The name before the last bracket may hold anything. The fields after it start at number 3.
  const Words fields = split(trimmed(line.substr(line.rfind(')') + 1)), ' ');
  if (fields.size() < 22) return std::nullopt;
  const auto field = [&](int number) { return std::stoll(fields[number - 3]); };
  return Status{id,
                static_cast<pid_t>(field(4)),
                fields[0] != "Z" || field(20) > 1,
                field(14) + field(15) + field(16) + field(17),
                field(24),
                field(20),
                fields[0] == "R"   ? Activity::running
                : fields[0] == "D" ? Activity::on_disk
                                   : Activity::asleep};
}

// To read every process of a busy machine would take longer than most tests do.
std::vector<pid_t> possible_children(pid_t parent) {
  static const bool are_listed = std::filesystem::exists("/proc/thread-self/children");
  if (!are_listed) return all_processes();
  std::vector<pid_t> ids;
  const std::string folder = "/proc/" + std::to_string(parent) + "/task/";
  for (const pid_t thread : ids_in(folder)) {
    std::ifstream list(folder + std::to_string(thread) + "/children");
    for (pid_t id = 0; list >> id;) ids.push_back(id);
  }
  return ids;
}

void add(Usage& usage, const Status& status) {
  usage.cpu_seconds +=
      static_cast<double>(status.ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
  usage.resident_bytes += status.pages * sysconf(_SC_PAGESIZE);
  if (status.running) usage.processes.push_back(status.id);
  usage.activity = std::max(usage.activity, status.activity);
  if (status.threads == 1 || usage.activity == Activity::running) return;
  const std::string folder = "/proc/" + std::to_string(status.id) + "/task/";
  for (const pid_t id : ids_in(folder)) {
    if (const auto thread = status_of(id, folder))
      usage.activity = std::max(usage.activity, thread->activity);
  }
}

}  // namespace

std::vector<pid_t> all_processes() { return ids_in("/proc"); }

Usage usage_of(pid_t process) {
  Usage usage;
  if (const auto status = status_of(process)) add(usage, *status);
  return usage;
}

std::int64_t own_peak_bytes() {
  std::ifstream status("/proc/self/status");
  std::int64_t kilobytes = 0;
  for (std::string word; status >> word;) {
    if (word == "VmHWM:") status >> kilobytes;
  }
  return kilobytes << 10;
}

Usage usage_of_tree(pid_t root) {
  Usage usage = usage_of(root);
  for (std::vector<pid_t> waiting{root}; !waiting.empty();) {
    const pid_t parent = waiting.back();
    waiting.pop_back();
    for (const pid_t id : possible_children(parent)) {
      const std::optional<Status> child = status_of(id);
      if (!child || child->parent != parent) continue;
      add(usage, *child);
      waiting.push_back(id);
    }
  }
  return usage;
}

void kill_descendants(pid_t root) {
  // The root adopts the orphans, so it has to outlive them.
  if (root != getpid()) kill(root, SIGSTOP);
  // One look can miss an orphan that is on its way to the root.
  int clear_looks = 0;
  for (const Stopwatch trying; clear_looks < 2 && trying.seconds() < 10;) {
    std::vector<pid_t> alive = usage_of_tree(root).processes;
    std::erase(alive, root);
    clear_looks = alive.empty() ? clear_looks + 1 : 0;
    for (const pid_t process : alive) kill(process, SIGKILL);
    if (!alive.empty()) sleep_for(1e-3);
  }
}

}  // namespace crosscheck
