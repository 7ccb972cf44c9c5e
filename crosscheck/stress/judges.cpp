#include "crosscheck/stress/judges.hpp"

#include "crosscheck/system/terminal.hpp"

namespace crosscheck {
namespace {

constexpr double most_seconds = 10;

std::string message_of(const Run& run) {
  return excerpt(trimmed(trimmed(run.errors).empty() ? run.output : run.errors), 12, 1500);
}

// Python, Java, JavaScript and C# exit with 1 on an uncaught exception, and Go with 2, which would
// pass for a verdict. A failed assertion is meant as one.
bool has_crashed(const HelperRun& run) {
  return mentions(run.errors, {"Traceback (most recent call last)", "Exception in thread \"",
                               "\nNode.js v", "Unhandled Exception:", "\ngoroutine "}) &&
         !mentions(run.errors, {"AssertionError"});
}

bool is_rejection(const HelperRun& run) {
  // The rest are testlib's codes for extra output, partial points and an early end.
  constexpr std::array codes{1, 2, 4, 7, 8};
  return std::ranges::count(codes, run.exit_code()) > 0 && !has_crashed(run);
}

}  // namespace

Validator::Validator(const std::string& file, const Settings& settings)
    : helper_(file, settings_for(Role::validator, settings, most_seconds)) {}

std::optional<std::string> Validator::objection(const std::string& input, bool must_be_sure) {
  const double seconds = helper_.most_seconds();
  const HelperRun run = must_be_sure ? helper_.run_fairly({input}, seconds)
                                     : helper_.run({input}, helper_.quickest(), seconds);
  if (run.ok()) return std::nullopt;
  // In C and C++, a failed assertion is a signal.
  const bool has_objected =
      (run.exit_code() && !has_crashed(run)) || mentions(run.errors, {"Assertion "});
  if (must_be_sure && !has_objected) helper_.blame(run.trouble(), input, run.errors);
  return message_of(run);
}

Checker outside_checker(const std::string& file, const Settings& settings) {
  const Words files{"input", "output", "answer"};
  const auto helper = std::make_shared<Helper>(
      file, settings_for(Role::checker, settings, most_seconds), files, files);
  return [helper](const std::string& input, const std::string& expected,
                  const std::string& output) -> std::optional<std::string> {
    const HelperRun run =
        helper->run_fairly({.files = {input, output, expected}}, helper->most_seconds());
    if (run.ok()) return std::nullopt;
    if (!is_rejection(run)) {
      helper->blame(
          "fails: it " + run.trouble(), input,
          message_of(run) + "\nthe output that it was given:\n" + excerpt(trimmed(output), 8, 400));
    }
    return message_of(run).empty() ? "" : "The checker says: " + message_of(run);
  };
}

}  // namespace crosscheck
