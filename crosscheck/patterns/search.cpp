#include "crosscheck/patterns/search.hpp"

#include "crosscheck/system/signals.hpp"
#include "crosscheck/text/lists.hpp"

namespace crosscheck::patterns {
namespace {

// Of the time.
constexpr double climb_share = 0.85;

// A limit that is passed is what the user is after, so a crash or a chance wrong answer does not
// end the search. A finding is in doubt if nothing vouches for its input.
enum class Gravity : std::uint8_t { none, doubtful_aside, doubtful, aside, decisive };

Gravity gravity_of(const Judged& judged) {
  using enum Gravity;
  const std::optional<Finding>& failure = judged.cost.failure;
  if (!failure) return none;
  const bool is_aside = failure->verdict == Verdict::RE ||
                        (failure->verdict == Verdict::WA && !judged.test.must_be_answered);
  if (judged.test.is_validated) return is_aside ? aside : decisive;
  return is_aside ? doubtful_aside : doubtful;
}

}  // namespace

PatternSearch::PatternSearch(SearchOptions options)
    : options_(std::move(options)),
      breeder_(options_.limits, options_.counts ? Level::small : Level::medium,
               options_.hand_over ? Breeding::off : Breeding::on, options_.recipes, options_.seed) {
}

void PatternSearch::add_chore(Chore chore) {
  const std::scoped_lock lock(mutex_);
  chores_.push_back(std::move(chore));
}

Ground& PatternSearch::add_template(InputTemplate form, const Json& earlier) {
  std::list<Ground> added;
  Ground& ground = added.emplace_back(std::move(form));
  const auto& [scaler, roles] = ground;
  const std::vector<Pattern> random = random_patterns(scaler, roles);
  std::vector<Pattern> first = random;
  for (const Json& json : earlier) {
    if (const auto pattern = pattern_in(json, scaler.form())) first.push_back(*pattern);
  }
  const bool has_recipes = options_.recipes == Recipes::on;
  const auto traps =
      has_recipes ? table_traps(scaler, roles, options_.clues) : std::vector<Pattern>{};
  if (has_recipes) append(first, catalog(scaler, roles));
  const auto pivots = [&](std::int64_t model) {
    return trap(ground.scaler, ground.roles, {.kind = Series::Kind::bad_pivots, .offset = model});
  };
  const bool may_sort =
      has_recipes && !roles.numbers.empty() && ground.scaler.at(pivots(2), Level::small);

  const std::scoped_lock lock(mutex_);
  grounds_.splice(grounds_.end(), added);
  if (!options_.hand_over) breeder_.add(ground, random.front(), Level::full);
  for (const Pattern& pattern : first) breeder_.add(ground, pattern, breeder_.first_level());
  for (const Pattern& pattern : traps) breeder_.add(ground, pattern, Level::medium);
  for (std::int64_t model = 0; may_sort && model < quicksort_models(); ++model)
    breeder_.add_last(ground, pivots(model));
  if (has_recipes && !roles.numbers.empty() && options_.clues.has_hash_table)
    chores_.emplace_back([this, &ground](Meter& meter) { set_table_traps(ground, meter); });
  return ground;
}

// A table may be given its size from n, so only an input of full size shows it.
void PatternSearch::set_table_traps(Ground& ground, Meter& meter) {
  const auto& [scaler, roles] = ground;
  const std::optional<Written> written =
      ground.scaler.at(random_patterns(scaler, roles).front(), Level::full);
  const Numbers sizes = written && meter.count ? meter.count(written->text).table_sizes : Numbers{};
  const std::scoped_lock lock(mutex_);
  for (std::int64_t rank = 0; rank < std::min<std::int64_t>(std::ssize(sizes), 2); ++rank) {
    const Series series{.kind = Series::Kind::multiples, .offset = rank, .numbers = sizes};
    breeder_.add(ground, trap(scaler, roles, series), Level::full);
  }
}

bool PatternSearch::step(Meter& meter) {
  std::unique_lock lock(mutex_);
  if (!chores_.empty()) {
    const Chore chore = std::move(chores_.front());
    chores_.pop_front();
    ++open_chores_;
    lock.unlock();
    chore(meter);
    --open_chores_;
    return true;
  }
  const bool may_climb = options_.edit && !summit_.empty() && !breeder_.has_waiting(Level::full);
  const bool is_climb_due = counts_.seconds.back() < climb_share * sum_of(counts_.seconds);
  const std::optional<Attempt> attempt =
      may_climb && is_climb_due ? std::nullopt : breeder_.next(counts_.seconds);
  if (attempt) charge(index_of(attempt->level), lock, [&] { try_out(*attempt, meter); });
  if (!attempt && may_climb) charge(all_levels.size(), lock, [&] { climb(meter); });
  return attempt || may_climb;
}

// A long run must not leave its account looking idle to the other threads.
void PatternSearch::charge(std::size_t account, std::unique_lock<std::mutex>& lock,
                           const std::function<void()>& work) {
  double& seconds = counts_.seconds.at(account);
  const double expected =
      counts_.runs.at(account) == 0 ? 0.05 * account : seconds / counts_.runs.at(account);
  seconds += expected;
  lock.unlock();
  const auto now = [&] { return options_.clock ? options_.clock() : started_.seconds(); };
  const double begun = now();
  work();
  lock.lock();
  seconds += now() - begun - expected;
}

// However short the time, a random input of full size gets its turn.
bool PatternSearch::is_over(double elapsed, double seconds) const {
  constexpr double most_overtime = 30;
  const std::scoped_lock lock(mutex_);
  // There may be nothing that vouches for any input.
  if (worst_ && gravity_of(*worst_) == Gravity::doubtful &&
      started_.seconds() - failed_at_ > seconds / 4)
    return true;
  const bool is_owed = !has_reached_full_size_ &&
                       (!chores_.empty() || breeder_.has_waiting(Level::full) || open_chores_ > 0);
  return elapsed > seconds + (is_owed ? most_overtime : 0);
}

void PatternSearch::run(const std::function<Meter()>& make_meter, int jobs, double seconds,
                        const std::function<void(double)>& attend) {
  std::atomic<bool> is_ending = false;
  const auto work = [&] {
    for (Meter meter = make_meter(); !is_ending;) {
      throw_if_stopped();
      ++busy_;
      const bool has_worked = step(meter);
      if (--busy_ == 0 && !has_worked) break;
      if (!has_worked) sleep_for(0.01);
    }
    return true;
  };
  std::vector<Background<bool>> workers;
  while (std::ssize(workers) < jobs) workers.emplace_back(work);
  // A run that is under way may be the one that passes the limit, so it is waited for.
  for (ActiveClock clock; !workers.empty() && stop_signal() == 0 && !is_decided();) {
    sleep_for(0.02);
    clock.tick();
    if (attend) attend(clock.seconds());
    is_ending = is_over(clock.seconds(), seconds);
    std::erase_if(workers, [](const Background<bool>& worker) {
      return stop_signal() == 0 && worker.is_ready() && worker.get();
    });
  }
}

std::optional<Judged> PatternSearch::vouched(const CandidatePtr& candidate, Written written) const {
  const InputTemplate& form = candidate->ground->scaler.form();
  std::optional<Case> test = form.vouch(std::move(written.text));
  if (!test) return std::nullopt;
  test->is_made_to_be_slow = true;
  const std::string words = words_for(candidate->pattern, form.slots, written.uses);
  test->origin = "the pattern " + words;
  return Judged{*std::move(test), {}, candidate, written.scale, words};
}

bool PatternSearch::is_new(std::size_t hash) {
  constexpr std::size_t most_remembered = 1'000'000;
  const std::scoped_lock lock(mutex_);
  if (seen_.size() == most_remembered) seen_.clear();
  return seen_.insert(hash).second;
}

void PatternSearch::try_out(const Attempt& attempt, Meter& meter) {
  if (attempt.level == Level::full) {
    const std::size_t hash = std::hash<Json>{}(json_of(attempt.candidate->pattern)) +
                             std::hash<Ground*>{}(attempt.candidate->ground);
    if (!is_new(hash)) return;
  }
  std::optional<Written> written =
      attempt.candidate->ground->scaler.at(attempt.candidate->pattern, attempt.level);
  if (!written) return;
  const bool is_full =
      attempt.level == Level::full ||
      (written->factor == 1 && attempt.level > Level::small && !options_.hand_over);
  const std::size_t hash =
      std::hash<std::string>{}(written->text) + (is_full ? 3 : index_of(attempt.level));
  if (!is_new(hash)) return;
  if (!is_full) return try_below_full_size(attempt, *written, meter);
  const bool is_cut_short = written->is_cut_short;
  auto judged = vouched(attempt.candidate, *std::move(written));
  if (judged && judge(meter, *std::move(judged))) {
    const std::scoped_lock lock(mutex_);
    has_reached_full_size_ = has_reached_full_size_ || !is_cut_short;
  }
}

void PatternSearch::try_below_full_size(const Attempt& attempt, Written& written, Meter& meter) {
  constexpr int most_early_failures = 12;
  Cost cost = (attempt.level == Level::small ? meter.count : meter.time)(written.text);
  CandidatePool& pool = breeder_.pool_at(attempt.level);
  CandidatePool::Entry entry{attempt.candidate, cost.seconds, cost.bytes, written.factor};
  std::unique_lock lock(mutex_);
  ++counts_.runs[index_of(attempt.level)];
  const bool is_gain = !cost.has_failed && pool.is_gain(entry, cost.edges);
  if (!is_gain && !attempt.is_wanted && !cost.has_failed) return;
  lock.unlock();
  // One slow spell of the machine must not make a favourite.
  if (is_gain && attempt.level > Level::small && cost.seconds < 0.05)
    entry.seconds = std::min(entry.seconds, meter.time(written.text).seconds);
  std::optional<Judged> judged;
  if (cost.has_failed || attempt.level == breeder_.first_level() || !attempt.is_wanted) {
    judged = vouched(attempt.candidate, std::move(written));
    if (!judged) return;
  }
  lock.lock();
  if (!cost.has_failed) return pool.add(std::move(entry), cost.edges);
  if (++early_failures_ > most_early_failures) return;
  lock.unlock();
  // The larger input is the better test, but a fault may need the very values of the smaller.
  if (cost.was_stopped && attempt.level > Level::small)
    try_out({attempt.candidate, Level::full, true}, meter);
  if (!is_decided()) judge(meter, *std::move(judged));
}

// Equal costs are accepted too, to drift across level ground.
bool PatternSearch::is_new_summit(const std::string& text, Meter& meter) {
  const Cost cost = (options_.counts ? meter.count : meter.time)(text);
  const std::scoped_lock lock(mutex_);
  if (cost.seconds < summit_seconds_ && !cost.has_failed) return false;
  summit_ = text;
  return std::exchange(summit_seconds_, cost.seconds) < cost.seconds || cost.has_failed;
}

void PatternSearch::climb(Meter& meter) {
  std::unique_lock lock(mutex_);
  Random random(options_.seed, "climb", ++counts_.runs.back());
  const std::string start = summit_;
  lock.unlock();
  std::optional<Case> test = options_.edit(start, random);
  if (test && is_new_summit(test->input, meter)) judge(meter, *std::move(test));
}

bool PatternSearch::judge(Meter& meter, Judged judged) {
  if (options_.hand_over) {
    options_.hand_over(std::move(judged));
    return true;
  }
  judged.cost = meter.judge(judged.test);
  const Cost& cost = judged.cost;
  if (cost.is_left_out) return false;
  if (options_.edit && !cost.has_failed) is_new_summit(judged.test.input, meter);
  const std::scoped_lock lock(mutex_);
  ++counts_.runs[index_of(Level::full)];
  peak_bytes_ = std::max(peak_bytes_, cost.bytes);
  if (judged.candidate && !cost.has_failed) {
    CandidatePool::Entry entry{judged.candidate, cost.seconds, cost.bytes, 1};
    if (breeder_.pool_at(Level::full).is_gain(entry, {}) || breeder_.pool_at(Level::full).empty())
      breeder_.pool_at(Level::full).add(std::move(entry), {});
  }
  if (!worst_ || gravity_of(judged) > gravity_of(*worst_) ||
      (!worst_->cost.failure && !cost.has_failed && cost.seconds > worst_->cost.seconds)) {
    failed_at_ = started_.seconds();
    worst_ = std::move(judged);
  }
  return true;
}

std::optional<Judged> PatternSearch::worst() const {
  const std::scoped_lock lock(mutex_);
  return worst_;
}

bool PatternSearch::is_decided() const {
  const std::scoped_lock lock(mutex_);
  return worst_ && gravity_of(*worst_) == Gravity::decisive;
}

std::pair<double, std::string> PatternSearch::worst_seconds_and_origin() const {
  const std::scoped_lock lock(mutex_);
  return worst_ ? std::pair(worst_->cost.seconds, worst_->test.origin) : std::pair(0.0, "");
}

SearchCounts PatternSearch::counts() const {
  const std::scoped_lock lock(mutex_);
  return counts_;
}

std::int64_t PatternSearch::peak_bytes() const {
  const std::scoped_lock lock(mutex_);
  return peak_bytes_;
}

bool PatternSearch::has_reached_full_size() const {
  const std::scoped_lock lock(mutex_);
  return has_reached_full_size_;
}

Json PatternSearch::saved_patterns() const {
  constexpr std::size_t most_of_each_level = 24;
  const std::scoped_lock lock(mutex_);
  Json saved = Json::array();
  for (const CandidatePool& pool : breeder_.pools() | std::views::reverse) {
    for (const CandidatePtr& candidate : pool.best(most_of_each_level))
      saved.push_back(json_of(candidate->pattern));
  }
  return saved;
}

}  // namespace crosscheck::patterns
