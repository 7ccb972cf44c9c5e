/* What a guided build leaves in the file .footprint: these three counts, and then that many
   features, blocks and comparisons. */
#ifndef CROSSCHECK_FOOTPRINT_H
#define CROSSCHECK_FOOTPRINT_H
#include <stdint.h>

struct CrosscheckCounts {
  /* Each is an edge and how often it was taken, or a comparison that came out equal. */
  uint32_t features;
  /* Each is a place in the table of blocks that the build was given. */
  uint32_t blocks;
  uint32_t comparisons;
};

/* One of the times that a comparison came out unequal. If one operand is a constant, it is `to`. */
struct CrosscheckComparison {
  int64_t from, to;
  uint32_t site, is_constant;
};
#endif
