#include "crosscheck/report/suite_report.hpp"

#include <fmt/ranges.h>

#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

using suite::FolderResult;

std::string in_group(const std::string& group) { return group.empty() ? "" : ", in " + group; }

std::string shown_by(const std::string& file) { return "\n  input:  " + short_path(file); }

std::string labelled(const char* label, const std::string& text) {
  const std::string shown = excerpt(text, 6, 200);
  return fmt::format(
      "\n  {}{}", label,
      trimmed(shown).empty() ? "(nothing)" : replaced(trimmed(shown), "\n", "\n          "));
}

// The first on each line come first, since one line's mutants say much the same.
Words survivor_items(const FolderResult& result) {
  std::map<std::tuple<std::string, int, std::string>, int> seen;
  std::multimap<int, std::string> items;
  for (const suite::Survivor& one : result.mutants.survivors) {
    if (one.filled) continue;
    items.emplace(seen[{one.program, one.line, one.group}]++,
                  fmt::format("{}, line {}{}: {}{}", one.program, one.line, in_group(one.group),
                              one.change, shown_by(one.file)));
  }
  return mapped(std::views::values(items));
}

Words bound_items(const FolderResult& result, bool are_holes) {
  Words items;
  for (const suite::BoundResult& one : result.bounds) {
    for (const auto& [limit, is_reached, file, words] :
         {std::tuple(one.low, one.low_reached, one.low_file, "least"),
          {one.high, one.high_reached, one.high_file, "greatest"}}) {
      if (is_reached != false || file.empty() == are_holes || (are_holes && one.filled)) continue;
      items.push_back(fmt::format("the {} {}, which is {}{}{}", words, one.name, limit.dump(),
                                  in_group(one.group), are_holes ? shown_by(file) : ""));
    }
  }
  return items;
}

Words passing_items(const FolderResult& result) {
  Words items;
  for (const auto& [program, group, file, filled] : result.passing) {
    if (!filled)
      items.push_back(program + in_group(group) +
                      (file.empty() ? ", and no input was found that fails it" : shown_by(file)));
  }
  return items;
}

Words line_items(const FolderResult& result) {
  Words items;
  for (const auto& [program, text, lines] : result.sources) {
    if (!lines.empty() && !result.is_build)
      items.push_back(excerpt(fmt::format("{}: {}", program, fmt::join(lines, ", ")), 1, 300));
  }
  return items;
}

Words idle_test_items(const FolderResult& result) {
  Words names;
  for (const suite::TestRow& test : result.tests) {
    if (test.adds_nothing) names.push_back(test.name);
  }
  return names;
}

Words validator_items(const FolderResult& result) {
  return mapped(result.validator, [](const suite::ValidatorFault& one) {
    return one.message + (one.is_hole ? labelled("input:  ", one.input) : "");
  });
}

}  // namespace

std::string suite_score(const FolderResult& result) {
  const suite::MutantScore& mutants = result.mutants;
  if (mutants.total == 0) return "";
  return fmt::format(
      "The stored tests kill {} of {}. A valid input kills {} more.{}", with_commas(mutants.killed),
      counted(mutants.total, "mutant"),
      with_commas(mutants.total - mutants.killed - mutants.unproven),
      mutants.unproven == 0
          ? ""
          : fmt::format(" For the other {}, none is known; many such mutants are right programs.",
                        with_commas(mutants.unproven)));
}

