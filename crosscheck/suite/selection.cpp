#include "crosscheck/suite/selection.hpp"

#include <fmt/ranges.h>

#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck::suite {
namespace {

// Beside a mutant, which is worth the square root of its rarity.
constexpr double worth_of_wrong_solution = 1000;
constexpr double worth_of_bound = 25;
// For running all of a program as often as no other test does.
constexpr double worth_of_new_depths = 60;

// Of the sites that it runs many times. A large random input often takes an early way out.
std::vector<std::pair<std::size_t, std::size_t>> depths_of(const Candidate& candidate) {
  std::vector<std::pair<std::size_t, std::size_t>> depths;
  if (candidate.baselines.empty()) return depths;
  const std::vector<std::int64_t>& hits = candidate.baselines.front().hits;
  for (std::size_t site = 0; site < hits.size(); ++site) {
    if (depth_of(hits[site]) >= 3) depths.emplace_back(site, depth_of(hits[site]));
  }
  return depths;
}

// A few different words, each several times. Most wrong greedy and geometric solutions need that.
bool has_ties(const Candidate& candidate) {
  if (candidate.scale == Scale::large) return false;
  const std::vector<std::string_view> words = tokens_of(candidate.test.input);
  const std::size_t different = std::set(words.begin(), words.end()).size();
  return different >= 5 && different <= 24 && words.size() >= 2 * different;
}

}  // namespace

Selection::Selection(GroupHunt& hunt, const Faults& faults, RightSolutions& right,
                     std::size_t wanted, std::size_t most)
    : hunt_(hunt),
      faults_(faults),
      right_(right),
      wanted_(wanted),
      most_(most),
      killers_(mapped(hunt.records(),
                      [](const Record& one) { return one.stored_killer != nullptr ? 1 : 0; })) {
  for (const Candidate* test : hunt.stored()) {
    for (const auto& [extent, is_high] : test->ends_reached())
      reached_.emplace(extent->key, is_high);
  }
}

// A real fault is only like a mutant, so a rare mutant is worth killing more than once.
double Selection::gain_of(const Candidate& candidate) const {
  double gain = 0;
  for (const std::size_t fault : indices_of(killers_)) {
    if (!is_kill(candidate.fates[fault])) continue;
    const double worth = std::sqrt(hunt_.records()[fault].rarity()) *
                         (candidate.fates[fault] == Fate::too_slow ? 0.5 : 1);
    if (killers_[fault] == 0)
      gain += faults_.all()[fault].mutant ? worth : worth_of_wrong_solution;
    else
      gain += std::max(worth - 2, 0.0) * std::pow(0.25, killers_[fault]);
  }
  for (const auto& [extent, is_high] : candidate.ends_reached())
    gain += reached_.contains({extent->key, is_high}) ? 0 : worth_of_bound;
  for (const auto& depth : depths_of(candidate)) {
    const int picks = depths_.contains(depth) ? depths_.at(depth) : 0;
    gain += worth_of_new_depths / static_cast<double>(candidate.baselines.front().hits.size()) /
            (1 + picks);
  }
  return gain;
}

bool Selection::is_needed(const Candidate& candidate) const {
  return std::ranges::any_of(indices_of(killers_),
                             [&](std::size_t fault) {
                               return killers_[fault] == 0 && is_kill(candidate.fates[fault]);
                             }) ||
         std::ranges::any_of(candidate.ends_reached(), [&](const auto& end) {
           return !reached_.contains({end.first->key, end.second});
         });
}

