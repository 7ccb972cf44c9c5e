#include "crosscheck/stress/conventions.hpp"

#include "crosscheck/system/terminal.hpp"

namespace crosscheck {
namespace {

constexpr int kattis_yes = 42;
constexpr int kattis_no = 43;

// Python, Java, JavaScript and C# exit with 1 on an uncaught exception, and Go with 2, which would
// pass for a verdict. A failed assertion is meant as one.
bool has_crashed(const HelperRun& run) {
  return mentions(run.errors, {"Traceback (most recent call last)", "Exception in thread \"",
                               "\nNode.js v", "Unhandled Exception:", "\ngoroutine "}) &&
         !mentions(run.errors, {"AssertionError"});
}

}  // namespace

Helper build_judge(const Judge& judge, Role role, const Settings& settings) {
  // A folder's tests may be huge.
  const double most_seconds = judge.code.boundary.empty() ? 10 : 30;
  return {judge.code, settings_for(role, settings, most_seconds)};
}

Calling calling_of(Convention convention, Role role, const Words& arguments) {
  const bool is_kattis = convention == Convention::kattis;
  const bool talks = role == Role::interactor;
  if (role == Role::validator) return {arguments, {}, {}, is_kattis ? kattis_yes : 0};
  if (is_kattis) {
    return {joined({"input", "answer", "feedback/"}, arguments),
            {"input", "answer"},
            {"tout", "feedback/judgemessage.txt", "feedback/teammessage.txt"},
            kattis_yes,
            talks};
  }
  if (talks) return {{"input", "tout", "answer"}, {"input", "answer"}, {"tout"}, 0, true};
  return {{"input", "output", "answer"}, {"input", "answer", "output"}};
}

std::string message_of(const HelperRun& run) {
  Words places(run.written.begin() + (run.written.empty() ? 0 : 1), run.written.end());
  for (const std::string& text : joined(places, {run.errors, run.output})) {
    if (!trimmed(text).empty()) return excerpt(trimmed(text), 12, 1500);
  }
  return "";
}

bool is_rejection(const HelperRun& run, Convention convention, Role role) {
  if (run.ending != Ending::exited) return false;
  if (convention == Convention::testlib_any_failure) return true;
  if (convention == Convention::kattis)
    return role == Role::validator || run.exit_code() == kattis_no;
  // In C and C++, a failed assertion is a signal.
  if (role == Role::validator)
    return (run.exit_code() && !has_crashed(run)) || mentions(run.errors, {"Assertion "});
  // The rest are testlib's codes for extra output, partial points and an early end.
  constexpr std::array codes{1, 2, 4, 7, 8};
  return std::ranges::count(codes, run.exit_code()) > 0 && !has_crashed(run);
}

}  // namespace crosscheck
