#include "solvers/instruction_sets.hpp"

#include <cctype>

#if defined(__x86_64__)
#include <cpuid.h>
#endif

namespace crosscheck {

namespace {

std::int64_t ask_the_cpu() {
  std::int64_t targets = HWY_STATIC_TARGET;
#if defined(__x86_64__)
  // Older compilers do not know two of the features by name.
  const auto has_in_ecx = [](unsigned leaf, unsigned bit) {
    unsigned unused = 0;
    unsigned ecx = 0;
    return __get_cpuid(leaf, &unused, &unused, &ecx, &unused) != 0 && (ecx & bit) != 0;
  };
#define HAS(feature) (__builtin_cpu_supports(feature) != 0)
  __builtin_cpu_init();
  const bool ssse3 = HAS("ssse3");
  const bool sse4 = ssse3 && HAS("sse4.1") && HAS("sse4.2") && HAS("pclmul") && HAS("aes");
  const bool avx2 = sse4 && HAS("avx2") && HAS("bmi") && HAS("bmi2") && HAS("fma") &&
                    has_in_ecx(1, bit_F16C) && has_in_ecx(0x80000001, bit_LZCNT);
  const bool avx3 = avx2 && HAS("avx512f") && HAS("avx512vl") && HAS("avx512dq") &&
                    HAS("avx512bw") && HAS("avx512cd");
#undef HAS
  targets |= (ssse3 ? HWY_SSSE3 : 0) | (sse4 ? HWY_SSE4 : 0);
  targets |= (avx2 ? HWY_AVX2 : 0) | (avx3 ? HWY_AVX3 : 0);
#endif
  return targets & HWY_TARGETS;
}

}  // namespace

std::int64_t supported_targets() {
  // In a virtual machine, each question takes microseconds.
  static const std::int64_t targets = ask_the_cpu();
  return targets;
}

std::vector<InstructionSet> instruction_sets() {
  std::vector<InstructionSet> sets;
  for (std::int64_t rest = supported_targets(); rest != 0; rest &= rest - 1) {
    const std::int64_t target = rest & -rest;
    std::string name = hwy::TargetName(target);
    for (char& letter : name) letter = static_cast<char>(std::tolower(letter));
    sets.push_back({name, target});
  }
  return sets;
}

}  // namespace crosscheck
