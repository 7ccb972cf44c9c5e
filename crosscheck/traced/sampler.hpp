// Makes valid inputs from a validator alone. It keeps the recipes that work, and searches for more
// by running the validator past its failed conditions, to see whether a guess mends any of them.
#pragma once

#include <array>
#include <atomic>
#include <mutex>

#include "crosscheck/traced/recipe.hpp"

namespace crosscheck {

// Thread-safe.
class ValidatorSampler {
 public:
  ValidatorSampler(RunTraced trace, const std::vector<std::string>& literals);

  // A few tries at a valid input. No size in it is more than `size` above its least, and with a
  // negative `size`, it is as large as can be.
  std::optional<std::string> sample(std::int64_t size, Choices& choices);
  // These two are for a sampler that no other thread uses. The recipes for larger inputs come
  // first.
  const KnownSites& sites() const { return sites_; }
  std::vector<Recipe> recipes() const;

  // The tries that have failed so far.
  std::uint64_t misses() const { return misses_; }
  // Of those tries, as a Budget counts it.
  double wasted_work() const { return wasted_work_; }

 private:
  struct Attempt {
    TraceRequest request;
    // It may be kept if it works, since it has no constraint that was added for variety alone.
    bool is_worth_keeping = true;
    bool is_from_search = false;
    std::int64_t size = 0;
    // The kept recipe that it tries again, or 0.
    std::uint64_t source = 0;
  };

  struct Kept {
    Recipe recipe;
    std::uint64_t id;
    // How close it came to the size that it was asked for.
    double reach;
    int wins = 1;
  };

  // Luck is enough for tiny inputs, so each range of sizes has its own recipes.
  struct Tier {
    std::vector<Kept> kept;
    // The invalid attempt that came closest.
    std::optional<Attempt> nearest;
    reading::Outcome outcome;
    double distance = 0;
    int tries = 0;
  };

  Tier& tier_for(std::int64_t size);
  const Kept* any_kept(std::size_t first, std::size_t last, Choices& choices) const;
  Attempt next_attempt(std::int64_t size, Choices& choices);
  Attempt next_of_search(Tier& tier, std::int64_t size, Choices& choices);
  Attempt next_largest(Choices& choices);
  void learn(const Attempt& attempt, const TraceResult& result, Choices& choices);

  RunTraced trace_;
  std::vector<std::int64_t> numbers_;
  std::mutex mutex_;
  KnownSites sites_;
  std::array<Tier, 4> tiers_;
  std::uint64_t last_id_ = 0;
  bool has_tried_top_ = false;
  std::atomic<std::uint64_t> misses_ = 0;
  std::atomic<double> wasted_work_ = 0;
};

}  // namespace crosscheck
