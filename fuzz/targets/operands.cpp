#include "fuzz/targets/operands.hpp"

#include <array>
#include <bitset>

namespace crosscheck {
namespace {

constexpr std::size_t slots = 256;

bool is_listening = false;
std::array<Hint, slots> operands;
std::array<bool, slots> has_constant;
std::bitset<slots> is_filled;
std::uint32_t state = 1;

// A site in a loop keeps a later time only now and then, so that any may be the one that stays.
void remember(const void* site, std::int64_t from, std::int64_t to, bool is_constant) {
  const std::size_t slot = reinterpret_cast<std::uintptr_t>(site) * 0x9e3779b97f4a7c15 >> 56;
  state = state * 1664525 + 1013904223;
  if (from == to || (is_filled[slot] && state >> 30 != 0)) return;
  is_filled[slot] = true;
  operands[slot] = {from, to};
  has_constant[slot] = is_constant;
}

}  // namespace

void begin_operands(bool listens) {
  is_filled.reset();
  is_listening = listens;
}

std::optional<Hint> any_operands(Choices& choices) {
  is_listening = false;
  std::optional<Hint> chosen;
  for (int tries = 0; tries < 200 && is_filled.any(); ++tries) {
    const std::size_t slot = choices.pick(0, slots - 1);
    if (!is_filled[slot]) continue;
    chosen = operands[slot];
    const bool is_large = chosen->to > 100 || chosen->to < -100;
    if (has_constant[slot] ? is_large || choices.one_in(16) : choices.one_in(32)) break;
  }
  return chosen;
}

}  // namespace crosscheck

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names for --wrap.
#define CROSSCHECK_COMPARISONS(bytes, Signed)                                                     \
  extern "C" void __wrap___sanitizer_cov_trace_cmp##bytes(Signed a, Signed b) {                   \
    if (crosscheck::is_listening) crosscheck::remember(__builtin_return_address(0), a, b, false); \
  }                                                                                               \
  extern "C" void __wrap___sanitizer_cov_trace_const_cmp##bytes(Signed to, Signed from) {         \
    if (crosscheck::is_listening)                                                                 \
      crosscheck::remember(__builtin_return_address(0), from, to, true);                          \
  }
CROSSCHECK_COMPARISONS(1, std::int8_t)
CROSSCHECK_COMPARISONS(2, std::int16_t)
CROSSCHECK_COMPARISONS(4, std::int32_t)
CROSSCHECK_COMPARISONS(8, std::int64_t)

// The number of cases and their width come first.
extern "C" void __wrap___sanitizer_cov_trace_switch(std::int64_t value, const std::int64_t* cases) {
  for (std::int64_t i = 0; crosscheck::is_listening && i < cases[0]; ++i)
    crosscheck::remember(cases + i, value, cases[i + 2], true);
}
// NOLINTEND(bugprone-reserved-identifier)
