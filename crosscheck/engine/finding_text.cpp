#include "crosscheck/engine/finding_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t most_lines_shown = 120;

bool is_long(const std::string& input) {
  return std::ranges::count(input, '\n') > std::int64_t{most_lines_shown};
}

std::string labelled(std::string_view label, const std::string& value) {
  const std::string text = printable(gist(value, 12, 600));
  if (text.find('\n') != std::string::npos) return fmt::format("{}\n{}\n", label, indented(text));
  return fmt::format("{:<10}{}\n", label, text.empty() ? "(nothing)" : text);
}

}  // namespace

std::string counterexample_text(const Finding& finding) {
  const std::string& input = finding.input;
  std::string shown =
      finding.file.empty() ? input : excerpt(input, is_long(input) ? 8 : most_lines_shown);
  if (trimmed(input).empty()) shown = input.empty() ? "(nothing)" : "(an empty line)";
  if (finding.dialogue) {
    return fmt::format(
        "input:\n{}\ndialogue, with > for the program and < for the interactor:\n{}\n",
        trimmed(printable(shown)),
        finding.dialogue->empty() ? "(nothing)" : indented(printable(trimmed(*finding.dialogue))));
  }
  const bool is_known = finding.expected_is_answer || !finding.expected.empty();
  return fmt::format("input:\n{}\n{}{}", trimmed(printable(shown)),
                     labelled("expected:", is_known ? finding.expected : "(not known)"),
                     labelled("got:", finding.got));
}

Note how_often(const Finding& finding) {
  return {note::unsteady, {with_commas(finding.failures), counted(finding.runs, "run")}};
}

std::string how_shrunk(const Finding& finding, const Finding& first_seen) {
  const std::size_t before = first_seen.input.size();
  const std::size_t after = finding.input.size();
  const std::string sizes =
      after < before ? fmt::format("from {} bytes to {}", with_commas(before), with_commas(after))
                     : "at " + counted(after, "byte");
  if (finding.shrinking == Shrinking::finished) return "finished, " + sizes;
  if (finding.shrinking == Shrinking::out_of_time)
    return "ran out of time, " + sizes + "; a longer --time may give a smaller input";
  if (finding.shrinking == Shrinking::ended_early) return "ran out of time, " + sizes;
  if (finding.why_not_shrunk.empty()) return "stopped early, " + sizes;
  return "not shrunk, since " + finding.why_not_shrunk;
}

std::optional<Story> story_of(const Task& task, const Finding& finding) {
  // To explain is to run the reference, which may be what crashes.
  const bool is_safe = finding.blame != Blame::reference && finding.blame != Blame::reader;
  if (!task.explain || !is_safe || is_long(finding.input)) return std::nullopt;
  if (task.parser && !task.parser->complaint(finding.input).empty()) return std::nullopt;
  Story story = task.explain(finding.input);
  return story.text.empty() ? std::nullopt : std::optional(std::move(story));
}

}  // namespace crosscheck
