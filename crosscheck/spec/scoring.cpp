#include "crosscheck/spec/scoring.hpp"

#include "crosscheck/text/lists.hpp"

namespace crosscheck {
namespace {

double aggregate_of(Subtask::Aggregate aggregate, const std::vector<double>& points) {
  using enum Subtask::Aggregate;
  if (points.empty()) return 0;
  if (aggregate == min) return std::ranges::min(points);
  if (aggregate == max) return std::ranges::max(points);
  return sum_of(points) / static_cast<double>(aggregate == average ? points.size() : 1);
}

Score added_up(const Subtask& subtask, const std::vector<Score>& members, const Scorer& scorer) {
  using enum Subtask::Passing;
  Score score;
  if (subtask.grader_arguments) {
    score = scorer.ask_grader(*subtask.grader_arguments, members);
  } else {
    score.points = aggregate_of(subtask.aggregate, mapped(members, &Score::points));
    score.has_passed = subtask.passing == always || !contains(members, false, &Score::has_passed) ||
                       (subtask.passing == any && contains(members, true, &Score::has_passed));
  }
  if (!score.has_passed) score.points = 0;
  const auto failure =
      std::ranges::find_if(members, [](const Score& one) { return one.verdict != Verdict::AC; });
  if (failure != members.end()) score.verdict = failure->verdict;
  return score;
}

Score score_into(std::vector<SubtaskScore>& all, const Subtask& subtask, const Scorer& scorer) {
  const bool is_barred = std::ranges::any_of(all, [&](const SubtaskScore& earlier) {
    return contains(subtask.needs, earlier.subtask->name) &&
           (!earlier.score || earlier.score->verdict != Verdict::AC);
  });
  if (is_barred) {
    all.push_back({&subtask, std::nullopt});
    return {.has_passed = false};
  }
  std::vector<Score> members;
  const auto goes_on = [&] {
    return !subtask.stops_at_failure || members.empty() || members.back().has_passed;
  };
  for (const std::size_t test : subtask.tests) {
    if (const auto score = goes_on() ? scorer.run(test, subtask) : std::nullopt)
      members.push_back(*score);
  }
  for (const Subtask& part : subtask.parts) {
    if (!goes_on()) break;
    const Score score = score_into(all, part, scorer);
    if (part.counts) members.push_back(score);
  }
  return all.emplace_back(SubtaskScore{&subtask, added_up(subtask, members, scorer)}).score.value();
}

}  // namespace

std::vector<const Subtask*> subtasks_of(const Subtask& whole) {
  if (whole.is_sample) return {};
  if (whole.parts.empty()) return {&whole};
  std::vector<const Subtask*> all;
  for (const Subtask& part : whole.parts) append(all, subtasks_of(part));
  return all;
}

std::vector<SubtaskScore> scores_of(const Subtask& whole, const Scorer& scorer) {
  std::vector<SubtaskScore> all;
  score_into(all, whole, scorer);
  return all;
}

}  // namespace crosscheck
