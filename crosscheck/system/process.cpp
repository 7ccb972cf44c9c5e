#include "crosscheck/system/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>

#include "crosscheck/system/clock.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

// Above any descriptor that a child is given.
constexpr int spare_descriptors = 64;

std::vector<char*> pointers(Words& words) {
  std::vector<char*> list = mapped(words, [](std::string& word) { return word.data(); });
  list.push_back(nullptr);
  return list;
}

Words environment_of(const Command& command) {
  const Words& settings = command.environment;
  Words environment = settings;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view setting = *entry;
    const std::string name(setting.substr(0, setting.find('=')));
    if (command.inherits != nullptr && !command.inherits(name)) continue;
    const auto overrides = [&](const std::string& ours) { return ours.starts_with(name + "="); };
    if (std::ranges::none_of(settings, overrides)) environment.emplace_back(setting);
  }
  return environment;
}

// By way of spare numbers, since one descriptor's old number may be another's new one.
void renumber(std::vector<int>& descriptors) {
  const int null = open("/dev/null", O_RDWR | O_CLOEXEC);
  for (int& number : descriptors) {
    number = fcntl(number < 0 ? null : number, F_DUPFD_CLOEXEC, spare_descriptors);
  }
  for (std::size_t i = 0; i < descriptors.size(); ++i) dup2(descriptors[i], static_cast<int>(i));
  // Another thread may be copying a program, which cannot start while a child holds it open.
  close_range(descriptors.size(), ~0U, CLOSE_RANGE_CLOEXEC);
}

}  // namespace

Process::Process(const Command& command, const std::vector<int>& descriptors) {
  // All memory is taken before the fork, since another thread may hold the allocator's lock.
  Words words = command.words;
  Words environment = environment_of(command);
  const std::vector<char*> argv = pointers(words);
  const std::vector<char*> envp = pointers(environment);
  std::vector<int> numbers = descriptors;
  fork_child([&] {
    renumber(numbers);
    if (command.folder.empty() || chdir(command.folder.c_str()) == 0) {
      execvpe(argv[0], argv.data(), envp.data());
    }
    std::perror(argv[0]);
    return exit_not_started;
  });
}

Process::Process(const std::function<int()>& body) { fork_child(body); }

void Process::fork_child(const std::function<int()>& body) {
  const pid_t parent = getpid();
  auto [ours, theirs] = Descriptor::pipe();
  std::fflush(nullptr);
  id_ = fork();
  if (id_ < 0) throw HarnessError(with_cause("cannot start a process"));
  if (id_ > 0) {
    setpgid(id_, id_);
    lifeline_ = std::move(ours);
    return;
  }
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  // Orphans stay below the child, where they can be found and ended.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  if (getppid() != parent) _exit(exit_not_started);
  for (const int number : {SIGINT, SIGTERM, SIGPIPE, SIGXFSZ}) std::signal(number, SIG_DFL);
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  // An exception must not unwind into the child's copy of our callers.
  _exit([&]() noexcept { return body(); }());
}

Process::~Process() { kill(); }

std::optional<int> Process::wait(double seconds) {
  const Stopwatch waited;
  double pause = 20e-6;
  while (!status_) {
    int status = 0;
    if (waitpid(id_, &status, WNOHANG) == id_) {
      status_ = status;
      ::kill(-id_, SIGKILL);
      break;
    }
    const double left = seconds - waited.seconds();
    if (left <= 0) break;
    // The lifeline also closes at an exec, and a moment before the status is ready.
    if (lifeline_.wait_readable(std::max(left, 1e-3))) sleep_for(pause);
    pause = std::min(pause * 1.5, 5e-3);
  }
  return status_;
}

void Process::signal(int number) const {
  if (!status_) ::kill(id_, number);
}

void Process::kill() {
  if (status_) return;
  ::kill(-id_, SIGKILL);
  ::kill(id_, SIGKILL);
  int status = 0;
  while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
  }
  status_ = status;
}

Completed run_command(const Command& command, double most_seconds) {
  const Descriptor output = Descriptor::in_memory();
  const Descriptor errors = Descriptor::in_memory();
  Process process(command, {-1, output.number(), errors.number()});
  const Stopwatch running;
  while (!process.wait(0.05) && running.seconds() < most_seconds) throw_if_stopped();
  process.kill();
  return {process.wait().value_or(-1), output.contents(), errors.contents()};
}

std::string describe_status(int status) {
  if (!WIFSIGNALED(status)) return fmt::format("exit code {}", WEXITSTATUS(status));
  return fmt::format("signal {} ({})", WTERMSIG(status), strsignal(WTERMSIG(status)));
}

bool was_killed(int status) {
  const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  return signal == SIGKILL || signal == SIGTERM || signal == SIGINT || signal == SIGHUP;
}

std::string variable(const char* name, const std::string& otherwise) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : otherwise;
}

std::vector<Path> folders_in(const char* name, const char* otherwise) {
  const Words folders = split(variable(name, otherwise), ':');
  return {folders.begin(), folders.end()};
}

std::optional<Path> find_program(const Words& names) {
  for (const std::string& name : names) {
    for (const Path& folder : folders_in("PATH", "/usr/bin:/bin")) {
      const Path candidate = folder / name;
      if (access(candidate.c_str(), X_OK) == 0 && fs::is_regular_file(candidate)) {
        return fs::absolute(candidate);
      }
    }
  }
  return std::nullopt;
}

std::string shell_words(const Words& words) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view("_-+=:,./@%").find(letter) != std::string_view::npos;
  };
  const auto quoted = [&](const std::string& word) {
    return !word.empty() && std::ranges::all_of(word, is_plain)
               ? word
               : "'" + replaced(word, "'", "'\\''") + "'";
  };
  return fmt::format("{}", fmt::join(mapped(words, quoted), " "));
}

std::string pasteable(const Words& words) {
  const auto quoted = [](const std::string& word) {
    if (on_one_line(word) == word) return shell_words({word});
    return "$'" + on_one_line(replaced(replaced(word, "\\", "\\\\"), "'", "\\'")) + "'";
  };
  return fmt::format("{}", fmt::join(mapped(words, quoted), " "));
}

}  // namespace crosscheck
