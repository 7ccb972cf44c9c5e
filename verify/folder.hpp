// `verify` for a problem folder: its tests are valid, its solutions behave as labelled, and no
// generated input breaks one that passes the tests.
#pragma once

#include "crosscheck/stress/grading.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/json.hpp"
#include "verify/verify.hpp"

namespace crosscheck {

struct SolutionResult {
  std::string program;
  std::string label;
  Verdict verdict;
  bool is_as_labelled;
  std::uint64_t tests;
  Peak peak;
  double seconds;
  // On a stored test, or else from the hunt.
  std::optional<Finding> failure;
  // It passes every stored test, and `failure` is an input that breaks it.
  bool shows_weak_tests = false;
  std::uint64_t generated = 0;
  std::string note = {};
  // A failure on an input that may be illegal, which is no fault.
  std::optional<Finding> doubted = {};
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
  Words remarks = {};
  // What kept it from being checked to the end, and the exit code for that.
  Words errors = {};
  int error_code = 0;

  std::size_t faults() const;
  std::size_t doubts() const;
  int exit_code() const;
  // Each is kept once.
  void add_remarks(const Words& sentences);
  void add_error(const std::string& text, int code = exit_harness);
};

struct FolderOptions {
  Settings settings;
  // Its time is for all of one folder's hunts.
  HuntOptions hunting;
  Path dir;
};

// Fills the report as it goes, so that an exception leaves what was found until then.
void verify_folder(ProblemSpec spec, FolderOptions options, FolderReport& report);

std::string folder_text(const FolderReport& report);
// Adds `solutions` and `folders`.
void add_folders(Json& json, const std::vector<FolderReport>& reports);
std::string folders_page(const std::vector<FolderReport>& reports, const VerifyReport& built_in);
// As checks and findings, which is how JUnit gets them.
void add_folder(VerifyReport& all, const FolderReport& report);

}  // namespace crosscheck
