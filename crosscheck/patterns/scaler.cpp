#include "crosscheck/patterns/scaler.hpp"

#include <cmath>

#include "crosscheck/system/files.hpp"
#include "crosscheck/text/lists.hpp"

namespace crosscheck::patterns {
namespace {

constexpr std::array<double, 3> values_by_level{300, 8'000, 80'000};
// Where even a full input is short, the levels are these powers of its length.
constexpr std::array<double, 3> powers_by_level{0.75, 0.9, 1};
constexpr double most_values = 6e6;

double values_in(const std::vector<SlotUse>& uses) {
  return std::max<double>(sum_of(uses, &SlotUse::values), 1);
}

// The kinds of queries decide how often the other slots come, so a survey may be far off.
bool fit(const Pattern& pattern, const std::vector<SlotUse>& assumed,
         const std::vector<SlotUse>& uses) {
  const auto fits = [&](std::size_t slot) {
    return std::abs(assumed[slot].values - uses[slot].values) <= uses[slot].values / 20;
  };
  return std::ranges::all_of(pattern.graphs, fits, &GraphPattern::from) &&
         std::ranges::all_of(indices_of(uses), [&](std::size_t slot) {
           const Series& series = pattern.series[slot];
           return series.is_own() || uses[slot].values == 0 || fits(slot) ||
                  (series.is_constant() && assumed[slot].values > 0);
         });
}

bool lacks_slots(const Pattern& pattern, const std::vector<SlotUse>& uses) {
  const auto is_lacking = [&](std::size_t slot) { return uses[slot].values == 0; };
  return std::ranges::any_of(pattern.graphs, is_lacking, &GraphPattern::from) ||
         std::ranges::any_of(indices_of(uses), [&](std::size_t slot) {
           return is_lacking(slot) && !pattern.series[slot].is_own();
         });
}

bool falls_short(const std::vector<Slot>& slots, const std::vector<SlotUse>& uses) {
  std::vector<std::size_t> sizes = indices_of(slots);
  std::erase_if(sizes, [&](std::size_t slot) { return slots[slot].most < 30; });
  return values_in(uses) < 1000 && !sizes.empty() &&
         std::ranges::none_of(
             sizes, [&](std::size_t slot) { return uses[slot].greatest >= slots[slot].most / 2; });
}

void add_missing(std::vector<SlotUse>& uses, const std::vector<SlotUse>& more) {
  for (std::size_t slot = 0; slot < uses.size(); ++slot) {
    if (uses[slot].values == 0) uses[slot] = more[slot];
  }
}

}  // namespace

double Scaler::Ladder::values_at(double scale) const {
  std::size_t next = 1;
  while (next + 1 < steps.size() && steps[next].first < scale) ++next;
  const auto [from, low] = steps[next - 1];
  const auto [to, high] = steps[next];
  return std::exp(low + std::max(high - low, 0.0) * (scale - from) / (to - from));
}

double Scaler::Ladder::scale_for(double values) const {
  if (values_at(top) <= 1.001 * values) return top;
  double low = steps.front().first;
  for (int halvings = 1; halvings <= 13; ++halvings) {
    const double step = std::ldexp(top - steps.front().first, -halvings);
    if (values_at(low + step) <= values) low += step;
  }
  return low;
}

Scaler::Scaler(InputTemplate form) : form_(std::move(form)) {
  const Pattern plain = plain_pattern(form_);
  const Ladder ladder = ladder_for(plain);
  const double scale = ladder.steps.back().first;
  uses_ = surveys_.at({plain.sizes, scale});
  // A template may avoid some kinds of query, and with them their slots.
  for (std::size_t slot = 0; slot < uses_.size(); ++slot) {
    const SlotUse use = uses_[slot];
    if (use.values <= use.lists || use.low < 0 || use.high > most_choices ||
        form_.slots[slot].is_size())
      continue;
    for (std::int64_t kind = use.low; kind <= use.high; ++kind) {
      Order order = order_for(plain, form_, ladder.scale_for(values_by_level[0]));
      order.fills[slot] = {{kind, Anchor::zero}};
      order.most_values = 20'000;
      order.is_survey = true;
      add_missing(uses_, form_.write(order).uses);
    }
    break;
  }
}

Draft Scaler::survey(const Pattern& pattern, double scale, std::int64_t most) {
  Order order = order_for(pattern, form_, scale);
  order.most_values = most;
  order.is_survey = true;
  Draft draft = form_.write(order);
  const std::scoped_lock lock(mutex_);
  surveys_[{pattern.sizes, scale}] = draft.uses;
  return draft;
}

Scaler::Ladder Scaler::ladder_for(const Pattern& pattern) {
  if (const std::scoped_lock lock(mutex_); ladders_.contains(pattern.sizes))
    return ladders_.at(pattern.sizes);
  Ladder ladder;
  double bytes_for_each = 8;
  for (double scale = 0.12;;) {
    const Draft draft = survey(pattern, scale, 400'000);
    const double values = values_in(draft.uses);
    if (draft.text) bytes_for_each = 1.1 * std::ssize(*draft.text) / values;
    ladder.steps.emplace_back(scale, std::log(values));
    const bool has_slope = ladder.steps.size() > 1;
    if (has_slope && (scale == 1 || values > values_by_level[1] / 3)) break;
    const double wanted = has_slope ? ladder.scale_for(values_by_level[1]) : 0.25;
    scale = std::min(std::clamp(wanted, scale + 0.05, scale + 0.3), 1.0);
  }
  ladder.top = ladder.scale_for(std::min(most_values, max_input_bytes / bytes_for_each));
  const std::scoped_lock lock(mutex_);
  return ladders_.emplace(pattern.sizes, ladder).first->second;
}

std::optional<Written> Scaler::at(const Pattern& pattern, double scale) {
  const Ladder ladder = ladder_for(pattern);
  const auto most = std::llround(std::min(20 * ladder.values_at(scale) + 5000, 2 * most_values));
  std::vector<SlotUse> uses;
  if (const std::scoped_lock lock(mutex_); surveys_.contains({pattern.sizes, scale}))
    uses = surveys_.at({pattern.sizes, scale});
  Draft draft;
  if (uses.empty() || is_plain(pattern)) draft = survey(pattern, scale, most);
  if (uses.empty()) uses = draft.uses;
  for (int tries = 0; tries < 2 && !is_plain(pattern); ++tries) {
    Order order = order_for(pattern, form_, scale, uses);
    order.most_values = most;
    order.is_survey = tries == 0 && lacks_slots(pattern, uses);
    draft = form_.write(order);
    if (!order.is_survey && (!draft.text || fit(pattern, uses, draft.uses))) break;
    uses = draft.uses;
  }
  if (!draft.text || draft.text->size() > max_input_bytes) return std::nullopt;
  const double full = ladder.values_at(ladder.searches > 0 ? ladder.valid : ladder.top);
  const double factor = scale >= ladder.top ? 1 : std::max(full / values_in(draft.uses), 1.0);
  const bool is_cut_short = falls_short(form_.slots, draft.uses);
  return Written{*std::move(draft.text), std::move(draft.uses), scale, factor, is_cut_short};
}

std::optional<Written> Scaler::at(const Pattern& pattern, Level level) {
  if (level == Level::full) return at_full_size(pattern);
  const Ladder ladder = ladder_for(pattern);
  const double top = ladder.searches > 0 && ladder.valid > 0 ? ladder.valid : ladder.top;
  const std::size_t index = index_of(level);
  const double values = std::min(values_by_level.at(index),
                                 std::pow(ladder.values_at(top), powers_by_level.at(index)));
  return at(pattern, std::min(ladder.scale_for(values), top));
}

// The ladder goes by random values, and a pattern's may have more digits.
std::optional<Written> Scaler::within_most_bytes(const Pattern& pattern, const Ladder& ladder) {
  constexpr double most_bytes_for_each = 21;
  std::optional<Written> written = at(pattern, ladder.valid);
  double values = ladder.values_at(ladder.valid);
  for (const double share : {0.8, 0.5, 0.25}) {
    if (written || values * most_bytes_for_each < max_input_bytes) break;
    written = at(pattern, ladder.scale_for(values *= share));
  }
  if (written) written->factor = 1;
  return written;
}

// A rule such as a limit on the sum of the sizes shows only in what is rejected. One pattern may be
// rejected for its own values, so a second gets a search too, and so does any that can be twice as
// large as those.
std::optional<Written> Scaler::at_full_size(const Pattern& pattern) {
  constexpr int most_searches = 2;
  const Ladder ladder = ladder_for(pattern);
  if (ladder.valid == ladder.top) return within_most_bytes(pattern, ladder);
  const auto valid_at = [&](double scale) {
    std::optional<Written> written = at(pattern, scale);
    return written && form_.vouch(written->text) ? written : std::nullopt;
  };
  if (ladder.searches >= most_searches && ladder.valid > 0 &&
      !valid_at(ladder.scale_for(2 * ladder.values_at(ladder.valid))))
    return at(pattern, ladder.valid);
  std::optional<Written> best = valid_at(ladder.top);
  double high = ladder.top;
  if (!best) best = valid_at(std::max(ladder.valid, ladder.scale_for(values_by_level[0]) * 0.9));
  while (best && ladder.values_at(high) > 1.12 * ladder.values_at(best->scale)) {
    const double middle = (best->scale + high) / 2;
    if (std::optional<Written> larger = valid_at(middle))
      best = std::move(larger);
    else
      high = middle;
  }
  if (!best) return std::nullopt;
  const std::scoped_lock lock(mutex_);
  Ladder& kept = ladders_.at(pattern.sizes);
  kept.valid = std::max(kept.valid, best->scale);
  ++kept.searches;
  best->factor = 1;
  return best;
}

}  // namespace crosscheck::patterns
