// All that is known of a problem before anything is built. `stress` makes one of its arguments, and
// each format makes one of a folder.
#pragma once

#include <cmath>
#include <set>

#include "crosscheck/engine/checkers.hpp"
#include "crosscheck/engine/notes.hpp"
#include "crosscheck/engine/verdict.hpp"
#include "crosscheck/run/code.hpp"
#include "crosscheck/spec/scoring.hpp"
#include "crosscheck/statement/statement.hpp"

namespace crosscheck {

// How a validator, a checker or an interactor is called, and what its exit code means.
enum class Convention : std::uint8_t {
  testlib,
  // The same, but however a checker fails, the output is wrong.
  testlib_any_failure,
  // The same as testlib, but a checker sees no blanks at the end of a line or of a text.
  testlib_trimmed,
  kattis
};

struct HelperSpec {
  Code code;
  Convention convention = Convention::testlib;
  // For testlib: to give points is no rejection, and they may be a percentage of the test's.
  enum class Points : std::uint8_t { none, plain, percent } points = Points::none;
};

// In the language Checktestdata.
inline bool is_script(const Code& code) { return code.file.extension() == ".ctd"; }

// What a solution is said to do on some of the stored tests.
struct GroupLabel {
  std::string name;
  std::vector<std::size_t> tests;
  // As a label's.
  std::set<Verdict> required = {};
  std::set<Verdict> permitted = {};
  // The least and the most, for the subtask of that name.
  std::optional<std::pair<double, double>> points = {};
};

// What a solution is said to do on the stored tests.
struct Label {
  std::string name;
  // One of these must occur, unless there are none.
  std::set<Verdict> required = {};
  // These may occur too, and so may AC.
  std::set<Verdict> permitted = {};
  // From further rules: one of each of these sets must occur too.
  std::vector<std::set<Verdict>> also_required = {};
  std::vector<GroupLabel> groups = {};
  // It gets some points, but not all.
  bool is_partial = false;

  bool allows(Verdict verdict) const {
    return verdict == Verdict::AC || required.contains(verdict) || permitted.contains(verdict);
  }
  bool is_right() const { return required.empty() && permitted.empty(); }
};

struct Solution {
  Code code;
  Label label;
  // Where the limit on time follows from the solutions.
  bool sets_time_limit = false;
};

// The settings that some tests share.
struct Group {
  Words validator_arguments = {};
  // More of them, by the name of a validator's file or folder, without an extension.
  std::map<std::string, Words> named_arguments = {};
  Words checker_arguments = {};
  Leniency leniency = {};

  bool operator==(const Group&) const = default;

  Words arguments_for(const Path& validator) const {
    const auto named = named_arguments.find(validator.stem());
    return joined(named == named_arguments.end() ? Words{} : named->second, validator_arguments);
  }
};

inline constexpr const char* seed_mark = "{seed}";

struct GeneratorPlan {
  Code code;
  // Lists of arguments, which may hold the seed's mark. With none, it only makes stored tests.
  std::vector<Words> commands = {{seed_mark}};
  // The numbers in those are sizes, so smaller ones may give smaller inputs.
  bool has_sizes = false;
  std::size_t group = 0;
  // It may write the input to this file instead of stdout.
  std::string input_file = {};
  // It is meant to fail on some seeds, and so gets this many.
  int tries = 1;
};

// How a test is made that is not kept as a file.
struct GeneratorCall {
  std::size_t generator;
  Words arguments = {};
  std::string input_file = {};
  // What stands for the seed's mark.
  std::function<std::string()> seed = {};
  // If it fails, it gets the next seed, up to so many in all.
  int tries = 1;
  // It may write the answer to this file.
  std::string answer_file = {};
};

struct StoredTest {
  std::string name;
  // The input is in the file, or else is made, or else is the text.
  Path input = {};
  Path answer = {};
  std::size_t group = 0;
  std::optional<GeneratorCall> call = {};
  std::string input_text = {};
  std::optional<std::string> answer_text = {};
  // If they are not its subtask's.
  std::optional<double> points = {};
  bool is_sample = false;

  bool has_answer() const { return answer_text || !answer.empty(); }
};

// A test of the validators or, if it has an output, of the checkers.
struct HelperTest {
  std::string name;
  bool must_pass;
  Group group;
  Path input;
  Path output = {};
  Path answer = {};
  // The checker is meant to blame the jury.
  bool may_crash = false;
};

// A limit on time that follows from the slowest of the solutions that set it.
struct TimeRule {
  double factor;
  // The limit is a multiple of this.
  double step;

