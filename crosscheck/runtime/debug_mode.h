// Put before a sanitized C++ program. The library's debug mode walks the whole range at each binary
// search and each step of a heap. On a large input that would never end, so there it is left out.
#if defined(_GLIBCXX_DEBUG) && __has_include(<debug/debug.h>)
#include <debug/debug.h>

// NOLINTBEGIN(bugprone-reserved-identifier): the library's names.
#undef __glibcxx_requires_partitioned_lower
#undef __glibcxx_requires_partitioned_lower_pred
#undef __glibcxx_requires_partitioned_upper
#undef __glibcxx_requires_partitioned_upper_pred
#undef __glibcxx_requires_heap
#undef __glibcxx_requires_heap_pred

#define CROSSCHECK_IF_SHORT(check, first, last, ...)     \
  if (std::distance(first, last) <= 64) {                \
    __glibcxx_check_##check(first, last, ##__VA_ARGS__); \
  }

#define __glibcxx_requires_partitioned_lower(...) \
  CROSSCHECK_IF_SHORT(partitioned_lower, __VA_ARGS__)
#define __glibcxx_requires_partitioned_lower_pred(...) \
  CROSSCHECK_IF_SHORT(partitioned_lower_pred, __VA_ARGS__)
#define __glibcxx_requires_partitioned_upper(...) \
  CROSSCHECK_IF_SHORT(partitioned_upper, __VA_ARGS__)
#define __glibcxx_requires_partitioned_upper_pred(...) \
  CROSSCHECK_IF_SHORT(partitioned_upper_pred, __VA_ARGS__)
#define __glibcxx_requires_heap(...) CROSSCHECK_IF_SHORT(heap, __VA_ARGS__)
#define __glibcxx_requires_heap_pred(...) CROSSCHECK_IF_SHORT(heap_pred, __VA_ARGS__)
// NOLINTEND(bugprone-reserved-identifier)
#endif
