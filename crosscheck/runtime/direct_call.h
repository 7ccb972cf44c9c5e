/* A program may have globals called read, write, wait or kill, which would take the place of the C
   library's. So what we link into it makes its system calls directly. */
#ifndef CROSSCHECK_DIRECT_CALL_H
#define CROSSCHECK_DIRECT_CALL_H

#include <sys/syscall.h>
#include <unistd.h>

/* As its last argument, this lets a call through the filter of rerun.h. */
enum { our_own_call = 0x63726f73 };

static inline long direct_call(long number, long a, long b, long c) {
  return syscall(number, a, b, c, 0L, 0L, (long)our_own_call);
}

#endif
