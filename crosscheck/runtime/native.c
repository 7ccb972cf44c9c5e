/* Linked into every C and C++ program: a server of tests, and hooks for code written on a desktop.
 */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): the C library asks for this name. */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "exchange.h"
#if defined(__GLIBC__) && defined(__x86_64__)
#include "rerun.h"
#else
#define begin_rerunning(exchange, arguments_end) 0
#endif

enum { most_targets = 16 };

/* It returns 0 in the child. In the server it waits, and answers unless the test was handed back.
 */
static pid_t fork_test(struct Exchange* exchange) {
  exchange->microseconds_before = exchange->is_handed_back = 0;
  const pid_t test = fork();
  if (test == 0) {
    direct_call(SYS_setpgid, 0, 0, 0);
    direct_call(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL, 0);
    return 0;
  }
  int status = 0;
  struct rusage used;
  if (test < 0 || syscall(SYS_wait4, test, &status, 0, &used) < 0) _exit(0);
  direct_call(SYS_kill, -test, SIGKILL, 0);
  if (exchange->length <= 0) _exit(0);
  if (!exchange->is_handed_back) report(exchange, status, &used);
  return test;
}

static void rewind_streams(void) {
  direct_call(SYS_lseek, STDIN_FILENO, 0, SEEK_SET);
  for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; ++stream)
    direct_call(SYS_ftruncate, stream, 0, 0);
}

/* Runs before the program's own initializers, which may read stdin. Each test returns into them. */
__attribute__((constructor(101))) static void serve(int argc, char** argv) {
  const char* how = getenv("CROSSCHECK_SERVE");
  if (how == NULL) return;
  struct Exchange* exchange =
      mmap(NULL, sizeof *exchange, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (exchange == MAP_FAILED) _exit(1);
  direct_call(SYS_write, replies, (long)"ready\n", (long)strlen("ready\n"));
  /* A program may need a process of its own only on some inputs, so it is tried less and less. */
  long forks_left = strcmp(how, "rerun") == 0 ? 0 : LONG_MAX;
  for (long pause = 4; exchange->is_handed_back || take_request(exchange); --forks_left) {
    if (fork_test(exchange) == 0) break;
    if (!exchange->is_handed_back) continue;
    rewind_streams();
    forks_left = pause *= 2;
  }
  if (exchange->length <= 0) _exit(0);
  if (forks_left > 0 || !begin_rerunning(exchange, (char*)(argv + argc))) {
    direct_call(SYS_close, requests, 0, 0);
    direct_call(SYS_close, replies, 0, 0);
  }
  if (exchange->length > 1) argv[argc - 1] = exchange->request;
}

static int is_local(const char* path) {
  return path != NULL && strncmp(path, "/dev/", 5) != 0 && strncmp(path, "/proc/", 6) != 0;
}

static int exists(const char* path) { return syscall(SYS_faccessat, AT_FDCWD, path, F_OK) == 0; }

/* local_files.hpp says what the marks are for. */
static void mark(const char* name) {
  syscall(SYS_close, syscall(SYS_openat, AT_FDCWD, name, O_CREAT | O_WRONLY, 0600));
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's names for --wrap. */
FILE* __real_fopen64(const char* path, const char* mode);
FILE* __real_freopen64(const char* path, const char* mode, FILE* stream);

FILE* __wrap_fopen64(const char* path, const char* mode) {
  FILE* file = __real_fopen64(path, mode);
  const int cause = errno;
  if (file != NULL || !is_local(path) || exists(path)) return errno = cause, file;
  const int reads = mode[0] == 'r';
  mark(reads ? ".missed-input" : ".missed-output");
  const char* stand_ins = getenv("CROSSCHECK_STAND_INS");
  if (stand_ins == NULL || strchr(stand_ins, reads ? 'r' : 'w') == NULL) return errno = cause, file;
  const char* slash = strrchr(path, '/');
  return __real_fopen64(reads ? "/proc/self/fd/0" : slash != NULL ? slash + 1 : path, mode);
}

/* A stream that is opened anew is lost even if that fails, so the program cannot fall back on it.
 */
FILE* __wrap_freopen64(const char* path, const char* mode, FILE* stream) {
  /* Debug output is of more use in the result than in a file that is thrown away. */
  if (stream == stderr && is_local(path)) return stream;
  if ((stream != stdin && stream != stdout) || !is_local(path) || exists(path))
    return __real_freopen64(path, mode, stream);
  mark(".took-a-stream");
  return __real_freopen64(stream == stdin ? "/proc/self/fd/0" : "/proc/self/fd/1", mode, stream);
}

FILE* __wrap_fopen(const char* path, const char* mode) { return __wrap_fopen64(path, mode); }

FILE* __wrap_freopen(const char* path, const char* mode, FILE* stream) {
  return __wrap_freopen64(path, mode, stream);
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* Like scanf, but each %c, %s and %[ takes a buffer size after its pointer. */
__attribute__((weak)) int scanf_s(const char* format, ...) {
  void* to[most_targets] = {0};
  int count = 0;
  va_list arguments;
  va_start(arguments, format);
  for (const char* at = strchr(format, '%'); at != NULL && count < most_targets;
       at = strchr(at + 1, '%')) {
    const int is_stored = at[1] != '*' && at[1] != '%';
    at += 1 + strspn(at + 1, "*0123456789hlLjzt");
    if (*at == '\0') break;
    if (is_stored) to[count++] = va_arg(arguments, void*);
    if (is_stored && strchr("cs[", *at) != NULL) (void)va_arg(arguments, unsigned);
  }
  va_end(arguments);
  return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10],
               to[11], to[12], to[13], to[14], to[15]);
}

__attribute__((weak)) int printf_s(const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const int written = vprintf(format, arguments);
  va_end(arguments);
  return written;
}
