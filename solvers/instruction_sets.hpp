// Which builds of a Highway kernel this CPU can run. Include it before any Highway header.
#pragma once

// Highway's newer x86 targets are left out, since `supported_targets` does not detect them.
#if defined(__x86_64__)
#define HWY_DISABLED_TARGETS \
  (~(HWY_AVX3 | HWY_AVX2 | HWY_SSE4 | HWY_SSSE3 | HWY_EMU128 | HWY_SCALAR))
#else
#define HWY_COMPILE_ONLY_STATIC
// SVE's vectors cannot be kept in arrays, so such a CPU gets NEON.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#endif

// Under g++ 12, Highway would fall back on one lane, which cannot be viewed as two bytes. It does
// so for a compiler bug in an operation that we do not use; `verify` checks this build like any
// other.
#define HWY_BROKEN_EMU128 0

#include <hwy/targets.h>

#include <cstdint>
#include <string>
#include <vector>

namespace crosscheck {

// hwy::SupportedTargets gives the same answer, as a test checks, but merely loading its library
// triples the time that a program takes to start.
std::int64_t supported_targets();

struct InstructionSet {
  std::string name;
  std::int64_t target;
};

// Best first.
std::vector<InstructionSet> instruction_sets();

}  // namespace crosscheck

// The build of `function` for the best of `targets`. Unlike forcing a target through Highway's
// global choice, this is thread-safe.
#define CROSSCHECK_KERNEL_FOR(targets, function)               \
  (((targets) & HWY_AVX3) != 0    ? HWY_CHOOSE_AVX3(function)  \
   : ((targets) & HWY_AVX2) != 0  ? HWY_CHOOSE_AVX2(function)  \
   : ((targets) & HWY_SSE4) != 0  ? HWY_CHOOSE_SSE4(function)  \
   : ((targets) & HWY_SSSE3) != 0 ? HWY_CHOOSE_SSSE3(function) \
                                  : &HWY_STATIC_DISPATCH(function))
