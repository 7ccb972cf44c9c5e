#include "crosscheck/traced/sampler.hpp"

#include <algorithm>

#include "crosscheck/system/budget.hpp"
#include "crosscheck/text/lists.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t largest_tier = 3;

reading::Plan plan_for(std::int64_t size, Choices& choices) {
  const std::uint64_t seed = choices.pick(0, INT64_MAX);
  if (size < 0) return {seed, 12'000'000, 4'000'000};
  return {seed, 20'000 + 40 * size, 100'000 + 40 * size};
}

double distance_of(const TraceResult& result) {
  const reading::Outcome& outcome = result.outcome;
  const auto failures = static_cast<double>(outcome.failures);
  return (outcome.end == reading::End::too_long ? 10 : 0) + outcome.broken_rules +
         2 * failures / (failures + static_cast<double>(result.values()) / 4 + 1);
}

}  // namespace

ValidatorSampler::ValidatorSampler(RunTraced trace, const std::vector<std::string>& literals)
    : trace_(std::move(trace)) {
  for (const std::string& literal : literals) {
    if (const auto number = whole_in(literal); number > 1) numbers_.push_back(*number);
  }
}

std::vector<Recipe> ValidatorSampler::recipes() const {
  std::vector<Recipe> all;
  for (const Tier& tier : tiers_ | std::views::reverse)
    append(all, mapped(tier.kept, &Kept::recipe));
  for (Recipe& recipe : all) complete(recipe, sites_);
  return all;
}

ValidatorSampler::Tier& ValidatorSampler::tier_for(std::int64_t size) {
  return tiers_[size < 0 ? largest_tier : size <= 4 ? 0 : size <= 30 ? 1 : 2];
}

// From the last of these tiers that has any, mostly. A recipe can work by keeping its inputs short,
// so the better of two is taken.
const ValidatorSampler::Kept* ValidatorSampler::any_kept(std::size_t first, std::size_t last,
                                                         Choices& choices) const {
  const Kept* chosen = nullptr;
  for (std::size_t index = last + 1; index-- > first;) {
    const std::vector<Kept>& kept = tiers_[index].kept;
    if (kept.empty()) continue;
    const auto any = [&] { return &kept[choices.pick(0, kept.size() - 1)]; };
    const auto worth = [](const Kept* one) { return one->reach * std::min(one->wins, 8); };
    chosen = index == 0 ? any() : std::ranges::max({any(), any()}, {}, worth);
    if (!choices.one_in(3)) break;
  }
  return chosen;
}

ValidatorSampler::Attempt ValidatorSampler::next_of_search(Tier& tier, std::int64_t size,
                                                           Choices& choices) {
  constexpr int most_tries = 60;
  if (!tier.nearest || sites_.empty() || ++tier.tries > most_tries) {
    tier.nearest.reset();
    tier.tries = 0;
    const Kept* kept = choices.one_in(3) ? nullptr : any_kept(0, 2, choices);
    Attempt attempt{
        {plan_for(size, choices), kept != nullptr ? kept->recipe : Recipe{}}, true, true, size};
    attempt.request.plan.forgives = true;
    complete(attempt.request.styles, sites_);
    set_distributions(attempt.request.styles, sites_, size, choices);
    set_sizes(attempt.request.styles, sites_, size, choices);
    return attempt;
  }
  // With the same seed and sizes, what changes is the guess's doing.
  Attempt attempt = *tier.nearest;
  Recipe& recipe = attempt.request.styles;
  complete(recipe, sites_);
  const std::size_t suspect =
      std::ranges::find(sites_, tier.outcome.suspect, &KnownSite::name) - sites_.begin();
  const std::size_t any = choices.pick(0, sites_.size() - 1);
  if (tier.outcome.end == reading::End::too_long && !choices.one_in(4)) {
    close_input(recipe, sites_, choices);
  } else if (choices.one_in(tier.tries < 8 ? 2 : 10)) {
    for (reading::SiteRules& style : recipe) {
      if (style.number.kind != reading::ConstraintKind::closes)
        style.number.kind = reading::ConstraintKind::none;
    }
    bind_as_usual(recipe, sites_, choices);
  } else if (choices.one_in(8)) {
    attempt.request.plan.seed = choices.pick(0, INT64_MAX);
    set_distributions(recipe, sites_, attempt.size, choices);
  } else {
    const std::size_t index = choices.one_of({suspect, suspect, suspect, suspect - 1, any, any});
    rebind(recipe, sites_, index < sites_.size() ? index : any, numbers_, choices);
  }
  Random same(tier.nearest->request.plan.seed);
  set_sizes(recipe, sites_, attempt.size, same);
  return attempt;
}

