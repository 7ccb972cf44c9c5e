#include "crosscheck/run/launcher.hpp"

#include <fcntl.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>
#include <csignal>
#include <cstdio>
#include <vector>

#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/usage.hpp"

namespace crosscheck {

namespace {

constexpr int requests = 3;
constexpr int replies = 4;

void set_limit(decltype(RLIMIT_STACK) resource, rlim_t wanted) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(wanted, limit.rlim_max);
  setrlimit(resource, &limit);
}

// A process that left the test's group would live on into the next test.
void end_strays() {
  pid_t ended = 0;
  while ((ended = waitpid(-1, nullptr, WNOHANG)) > 0) {
  }
  if (ended == 0) kill_descendants(getpid());
}

[[noreturn]] void become(char** command) {
  execvp(command[0], command);
  std::perror(command[0]);
  _exit(exit_not_started);
}

// The request is a line, as host.hpp says.
std::vector<char*> command_for(std::vector<char*> command, char* request, ssize_t length) {
  request[length - 1] = '\0';
  if (request[0] != '\0') command.back() = request;
  for (ssize_t at = 0; at < length - 1; ++at) {
    if (request[at] == '\0') command.push_back(request + at + 1);
  }
  command.push_back(nullptr);
  return command;
}

// Its partner may have ended already, and a plain open would then wait for ever.
void take_pipe(const char* name, int access, int descriptor) {
  const int opened = open(name, access | O_NONBLOCK | O_CLOEXEC);
  if (dup2(opened, descriptor) < 0 || fcntl(descriptor, F_SETFL, 0) != 0) _exit(exit_not_started);
}

int serve(const std::vector<char*>& command, bool talks) {
  for (const int descriptor : {requests, replies}) fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  dprintf(replies, "ready\n");
  std::array<char, PIPE_BUF> request{};
  for (ssize_t length = 0; (length = read(requests, request.data(), request.size())) > 0;) {
    const pid_t test = fork();
    if (test == 0) {
      if (talks) {
        take_pipe(stdin_pipe, O_RDONLY, STDIN_FILENO);
        take_pipe(stdout_pipe, O_WRONLY, STDOUT_FILENO);
      }
      setpgid(0, 0);
      prctl(PR_SET_PDEATHSIG, SIGKILL);
      become(command_for(command, request.data(), length).data());
    }
    int status = 0;
    rusage used{};
    if (test < 0 || wait4(test, &status, 0, &used) < 0) return exit_harness;
    kill(-test, SIGKILL);
    end_strays();
    const long microseconds = (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1'000'000 +
                              used.ru_utime.tv_usec + used.ru_stime.tv_usec;
    dprintf(replies, "%d %ld %ld\n", status, microseconds, used.ru_maxrss);
  }
  return exit_clean;
}

}  // namespace

int run_launcher(char** arguments) {
  set_limit(RLIMIT_STACK, std::strtoul(arguments[1], nullptr, 10) << 20);
  set_limit(RLIMIT_FSIZE, std::strtoul(arguments[2], nullptr, 10) << 20);
  std::signal(SIGXFSZ, SIG_IGN);
  // Our own watch takes the place of these.
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA, RLIMIT_CPU})
    set_limit(resource, RLIM_INFINITY);
  // Fixed addresses make undefined behaviour repeat, and older sanitizers need them on new kernels.
  personality(ADDR_NO_RANDOMIZE);
  if (std::string_view(arguments[0]) == "warm") become(arguments + 3);
  char** end = arguments;
  while (*end != nullptr) ++end;
  return serve({arguments + 3, end}, std::string_view(arguments[0]) == "talk");
}

}  // namespace crosscheck
