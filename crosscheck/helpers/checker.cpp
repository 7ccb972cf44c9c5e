#include <regex>

#include "crosscheck/helpers/conventions.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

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

// testlib says "points 12.5", or "partially correct (40)" for a percentage.
std::optional<Points> testlib_points(const HelperRun& run, HelperSpec::Points kind) {
  static const std::regex said(R"(^(points |partially correct \()(-?[\d.]+(e[-+]?\d+)?))");
  const std::string start = message_of(run).substr(0, 60);
  std::smatch match;
  if (kind == HelperSpec::Points::none || !std::regex_search(start, match, said))
    return std::nullopt;
  const auto amount = static_cast<double>(number_in(match.str(2)).value_or(0));
  const bool is_percent = kind == HelperSpec::Points::percent || match.length(1) > 7;
  return amount > 0 ? std::optional(Points{is_percent ? amount / 100 : amount, is_percent})
                    : std::nullopt;
}

struct OutsideChecker {
  Helper helper;
  HelperSpec spec;

  CheckerReply operator()(const std::string& input, const std::string& expected,
                          const std::string& output, bool must_be_sure) const {
    if (spec.convention != Convention::testlib_trimmed)
      return ask(input, expected, output, must_be_sure);
    return ask(input, without_trailing_blanks(expected), without_trailing_blanks(output),
               must_be_sure);
  }

  CheckerReply ask(const std::string& input, const std::string& expected, const std::string& output,
                   bool must_be_sure) const {
    const Convention convention = spec.convention;
    Request request = convention == Convention::kattis
                          ? Request{.input = output, .files = {input, expected}}
                          : Request{.files = {input, expected, output}};
    request.is_decisive = trimmed(output) != trimmed(expected);
    const HelperRun run = must_be_sure
                              ? helper.run_fairly(request, helper.most_seconds())
                              : helper.run(request, helper.quickest(), quick_seconds(input));
    if (const auto points = testlib_points(run, spec.points)) return {std::nullopt, points};
    if (run.ok() && !says_wrong(run, convention)) return {std::nullopt, points_of(run)};
    if (!run.ok() && !is_rejection(run, convention, Role::checker)) {
      helper.blame("fails: it " + run.trouble(), input,
                   message_of(run) + "\nthe output that it was given:\n" + gist(output, 8, 400));
    }
    return {message_of(run).empty() ? "" : "The checker says: " + message_of(run)};
  }

  static double quick_seconds(const std::string& input) {
    return 3 + 2e-6 * static_cast<double>(input.size());
  }
};

OutputJudge all_of(std::vector<OutsideChecker> checkers) {
  return [checkers = std::move(checkers)](const auto&... given) {
    CheckerReply all;
    for (const OutsideChecker& checker : checkers) {
      CheckerReply one = checker(given...);
      if (one.complaint) return one;
      if (one.points) all = one;
    }
    return all;
  };
}

}  // namespace

std::vector<OutputJudge> outside_judges(const std::vector<HelperSpec>& programs,
                                        const std::vector<Group>& groups,
                                        const Settings& settings) {
  auto built = mapped(programs, [&](const HelperSpec& judge) {
    return OutsideChecker{build_judge(judge, Role::checker, settings), judge};
  });
  std::vector<OutputJudge> judges;
  for (const Group& group : groups) {
    for (auto& [helper, spec] : built)
      helper = helper.called(setup_of(spec.convention, Role::checker, group.checker_arguments));
    judges.push_back(all_of(built));
  }
  return judges;
}

Checker checker_of(OutputJudge judge, bool wants_all_points) {
  return [judge = std::move(judge), wants_all_points](const std::string& input,
                                                      const std::string& expected,
                                                      const std::string& output) -> Complaint {
    const auto [complaint, points] = judge(input, expected, output, true);
    if (!wants_all_points || !points) return complaint;
    const std::optional<Points> best = judge(input, expected, expected, true).points;
    if (best ? points->amount >= best->amount : points->is_share && points->amount >= 1)
      return std::nullopt;
    return "The checker gives it only some of the points.";
  };
}

}  // namespace crosscheck
