// What `suite` finds in one folder. It is stored as JSON, and every report is made from it.
#pragma once

#include "crosscheck/stress/grading.hpp"
#include "crosscheck/system/json.hpp"

namespace crosscheck::suite {

// Here and below, `group` is empty in a problem without points, and `file` is a valid input that
// shows the hole. A hole is filled if a built test closes it.
struct Survivor {
  std::string program;
  int line = 0;
  std::string change;
  std::string file;
  std::string group;
  // The mutant's own. A filled one has none.
  std::string source;
  bool filled = false;
};

struct MutantScore {
  std::size_t total = 0;
  std::size_t killed = 0;
  std::vector<Survivor> survivors;
  // No test is known to kill them, and no input was found that does.
  std::size_t unproven = 0;
};

// An end and its flag are null if the format has no such limit.
struct BoundResult {
  std::string name;
  Json low, high, low_reached, high_reached;
  std::string group;
  std::string low_file, high_file;
  bool filled = false;
};

// A solution that is labelled wrong, and passes.
struct PassingSolution {
  std::string program, group, file;
  bool filled = false;
};

struct CheckerFault {
  std::string output, message, input;
};

struct ValidatorFault {
  std::string input, message;
  // Otherwise it only lets an untidy layout through.
  bool is_hole = false;
};

// A valid input on which the right solutions do not all give a right answer in time.
struct Dispute {
  std::string message, file;
};

struct BuiltTest {
  std::string file, reason, answer, group;
};

struct SourceFile {
  std::string program, text;
  std::vector<int> lines_not_run;
};

struct SolutionRow {
  std::string program, label, verdict;
  Json score;
  std::vector<GroupResult> groups;
  // For each stored test. It is empty for one that was not run.
  Words verdicts;
};

struct TestRow {
  std::string name, group;
  // Without all the tests that are marked so, the rest would still find all that is found.
  bool adds_nothing = false;
};

struct GroupScore {
  std::string name;
  std::size_t tests = 0;
  std::size_t killed = 0;
  // That were tried in the hunt.
  std::size_t inputs = 0;
};

struct FolderResult {
  // As the user named it.
  std::string folder;
  std::string problem, kind;
  std::uint64_t seed = 0;
  bool is_build = false;
  // Of the folder and the options. A later run with the same one may skip the folder.
  std::string fingerprint;
  MutantScore mutants;
  std::vector<GroupScore> groups;
  std::vector<BoundResult> bounds;
  std::vector<PassingSolution> passing;
  std::vector<CheckerFault> checker;
  std::vector<ValidatorFault> validator;
  std::vector<Dispute> disputes;
  std::vector<BuiltTest> built;
  // For stored tests that had none.
  Words answers;
  std::string manifest, manifest_lines;
  std::vector<TestRow> tests;
  std::vector<SolutionRow> solutions;
  std::vector<SourceFile> sources;
  // Stored tests and right solutions that are at fault.
  Words faults;
  Words notes;
  // What kept it from being checked to the end, and the exit code for that.
  Words errors;
  int error_code = 0;
  double seconds = 0;

  // Those that are not filled.
  std::size_t holes() const;
  int exit_code() const { return graver(error_code, holes() > 0 ? exit_finding : exit_clean); }
  void add_error(const std::string& text, int code = exit_harness) {
    add_once(errors, text);
    error_code = std::max(error_code, code);
  }
};

Json json_of(const FolderResult& result);
FolderResult result_in(const Json& json);

}  // namespace crosscheck::suite
