// The libFuzzer binaries, seen from outside.
#pragma once

#include "crosscheck/linked/selection.hpp"
#include "crosscheck/system/process.hpp"

namespace crosscheck {

struct Target {
  enum class Kind : std::uint8_t { small, full_size, reader, large };

  const Problem* problem;
  Kind kind;

  // PROBLEM, PROBLEM-full, PROBLEM-reader or PROBLEM-large. The last is a Sampler, and has no
  // binary.
  std::string name() const;
  // The first two kinds are one binary, with different limits on an input's length.
  std::optional<Path> program() const;
  std::size_t most_bytes() const;
  // The program and its flags for what is under test.
  Words command(const Selection& selection) const;
};

inline constexpr const char* why_no_fuzzers =
    "the libFuzzer targets were not built, since they need clang and its sanitizer runtime";

}  // namespace crosscheck
