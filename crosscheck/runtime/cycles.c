/* Linked into a build that calls it at each block and each comparison. A loop is taken to be
   endless if it runs the same blocks and compares the same values in each round, for more rounds
   than any list from the input could have. It then leaves the loop's blocks in .report, as 64-bit
   addresses with a 0 after each, and ends the program. */
#include <fcntl.h>
#include <stdint.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { window = 1 << 13, events_between_looks = 1 << 20, least_rounds = 1000000 };

static uint64_t events[window], seen, period, rounds_left;
/* Of the events that are blocks. */
static uintptr_t blocks[window], frames[window];

static uint64_t shortest_period(void) {
  static uint32_t borders[window];
  for (uint32_t at = 1, border = 0; at < window; ++at) {
    while (border > 0 && events[at] != events[border]) border = borders[border - 1];
    borders[at] = border += events[at] == events[border];
  }
  return window - borders[window - 1];
}

/* The loop is in the outermost function that takes part. */
static void report_loop(void) {
  const long file = syscall(SYS_openat, AT_FDCWD, ".report", O_WRONLY);
  uintptr_t outermost = 0;
  for (uint64_t at = 0; at < period; ++at) {
    if (frames[at] > outermost) outermost = frames[at];
  }
  for (uint64_t at = 0; at < period; ++at) {
    const uint64_t sample[] = {blocks[at] - 1, 0};
    if (frames[at] == outermost) syscall(SYS_write, file, sample, sizeof sample);
  }
  syscall(SYS_exit_group, 0);
}

static void hear(uint64_t event, uintptr_t block, uintptr_t frame) {
  if (period != 0) {
    if (event != events[seen]) {
      period = 0;
      seen = window;
    } else if (++seen == period) {
      seen = 0;
      if (--rounds_left == 0) report_loop();
    }
    return;
  }
  if (seen < window) {
    events[seen] = event;
    blocks[seen] = block;
    frames[seen] = frame;
  }
  if (++seen == events_between_looks) seen = 0;
  if (seen != window || shortest_period() > window / 4) return;
  period = shortest_period();
  seen %= period;
  const long read_so_far = syscall(SYS_lseek, 0, 0, SEEK_CUR);
  rounds_left = least_rounds + 4 * (uint64_t)(read_so_far > 0 ? read_so_far : 0);
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the compilers' names. */
/* With the depth of the stack, a recursion never looks like a loop. */
void __sanitizer_cov_trace_pc(void) {
  const uintptr_t block = (uintptr_t)__builtin_return_address(0);
  const uintptr_t frame = (uintptr_t)__builtin_frame_address(0);
  hear(block ^ frame << 20, block, frame);
}

static void compare(uint64_t a, uint64_t b) { hear(a * 0x9e3779b97f4a7c15 + b, 0, 0); }

#define COMPARISONS(bytes, Number)                                             \
  void __sanitizer_cov_trace_cmp##bytes(Number a, Number b) { compare(a, b); } \
  void __sanitizer_cov_trace_const_cmp##bytes(Number a, Number b) { compare(a, b); }
COMPARISONS(1, uint8_t)
COMPARISONS(2, uint16_t)
COMPARISONS(4, uint32_t)
COMPARISONS(8, uint64_t)

void __sanitizer_cov_trace_cmpd(double a, double b) {
  const union {
    double numbers[2];
    uint64_t bits[2];
  } both = {{a, b}};
  compare(both.bits[0], both.bits[1]);
}
void __sanitizer_cov_trace_cmpf(float a, float b) { __sanitizer_cov_trace_cmpd(a, b); }
void __sanitizer_cov_trace_switch(uint64_t value, const uint64_t* cases) {
  compare(value, cases[0]);
}
/* NOLINTEND(bugprone-reserved-identifier) */
