// What a run of an outside program amounts to.
#pragma once

#include "crosscheck/judge/host.hpp"

namespace crosscheck {

struct Fault {
  // WA, TLE, MLE, OLE or RE.
  std::string verdict;
  std::string output;
  // Why, unless it is a plain wrong answer.
  std::string reason = {};
  bool under_sanitizers = false;
};

// More than this is OLE.
std::size_t output_limit(const std::string& expected);

std::optional<Fault> fault_of(const Run& run, const std::string& expected, const Limits& limits);

// Only a report of undefined behaviour counts here. Time, memory and depth of stack are all
// distorted by the sanitizers.
std::optional<Fault> undefined_behaviour_in(const Run& run, const std::string& source_name);

// Whether the answer is there, among other prints.
bool holds_answer(const std::string& output, const std::string& expected);

}  // namespace crosscheck
