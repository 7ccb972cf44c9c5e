// Which pattern is tried next, and at which level: a recipe, one that did well at the level below,
// or a change to one that did well at this.
#pragma once

#include "crosscheck/patterns/candidates.hpp"
#include "crosscheck/patterns/mutation.hpp"

namespace crosscheck::patterns {

struct Attempt {
  CandidatePtr candidate;
  Level level;
  // It is kept even if it is no gain.
  bool is_wanted;
};

// Without breeding, only a pattern that looks far worse than the rest goes up a level.
enum class Breeding : bool { off, on };

// Not thread-safe.
class Breeder {
 public:
  Breeder(Limits limits, Level first, Breeding breeding, Recipes recipes, std::uint64_t seed);

  Level first_level() const { return first_; }
  CandidatePool& pool_at(Level level) { return pools_[index_of(level)]; }
  const std::vector<CandidatePool>& pools() const { return pools_; }
  bool has_waiting(Level level) const { return !waiting_[index_of(level)].empty(); }

  void add(Ground& ground, Pattern pattern, Level level);
  // These take turns with new patterns, once the others have been tried.
  void add_last(Ground& ground, Pattern pattern);

  // The levels share the time, of which they have had so much each. Nothing if none has any work.
  std::optional<Attempt> next(std::span<const double> seconds);

 private:
  CandidatePtr candidate_of(Ground& ground, Pattern pattern);
  std::optional<Attempt> next_at(Level level);
  CandidatePtr promoted_from(CandidatePool& pool, bool may_breed);
  CandidatePtr likely_to_fail();
  bool looks_slow(const CandidatePool::Entry& entry, const CandidatePool& pool) const;
  CandidatePtr bred_from(const Candidate& parent, const Candidate& mate);

  Level first_;
  bool breeds_;
  Recipes recipes_;
  std::uint64_t seed_;
  Random random_;
  std::vector<Ground*> grounds_;
  // For each level.
  std::array<std::deque<CandidatePtr>, all_levels.size()> waiting_;
  std::vector<CandidatePool> pools_;
  std::deque<CandidatePtr> last_;
};

}  // namespace crosscheck::patterns
