/* Linked into a sampled build. At each tick of CPU time, it adds the innermost calls to the file
   .report, as 64-bit addresses and then a 0. So a program that is killed leaves its samples too. */
#include <execinfo.h>
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

enum { most_calls = 32 };

static long file;

static void take_sample(int signal) {
  (void)signal;
  void* calls[most_calls];
  uint64_t addresses[most_calls];
  /* The first two are this function and the return from the signal. After the place that was
     interrupted, each is just past its call. */
  const int count = backtrace(calls, most_calls);
  int kept = 0;
  for (int at = 2; at < count; ++at) addresses[kept++] = (uintptr_t)calls[at] - (at > 2);
  addresses[kept++] = 0;
  syscall(SYS_write, file, addresses, kept * sizeof *addresses);
}

/* With a priority, it would run before a static program can unwind its stack. */
__attribute__((constructor)) static void begin_sampling(void) {
  /* Its first call sets things up, which a signal handler must not. */
  void* own;
  backtrace(&own, 1);
  file = syscall(SYS_openat, AT_FDCWD, ".report", O_WRONLY | O_APPEND);
  const struct sigaction action = {.sa_handler = take_sample, .sa_flags = SA_RESTART};
  sigaction(SIGPROF, &action, 0);
  const struct itimerval tick = {{0, 1000}, {0, 1000}};
  setitimer(ITIMER_PROF, &tick, 0);
}
