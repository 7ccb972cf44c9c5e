/* Tells the places in a program apart by the chain of calls that leads to them. */
#ifndef CROSSCHECK_CALLERS_H
#define CROSSCHECK_CALLERS_H
#include <stdint.h>
#ifdef __cplusplus
extern "C" {
#endif
/* NOLINTNEXTLINE(bugprone-reserved-identifier): the linker's and the C library's names. */
extern char __executable_start[], __etext[], *__libc_stack_end;

/* A hash of the last few return addresses. Code without frame pointers only ends the walk early. */
static long long name_of_caller(const void* start, int most_calls) {
  void* const* frame = (void* const*)start;
  uint64_t name = 0;
  for (int depth = 0; depth < most_calls; ++depth) {
    const char* address = (const char*)frame[1];
    if (address < __executable_start || address >= __etext) break;
    name = name * 1000003 + (address - __executable_start);
    const char* next = (const char*)frame[0];
    const char* here = (const char*)frame;
    if (next <= here || next - here > 1 << 24 || next + 16 > __libc_stack_end ||
        (uintptr_t)next % 8)
      break;
    frame = (void* const*)frame[0];
  }
  return (long long)(name >> 2 ^ (name & 3) << 60);
}
#ifdef __cplusplus
}
#endif
#endif
