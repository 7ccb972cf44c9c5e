#include <fmt/ranges.h>

#include "crosscheck/report/markup.hpp"
#include "crosscheck/report/suite_report.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

using suite::FolderResult;

std::string cell_of(const std::string& verdict, const std::string& text, const std::string& tip) {
  const char* kind = verdict.empty() ? "unrun" : verdict == "AC" ? "passed" : "failed";
  return fmt::format(R"(<td class="{}" title="{}">{}</td>)", kind, escaped(tip), escaped(text));
}

std::string grid_of(const std::string& head, const FolderResult& result,
                    const std::function<std::string(const suite::SolutionRow&)>& cells) {
  std::string html =
      R"(<div class="scroll"><table class="grid"><tr><th>solution</th>)" + head + "</tr>";
  for (const suite::SolutionRow& row : result.solutions)
    html +=
        "<tr>" + element("th", replaced(row.program, "submissions/", "")) + cells(row) + "</tr>";
  return html + "</table></div>";
}

std::string grid_of_groups(const FolderResult& result) {
  const auto scored =
      std::ranges::find_if(result.solutions, [](const auto& one) { return !one.groups.empty(); });
  if (scored == result.solutions.end()) return "";
  const std::string head = sum_of(scored->groups, [](const GroupResult& group) {
    return element("th", Path(group.name).filename().string());
  });
  return element("h3", "Solutions against groups") +
         grid_of("<th>score</th>" + head, result, [](const suite::SolutionRow& row) {
           return element("td", row.score.is_number() ? fmt::format("{:g}", row.score.get<double>())
                                                      : row.verdict) +
                  sum_of(row.groups, [](const GroupResult& group) {
                    return cell_of(group.verdict, group.text(), group.name);
                  });
         });
}

// A cell has the verdict's first letter, and its test's name shows under the pointer.
std::string grid_of_tests(const FolderResult& result) {
  if (result.tests.empty() || result.solutions.empty()) return "";
  std::vector<std::pair<std::string, int>> runs;
  for (const suite::TestRow& test : result.tests) {
    const std::string name =
        (test.group.empty() ? Path(test.name).parent_path() : Path(test.group)).filename();
    if (runs.empty() || runs.back().first != name) runs.emplace_back(name, 0);
    ++runs.back().second;
  }
  const std::string head = sum_of(runs, [](const auto& run) {
    return fmt::format(R"(<th colspan="{}">{}</th>)", run.second, escaped(run.first));
  });
  return element("h3", "Solutions against tests") +
         element("p",
                 "Green passes, red fails, and grey was not run. Point at a cell for its test.") +
         grid_of(head, result, [&](const suite::SolutionRow& row) {
           return sum_of(indices_of(row.verdicts), [&](std::size_t index) {
             const std::string& verdict = row.verdicts[index];
             return cell_of(
                 verdict, verdict == "AC" ? "" : verdict.substr(0, 1),
                 result.tests.at(index).name + ": " + (verdict.empty() ? "not run" : verdict));
           });
         });
}

std::string source_with_survivors(const suite::SourceFile& source, const FolderResult& result) {
  std::map<int, std::string> remarks;
  for (const suite::Survivor& one : result.mutants.survivors) {
    if (one.program != source.program || one.filled) continue;
    remarks[one.line] +=
        fmt::format(R"(<tr class="survivor"><td></td><td></td><td>{}</td></tr>)",
                    escaped(fmt::format("{}{}; it fails on {}", one.change,
                                        one.group.empty() ? "" : ", in " + one.group,
                                        Path(one.file).filename().string())));
  }
  if (remarks.empty() && (source.lines_not_run.empty() || result.is_build)) return "";
  std::string html;
  for (int number = 0; const std::string& line : split(source.text)) {
    const bool is_unrun = contains(source.lines_not_run, ++number);
    html += fmt::format(R"(<tr class="{}"><td>{}</td><td class="number">{}</td>{}</tr>{})",
                        remarks.contains(number) ? "weak" : "", is_unrun ? "never run" : "", number,
                        element("td", line), remarks.contains(number) ? remarks.at(number) : "");
  }
  return element("h3", source.program) + R"(<div class="scroll"><table class="source">)" + html +
         "</table></div>";
}

std::string part_on(const FolderResult& result) {
  std::string html = element("h2", result.folder) +
                     verdict_paragraph(result.exit_code() == exit_clean, suite_verdict(result)) +
                     element("p", suite_score(result));
  for (const std::string& error : result.errors)
    html += element("p", "It could not all be checked:") + element("pre", error);
  html += grid_of_groups(result) + grid_of_tests(result);
  for (const auto& [heading, items] : suite_sections(result, SIZE_MAX - 1))
    html += element("h3", heading) + element("pre", fmt::to_string(fmt::join(items, "\n")));
  for (const suite::SourceFile& source : result.sources)
    html += source_with_survivors(source, result);
  return html + paragraphs(result.notes);
}

}  // namespace

std::string suite_page(const SuiteResults& results) {
  const std::size_t holes = sum_of(results, &FolderResult::holes);
  const bool is_whole =
      std::ranges::all_of(results, [](const FolderResult& one) { return one.errors.empty(); });
  std::vector<std::uint64_t> seeds;
  for (const FolderResult& one : results) add_once(seeds, one.seed);
  const Opening opening{is_whole && holes == 0,
                        holes > 0  ? counted(holes, "hole") + "."
                        : is_whole ? "No known hole."
                                   : "Not checked to the end.",
                        mapped(results, &FolderResult::folder),
                        seeds,
                        {own_provenance()}};
  return page(
      "crosscheck suite", opening,
      (results.size() > 1 ? html_table(suite_rows(results), 2) : "") + sum_of(results, part_on));
}

}  // namespace crosscheck
