#include "crosscheck/statement/judging.hpp"

#include "crosscheck/system/json.hpp"
#include "crosscheck/text/pattern.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck::statement {
namespace {

std::optional<double> within(std::optional<long double> number, double low, double high) {
  return number && *number >= low && *number <= high ? std::optional<double>(*number)
                                                     : std::nullopt;
}

std::optional<double> tolerance_in(const std::string& text) {
  const std::string small =
      R"((?:(\d(?:\.\d+)?) \* )?(?:10\^?\{?-\s?(\d{1,2})|(1e-\d{1,2}|0\.0+\d)))";
  const std::string cue = R"((?i:error|toleran|precision|accura|differ|within|absolute|relative))";
  Match match = first_match(text, cue + R"((?:[^.]|\.\d){0,200}?)" + small);
  if (!match) match = first_match(text, small + R"([^.]{0,80}?)" + cue);
  if (match)
    return within(number_in(match[3].empty() ? (match[1].empty() ? "1" : match[1]) + "e-" + match[2]
                                             : match[3]),
                  1e-30, 0.5);
  const Match digits = first_match(
      text,
      R"((?:accurate|correct|precise) (?:up )?to (?:at least )?(\d{1,2}) (?:decimal|digits after))");
  return digits ? within(number_in("1e-" + digits[1]), 1e-30, 0.5) : std::nullopt;
}

}  // namespace

void read_judging(Statement& statement, const std::string& all, const std::string& output) {
  if (const Match time = first_match(
          all, R"((?i)time limit(?: per test)?[\s:]{0,9}(\d+(?:\.\d+)?) ?(ms|milli|s))"))
    statement.seconds =
        within(number_in(time[1] + (in_lower_case(time[2]) == "s" ? "" : "e-3")), 0.001, 3600);
  if (const Match memory =
          first_match(all, R"((?i)memory limit(?: per test)?[\s:]{0,9}(\d+) ?([kmg]))")) {
    const char unit = in_lower_case(memory[2]).front();
    const long double factor = unit == 'k' ? 1.0L / 1024 : unit == 'g' ? 1024 : 1;
    statement.megabytes = within(number_in(memory[1]).value_or(0) * factor, 1, 1 << 20);
  }
  statement.tolerance = tolerance_in(output);
  statement.ignores_case = static_cast<bool>(first_match(
      output, R"((?i)\bin any (?:letter )?case|case[- ]insensitive|in arbitrary case)"));
  statement.has_several_answers = static_cast<bool>(first_match(
      output,
      R"((?i)\b(?:print|output|find|return) any\b(?! of the (?:letters|characters))|\bany (?:one )?(?:of them|of these|such \w+|valid \w+|\w+ answer|solution) (?:will|is|may|can|would)|)"
      R"(\b(?:multiple|several|many|more than one) (?:\w+ ){0,2}(?:solutions?|answers?)(?![^.]*(?:smallest|largest|lexicograph|minim|maxim|first|earliest))|\bin any order\b)"));
  statement.is_interactive = static_cast<bool>(first_match(
      all, R"((?i)\bis an? (?:interactive|reactive) (?:problem|task)|\bproblem is interactive)"));
}

std::optional<Statement> read_companion_file(const std::string& text) try {
  if (!first_match(text.substr(0, 100), R"(\A\s*\{\s*")")) return std::nullopt;
  const Json json = Json::parse(text, [](int depth, Json::parse_event_t, Json&) {
    constexpr int deepest = 20;
    if (depth > deepest) throw UsageError("its JSON is nested more than {} deep", deepest);
    return true;
  });
  const auto clean = [](const Json& sample) {
    return with_line_end(replaced(sample.get<std::string>(), "\r\n", "\n"));
  };
  Statement statement{.seconds = within(json.value("timeLimit", 0.0) / 1000, 0.001, 3600),
                      .megabytes = within(json.value("memoryLimit", 0.0), 1, 1 << 20),
                      .is_interactive = json.value("interactive", false)};
  for (const Json& test : json.at("tests")) {
    Statement::Sample sample{clean(test.at("input"))};
    // A test that the user added in cph may have no answer.
    if (const std::string answer = clean(test.value("output", Json(""))); !answer.empty())
      sample.answer = answer;
    if (!trimmed(sample.input).empty()) statement.samples.push_back(sample);
  }
  return statement;
} catch (const Json::exception& error) {
  throw UsageError("it is JSON, but no problem file of Competitive Companion or cph: {}",
                   on_one_line(error.what()));
}

}  // namespace crosscheck::statement
