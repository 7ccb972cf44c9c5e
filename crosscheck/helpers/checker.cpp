#include "crosscheck/helpers/conventions.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

std::string without_trailing_blanks(const std::string& text) {
  std::string kept;
  for (const char letter : text) {
    if (letter == '\n') kept.resize(kept.find_last_not_of(" \t\r") + 1);
    kept += letter;
  }
  kept.resize(kept.find_last_not_of(" \t\r\n") + 1);
  return kept;
}

struct OutsideChecker {
  Helper helper;
  Convention convention;

  Complaint operator()(const std::string& input, const std::string& expected,
                       const std::string& output) const {
    if (convention != Convention::testlib_trimmed) return ask(input, expected, output);
    return ask(input, without_trailing_blanks(expected), without_trailing_blanks(output));
  }

  Complaint ask(const std::string& input, const std::string& expected,
                const std::string& output) const {
    Request request = convention == Convention::kattis
                          ? Request{.input = output, .files = {input, expected}}
                          : Request{.files = {input, expected, output}};
    request.is_decisive = trimmed(output) != trimmed(expected);
    const HelperRun run = helper.run_fairly(request, helper.most_seconds());
    if (run.ok() && !says_wrong(run, convention)) return std::nullopt;
    if (!run.ok() && !is_rejection(run, convention, Role::checker)) {
      helper.blame("fails: it " + run.trouble(), input,
                   message_of(run) + "\nthe output that it was given:\n" + gist(output, 8, 400));
    }
    return message_of(run).empty() ? "" : "The checker says: " + message_of(run);
  }
};

Checker all_of(std::vector<OutsideChecker> checkers) {
  return [checkers = std::move(checkers)](const std::string& input, const std::string& expected,
                                          const std::string& output) -> Complaint {
    for (const OutsideChecker& checker : checkers) {
      if (auto complaint = checker(input, expected, output)) return complaint;
    }
    return std::nullopt;
  };
}

}  // namespace

std::vector<Checker> outside_checkers(const std::vector<HelperSpec>& programs,
                                      const std::vector<Group>& groups, const Settings& settings) {
  auto built = mapped(programs, [&](const HelperSpec& judge) {
    return OutsideChecker{build_judge(judge, Role::checker, settings), judge.convention};
  });
  std::vector<Checker> checkers;
  for (const Group& group : groups) {
    for (auto& [helper, convention] : built)
      helper = helper.called(setup_of(convention, Role::checker, group.checker_arguments));
    checkers.push_back(all_of(built));
  }
  return checkers;
}

}  // namespace crosscheck
