// The linker puts these in front of the allocator, in the programs that check solvers. glibc's own
// M_PERTURB misses the small blocks that it keeps at hand.
#include "crosscheck/linked/junk.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names for --wrap.
#define CROSSCHECK_FILLED(name)                                   \
  extern "C" void* __real_##name(std::size_t size);               \
  extern "C" void* __wrap_##name(std::size_t size) {              \
    return crosscheck::Junk::fill_new(__real_##name(size), size); \
  }
CROSSCHECK_FILLED(malloc)
// operator new, and operator new[].
CROSSCHECK_FILLED(_Znwm)
CROSSCHECK_FILLED(_Znam)
// NOLINTEND(bugprone-reserved-identifier)
