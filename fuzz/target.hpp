// The libFuzzer binaries, seen from outside.
#pragma once

#include "crosscheck/linked/selection.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/process.hpp"

namespace crosscheck {

inline constexpr const char* why_no_fuzzers =
    "the libFuzzer targets were not built, since they need clang and its sanitizer runtime";

struct Target {
  enum class Kind : std::uint8_t { small, full_size, reader, large };

  const Problem* problem;
  Kind kind;

  // PROBLEM, PROBLEM-full, PROBLEM-reader or PROBLEM-large. The last is a Sampler, and has no
  // binary.
  std::string name() const {
    if (kind == Kind::small) return problem->name;
    if (kind == Kind::large) return problem->name + "-large";
    return problem->name + (kind == Kind::reader ? "-reader" : "-full");
  }

  // The first two kinds are one binary, with different limits on an input's length.
  std::optional<Path> program() const {
    return helper_program("fuzz-" + (kind == Kind::reader ? name() : problem->name));
  }

  std::size_t most_bytes() const { return kind == Kind::full_size ? 1 << 20 : 128; }

  // The program and its flags for what is under test.
  Words command(const Selection& selection) const {
    const std::optional<Path> path = program();
    if (!path) throw HarnessError(why_no_fuzzers);
    // libFuzzer would turn these signals into an exit code, and a kill would look like a failure.
    Words words{*path, "-handle_int=0", "-handle_term=0"};
    if (kind == Kind::reader) return words;
    if (!selection.mutant.empty()) return joined(words, {"--mutant=" + selection.mutant});
    for (const std::string& solver : selection.solvers) words.push_back("--solver=" + solver);
    return words;
  }
};

}  // namespace crosscheck
