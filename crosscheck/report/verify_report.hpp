// The one result of `verify`, and its four forms: the terminal, JSON, JUnit and HTML.
#pragma once

#include "crosscheck/engine/hunt.hpp"
#include "crosscheck/helpers/stored_tests.hpp"
#include "crosscheck/stress/grading.hpp"
#include "crosscheck/system/json.hpp"

namespace crosscheck {

struct CheckResult {
  std::string problem;
  std::string engine;
  std::string name;
  std::uint64_t cases = 0;
  // Cases that the reference could not finish. They are not in `cases`.
  std::uint64_t skipped = 0;
  double seconds = 0;
  // It reached its time limit before its planned number of cases.
  bool cut_short = false;
  std::vector<Finding> findings = {};
  bool is_of_folder = false;
  // For a folder: what is wrong, what kept it from being checked, and how it went.
  std::string complaint = {};
  std::string error = {};
  std::string summary = {};
};

struct FolderReport {
  // As the user named it.
  std::string folder;
  std::string problem = {};
  std::string format = {};
  Limits limits = {};
  std::size_t tests = 0;
  std::vector<InvalidTest> invalid = {};
  std::vector<SolutionResult> solutions = {};
  // What was not checked, and why.
  Notes notes = {};
  // What kept it from being checked to the end, and the exit code for that.
  Words errors = {};
  int error_code = 0;

  std::size_t faults() const;
  std::size_t doubts() const;
  int exit_code() const;
  // It is kept once.
  void add_error(const std::string& text, int code = exit_harness);
};

struct VerifyReport {
  std::uint64_t seed = 0;
  std::vector<CheckResult> checks = {};
  std::vector<Finding> findings = {};
  // What was not checked, and why.
  std::vector<std::string> left_out = {};
  std::vector<FolderReport> folders = {};

  // Its tests and solutions count among the checks and findings too.
  void add_folder(const FolderReport& report);
  int exit_code() const;
};

// The terminal gets each part as it ends. A folder's errors are not in it, since they go to stderr.
std::string folder_text(const FolderReport& report);
Json report_json(const VerifyReport& all);
std::string junit_text(const VerifyReport& report);
std::string report_page(const VerifyReport& all);

}  // namespace crosscheck
