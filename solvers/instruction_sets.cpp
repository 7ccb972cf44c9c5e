#include "solvers/instruction_sets.hpp"

#include <cctype>

namespace crosscheck {

std::int64_t supported_targets() {
  std::int64_t targets = HWY_STATIC_TARGET;
#if defined(__x86_64__)
#define HAS(feature) (__builtin_cpu_supports(feature) != 0)
  __builtin_cpu_init();
  const bool ssse3 = HAS("ssse3");
  const bool sse4 = ssse3 && HAS("sse4.1") && HAS("sse4.2") && HAS("pclmul") && HAS("aes");
  const bool avx2 = sse4 && HAS("avx2") && HAS("bmi") && HAS("bmi2") && HAS("fma");
  const bool avx3 = avx2 && HAS("avx512f") && HAS("avx512vl") && HAS("avx512dq") && HAS("avx512bw");
#undef HAS
  targets |= (ssse3 ? HWY_SSSE3 : 0) | (sse4 ? HWY_SSE4 : 0);
  targets |= (avx2 ? HWY_AVX2 : 0) | (avx3 ? HWY_AVX3 : 0);
#endif
  return targets & HWY_TARGETS;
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
