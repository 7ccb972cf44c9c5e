#include "crosscheck/patterns/breeder.hpp"

#include "crosscheck/patterns/recipes.hpp"
#include "crosscheck/text/lists.hpp"

namespace crosscheck::patterns {
namespace {

// Of the time.
constexpr std::array shares{0.3, 0.2, 0.15, 0.35};
constexpr double seconds_for_first_recipes = 6;

CandidatePtr taken_from(std::deque<CandidatePtr>& queue) {
  CandidatePtr first = std::move(queue.front());
  queue.pop_front();
  return first;
}

}  // namespace

Breeder::Breeder(Limits limits, Level first, Breeding breeding, Recipes recipes, std::uint64_t seed)
    : first_(first),
      breeds_(breeding == Breeding::on),
      recipes_(recipes),
      seed_(seed),
      random_(seed, "patterns"),
      pools_(all_levels.size(), CandidatePool(limits)) {}

CandidatePtr Breeder::candidate_of(Ground& ground, Pattern pattern) {
  add_once(grounds_, &ground);
  if (pattern.seed == 0) pattern.seed = seed_;
  return std::make_shared<Candidate>(Candidate{&ground, std::move(pattern)});
}

void Breeder::add(Ground& ground, Pattern pattern, Level level) {
  waiting_[index_of(level)].push_back(candidate_of(ground, std::move(pattern)));
}

void Breeder::add_last(Ground& ground, Pattern pattern) {
  last_.push_back(candidate_of(ground, std::move(pattern)));
}

std::optional<Attempt> Breeder::next(std::span<const double> seconds) {
  if (has_waiting(Level::full)) return next_at(Level::full);
  if (CandidatePtr sure = breeds_ ? likely_to_fail() : nullptr)
    return Attempt{std::move(sure), Level::full, true};
  // The first recipes show what is worth a longer run.
  if (breeds_ && has_waiting(first_) && seconds[index_of(first_)] < seconds_for_first_recipes)
    return next_at(first_);
  const auto used = [&](Level level) {
    return seconds[index_of(level)] / shares.at(index_of(level));
  };
  for (const Level level : sorted_by(mapped(all_levels), used)) {
    if (auto attempt = level >= first_ ? next_at(level) : std::nullopt) return attempt;
  }
  return std::nullopt;
}

std::optional<Attempt> Breeder::next_at(Level level) {
  if (has_waiting(level)) return Attempt{taken_from(waiting_[index_of(level)]), level, true};
  const CandidatePool& pool = pool_at(level);
  const bool may_breed = breeds_ && !pool.empty();
  if (level == first_ && !last_.empty() && (!may_breed || random_.one_in(3)))
    return Attempt{taken_from(last_), level, false};
  if (CandidatePtr promoted =
          level > first_ ? promoted_from(pools_[index_of(level) - 1], may_breed) : nullptr)
    return Attempt{std::move(promoted), level, true};
  if (may_breed) {
    const CandidatePtr parent = pool.any_good(random_);
    return Attempt{bred_from(*parent, *pool.any_good(random_)), level, false};
  }
  if (!breeds_ || level != first_ || grounds_.empty()) return std::nullopt;
  // Nothing valid is known yet.
  Ground* ground = grounds_[random_.pick(0, grounds_.size() - 1)];
  const Candidate plain{ground, random_patterns(ground->scaler, ground->roles).front()};
  return Attempt{bred_from(plain, plain), level, true};
}

CandidatePtr Breeder::promoted_from(CandidatePool& pool, bool may_breed) {
  CandidatePool::Entry* entry = pool.next_to_promote();
  if (entry == nullptr) return nullptr;
  const bool is_promising = pool.score(*entry) > 0.5 * pool.score_at(0);
  entry->is_promoted =
      breeds_ ? !may_breed || !random_.one_in(is_promising ? 8 : 2) : looks_slow(*entry, pool);
  return entry->is_promoted ? entry->candidate : nullptr;
}

// The best of the large ones does not wait its turn, if a linear growth would pass the limit.
CandidatePtr Breeder::likely_to_fail() {
  CandidatePool& pool = pool_at(Level::large);
  CandidatePool::Entry* entry = pool.next_to_promote();
  if (entry == nullptr || pool.score(*entry) < std::max(pool.score_at(0), 1.0)) return nullptr;
  entry->is_promoted = true;
  return entry->candidate;
}

// It would pass the limit if its cost grew as the square, and it stands out.
bool Breeder::looks_slow(const CandidatePool::Entry& entry, const CandidatePool& pool) const {
  constexpr std::size_t least_compared = 6;
  const CandidatePool& first = pools_[index_of(first_)];
  const double score = pool.score(entry);
  return first.size() >= least_compared && score * entry.factor > 0.7 &&
         (score > 0.3 || score > 4 * first.score_at(first.size() / 2));
}

CandidatePtr Breeder::bred_from(const Candidate& parent, const Candidate& mate) {
  Ground& ground = *parent.ground;
  return candidate_of(ground,
                      mutated(parent.pattern, (mate.ground == &ground ? mate : parent).pattern,
                              ground.scaler, ground.roles, recipes_, random_));
}

}  // namespace crosscheck::patterns
