#include "crosscheck/stress/labels.hpp"

#include <fmt/format.h>

#include <cmath>

#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

// Points are added up in binary.
constexpr double rounding = 1e-6;

std::string unmet_verdict(const GroupLabel& label, const Grade& grade) {
  bool has_run = false;
  bool has_required = label.required.empty();
  for (const std::size_t test : label.tests) {
    const auto found = grade.by_test.find(test);
    if (found == grade.by_test.end()) continue;
    const Verdict verdict = found->second;
    has_run = true;
    has_required = has_required || label.required.contains(verdict);
    if (verdict != Verdict::AC && !label.required.contains(verdict) &&
        !label.permitted.contains(verdict))
      return fmt::format("gets {} in {}, which its label rules out", name_of(verdict), label.name);
  }
  if (has_required || !has_run) return "";
  return fmt::format("gets no {} in {}", name_of(*label.required.begin()), label.name);
}

std::string unmet_score(const GroupLabel& label, const std::vector<SubtaskScore>& scores) {
  for (const auto& [subtask, score] : scores) {
    if (!label.points || subtask->name != label.name) continue;
    const auto [least, most] = *label.points;
    const double points = score ? score->points : 0;
    if (points > least - rounding && points < most + rounding) continue;
    return fmt::format("scores {:g}{}, and not {:g}{}", points,
                       label.name.empty() ? "" : " in " + label.name, least,
                       least < most ? fmt::format(" to {:g}", most) : "");
  }
  return "";
}

}  // namespace

bool meets_label(const Grade& grade) {
  const Label& label = grade.solution->label;
  const auto has_occurred = [&](const std::set<Verdict>& verdicts) {
    return std::ranges::find_first_of(verdicts, grade.seen) != verdicts.end();
  };
  return (label.required.empty() ? label.allows(grade.verdict)
                                 : label.required.contains(grade.verdict)) &&
         std::ranges::all_of(label.also_required, has_occurred);
}

std::string unmet_part_of_label(const Grade& grade, const std::vector<SubtaskScore>& scores) {
  const Label& label = grade.solution->label;
  for (const GroupLabel& group : label.groups) {
    for (const std::string& unmet : {unmet_verdict(group, grade), unmet_score(group, scores)}) {
      if (!unmet.empty()) return on_one_line(unmet);
    }
  }
  if (!label.is_partial || scores.empty()) return "";
  const auto& [whole, score] = scores.back();
  if (!score || !score->has_passed) return "gets no points";
  return whole->points && std::abs(score->points - *whole->points) < rounding
             ? "gets all the points"
             : "";
}

}  // namespace crosscheck
