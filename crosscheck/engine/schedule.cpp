#include "crosscheck/engine/schedule.hpp"

#include <algorithm>

namespace crosscheck {
namespace {

// Generated cases get this much of the time even if the listed ones take all of it.
constexpr double least_generated_share = 0.9;

bool is_listed(const SourceSchedule::Account& account) {
  return account.source.kind == Source::Kind::listed;
}

double used_for_its_share(const SourceSchedule::Account& account) {
  const double handicap = account.source.handicap_seconds;
  return (handicap + account.work + account.open * std::max(account.last_work, handicap)) /
         account.source.share;
}

}  // namespace

SourceSchedule::SourceSchedule(std::vector<Source> sources, const HuntOptions& options)
    : options_(options) {
  for (Source& source : sources) {
    const SourceCount count{.name = source.name, .is_stored = source.is_stored};
    const bool is_too_late = source.is_ready && source.is_optional &&
                             options.seconds < least_seconds_for_late_sources &&
                             !source.is_ready(false);
    accounts_.push_back({std::move(source), count, 0, is_too_late});
  }
}

// However short the time, each source gets a turn, if that is soon. It gets more only while a pass
// still needs them.
bool SourceSchedule::is_owed_a_turn(const Account& account, double elapsed) const {
  constexpr std::size_t most_turns = 20;
  constexpr double most_overtime = 10;
  const Source& source = account.source;
  if (account.count.tests + account.open > 0) return false;
  if (source.is_optional)
    return account.next == 0 && source.is_ready &&
           options_.seconds >= least_seconds_for_late_sources;
  const double overtime = elapsed - options_.seconds;
  if (account.next == 0 && overtime < (source.handicap_seconds > 0 ? 1 : most_overtime))
    return true;
  return !has_generated_case() &&
         (account.next == 0 || (account.next < most_turns && overtime < most_overtime));
}

// A quick counterexample should not wait for a source's build. After the first turns, one job waits
// for it, so that the order stays the same. Several have no one order, and go on for half the time.
bool SourceSchedule::has_joined(const Account& account, double elapsed) const {
  constexpr std::uint64_t first_turns = 100;
  const Source& source = account.source;
  if (!source.is_ready || !source.is_optional) return true;
  const bool is_built = source.is_ready(false);
  return options_.jobs == 1 ? turns_ >= first_turns : is_built || elapsed >= options_.seconds / 2;
}

SourceSchedule::Account* SourceSchedule::next_among(
    const std::function<bool(const Account&)>& may_go) {
  Account* chosen = nullptr;
  for (Account& account : accounts_) {
    if (account.is_exhausted || !may_go(account)) continue;
    if (chosen == nullptr || used_for_its_share(account) < used_for_its_share(*chosen))
      chosen = &account;
  }
  return chosen;
}

SourceSchedule::Account* SourceSchedule::begin(double elapsed) {
  double generated = 0;
  for (const Account& account : accounts_) {
    if (!is_listed(account))
      generated += account.count.seconds + account.open * account.last_seconds;
  }
  const bool has_time = elapsed < options_.seconds ||
                        generated < least_generated_share * options_.seconds * options_.jobs;
  const auto is_due = [&](const Account& account) {
    return is_listed(account) || has_time || is_owed_a_turn(account, elapsed);
  };
  Account* chosen = next_among(
      [&](const Account& account) { return is_due(account) && has_joined(account, elapsed); });
  // If only late sources are left, there is nothing to do but wait for them.
  if (chosen == nullptr) chosen = next_among(is_due);
  ++turns_;
  if (chosen != nullptr) ++chosen->open;
  return chosen;
}

void SourceSchedule::end(Account& account, double seconds) {
  --account.open;
  account.last_seconds = seconds;
  account.count.seconds += seconds;
}

void SourceSchedule::end_generated_sources() {
  for (Account& account : accounts_)
    account.is_exhausted = account.is_exhausted || !is_listed(account);
}

// An answer that no ordinary process has given yet likely takes a path that none has taken.
bool SourceSchedule::should_repeat(const Account& account, const Case& test) {
  const std::size_t answer = std::hash<std::string>{}(test.answer.value().text.value_or(""));
  const double share = repeated_answers_.contains(answer) ? 0.02 : 0.06;
  // Listed cases were kept for being unlike each other, so they get more.
  const double budget =
      is_listed(account) ? std::max(0.6, options_.seconds / 20) : share * account.count.seconds;
  constexpr int least_repeats = 2;
  if (repeats_ >= least_repeats && account.repeated_seconds + quickest_fresh_seconds_ > budget)
    return false;
  repeats_ = std::min(repeats_ + 1, least_repeats);
  repeated_answers_.insert(answer);
  return true;
}

void SourceSchedule::note_fresh_run(double seconds) {
  quickest_fresh_seconds_ = std::min(quickest_fresh_seconds_, seconds);
}

bool SourceSchedule::should_sanitize(const Account& account) const {
  constexpr double least_seconds_for_listed = 10;
  return account.sanitized_seconds <=
         (is_listed(account) ? std::max(options_.seconds, least_seconds_for_listed)
                             : account.source.sanitized_share * account.count.seconds);
}

std::vector<SourceCount> SourceSchedule::counts() const {
  std::vector<SourceCount> counts;
  for (const Account& account : accounts_) {
    if (!account.source.is_extra || account.count.tests + account.count.skipped > 0)
      counts.push_back(account.count);
  }
  return counts;
}

bool SourceSchedule::lacks_generated_case() const {
  const auto is_needed = [](const Account& account) {
    return !is_listed(account) && !account.source.is_optional;
  };
  return std::ranges::any_of(accounts_, is_needed) && !has_generated_case();
}

bool SourceSchedule::has_generated_case() const {
  return std::ranges::any_of(accounts_, [](const Account& account) {
    return !is_listed(account) && account.count.tests > 0;
  });
}

}  // namespace crosscheck
