// An outside program, made ready to run.
#pragma once

#include <memory>
#include <optional>
#include <set>

#include "crosscheck/engine/notes.hpp"
#include "crosscheck/run/code.hpp"
#include "crosscheck/run/host.hpp"
#include "crosscheck/run/languages/blocks.hpp"
#include "crosscheck/system/background.hpp"

namespace crosscheck {

// The ways to start one build of the program. Any arguments go at the end.
struct Build {
  // An ordinary process for one test.
  Command fresh;
  // A host that serves many tests.
  std::optional<Command> warm = std::nullopt;
  bool warm_takes_more_arguments = false;
};

struct SanitizedBuild {
  std::optional<Build> build;
  // The compiler's words, if there is none.
  std::string why_not = {};
  // The same, but memory that it has not set holds `other_junk`. A quick verdict need not wait for
  // it.
  std::shared_ptr<Background<Build>> refilled = {};
};

// It reports its edges and its comparisons.
struct GuidedBuild {
  std::optional<Build> build = {};
  std::vector<Block> blocks = {};
  std::string source = {};
  std::string why_not = {};
};

// Each is a file in runtime, which says what it leaves in the `report_file`.
enum class Instrument : std::uint8_t { counters, sampler, cycles };
inline constexpr const char* report_file = ".report";

struct InstrumentedBuild {
  Build runs;
  std::function<std::map<std::uint64_t, int>(const std::set<std::uint64_t>& addresses)> lines_at;
};

// Runs a test in the host's place, as a dialogue with an interactor. The request has no input.
using InteractiveRunner =
    std::function<Run(Host& host, const Case& test, const Limits& limits, const Request& request)>;

struct Program {
  Limits limits;
  Build plain = {};
  // C and C++ have one. It takes longest to make, so tests can start without it.
  std::unique_ptr<Background<SanitizedBuild>> sanitized = {};
  // So does a C or C++ program under test. It is made only if it is asked for.
  std::unique_ptr<Background<GuidedBuild>> guided = {};
  // And one with the macro LOCAL, if its source asks for that. Nothing if that does not compile.
  std::unique_ptr<Background<std::optional<Command>>> debugging = {};
  // It builds a C or C++ program under test anew, and gives nothing if that fails.
  std::function<std::optional<InstrumentedBuild>(Instrument)> instrumented = {};
  // For a Python or Java program under test: a run that times its lines.
  std::optional<Command> line_timer = {};
  // Empty for an executable or a command.
  std::string source_text = {};
  // The name under which compilers and sanitizers know the source.
  std::string source_name = {};
  Access access = {};
  std::shared_ptr<LocalFiles> local_files = {};
  // The headers, modules and data files of the user's that it may read.
  std::vector<Path> other_files = {};
  std::optional<std::string> compile_error = std::nullopt;
  // If that is why it does not compile.
  std::string missing_header = {};
  Notes notes = {};
  // It is a command line or a script, so exit code 127 may mean that something is not installed.
  bool may_not_start = false;
  // For a generator: it has no random numbers of its own left.
  bool needs_script = false;
  // False if the user has set the limits.
  bool may_raise_limits = true;
  InteractiveRunner interactive_runner = {};

  bool is_still_building() const { return sanitized && !sanitized->is_ready(); }
  void await_sanitized_build() const {
    if (sanitized) sanitized->get();
  }
  // Null if it cannot be run that way. For a sanitized mode, these two wait for that build.
  const Command* command(RunMode mode) const;
  Host::Plan plan(RunMode mode) const;
  Limits limits_in(RunMode mode, LimitFactors factors = {}) const;
  Notes advice_on_build() const {
    return missing_header.empty() ? Notes{} : Notes{{note::missing_header, {missing_header}}};
  }
  // The compiler's words, if the sanitized build has failed. It does not wait.
  std::string why_not_sanitized() const;
};

// Only the program under test is judged. The others are helpers, and may be run in quicker ways.
enum class Role : std::uint8_t { program, reference, generator, validator, checker, interactor };

std::string name_of(Role role);

// When the sanitized build begins.
enum class SanitizedStart : std::uint8_t { with_plain, after_plain, when_needed };

struct Settings {
  // The judge's, for C and C++. Other languages get more.
  Limits limits;
  // Unless it is 0, each of these holds for every language as it is.
  double time_limit = 0;
  int memory_limit_mb = 0;
  // For the C and C++ compilers, as the user typed them.
  Words flags = {};
  bool prefers_pypy = false;
  Role role = Role::program;
  // Otherwise slower languages get more than `limits`.
  bool has_one_limit = false;
  // Only for a program or a reference.
  bool is_sanitized = true;
  SanitizedStart sanitized_start = SanitizedStart::after_plain;
  InteractiveRunner interactive_runner = {};
  // A header is precompiled only once it is clear that this will pay.
  bool is_slow_to_precompile = false;
  // Only for a generator.
  bool is_steered = true;
  // Only for a testlib validator: runtime/reading hears its reads.
  bool is_traced = false;

  bool steers() const { return role == Role::generator && is_steered; }
};

// Throws UsageError if the file is missing, or of no kind that we can run.
void require_runnable(const Path& file);

bool takes_flags(const Path& file);
bool is_source(const Path& file);
// The headers and modules of the user's own that it may read.
std::vector<Path> files_named_in(const Path& source);

// Python code gets the PyPy of its version if that is installed, and is marked otherwise.
void prefer_pypy(Code& code);

Limits limits_of(const Code& code, const Settings& settings);

// Both work in `folder`, which must outlive the program. They throw HarnessError if a compiler or
// an interpreter is missing.
Program prepare_code(const Code& code, const Path& folder, const Settings& settings);
Program prepare_command(const std::string& command, const Path& folder, const Settings& settings);

}  // namespace crosscheck
