/* Calls report() once as the program ends. The file that includes this names the REPORT_FILE. */
#ifndef CROSSCHECK_REPORT_AT_EXIT_H
#define CROSSCHECK_REPORT_AT_EXIT_H

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "direct_call.h"

static void report(long file);

__attribute__((destructor(101))) static void report_once(void) {
  /* It stays open for the next run, since to close a file that was emptied writes it to the disk.
   */
  enum { file = 200 };
  if (direct_call(SYS_lseek, file, 0, SEEK_END) < 0)
    direct_call(SYS_dup3, direct_call(SYS_openat, AT_FDCWD, (long)REPORT_FILE, O_WRONLY), file, 0);
  if (direct_call(SYS_lseek, file, 0, SEEK_END) == 0) report(file);
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's names for --wrap. */
/* Fast programs leave by these, which run no destructor. The C library's exit() may come here too,
   once it has. */
void __wrap__exit(int code) {
  report_once();
  syscall(SYS_exit_group, code);
}
void __wrap__Exit(int code) { __wrap__exit(code); }
/* NOLINTEND(bugprone-reserved-identifier) */

#endif
