// A user's reference, generator, validator, checker or interactor. Its faults are never the
// program's.
#pragma once

#include "crosscheck/run/program.hpp"

namespace crosscheck {

// It ends the run with exit code 3.
struct HelperError : OracleError {
  Role role;
  std::string file;
  // "ends with exit code 1".
  std::string complaint;
  std::optional<std::string> input;
  // What it wrote to stderr, or other evidence.
  std::string detail;
  // The likely cause, and what to do.
  Notes advice;

  HelperError(Role role, std::string file, const std::string& what,
              std::optional<std::string> input, std::string detail, Notes advice = {});
};

// This machine lacks what it needs.
struct CannotRun : HarnessError {
  std::string why;

  CannotRun(const std::string& helper, const std::string& why)
      : HarnessError(helper + " cannot be run: " + why), why(why) {}
};

// A sanitizer stopped it, or its answer hangs on memory that it never set.
struct UndefinedBehaviour : HelperError {
  using HelperError::HelperError;
};

struct ReferenceCrash : HelperError {
  using HelperError::HelperError;
};

// The message, with the input and the evidence.
std::string helper_error_text(const HelperError& error);

struct HelperRun : Run {
  // The files that it may write, as it left them.
  Words written = {};
  int success = 0;

  bool ok() const { return exit_code() == success && !(dialogue && dialogue->complaint); }

  bool hit_a_limit() const;
  // "ends with exit code 1", "has undefined behaviour at a.cpp:3: …", or nothing.
  std::string trouble() const;
};

// What is the same in every run.
struct CallSetup {
  Words arguments = {};
  // In its working folder: those that a request fills, and those that it may write.
  Words read_files = {};
  Words written_files = {};
  // The exit code of a run that went well.
  int success = 0;
  bool talks = false;
};

// Thread-safe. Copies share one build.
class Helper {
 public:
  // Builds it. Throws CannotRun.
  Helper(const Code& code, const Settings& settings, CallSetup setup = {});
  Helper called(CallSetup setup) const;

  const std::string& file() const;
  const std::string& identity() const;
  const Program& program() const;
  double most_seconds() const { return program().limits.cpu_seconds; }

  // The warm mode if there is one, and it has not misled us.
  RunMode quickest(bool sanitized = false) const;

  // Some warm runs are made again in an ordinary process. A host that differs is used no more.
  HelperRun run(const Request& request, RunMode mode, double cpu_seconds) const;
  // In the quickest mode, and if it fails there, in an ordinary process.
  HelperRun run_fairly(const Request& request, double cpu_seconds) const;
  // For a solution, which may have to talk to an interactor.
  HelperRun solve(const Case& test, RunMode mode, double cpu_seconds) const;
  HelperRun solve_fairly(const Case& test, double cpu_seconds) const;
  // For a caller that drives the host itself.
  using Drive = std::function<Run(Host& host, const Limits& limits)>;
  HelperRun drive(const Drive& use, RunMode mode, double cpu_seconds) const;

  [[noreturn]] void blame(const std::string& what, std::optional<std::string> input,
                          const std::string& detail = "", Notes advice = {}) const;

 private:
  struct Built;
  HelperRun audited(const HelperRun& quick, const Drive& once) const;
  HelperRun fairly(RunMode first, const std::function<HelperRun(RunMode)>& run) const;

  std::shared_ptr<Built> built_;
  CallSetup setup_;
};

// A hash of its text.
std::string identity_of(const Code& code);

// Throws HarnessError if a folder's program did not compile for want of a header.
void require_headers(const Code& code, const Program& program);

// The program's settings, with limits that suit a helper.
Settings settings_for(Role role, Settings settings, double most_seconds);

}  // namespace crosscheck
