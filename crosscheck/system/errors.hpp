// Each kind of error has its own exit code. Any other exception counts as a HarnessError.
#pragma once

#include <fmt/format.h>

#include <cstring>
#include <stdexcept>
#include <string>

namespace crosscheck {

inline constexpr int exit_clean = 0;
inline constexpr int exit_finding = 1;
inline constexpr int exit_usage = 2;
inline constexpr int exit_harness = 3;
// The only failures were on inputs that may be illegal.
inline constexpr int exit_doubt = 4;
// What a shell gives for a command that it cannot start.
inline constexpr int exit_not_started = 127;
inline constexpr int exit_signal_base = 128;

// For a command with several results. A doubt counts only where all else is clean.
inline int graver(int code, int other) {
  const auto rank = [](int one) { return one == exit_doubt ? 1 : 2 * one; };
  return rank(other) > rank(code) ? other : code;
}

// It takes a message, or a format and the facts to put in.
struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
  template <typename... Facts>
  Error(fmt::format_string<Facts...> wording, Facts&&... facts)
    requires(sizeof...(Facts) > 0)
      : std::runtime_error(fmt::format(wording, std::forward<Facts>(facts)...)) {}
};

// Bad usage or bad input.
struct UsageError : Error {
  using Error::Error;
};

// A file that could be read, but is no valid input.
struct InputError : UsageError {
  using UsageError::UsageError;
};

// The harness could not do the job. Never a pass, and never the user's fault.
struct HarnessError : Error {
  using Error::Error;
};

// Adds the cause that errno holds.
inline std::string with_cause(const std::string& what) {
  return what + ": " + std::strerror(errno);
}

}  // namespace crosscheck
