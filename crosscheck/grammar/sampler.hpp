// Makes inputs that a grammar allows.
#pragma once

#include "crosscheck/grammar/grammar.hpp"
#include "crosscheck/problem/choices.hpp"
#include "crosscheck/runtime/reading/fill.h"

namespace crosscheck::grammar {

// As a size: every count as large as it may be, up to 12 MB in all.
inline constexpr std::int64_t full_size = -1;

// As a size: every value as likely as any other, which shows what chance alone would give.
inline constexpr std::int64_t by_chance = -2;

// No count is more than `size` above its least. The grammar's types must be settled. Nothing if
// several tries all ran into a rule.
std::optional<std::string> sample(const Grammar& grammar, std::int64_t size, Choices& choices);

// A variable has two slots: its values or lengths, and its letters. After those, each scope has one
// for the kinds of its queries.
struct Filling {
  std::vector<crosscheck_reading::FillCursor> cursors;
  std::vector<crosscheck_reading::SlotUse> uses;
};

// One try. The values that no fill gives are uniform.
std::optional<std::string> sample(const Grammar& grammar, Filling& filling, Choices& choices);

}  // namespace crosscheck::grammar