std::vector<SuiteSection> suite_sections(const FolderResult& result, std::size_t most_items) {
  std::vector<SuiteSection> all{
      {"Faults of the folder", result.faults},
      {"Wrong solutions that pass", passing_items(result)},
      {"Mutants that pass, and fail on a valid input", survivor_items(result)},
      {"Bounds that no test reaches", bound_items(result, true)},
      {"The checker", mapped(result.checker,
                             [](const suite::CheckerFault& one) {
                               return one.message + labelled("input:  ", one.input) +
                                      labelled("output: ", one.output);
                             })},
      {"The validator", validator_items(result)},
      {"Right solutions that fail on a valid input, which was not used",
       mapped(result.disputes,
              [](const suite::Dispute& one) { return one.message + shown_by(one.file); })},
      {"Bounds that no input was found to reach", bound_items(result, false)},
      {"Lines that no test runs", line_items(result)},
      {"Tests that add nothing to the others", idle_test_items(result)}};
  for (auto& [heading, items] : all) {
    if (items.size() <= most_items + 1) continue;
    const std::size_t more = items.size() - most_items;
    items.resize(most_items);
    items.push_back(fmt::format("and {} more, which --json and --html list", more));
  }
  all.push_back({"New tests", mapped(result.built, [](const suite::BuiltTest& one) {
                   return short_path(one.file) + "\n  " + one.reason;
                 })});
  all.push_back({"New answers",
                 mapped(result.answers, [](const std::string& file) { return short_path(file); })});
  if (!result.manifest.empty())
    all.push_back({"Add to " + result.manifest, {std::string(trimmed(result.manifest_lines))}});
  std::erase_if(all, [](const SuiteSection& one) { return one.items.empty(); });
  return all;
}

std::string suite_verdict(const FolderResult& result) {
  const std::string built =
      result.is_build ? "built " + counted(result.built.size(), "test") + ", " : "";
  const std::string holes = counted(result.holes(), "hole") + (result.is_build ? " left" : "");
  if (!result.errors.empty())
    return (result.built.empty() ? "" : built) + (result.holes() > 0 ? holes + ", " : "") +
           "not checked to the end";
  return built + (result.holes() > 0 ? holes
                  : result.is_build  ? "no known hole left"
                                     : "no known hole");
}

Rows suite_rows(const SuiteResults& results) {
  Rows rows{{"folder", "result", "tests", "mutants", "killed"}};
  for (const FolderResult& one : results)
    rows.push_back({on_one_line(one.folder), suite_verdict(one), with_commas(one.tests.size()),
                    with_commas(one.mutants.total), with_commas(one.mutants.killed)});
  return rows;
}

std::string suite_text(const FolderResult& result) {
  constexpr std::size_t most_items = 10;
  std::string text;
  if (!result.groups.empty())
    text += fmt::format("{}: {}, {}, {} tried\n{}", on_one_line(result.folder), result.kind,
                        counted(result.tests.size(), "test"),
                        counted(sum_of(result.groups, &suite::GroupScore::inputs), "new input"),
                        suite_score(result));
  text = with_line_end(text);
  if (result.groups.size() > 1) {
    Rows rows{{"group", "tests", "mutants killed", "survivors", "new tests"}};
    for (const suite::GroupScore& group : result.groups)
      rows.push_back(
          {on_one_line(group.name), with_commas(group.tests), with_commas(group.killed),
           with_commas(
               std::ranges::count(result.mutants.survivors, group.name, &suite::Survivor::group)),
           with_commas(std::ranges::count(result.built, group.name, &suite::BuiltTest::group))});
    text += "\n" + table(rows);
  }
  for (const auto& [heading, items] : suite_sections(result, most_items)) {
    text += "\n" + heading + ":\n";
    for (const std::string& item : items)
      text += "  " + replaced(printable(item), "\n", "\n  ") + "\n";
  }
  if (!result.notes.empty()) text += "\n";
  for (const std::string& note : result.notes) text += printable(note) + "\n";
  return text + (text.empty() ? "" : "\n") +
         painted(result.exit_code() == exit_clean ? Tone::good : Tone::bad,
                 on_one_line(result.folder) + ": " + suite_verdict(result)) +
         fmt::format(" ({}, --seed {})\n", format_duration(result.seconds), result.seed);
}

Json suite_json(const SuiteResults& results) {
  return {{"format", format_version},
          {"folders", mapped(results, suite::json_of)},
          {"interrupted", stop_signal() != 0}};
}

}  // namespace crosscheck
