/* Linked into a counted build, which calls it at each block. It leaves pairs of 64-bit numbers: an
   edge and how often it was taken, or a size that a hash table had and 0. */
#include <stddef.h>
#include <stdint.h>

#define REPORT_FILE ".report"
#include "report_at_exit.h"

enum { edge_bits = 13, most_sizes = 64 };

static uint64_t counts[1 << edge_bits], sizes[most_sizes];
static uint32_t last_block;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's and the compilers' names. */
void __sanitizer_cov_trace_pc(void) {
  const uint32_t block =
      (uint32_t)(uintptr_t)__builtin_return_address(0) * 2654435761U >> (32 - edge_bits);
  ++counts[block ^ last_block];
  last_block = block >> 1;
}

/* Every unordered container of libstdc++ asks this before it takes a new key. */
struct Rehash {
  _Bool is_needed;
  size_t buckets;
};
__attribute__((weak)) struct Rehash
__real__ZNKSt8__detail20_Prime_rehash_policy14_M_need_rehashEmmm(void*, size_t, size_t, size_t);

struct Rehash __wrap__ZNKSt8__detail20_Prime_rehash_policy14_M_need_rehashEmmm(void* policy,
                                                                               size_t buckets,
                                                                               size_t keys,
                                                                               size_t more) {
  int at = 0;
  while (at + 1 < most_sizes && sizes[at] != 0 && sizes[at] != buckets) ++at;
  sizes[at] = buckets;
  return __real__ZNKSt8__detail20_Prime_rehash_policy14_M_need_rehashEmmm(policy, buckets, keys,
                                                                          more);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void report(long file) {
  static uint64_t pairs[(1 << edge_bits) + most_sizes][2];
  size_t count = 0;
  for (uint64_t edge = 0; edge < 1 << edge_bits; ++edge) {
    if (counts[edge] == 0) continue;
    pairs[count][0] = edge;
    pairs[count++][1] = counts[edge];
  }
  for (int at = 0; at < most_sizes && sizes[at] != 0; ++at) pairs[count++][0] = sizes[at];
  syscall(SYS_write, file, pairs, count * sizeof *pairs);
}
