// Polygon: the groups of tests, and their points.
#include <fmt/format.h>

#include "crosscheck/spec/formats/polygon.hpp"

namespace crosscheck {
namespace {

// For an attribute between double quotes.
std::string as_attribute(const std::string& text) {
  return replaced(replaced(replaced(text, "&", "&amp;"), "<", "&lt;"), "\"", "&quot;");
}

Subtask subtask_of(ProblemSpec& spec, const Node& testset, const std::string& name) {
  Subtask subtask{name.empty() ? "tests" : name};
  Node rules;
  for (const Node& group : testset["groups"].items()) {
    if (group["name"].text() == name) rules = group;
  }
  subtask.tests = tests_in_group(spec, name);
  const double of_tests = sum_of(
      subtask.tests, [&](std::size_t index) { return spec.tests[index].points.value_or(0); });
  subtask.stops_at_failure = rules["points-policy"].text() == "complete-group";
  subtask.passing = subtask.stops_at_failure ? Subtask::Passing::all : Subtask::Passing::any;
  subtask.points = of_tests > 0 ? of_tests : rules["points"].real(0);
  subtask.passed_points = of_tests > 0 ? 0 : *subtask.points;
  if (of_tests == 0)
    subtask.aggregate =
        subtask.stops_at_failure ? Subtask::Aggregate::min : Subtask::Aggregate::average;
  subtask.is_sample = subtask.points == 0 && !subtask.tests.empty() &&
                      std::ranges::all_of(subtask.tests, [&](std::size_t index) {
                        return spec.tests[index].is_sample;
                      });
  for (const Node& need : rules["dependencies"].items())
    subtask.needs.push_back(need["group"].text());
  subtask.new_tests = new_tests_in(spec, testset, name);
  return subtask;
}

}  // namespace

Group settings_of(const std::string& testset, const std::string& group) {
  return {joined({"--testset", testset}, group.empty() ? Words{} : Words{"--group", group})};
}

std::vector<std::size_t> tests_in_group(const ProblemSpec& spec, const std::string& group) {
  std::vector<std::size_t> indices = indices_of(spec.tests);
  std::erase_if(indices, [&](std::size_t index) {
    const Words& flags = spec.groups[spec.tests[index].group].validator_arguments;
    return flags != settings_of(flags.at(1), group).validator_arguments;
  });
  return indices;
}

NewTestNames new_tests_in(ProblemSpec& spec, const Node& testset, const std::string& group) {
  const std::size_t count =
      std::max(testset["tests"].items().size(), testset["test-count"].count(0));
  std::string line = fmt::format("<test method=\"manual\"{}/>\n",
                                 group.empty() ? "" : " group=\"" + as_attribute(group) + "\"");
  return {.input = "tests/{:02}",
          .answer = "tests/{:02}.a",
          .first = count + 1,
          .group = spec.group_of(settings_of(testset["name"].text("tests"), group)),
          .manifest = "problem.xml",
          .entries = [line](const std::vector<std::size_t>& numbers) {
            return sum_of(numbers, [&](std::size_t) { return line; }) +
                   fmt::format("<!-- The test-count is now {}. -->\n", numbers.back());
          }};
}

std::optional<Scoring> scoring_of(ProblemSpec& spec, const Node& testset) {
  Words names;
  for (const Node& test : testset["tests"].items()) add_once(names, test["group"].text());
  for (const Node& group : testset["groups"].items()) add_once(names, group["name"].text());
  const auto has_points = [](const Node& one) { return one["points"].real(0) > 0; };
  if (std::ranges::none_of(testset["tests"].items(), has_points) &&
      std::ranges::none_of(testset["groups"].items(), has_points))
    return std::nullopt;
  Subtask whole{.points = 0, .passing = Subtask::Passing::any, .stops_at_failure = false};
  for (const std::string& name : names) {
    whole.parts.push_back(subtask_of(spec, testset, name));
    *whole.points += whole.parts.back().points.value_or(0);
  }
  return Scoring{whole};
}

}  // namespace crosscheck