  double limit_for(double slowest_seconds) const {
    return step * std::max(1.0, std::ceil(factor * slowest_seconds / step));
  }
};

// With no problem to say otherwise, these are generous for a judge.
inline constexpr Limits usual_limits{2, 512};

// What differs between a user's own files and a problem folder.
struct Policy {
  // It is a stranger's work. A helper that cannot run is left out, where a user would mend theirs.
  bool leaves_out_broken_helpers = false;
  // It is no brute force. It gets time for every input, and shows what the limits mean here.
  bool has_fast_reference = false;
  // Stored tests come first, and prove the helpers. Other builds wait until they are needed.
  bool begins_with_stored_tests = false;
  // Some may print only huge inputs, and each gets a short study.
  bool has_many_generators = false;
  bool allows_empty_input = false;
};

struct ProblemSpec {
  Policy policy = {};
  // These three are a folder's.
  Path folder = {};
  std::string name = {};
  std::string format = {};

  Limits limits = usual_limits;
  bool has_one_limit = false;
  std::optional<TimeRule> time_rule = {};

  // The first right one is the reference.
  std::vector<Solution> solutions = {};
  std::vector<HelperSpec> validators = {};
  // All must accept. With none, the group's leniency holds.
  std::vector<HelperSpec> checkers = {};
  std::optional<HelperSpec> interactor = {};
  std::vector<GeneratorPlan> generators = {};
  std::vector<StoredTest> tests = {};
  std::vector<HelperTest> helper_tests = {};
  std::optional<Scoring> scoring = {};
  // The names of tests whose answer file is missing, though the format demands one.
  Words unanswered_tests = {};
  // Its judge gives a program a test's bytes just as they are stored.
  bool has_exact_tests = false;
  // Never empty by the time it is used.
  std::vector<Group> groups = {};
  // Inputs that the user has named.
  Words inputs = {};
  // The one that the user has named. With no validator, it may take that part.
  std::optional<Statement> statement = {};
  std::string statement_name = {};
  // A folder's. It is read only if its format is needed.
  Path own_statement = {};

  // The user has said that there is none.
  bool does_without_reference = false;
  // Several outputs are right, and nothing here can tell which.
  bool lacks_checker = false;
  // A stored answer need not be an output, so the reference's output may not do in its place.
  bool answers_may_be_hints = false;
  // A label also counts what happens on generated inputs.
  bool generators_are_tests = false;
  // Programs read and write files, not stdin and stdout.
  bool uses_files = false;
  // What of the folder cannot be run.
  Notes left_out = {};
  // A user's source, with what this problem adds to a solution.
  std::function<Code(const Path& file)> submission = [](const Path& file) { return Code{file}; };
  NewTestNames new_tests = {};

  bool has_only_a_validator() const {
    return tests.empty() && generators.empty() && inputs.empty() && !statement;
  }
  // One that makes more than the stored tests.
  bool has_generator() const {
    return std::ranges::any_of(generators,
                               [](const GeneratorPlan& plan) { return !plan.commands.empty(); });
  }
  bool is_validated_by_statement() const {
    return validators.empty() && statement && statement->form.vouches();
  }
  const char* validator_title() const {
    return is_validated_by_statement() ? "the statement" : "the validator";
  }
  void leave_out(const std::string& what, const Path& file = {}) {
    left_out.push_back({note::part_not_run, {what, file}});
  }
  void leave_out_tests(const std::string& what, const Path& file = {}) {
    left_out.push_back({note::tests_not_run, {what, file}});
  }
  // The last group is usually the one with the loosest bounds.
  std::size_t loosest_group() const { return groups.size() - 1; }
  bool lacks(const NoteKind& kind) const { return contains(left_out, &kind, &Note::kind); }
  // The index of this group, which is added if it is new.
  std::size_t group_of(const Group& group) {
    const std::size_t index = std::ranges::find(groups, group) - groups.begin();
    if (index == groups.size()) groups.push_back(group);
    return index;
  }
};

// A program's name, without the folder's if it is in there.
inline std::string name_within(const ProblemSpec& spec, const std::string& program) {
  std::error_code missing;
  const Path path =
      fs::canonical(fs::absolute(program).parent_path(), missing) / Path(program).filename();
  return is_within(path, spec.folder) ? path.lexically_relative(spec.folder)
                                      : Path(program).filename();
}

}  // namespace crosscheck
