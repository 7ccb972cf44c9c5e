/* Runs a static program again and again in one process, which spares each test a fork. native.c
   includes this.

   The program's memory and registers are saved before its initializers run, and put back when it
   exits. That gives a new start only if it has changed nothing else, so a filter stops it at any
   system call that could. The test is then handed back, to be run in a process of its own. */
#pragma once

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <malloc.h>
#include <signal.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/ucontext.h>
#include <unistd.h>

#include "exchange.h"

enum {
  page = 4096,
  most_pages = 192,
  most_new_pages = 64,
  /* Then the process is renewed, and forgets the pages that only one test needed. */
  most_runs = 4000,
  /* A later test would be said to need as much. */
  most_growth_kb = 4096
};

struct Region {
  char* start;
  char* end;
};

/* It lies outside of what is put back. */
struct Snapshot {
  char contents[most_pages][page];
  char signal_stack[1 << 16];
  char signal_frame[1 << 16];
  unsigned char is_resident[page];
  char* pages[most_pages];
  int page_count;
  /* The data, the heap, and the top of the stack. */
  struct Region regions[3];
  char* lowest_stack;
  char* program_break;
  long runs;
  long faults;
  long peak_kb;
  struct Exchange* exchange;
};

static struct Snapshot* snapshot;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's names. */
extern char __data_start[], _end[], _DYNAMIC[] __attribute__((weak));
/* NOLINTEND(bugprone-reserved-identifier) */

static char* page_of(const void* address) { return (char*)address - (uintptr_t)address % page; }

static void hand_back(void) {
  snapshot->exchange->is_handed_back = 1;
  direct_call(SYS_exit_group, 0, 0, 0);
}

static int list_page(char* address) {
  for (int i = 0; i < snapshot->page_count; ++i) {
    if (snapshot->pages[i] == address) return 1;
  }
  if (snapshot->page_count == most_pages) return 0;
  snapshot->pages[snapshot->page_count++] = address;
  return 1;
}

/* False if there is no room for all that are in use. */
static int list_pages_of(struct Region region) {
  for (char* start = region.start; start < region.end; start += (long)page * page) {
    const long count = (region.end - start) / page < page ? (region.end - start) / page : page;
    if (direct_call(SYS_mincore, (long)start, count * page, (long)snapshot->is_resident) != 0)
      return 0;
    for (long i = 0; i < count; ++i) {
      if ((snapshot->is_resident[i] & 1) != 0 && !list_page(start + i * page)) return 0;
    }
  }
  return 1;
}

static int list_pages(void) {
  return list_pages_of(snapshot->regions[0]) && list_pages_of(snapshot->regions[1]) &&
         list_pages_of(snapshot->regions[2]);
}

/* All of the region but the first `listed` pages of the list. */
static void drop_others(struct Region region, int listed) {
  for (char* start = region.start; start < region.end;) {
    char* end = region.end;
    for (int i = 0; i < listed; ++i) {
      if (start <= snapshot->pages[i] && snapshot->pages[i] < end) end = snapshot->pages[i];
    }
    if (start < end) direct_call(SYS_madvise, (long)start, end - start, MADV_DONTNEED);
    start = end + page;
  }
}

static void save_pages(int first) {
  for (int i = first; i < snapshot->page_count; ++i)
    memcpy(snapshot->contents[i], snapshot->pages[i], page);
}

/* Listed pages are copied back. No other is mapped, so a test that touches one has a fault, and the
   kernel then starts them all anew. If they were few, the next test will likely need them too. */
static void put_back(long new_faults) {
  const int listed = snapshot->page_count;
  direct_call(SYS_brk, (long)snapshot->program_break, 0, 0);
  if (new_faults > 0) {
    if (new_faults <= most_new_pages) list_pages();
    drop_others((struct Region){snapshot->lowest_stack, snapshot->regions[2].start}, 0);
    for (int i = 0; i < 3; ++i) drop_others(snapshot->regions[i], listed);
    save_pages(listed);
  }
  for (int i = 0; i < listed; ++i) memcpy(snapshot->pages[i], snapshot->contents[i], page);
}

static long measure(struct rusage* used) {
  direct_call(SYS_getrusage, RUSAGE_SELF, (long)used, 0);
  return used->ru_minflt + used->ru_majflt;
}

