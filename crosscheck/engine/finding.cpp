#include "crosscheck/engine/finding.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "crosscheck/engine/selection.hpp"
#include "crosscheck/system/json.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/process.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t most_lines_shown = 120;

const Problem* problem_of(const Finding& finding) {
  for (const Problem* problem : problems_named("")) {
    if (problem->name == finding.problem) return problem;
  }
  return nullptr;
}

std::string labelled(std::string_view label, const std::string& value) {
  const std::string text = printable(excerpt(trimmed(value), 12, 600));
  if (text.find('\n') != std::string::npos) return fmt::format("{}\n{}\n", label, indented(text));
  return fmt::format("{:<10}{}\n", label, text.empty() ? "(nothing)" : text);
}

}  // namespace

void to_json(Json& json, const Finding& finding) {
  json = {{"problem", finding.problem},   {"solver", finding.solver},
          {"verdict", finding.verdict},   {"input", finding.input},
          {"expected", finding.expected}, {"got", finding.got},
          {"file", finding.file},         {"detail", finding.detail}};
}

void from_json(const Json& json, Finding& finding) {
  finding = {json.at("problem"),  json.at("solver"), json.at("verdict"), json.at("input"),
             json.at("expected"), json.at("got"),    json.at("detail"),  json.at("file")};
}

Path findings_folder(const Path& dir, const std::string& problem) {
  return dir / "findings" / problem;
}

void save(Finding& finding, const Path& dir) {
  Path file = findings_folder(dir, finding.problem) / content_name(finding.input);
  // Where the reference is in doubt, `expected` is not an answer to keep.
  const bool has_answer = finding.solver != reader_name && finding.solver != reference_name &&
                          (finding.verdict != "WA" || finding.answer_differs);
  if (has_answer && !finding.expected.empty()) {
    write_file(file.replace_extension(".out"), std::string(trimmed(finding.expected)) + "\n");
  }
  file.replace_extension(finding.solver == reader_name ? ".raw" : ".in");
  write_file(file, finding.input, Durability::synced);
  finding.file = std::filesystem::absolute(file).lexically_normal();
}

std::string how_to_replay(const Finding& finding) {
  Words words{own_program_name(), "replay", finding.problem, short_path(finding.file)};
  const Problem* problem = problem_of(finding);
  if (problem != nullptr && !subjects_of(*problem, {finding.solver}).empty()) {
    words.insert(words.end(), {"--mutant", finding.solver});
  }
  return shell_words(words);
}

std::string counterexample_text(const std::string& input, const std::string& expected,
                                const std::string& got) {
  const bool is_long = std::ranges::count(input, '\n') > std::int64_t{most_lines_shown};
  const std::string shown = printable(excerpt(input, is_long ? 8 : most_lines_shown));
  return fmt::format("input:\n{}\n{}{}", trimmed(shown), labelled("expected:", expected),
                     labelled("got:", got));
}

std::optional<Story> story_if_small(const Problem& problem, const std::string& input) {
  if (std::ranges::count(input, '\n') > std::int64_t{most_lines_shown}) return std::nullopt;
  Story story = problem.explain(problem.parse(input));
  return story.text.empty() ? std::nullopt : std::optional(std::move(story));
}

std::optional<Story> story_of(const Finding& finding) {
  const Problem* problem = problem_of(finding);
  if (problem == nullptr || finding.solver == reader_name || finding.solver == reference_name) {
    return std::nullopt;
  }
  return story_if_small(*problem, finding.input);
}

std::string finding_text(const Finding& finding) {
  std::string text = fmt::format("\n{} {} {}\n", painted(Tone::bad, finding.verdict),
                                 finding.problem, printable(finding.solver));
  text += counterexample_text(finding.input, finding.expected, finding.got);
  if (!finding.detail.empty())
    text += indented(printable(excerpt(trimmed(finding.detail), 16))) + "\n";
  text += "replay:   " + how_to_replay(finding) + "\n";
  if (const auto story = story_of(finding)) text += fmt::format("\n{}", indented(story->text));
  return text + "\n";
}

}  // namespace crosscheck
