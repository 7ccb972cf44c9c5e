#include "crosscheck/linked/solver_finding.hpp"

#include <fmt/format.h>

#include "crosscheck/linked/selection.hpp"
#include "crosscheck/linked/task.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/process.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {

std::string how_to_replay(const Finding& finding) {
  if (finding.file.empty()) return "(the input was not saved)";
  Words words{own_program_name(), "replay", finding.problem, short_path(finding.file)};
  const Problem* problem = find_problem(finding.problem);
  if (problem != nullptr && !solvers_of(*problem, {finding.culprit()}).empty())
    append(words, {"--mutant", finding.culprit()});
  return pasteable(words);
}

std::optional<Story> story_of(const Finding& finding) {
  const Problem* problem = find_problem(finding.problem);
  return problem != nullptr ? story_of(task_of(*problem), finding) : std::nullopt;
}

std::string finding_text(const Finding& finding) {
  std::string text = fmt::format("\n{} {} {}\n", painted(Tone::bad, name_of(finding.verdict)),
                                 finding.problem, on_one_line(finding.culprit()));
  text += counterexample_text(finding);
  for (const std::string& more :
       {gist(finding.detail, 28, 6000), finding.is_steady() ? "" : how_often(finding).sentence()}) {
    if (!more.empty()) text += indented(printable(more)) + "\n";
  }
  if (finding.shrinking == Shrinking::out_of_time || finding.shrinking == Shrinking::ended_early)
    text += "shrink:   ran out of time, so a smaller input may exist\n";
  text += "replay:   " + how_to_replay(finding) + "\n";
  if (const auto story = story_of(finding)) text += fmt::format("\n{}", indented(story->text));
  return text + "\n";
}

}  // namespace crosscheck
