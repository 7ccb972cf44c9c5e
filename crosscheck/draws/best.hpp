// The simplest failing sample so far, which the shrinker's passes try to beat.
#pragma once

#include <unordered_set>

#include "crosscheck/draws/mapping.hpp"
#include "crosscheck/editor/shrinker.hpp"

namespace crosscheck {

class Best {
 public:
  using Fails = std::function<bool(const Sample&)>;

  Best(const Generate& generate, Sample start, const Fails& fails, const IsOver& is_over)
      : generate_(generate), sample_(std::move(start)), fails_(fails), is_over_(is_over) {}

  const Sample& sample() const { return sample_; }
  const Draws& draws() const { return sample_.draws; }
  bool is_over() const { return is_over_(); }

  // What the generator makes of these draws.
  std::optional<Sample> replay(const Draws& draws) const;
  // Each is true if it took the place of the best. Simpler draws for the same text do so untested.
  bool offer(const Draws& draws);
  bool offer(const Script& script);

  // Call it when the sites may have changed.
  void measure();
  Mapping mapping_of(const Draw& draw) const;
  std::int64_t simplest(const Draw& draw) const;

 private:
  Script script_for(const Draws& draws) const;
  bool has_simpler_draws(const Sample& other) const;

  const Generate& generate_;
  Sample sample_;
  const Fails& fails_;
  const IsOver& is_over_;
  Mappings mappings_;
  std::unordered_set<std::size_t> tried_scripts_;
  std::unordered_set<std::size_t> tried_texts_;
};

// It may not fit in a signed number.
inline std::uint64_t gap_between(std::int64_t a, std::int64_t b) {
  return static_cast<std::uint64_t>(std::max(a, b)) - static_cast<std::uint64_t>(std::min(a, b));
}

}  // namespace crosscheck
