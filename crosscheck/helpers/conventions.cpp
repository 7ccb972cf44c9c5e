#include "crosscheck/helpers/conventions.hpp"

#include <fmt/format.h>

#include <regex>

#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck {
namespace {

constexpr int kattis_yes = 42;
constexpr int kattis_no = 43;
constexpr int testlib_broken = 3;
// That a checker may write.
constexpr std::size_t kattis_files = 5;

// Python, Java, JavaScript and C# exit with 1 on an uncaught exception, and Go with 2, which would
// pass for a verdict. A failed assertion is meant as one.
bool has_crashed(const HelperRun& run) {
  return mentions(run.errors,
                  {"Traceback (most recent call last)", "Exception in thread \"", "\nNode.js v",
                   "Unhandled Exception:", "\ngoroutine ", "' panicked at "}) &&
         !mentions(run.errors, {"AssertionError", "assertion "});
}

}  // namespace

Helper build_judge(const HelperSpec& judge, Role role, const Settings& settings) {
  // A folder's tests may be huge.
  const double most_seconds = judge.code.boundary.empty() ? 10 : 60;
  return {judge.code, settings_for(role, settings, most_seconds)};
}

CallSetup setup_of(Convention convention, Role role, const Words& arguments) {
  const bool is_kattis = convention == Convention::kattis;
  const bool talks = role == Role::interactor;
  if (role == Role::validator) return {arguments, {}, {}, is_kattis ? kattis_yes : 0};
  if (is_kattis) {
    return {joined({"input", "answer", "feedback/"}, arguments),
            {"input", "answer"},
            {"tout", "feedback/judgemessage.txt", "feedback/teammessage.txt", "feedback/score.txt",
             "feedback/score_multiplier.txt"},
            kattis_yes,
            talks};
  }
  if (talks) return {{"input", "tout", "answer"}, {"input", "answer"}, {"tout"}, 0, true};
  return {{"input", "output", "answer"}, {"input", "answer", "output"}};
}

std::string message_of(const HelperRun& run) {
  const bool has_feedback = run.written.size() == kattis_files;
  const Words places = has_feedback ? Words{run.written[1], run.written[2]} : Words{};
  for (const std::string& text : joined(places, {run.errors, run.output})) {
    if (!trimmed(text).empty()) return gist(text, 12, 1500);
  }
  return "";
}

std::optional<Points> points_of(const HelperRun& run) {
  if (run.written.size() != kattis_files) return std::nullopt;
  for (const std::size_t file : {3, 4}) {
    if (const std::optional<long double> amount = number_in(trimmed(run.written[file])))
      return Points{static_cast<double>(*amount), file == 4};
  }
  return std::nullopt;
}

bool is_rejection(const HelperRun& run, Convention convention, Role role) {
  if (run.ending != Ending::exited) return false;
  if (convention == Convention::testlib_any_failure) return true;
  if (convention == Convention::kattis)
    return role == Role::validator || run.exit_code() == kattis_no;
  // In C and C++, a failed assertion is a signal.
  if (!run.exit_code()) return mentions(run.errors, {"Assertion "});
  return !has_crashed(run) && (role == Role::validator || run.exit_code() != testlib_broken ||
                               message_of(run).starts_with("partially correct"));
}

bool says_wrong(const HelperRun& run, Convention convention) {
  static const std::regex verdict(
      R"(^\W*(WA|wrong|incorrect|fail(ed)?|not (ok|correct)|partially correct)\b)",
      std::regex::icase);
  return convention != Convention::kattis &&
         std::regex_search(message_of(run).substr(0, 40), verdict);
}

HelperError lax_judge_error(const HelperSpec& judge, Role role) {
  return {role, judge.code.name(),
          fmt::format("accepts every wrong output that it was tried on, so nothing can fail. To "
                      "reject one, it must exit with {}",
                      judge.convention == Convention::kattis ? kattis_no : 1),
          std::nullopt, ""};
}

}  // namespace crosscheck
