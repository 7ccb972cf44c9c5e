/* Put into a C or C++ program with all its mutants. mutation/schemata.hpp describes the file. It
   names nothing that the program may have defined, and so has no `int` and few headers. */
#include <sys/syscall.h>

extern long crosscheck_syscall(long, ...) __asm__("syscall");
static long* crosscheck_state;

/* After the fork server, and before the program's own initializers. */
__attribute__((constructor(102))) static void crosscheck_map_state(void) {
  const long here = -100, read_write = 2, from_end = 2, both_ways = 3, shared = 1;
  const long file = crosscheck_syscall(SYS_openat, here, ".mutants", read_write);
  const long size = crosscheck_syscall(SYS_lseek, file, 0L, from_end);
  /* NOLINTNEXTLINE(performance-no-int-to-ptr): a system call gives a number. */
  crosscheck_state = (long*)crosscheck_syscall(SYS_mmap, 0L, size, both_ways, shared, file, 0L);
}

static inline long crosscheck_at(long site) {
  if (--crosscheck_state[0] < 0) crosscheck_syscall(SYS_exit_group, 1L);
  ++crosscheck_state[2 * site + 2];
  return crosscheck_state[2 * site + 1];
}

#define CROSSCHECK_PICK(site) crosscheck_state[2 * (site) + 1]
#ifdef __cplusplus
#define CROSSCHECK_AT(site) (!__builtin_is_constant_evaluated() && crosscheck_at(site))
#else
#define CROSSCHECK_AT(site) crosscheck_at(site)
#endif
