// A problem's planted faults, each named once.
#pragma once

#include "crosscheck/problem/parts.hpp"
#include "crosscheck/text/lists.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {

// Declares `enum class Fault`, and the list of its names.
#define CROSSCHECK_FAULTS(...)                           \
  enum class Fault : std::uint8_t { none, __VA_ARGS__ }; \
  constexpr const char* fault_names = #__VA_ARGS__

// The solver that `with` makes of each name and fault. In a name, no_turns becomes no-turns.
template <typename Solver, typename Fault>
std::vector<Solver> with_each_fault(const char* names, Solver (*with)(const std::string&, Fault)) {
  int number = 0;
  return mapped(split(names, ','), [&](const std::string& name) {
    return with(replaced(trimmed(name), "_", "-"), static_cast<Fault>(++number));
  });
}

}  // namespace crosscheck
