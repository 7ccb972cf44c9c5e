// Kattis/ICPC: the groups of a scoring problem, and where further tests go.
#include "crosscheck/spec/formats/kattis.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck {
namespace {

using Aggregate = Subtask::Aggregate;
using Passing = Subtask::Passing;

Node group_manifest(const Tree& tree, const Path& folder) {
  return tree.manifest(folder / "test_group.yaml") | tree.manifest(folder / "testdata.yaml");
}

// In a legacy package, each key comes from the nearest folder that has it.
Node inherited(const Tree& tree, const Path& folder, const char* key) {
  if (folder.empty()) return {};
  return group_manifest(tree, folder)[key] | inherited(tree, folder.parent_path(), key);
}

void read_legacy_rules(Subtask& subtask, const Package& package, const Path& folder) {
  const auto setting = std::bind_front(inherited, std::cref(package.tree), folder);
  const Words flags = setting("grader_flags").words();
  static const std::map<std::string, Aggregate> aggregates{{"sum", Aggregate::sum},
                                                           {"avg", Aggregate::average},
                                                           {"min", Aggregate::min},
                                                           {"max", Aggregate::max}};
  for (const std::string& flag : flags) {
    if (aggregates.contains(flag)) subtask.aggregate = aggregates.at(flag);
  }
  subtask.passing = contains(flags, "always_accept")            ? Passing::always
                    : contains(flags, "accept_if_any_accepted") ? Passing::any
                                                                : Passing::all;
  subtask.stops_at_failure = setting("on_reject").text("break") == "break";
  subtask.passed_points = setting("accept_score").real(1);
  subtask.failed_points = setting("reject_score").real(0);
  if (setting("grading").text() == "custom") subtask.grader_arguments = flags;
  const Node goal = package.problem["scoring"] | package.problem["grading"];
  if (const Words range = setting("range").words(); range.size() == 2)
    subtask.points = number_in(goal["objective"].text() == "min" ? range[0] : range[1]);
  for (Subtask& part : subtask.parts)
    part.counts = !part.is_sample || !contains(flags, "ignore_sample") || subtask.grader_arguments;
}

void read_rules(Subtask& subtask, const Package& package, const Path& folder) {
  const Node manifest = group_manifest(package.tree, folder);
  const bool is_top = subtask.name.empty() || subtask.name == "secret";
  const std::string aggregation = manifest["score_aggregation"].text(is_top ? "sum" : "pass-fail");
  const Node most = subtask.name.empty() ? group_manifest(package.tree, "data/secret")["max_score"]
                                         : manifest["max_score"];
  if (most.text(is_top ? "100" : "unbounded") != "unbounded") subtask.points = most.real(100);
  const bool is_sum = aggregation == "sum";
  subtask.aggregate = is_sum || !subtask.parts.empty() ? Aggregate::sum : Aggregate::min;
  if (aggregation == "min") subtask.aggregate = Aggregate::min;
  subtask.passing = is_sum ? Passing::any : Passing::all;
  subtask.stops_at_failure = !is_sum;
  const std::size_t shares = is_sum ? std::max<std::size_t>(subtask.tests.size(), 1) : 1;
  subtask.passed_points = subtask.points.value_or(0) / static_cast<double>(shares);
  subtask.needs = manifest["require_pass"].words();
  subtask.counts = !subtask.is_sample;
}

// A folder with no settings is no group of its own, except in a legacy package.
bool is_group(const Package& package, const Path& folder) {
  return package.tree.has_folder(folder) && folder.extension() != ".files" &&
         (package.is_legacy || folder.parent_path() == "data" ||
          group_manifest(package.tree, folder).exists());
}

Subtask subtask_at(ProblemSpec& spec, const Package& package, const Path& folder) {
  Subtask subtask{folder == "data" ? "" : folder.lexically_relative("data")};
  subtask.is_sample = subtask.name == "sample";
  const std::vector<Path> names = folder == "data" ? std::vector<Path>{"data/sample", "data/secret"}
                                                   : package.tree.names_in(folder);
  for (const Path& name : names) {
    if (is_group(package, name)) subtask.parts.push_back(subtask_at(spec, package, name));
  }
  const auto is_below = [](const StoredTest& test, const Path& place) {
    return test.name.starts_with(place.string() + "/");
  };
  for (std::size_t index = 0; index < spec.tests.size(); ++index) {
    const StoredTest& test = spec.tests[index];
    if (is_below(test, folder) && std::ranges::none_of(subtask.parts, [&](const Subtask& part) {
          return is_below(test, Path("data") / part.name);
        }))
      subtask.tests.push_back(index);
  }
  (package.is_legacy ? read_legacy_rules : read_rules)(subtask, package, folder);
  if (subtask.parts.empty() && !subtask.is_sample)
    subtask.new_tests = new_tests_in(spec, package, folder);
  return subtask;
}

bool uses_grader(const Subtask& subtask) {
  return subtask.grader_arguments || std::ranges::any_of(subtask.parts, uses_grader);
}

}  // namespace

NewTestNames new_tests_in(ProblemSpec& spec, const Package& package, const Path& folder) {
  const std::string stem =
      replaced(replaced(folder.string(), "{", "{{"), "}", "}}") + "/crosscheck-{}";
  NewTestNames names{stem + ".in", stem + ".ans"};
  // Where a script has yet to write the tests, it has not written their settings either.
  if (package.tree.has_folder(folder) || spec.groups.empty())
    names.group = spec.group_of(settings_below(package, folder).as_group(package));
  if (package.is_legacy) names.description = stem + ".desc";
  const std::string own = folder.lexically_relative("data");
  // Both tools make data/ anew, so they need a copy elsewhere.
  const auto copied_to = [own](const std::string& place, const char* lines) {
    return [=](const std::vector<std::size_t>& numbers) {
      return fmt::format("# For {0}, with its new files copied to {1}/{0}:\n", own, place) +
             sum_of(numbers, [&](std::size_t number) {
               return fmt::format(fmt::runtime(lines), own, number);
             });
    };
  };
  if (package.tree.has_file("generators/generators.yaml")) {
    names.manifest = "generators/generators.yaml";
    names.entries =
        copied_to("generators/manual", "crosscheck-{1}:\n  copy: manual/{0}/crosscheck-{1}\n");
  } else if (package.tree.has_file("data/generator.sh")) {
    names.manifest = "data/generator.sh";
    names.entries = copied_to("manual_tests", "tc_manual ../manual_tests/{0}/crosscheck-{1}.in\n");
  }
  return names;
}

Scoring scoring_of(ProblemSpec& spec, const Package& package) {
  Scoring scoring{subtask_at(spec, package, "data")};
  if (!uses_grader(scoring.whole)) return scoring;
  for (const Path& name : package.tree.names_in("graders")) {
    if (!scoring.grader) scoring.grader = package_program(package, name);
  }
  if (!scoring.grader)
    throw HarnessError("the tests ask for `grading: custom`, and graders/ has no program we run");
  return scoring;
}

}  // namespace crosscheck
