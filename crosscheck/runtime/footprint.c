/* Linked into a guided build, which calls it at each block and each comparison. */
#include "footprint.h"

#define REPORT_FILE ".footprint"
#include "report_at_exit.h"

enum { edge_slots = 1 << 14, site_slots = 1 << 11, most_text = 1 << 24, most_blocks = 1 << 16 };

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's and the compilers' names. */
extern char __executable_start[];
extern const char* const __start_crosscheck_blocks[] __attribute__((weak));
extern const char* const __stop_crosscheck_blocks[] __attribute__((weak));

static uint8_t hits[edge_slots], is_reached[most_text / 8], was_equal[site_slots];
static uint32_t last_block, times[site_slots];
static struct CrosscheckComparison comparisons[site_slots];

static uint32_t offset_of(const void* address) {
  return (uint32_t)((const char*)address - __executable_start) % most_text;
}

void __sanitizer_cov_trace_pc(void) {
  const uint32_t offset = offset_of(__builtin_return_address(0));
  is_reached[offset / 8] |= 1 << offset % 8;
  const uint32_t block = offset * 2654435761U >> 18;
  uint8_t* count = &hits[block ^ last_block];
  *count += *count != 255;
  last_block = block >> 1;
}

/* Of all the times at one site, each is as likely to be kept. */
static void compare(uint32_t site, int64_t from, int64_t to, uint32_t is_constant) {
  static uint32_t state = 1;
  const uint32_t slot = site * 2654435761U >> 21;
  was_equal[slot] |= from == to;
  state = state * 1664525 + 1013904223;
  if (from != to && (uint64_t)state * ++times[slot] >> 32 == 0)
    comparisons[slot] = (struct CrosscheckComparison){from, to, site, is_constant};
}

#define SITE offset_of(__builtin_return_address(0))
#define COMPARISONS(bytes, Signed)                                                      \
  void __sanitizer_cov_trace_cmp##bytes(Signed a, Signed b) { compare(SITE, a, b, 0); } \
  void __sanitizer_cov_trace_const_cmp##bytes(Signed to, Signed from) {                 \
    compare(SITE, from, to, 1);                                                         \
  }
COMPARISONS(1, int8_t)
COMPARISONS(2, int16_t)
COMPARISONS(4, int32_t)
COMPARISONS(8, int64_t)

void __sanitizer_cov_trace_cmpd(double a, double b) {
  if (-1e18 < a && a < 1e18 && -1e18 < b && b < 1e18) compare(SITE, (int64_t)a, (int64_t)b, 0);
}

void __sanitizer_cov_trace_cmpf(float a, float b) { __sanitizer_cov_trace_cmpd(a, b); }

/* The number of cases and their width come first. */
void __sanitizer_cov_trace_switch(uint64_t value, const uint64_t* cases) {
  const int unused = 64 - (int)cases[1];
  for (uint32_t i = 0; i < cases[0] && i < 64; ++i) {
    compare(SITE + (i << 24), (int64_t)(value << unused) >> unused,
            (int64_t)(cases[i + 2] << unused) >> unused, 1);
  }
}

static void report(long file) {
  static uint32_t numbers[edge_slots + site_slots + most_blocks];
  struct CrosscheckCounts counts = {0, 0, 0};
  for (uint32_t slot = 0; slot < edge_slots; ++slot) {
    if (hits[slot] != 0) numbers[counts.features++] = slot * 8 + (31 - __builtin_clz(hits[slot]));
  }
  for (uint32_t slot = 0; slot < site_slots; ++slot) {
    if (was_equal[slot]) numbers[counts.features++] = edge_slots * 8 + slot;
    if (times[slot] != 0) comparisons[counts.comparisons++] = comparisons[slot];
  }
  for (uint32_t i = 0; i < __stop_crosscheck_blocks - __start_crosscheck_blocks && i < most_blocks;
       ++i) {
    const uint32_t offset = offset_of(__start_crosscheck_blocks[i]);
    if (is_reached[offset / 8] >> offset % 8 & 1) numbers[counts.features + counts.blocks++] = i;
  }
  direct_call(SYS_write, file, (long)&counts, sizeof counts);
  direct_call(SYS_write, file, (long)numbers,
              (counts.features + counts.blocks) * (long)sizeof *numbers);
  direct_call(SYS_write, file, (long)comparisons, counts.comparisons * (long)sizeof *comparisons);
}
/* NOLINTEND(bugprone-reserved-identifier) */
