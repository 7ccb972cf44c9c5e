#include "crosscheck/stress/earlier.hpp"

#include <algorithm>
#include <map>

#include "crosscheck/system/json.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

constexpr std::string_view problem_prefix = "stress-";
constexpr std::string_view folder_prefix = "folder-";

bool is_stress_problem(const std::string& problem) {
  return problem.starts_with(problem_prefix) && problem.size() == problem_prefix.size() + 8 &&
         problem.find_first_not_of("0123456789abcdef", problem_prefix.size()) == std::string::npos;
}

std::optional<EarlierCase> read_case(const Path& record, const ProblemId& id) try {
  const Json json = Json::parse(read_file(record, SIZE_MAX));
  require_known_format(json.at("format"), record);
  const Path file = Path(record).replace_extension(".in");
  const std::string recipe = json.at("recipe");
  const bool is_generators = std::ranges::any_of(
      id.generators, [&](const std::string& one) { return recipe.starts_with(one); });
  if (!(is_generators || json.at("reference") == id.reference) || !fs::exists(file))
    return std::nullopt;
  const Case test{read_file(file, SIZE_MAX),
                  "the earlier counterexample " + shown_path(file),
                  {},
                  true,
                  is_generators,
                  recipe};
  return EarlierCase{file, test, std::clamp<int>(json.at("tries"), 1, 1000),
                     json.at("needs_sanitizers"), json.value("program", "")};
} catch (const Json::exception& error) {
  remark("crosscheck: " + shown_path(record) +
         " is damaged, so its input is not tried: " + on_one_line(error.what()));
  return std::nullopt;
}

}  // namespace

std::string ProblemId::problem() const {
  if (!folder.empty()) return std::string(folder_prefix) + folder;
  return std::string(problem_prefix) +
         content_name(shell_words(joined({reference}, generators))).substr(0, 8);
}

bool is_outside_problem(const std::string& problem) {
  return is_stress_problem(problem) || problem.starts_with(folder_prefix);
}

std::vector<EarlierCase> earlier_cases(const Path& dir, const ProblemId& id) {
  constexpr std::size_t most_cases = 100;
  std::multimap<fs::file_time_type, Path, std::greater<>> records;
  std::error_code missing;
  for (const Path& folder : entries_in(findings_folder(dir, ""))) {
    const std::string name = folder.filename();
    if (id.folder.empty() ? !is_stress_problem(name) : name != id.problem()) continue;
    for (const Path& record : files_in(folder, ".json"))
      records.emplace(fs::last_write_time(record, missing), record);
  }
  std::vector<EarlierCase> cases;
  std::set<std::string> inputs;
  for (const auto& [saved, record] : records) {
    std::optional<EarlierCase> found =
        cases.size() < most_cases ? read_case(record, id) : std::nullopt;
    if (found && inputs.insert(found->test.input).second) cases.push_back(*std::move(found));
  }
  return cases;
}

std::string program_key(const std::string& program) {
  return is_file(program) ? fs::proximate(program).string() : program;
}

void save_problem_id(const Finding& finding, const ProblemId& id, const std::string& program) try {
  if (finding.file.empty()) return;
  const Json json{{"format", format_version},
                  {"reference", id.reference},
                  {"recipe", finding.recipe},
                  {"tries", finding.is_steady() ? 1 : 5 * finding.runs / finding.failures},
                  {"needs_sanitizers", finding.mode.sanitized},
                  {"program", program_key(program)}};
  write_file(Path(finding.file).replace_extension(".json"), json_text(json), Durability::synced);
} catch (const HarnessError& error) {
  remark("crosscheck: the next run will not try this counterexample first: " +
         on_one_line(error.what()));
}

}  // namespace crosscheck