ValidatorSampler::Attempt ValidatorSampler::next_largest(Choices& choices) {
  Tier& tier = tiers_[largest_tier];
  // A short hunt has time for few of these, so the second is not left to chance.
  const bool is_second = !tier.kept.empty() && !std::exchange(has_tried_top_, true);
  const bool is_again = is_second || (!tier.kept.empty() && choices.one_in(2));
  const Kept* kept =
      is_again ? any_kept(largest_tier, largest_tier, choices) : any_kept(0, 2, choices);
  Attempt attempt{{plan_for(-1, choices), kept->recipe}, true, false, -1, is_again ? kept->id : 0};
  // A poor first guess must not take all the time.
  attempt.request.plan.most_microseconds >>= std::max(2 - tier.tries, 0);
  Recipe& recipe = attempt.request.styles;
  complete(recipe, sites_);
  const bool is_in_order = tier.kept.empty() ? tier.tries % 4 != 1 : choices.one_in(8);
  if (!is_again) set_largest_sizes(recipe, sites_, tier.tries++ % 3 == 0, choices);
  if (is_again || !choices.one_in(3)) set_distributions(recipe, sites_, -1, choices);
  if (is_in_order) put_in_order(recipe, sites_);
  if (is_second) put_at_top(recipe, sites_);
  return attempt;
}

ValidatorSampler::Attempt ValidatorSampler::next_attempt(std::int64_t size, Choices& choices) {
  if (size < 0) return next_largest(choices);
  Tier& tier = tier_for(size);
  const auto own = static_cast<std::size_t>(&tier - tiers_.data());
  const Kept* kept =
      any_kept(own == 2 && choices.one_in(2) ? 1 : own, std::max<std::size_t>(own, 1), choices);
  if (kept == nullptr || choices.one_in(tier.kept.size() < 6 ? 2 : 8))
    return next_of_search(tier, size, choices);
  Attempt attempt{{plan_for(size, choices), kept->recipe}, true, false, size, kept->id};
  Recipe& recipe = attempt.request.styles;
  complete(recipe, sites_);
  if (choices.one_in(3) && loosen(recipe, choices)) {
    attempt.source = 0;
  } else if (!sites_.empty() && choices.one_in(6)) {
    // Sorted values or a tree may break a program, though no rule asks for them.
    rebind(recipe, sites_, choices.pick(0, sites_.size() - 1), numbers_, choices);
    attempt = {attempt.request, false, false, size};
  }
  if (!choices.one_in(5)) set_distributions(attempt.request.styles, sites_, size, choices);
  set_sizes(attempt.request.styles, sites_, size, choices);
  return attempt;
}

void ValidatorSampler::learn(const Attempt& attempt, const TraceResult& result, Choices& choices) {
  constexpr std::size_t most_kept = 16;
  Tier& tier = tier_for(attempt.size);
  if (attempt.size >= 0) learn_sites(sites_, result, attempt.request, trace_);
  if (!result.is_valid()) {
    ++misses_;
    // A recipe that worked by luck dies out.
    if (tier.kept.size() > 1 && choices.one_in(2))
      std::erase_if(tier.kept, [&](const Kept& kept) { return kept.id == attempt.source; });
    if (!attempt.is_from_search || (tier.nearest && distance_of(result) > tier.distance)) return;
    if (distance_of(result) < tier.distance - 0.5) tier.tries = 0;
    tier.nearest = attempt;
    tier.outcome = result.outcome;
    tier.distance = distance_of(result);
    return;
  }
  if (attempt.is_from_search) tier.nearest.reset();
  if (!attempt.is_worth_keeping) return;
  const auto values = static_cast<double>(result.values());
  const double reach = attempt.size < 0 ? values : std::min(values / (attempt.size + 1.0), 1.0);
  const auto same = std::ranges::find(tier.kept, attempt.source, &Kept::id);
  if (same != tier.kept.end()) {
    *same = {attempt.request.styles, same->id, (reach + same->reach) / 2, same->wins + 1};
    return;
  }
  if (tier.kept.size() == most_kept)
    tier.kept.erase(tier.kept.begin() + choices.pick(0, most_kept / 2));
  tier.kept.push_back({attempt.request.styles, ++last_id_, reach});
}

std::optional<std::string> ValidatorSampler::sample(std::int64_t size, Choices& choices) {
  double work = 0;
  for (int tries = 0; tries < 30 && work < 0.25; ++tries) {
    std::unique_lock lock(mutex_);
    // What works for fewer values is the best guess for more, and far quicker to find.
    const bool may_practise = tries < 20 || tiers_[0].kept.size() + tiers_[1].kept.size() == 0;
    const std::int64_t wanted =
        may_practise && (size < 0 || size > 30) && tiers_[1].kept.size() < 3 ? choices.pick(8, 30)
        : may_practise && size < 0 && tiers_[2].kept.size() < 3              ? choices.pick(40, 200)
                                                                             : size;
    const Attempt attempt = next_attempt(wanted, choices);
    lock.unlock();
    TraceResult result = trace_(attempt.request);
    lock.lock();
    learn(attempt, result, choices);
    if (result.is_valid() && wanted == size) return std::move(result.text);
    const reading::Plan& plan = attempt.request.plan;
    const bool ran_out_of_time =
        result.outcome.end == reading::End::too_long && result.values() < plan.most_values;
    const double spent =
        ran_out_of_time ? 1e-6 * plan.most_microseconds : Budget::usual_seconds(result.values());
    work += spent;
    // A test is several runs, and this was only one.
    wasted_work_ += spent / 3;
  }
  return std::nullopt;
}

}  // namespace crosscheck