/* The first exit is our own, and marks the place that each later one returns to. */
static void on_stopped_call(int signal, siginfo_t* info, void* frame) {
  (void)signal;
  if (info->si_syscall != SYS_exit_group) hand_back();
  const size_t frame_size = snapshot->signal_stack + sizeof snapshot->signal_stack - (char*)frame;
  struct rusage used;
  const long new_faults = measure(&used) - snapshot->faults;
  if (snapshot->runs++ == 0) {
    if (!list_pages()) hand_back();
    save_pages(0);
    memcpy(snapshot->signal_frame, frame, frame_size);
    snapshot->peak_kb = used.ru_maxrss;
  } else {
    const long code = ((ucontext_t*)frame)->uc_mcontext.gregs[REG_RDI] & 0xff;
    if (snapshot->runs > most_runs || used.ru_maxrss > snapshot->peak_kb + most_growth_kb)
      direct_call(SYS_exit_group, code, 0, 0);
    put_back(new_faults);
    memcpy(frame, snapshot->signal_frame, frame_size);
    report(snapshot->exchange, (int)code << 8, &used);
    if (!take_request(snapshot->exchange)) direct_call(SYS_exit_group, 0, 0, 0);
  }
  if (new_faults > 0) snapshot->faults = measure(&used);
  snapshot->exchange->microseconds_before = microseconds_in(&used);
}

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define ALLOW_IF(value) \
  BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, 0, 1), BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)
#define STOP BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRAP)

static int start_filter(void) {
  /* Old headers lack its name. */
  enum { getrandom_call = 318 };
  struct sock_filter rules[] = {
      LOAD(args[5]), ALLOW_IF(our_own_call), LOAD(nr), ALLOW_IF(SYS_brk),
      ALLOW_IF(SYS_rt_sigreturn), ALLOW_IF(SYS_futex), ALLOW_IF(getrandom_call),
      ALLOW_IF(SYS_sysinfo),
      /* These only on the three standard streams, which are refilled for each test. */
      LOAD(args[0]), BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, 2, 0, 1), STOP, LOAD(nr),
      ALLOW_IF(SYS_read), ALLOW_IF(SYS_write), ALLOW_IF(SYS_writev), ALLOW_IF(SYS_lseek),
      ALLOW_IF(SYS_fstat), ALLOW_IF(SYS_newfstatat), STOP};
  const struct sock_fprog filter = {sizeof rules / sizeof rules[0], rules};
  return syscall(SYS_prctl, PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) == 0 &&
         direct_call(SYS_prctl, PR_SET_SECCOMP, SECCOMP_MODE_FILTER, (long)&filter) == 0;
}

static void find_regions(char* stack_top, long stack_bytes) {
  char* const data_end = page_of(_end + page - 1);
  char* heap = page_of((char*)sbrk(0) - 1);
  while (heap > data_end &&
         direct_call(SYS_mincore, (long)(heap - page), page, (long)snapshot->is_resident) == 0)
    heap -= page;
  /* A mapping would outlive its test, and the heap does not. A little room saves most calls. */
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TOP_PAD, 1 << 20);
  void* volatile block = malloc(1 << 18);
  free(block);
  snapshot->program_break = sbrk(0);
  snapshot->regions[0] = (struct Region){page_of(__data_start), data_end};
  snapshot->regions[1] = (struct Region){heap, page_of(snapshot->program_break + page - 1)};
  snapshot->regions[2] = (struct Region){stack_top - (1 << 16), stack_top};
  snapshot->lowest_stack = page_of(stack_top - stack_bytes);
}

/* Returns once for each test, with its request in `exchange`. If the program cannot be run this
   way, it returns 0, once. `arguments_end` is the highest place on the stack that a program
   changes. */
static int begin_rerunning(struct Exchange* exchange, const void* arguments_end) {
  struct rlimit stack;
  if (_DYNAMIC != NULL || sysconf(_SC_PAGESIZE) != page || getrlimit(RLIMIT_STACK, &stack) != 0 ||
      stack.rlim_cur == RLIM_INFINITY)
    return 0;
  snapshot =
      mmap(NULL, sizeof *snapshot, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (snapshot == MAP_FAILED) _exit(1);
  snapshot->exchange = exchange;
  find_regions(page_of(arguments_end) + page, (long)stack.rlim_cur);
  const stack_t signal_stack = {.ss_sp = snapshot->signal_stack,
                                .ss_size = sizeof snapshot->signal_stack};
  const struct sigaction action = {.sa_sigaction = on_stopped_call,
                                   .sa_flags = SA_SIGINFO | SA_ONSTACK};
  if (sigaltstack(&signal_stack, NULL) != 0 || sigaction(SIGSYS, &action, NULL) != 0 ||
      !start_filter())
    hand_back();
  syscall(SYS_exit_group, 0L, 0L, 0L, 0L, 0L, 0L);
  return 1;
}
