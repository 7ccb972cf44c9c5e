// A problem as the engine sees it. Each part takes or gives an input's text, so a part can be code
// that is compiled in, a file, or another program.
#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "crosscheck/format/compiled.hpp"
#include "crosscheck/format/hint.hpp"
#include "crosscheck/problem/parts.hpp"
#include "crosscheck/shrink/smallest.hpp"
#include "crosscheck/system/budget.hpp"
#include "crosscheck/system/watch.hpp"

namespace crosscheck {

// Factors on the limits, for an input on which a problem's own solution comes close to them on this
// machine.
struct LimitFactors {
  double time = 1;
  double memory = 1;

  bool operator==(const LimitFactors&) const = default;
};

struct Answer {
  // Nothing if the reference gave up.
  std::optional<std::string> text;
  // From a stored file, a fast solver or a warm host. The reference is asked in earnest before
  // anyone is blamed.
  bool is_guess = false;
  LimitFactors factors = {};
  // There is no reference. The task's sole checker judges, if it has one.
  bool is_needless = false;

  bool will_do() const { return text || is_needless; }
};

struct Case {
  std::string input;
  // "the worst case convoy", for a message.
  std::string origin = {};
  // Filled in when the case is first tried.
  std::optional<Answer> answer = {};
  // A warm host would not do, as where time and memory are the point.
  bool needs_fresh_process = false;
  // A validator, a reader or the user's own generator vouches for the input.
  bool is_validated = true;
  // How its source would make it again. Only the task's reducer reads this.
  std::string recipe = {};
  // A problem may judge some groups of tests in ways of their own.
  std::size_t group = 0;
  // The user asked for it, or it broke a program before. The reference gets long, and without its
  // answer there is no pass.
  bool must_be_answered = false;
  bool is_edit = false;
  // A pattern made it, so a time-out on it is not shrunk, and the reference may be slow on it too.
  bool is_made_to_be_slow = false;
};

struct Source {
  enum class Kind : bool {
    // It has an end, and a pass needs every one of its cases.
    listed,
    // It goes on for as long as there is time.
    generated
  };

  std::string name;
  Kind kind;
  // Cases are asked for in order, though from several threads. Gives nothing after the last.
  std::function<std::optional<Case>(std::size_t index)> at;
  // Its weight when the sources take turns.
  double share;
  // The part of a generated source's time that goes to the sanitized build.
  double sanitized_share = 0;
  // It starts as if it had done this much work, so that slow cases do not hold up the quick ones.
  double handicap_seconds = 0;
  // For a generated source: a pass does not need a case of it.
  bool is_optional = false;
  // For a source that needs a build of its own. It joins the others after their first turns.
  std::function<bool(bool waits)> is_ready = {};
  // For a source that may find nothing in one turn, and something in the next. Only this ends it.
  std::function<bool()> is_spent = {};
  // What making its cases has taken so far, as a Budget counts it. Only costly making needs this.
  std::function<double()> work_so_far = {};
  // Its cases are the problem's own tests.
  bool is_stored = false;
  // A result does not list it if it gave no case.
  bool is_extra = false;
  // What a case counts for before its length does.
  double least_work = Budget::usual_start;
};

// A shorter hunt does without those, unless it has no other.
inline constexpr double least_seconds_for_late_sources = 1;

inline Source listed_source(std::string name, std::vector<Case> cases, double share) {
  const auto at = [cases = std::move(cases)](std::size_t index) {
    return index < cases.size() ? std::optional(cases[index]) : std::nullopt;
  };
  return {std::move(name), Source::Kind::listed, at, share};
}

// What gives or judges the answers is at fault, so nothing can be said of a subject.
struct OracleError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

using Oracle = std::function<Answer(const Case& test, bool may_guess)>;
// Nothing if the output is right. Otherwise what is wrong with it, which may be left empty.
using Complaint = std::optional<std::string>;
using Checker = std::function<Complaint(const std::string& input, const std::string& expected,
                                        const std::string& output)>;

// Whether a case has the fault. If so, and `is_valid` is given, that has the last word.
using Fails = std::function<bool(Case test, const std::function<bool()>& is_valid)>;

// Offers ever simpler cases, until it has none or time is over. Says why it could not shrink this
// case, or else nothing.
using Reducer =
    std::function<std::string(const Case& start, const Fails& fails, const IsOver& is_over)>;

// A valid input that is much like a case, or nothing.
using EditCase =
    std::function<std::optional<Case>(const Case&, const std::optional<Hint>&, Choices&)>;

struct Task {
  std::string name;
  // The judge's, for C and C++.
  Limits limits;
  Oracle oracle;
  // One for each group of tests.
  std::vector<Checker> checkers;
  // For a compiled problem.
  std::optional<CompiledParser> parser = {};
  std::function<std::vector<Source>(std::uint64_t seed)> sources = {};
  // Optional: what happens on a valid input.
  std::function<Story(const std::string& input)> explain = {};
  Reducer reducer = {};
  // Listed sources. All their cases pass, one at a time, before `sources` is asked for.
  std::function<std::vector<Source>()> opening = {};
  // Optional. It is called once a failure is seen, before any clock for shrinking starts.
  std::function<void()> before_triage = {};
  // The rest are optional too.
  EditCase edit = {};
  std::function<void(const Case&, const std::string& source)> on_pass = {};
  // Whether the hunt goes on, though the helpers failed on this case.
  std::function<bool(const Case&, const OracleError&)> sets_aside = {};
  // Why a case that fails may be illegal, or nothing. It may do `seconds` of work to find out.
  std::function<std::string(const Case&, double seconds)> doubt = {};
  // Among failures that are in doubt, one with less of this is shown first. At 0, no generated
  // case could do better.
  std::function<int(const Case&)> degree_of_doubt = {};
  // For a case that needs no answer. It is given an empty one.
  Checker sole_checker = {};
  // What the user has told it to allow, so that they are not advised to.
  bool allows_error = false;
  bool allows_any_case = false;
};

}  // namespace crosscheck
