#include "crosscheck/judge/launcher.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

#include "crosscheck/system/errors.hpp"

namespace crosscheck {

int run_launcher(char** command) {
  constexpr int requests = 3;
  constexpr int replies = 4;
  constexpr int exit_not_started = 127;
  for (const int descriptor : {requests, replies}) fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  dprintf(replies, "ready\n");
  for (char request = 0; read(requests, &request, 1) == 1;) {
    const pid_t test = fork();
    if (test == 0) {
      setpgid(0, 0);
      execvp(command[0], command);
      std::perror(command[0]);
      _exit(exit_not_started);
    }
    int status = 0;
    rusage used{};
    if (test < 0 || wait4(test, &status, 0, &used) < 0) return exit_harness;
    kill(-test, SIGKILL);
    while (waitpid(-1, nullptr, WNOHANG) > 0) {
    }
    const long microseconds = (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1'000'000 +
                              used.ru_utime.tv_usec + used.ru_stime.tv_usec;
    dprintf(replies, "%d %ld %ld\n", status, microseconds, used.ru_maxrss);
  }
  return exit_clean;
}

}  // namespace crosscheck
