#include "crosscheck/linked/trace.hpp"

#include <sys/mman.h>

#include "crosscheck/system/errors.hpp"

namespace crosscheck {

std::shared_ptr<Trace> make_shared_trace() {
  void* memory = mmap(nullptr, sizeof(Trace), PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED) throw HarnessError(with_cause("cannot map shared memory"));
  return {new (memory) Trace, [](Trace* trace) { munmap(trace, sizeof(Trace)); }};
}

}  // namespace crosscheck
