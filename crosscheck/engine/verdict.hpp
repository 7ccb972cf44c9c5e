#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "crosscheck/system/errors.hpp"

namespace crosscheck {

// DIFF stands for any failure on an input that may be illegal.
enum class Verdict : std::uint8_t { AC, WA, RE, TLE, MLE, OLE, CE, DIFF };

inline constexpr std::array verdict_names{"AC", "WA", "RE", "TLE", "MLE", "OLE", "CE", "DIFF"};

inline std::string name_of(Verdict verdict) { return verdict_names.at(static_cast<int>(verdict)); }

inline std::optional<Verdict> verdict_named(const std::string& name) {
  const auto found = std::ranges::find(verdict_names, name);
  if (found == verdict_names.end()) return std::nullopt;
  return static_cast<Verdict>(found - verdict_names.begin());
}

inline int exit_code_of(Verdict verdict) {
  return verdict == Verdict::AC ? exit_clean : verdict == Verdict::DIFF ? exit_doubt : exit_finding;
}

// Whose fault a failure is.
enum class Blame : std::uint8_t {
  subject,
  reference,
  reader,
  // One of the solvers that shared a process.
  unknown,
  // The process died in our own code, perhaps of memory that a solver had corrupted.
  harness
};

}  // namespace crosscheck