std::string Selection::reason_for(const Candidate& candidate) const {
  Words reasons;
  if (candidate.is_slowest) reasons.emplace_back("is the slowest input that the search found");
  std::vector<std::size_t> mutants;
  for (const std::size_t index : indices_of(killers_)) {
    const Fault& fault = faults_.all()[index];
    if (killers_[index] > 0 || !is_kill(candidate.fates[index])) continue;
    if (fault.mutant)
      mutants.push_back(index);
    else
      reasons.push_back("fails " + faults_.words_of(fault));
  }
  for (const auto& [extent, is_high] : candidate.ends_reached()) {
    if (!reached_.contains({extent->key, is_high}))
      reasons.push_back(fmt::format("has the {} {}", is_high ? "greatest" : "least", extent->name));
  }
  if (!mutants.empty()) {
    const std::size_t rarest = std::ranges::max(
        mutants, {}, [&](std::size_t fault) { return hunt_.records()[fault].rarity(); });
    reasons.push_back(fmt::format("kills {}{} {}", counted(mutants.size(), "more mutant"),
                                  mutants.size() > 1 ? ", such as" : ",",
                                  faults_.words_of(faults_.all()[rarest])));
  }
  constexpr std::array sizes{"small", "middling", "large"};
  if (reasons.empty())
    reasons.push_back(fmt::format("is a {} input, for faults that no mutant models",
                                  sizes.at(static_cast<int>(candidate.scale))));
  return fmt::format("It {}. It is {}.", fmt::join(reasons, "; "), candidate.test.origin);
}

void Selection::count(const Candidate& candidate) {
  picks_.push_back({&candidate, reason_for(candidate)});
  for (const auto& depth : depths_of(candidate)) ++depths_[depth];
  for (const std::size_t fault : indices_of(killers_))
    killers_[fault] += is_kill(candidate.fates[fault]) ? 1 : 0;
  for (const auto& [extent, is_high] : candidate.ends_reached())
    reached_.emplace(extent->key, is_high);
}

bool Selection::pick_best(const std::function<bool(const Candidate&)>& will_do,
                          const Effort& effort) {
  while (picks_.size() < most_) {
    // The right solutions may take seconds on each input.
    if (picks_.size() >= 3 && seconds_on_picks_ > effort.seconds() / 2 + effort.slack() &&
        effort.is_late())
      break;
    Candidates open = hunt_.kept();
    std::erase_if(open, [&](const Candidate* one) {
      // All the right solutions take long on a large input, but a suite needs a few.
      return !one->is_usable() || contains(picks_, one, &Pick::candidate) || !will_do(*one) ||
             (one->scale == Scale::large && one->test.input.size() > 50'000 && picks_.size() >= 2 &&
              effort.is_late());
    });
    if (open.empty()) return false;
    Candidate* best =
        std::ranges::max(open, {}, [&](const Candidate* one) { return gain_of(*one); });
    const Stopwatch asking;
    const bool is_agreed = right_.agree_on(*best);
    seconds_on_picks_ += asking.seconds();
    if (!is_agreed) continue;
    std::vector<std::size_t> left = hunt_.killable();
    std::erase_if(left, [&](std::size_t fault) { return killers_[fault] > 0; });
    hunt_.examine({best}, left, effort, best->scale == Scale::large ? 0.4 : 1.5);
    count(*best);
    return true;
  }
  return false;
}

void Selection::pick_large(const Effort& effort) {
  pick_best(&Candidate::is_slowest, effort);
  const auto is_large = [](const Candidate& one) { return one.scale == Scale::large; };
  while (picks_.size() < (wanted_ + 5) / 6 && pick_best(is_large, effort)) {
  }
}

void Selection::pick_the_rest(const Effort& effort) {
  const auto has_scale = [](Scale scale) {
    return [scale](const Candidate& one) { return one.scale == scale; };
  };
  if (picks_.size() < wanted_) pick_best(has_scale(Scale::medium), effort);
  while (pick_best(std::bind_front(&Selection::is_needed, this), effort)) {
  }
  using enum Scale;
  const auto is_short = std::not_fn(has_scale(large));
  const std::array<std::function<bool(const Candidate&)>, 6> turns{
      has_ties, is_short, has_scale(medium), is_short, has_ties, has_scale(large)};
  for (std::size_t turn = 0, misses = 0; picks_.size() < wanted_ && misses < turns.size(); ++turn)
    misses = pick_best(turns.at(turn % turns.size()), effort) ? 0 : misses + 1;
}

std::vector<Pick> Selection::picks() const {
  return sorted_by(picks_, [](const Pick& one) { return one.candidate->test.input.size(); });
}

}  // namespace crosscheck::suite
