#include "crosscheck/system/temp_root.hpp"

#include <fmt/format.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>

#include "crosscheck/system/clock.hpp"
#include "crosscheck/system/usage.hpp"

namespace crosscheck {
namespace {

// Machines can share a TMPDIR without sharing its locks, so each looks only at its own folders.
std::string name_prefix() {
  std::array<char, 256> host{};
  gethostname(host.data(), host.size() - 1);
  return fmt::format("crosscheck-{:.6}-", content_name(host.data()));
}

void remove_abandoned(const Path& parent) {
  const std::string prefix = name_prefix();
  for (const Path& entry : entries_in(parent)) {
    if (!entry.filename().string().starts_with(prefix)) continue;
    const Descriptor lock(entry / "in-use", O_RDWR);
    if (lock.is_open() && flock(lock.number(), LOCK_EX | LOCK_NB) == 0) remove_folder(entry);
  }
}

// Without a sandbox, a compiler's or a program's children outlive it. They inherit our TMPDIR.
void end_processes_using(const Path& folder) {
  for (const pid_t process : all_processes()) {
    std::ifstream environment(fmt::format("/proc/{}/environ", process));
    for (std::string setting; std::getline(environment, setting, '\0');) {
      if (setting.starts_with("TMPDIR=" + folder.string())) kill(process, SIGKILL);
    }
  }
}

[[noreturn]] void clean_up_after(const Descriptor& lifeline, const Path& folder) noexcept {
  setsid();
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) std::signal(signal, SIG_IGN);
  // Whoever reads our output waits until every copy of it is closed.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) close(stream);
  char ended_in_order = 0;
  while (read(lifeline.number(), &ended_in_order, 1) < 0 && errno == EINTR) {
  }
  for (int round = 0; ended_in_order == 0 && round < 3; ++round) {
    end_processes_using(folder);
    sleep_for(0.02);
  }
  remove_folder(folder);
  _exit(0);
}

}  // namespace

TempRoot::TempRoot() {
  std::error_code error;
  const Path parent = fs::canonical(fs::temp_directory_path(error), error);
  std::string name = parent / (name_prefix() + "XXXXXX");
  if (error || mkdtemp(name.data()) == nullptr) return;
  const Path folder = name;
  remove_abandoned(parent);
  // The lock gets its name once it is held, so that no other run takes this one for abandoned.
  lock_ = Descriptor(folder / "new", O_RDWR | O_CREAT, 0600);
  if (flock(lock_.number(), LOCK_EX) == 0) fs::rename(folder / "new", folder / "in-use", error);

  auto [theirs, ours] = Descriptor::pipe();
  cleaner_ = fork();
  if (cleaner_ == 0) {
    close(ours.number());
    clean_up_after(theirs, folder);
  }
  lifeline_ = std::move(ours);
  setenv("TMPDIR", folder.c_str(), 1);
}

TempRoot::~TempRoot() {
  if (cleaner_ > 0 && lifeline_.write_all(".")) waitpid(cleaner_, nullptr, 0);
}

}  // namespace crosscheck
