// Scripts that lead a generator to the inputs on which programs fail: tiny ones, the ends of
// ranges, and repeats. Each site gets a style of its own, anew for each input.
#pragma once

#include <set>

#include "crosscheck/draws/mapping.hpp"
#include "crosscheck/draws/script.hpp"
#include "crosscheck/format/hint.hpp"
#include "crosscheck/problem/choices.hpp"

namespace crosscheck {

// It fits in an int, since generators read it with atoi.
std::int64_t any_seed(Choices& choices);
// For a generator's input number `index`. 1, 2, 3… come first, as in a shell loop.
std::int64_t natural_seed(std::int64_t index, Choices& choices);

class Steering {
 public:
  // Runs the generator a few dozen times, to learn which draws are sizes.
  explicit Steering(const Generate& generate, double seconds = 4);
  // For a generator that is not to be steered.
  explicit Steering(const char* obstacle) : obstacle_(obstacle) {}

  // Why its draws cannot be edited, or nothing if they can.
  const std::string& obstacle() const { return obstacle_; }
  bool has_draws() const { return most_draws_ > 0; }
  // Of the shortest input that it was seen to print.
  std::size_t fewest_bytes() const { return fewest_bytes_; }
  // A size that is likely more than the generator's largest.
  std::int64_t reach() const { return 2 * most_draws_ + 8; }

  // No size is more than `size` above its least.
  Script script(Choices& choices, std::int64_t size) const;
  // Some sizes are at their most.
  Script largest(Choices& choices) const;
  // Each puts one draw at an end of its range, and leaves the others to chance.
  std::vector<Script> ends(Choices& choices) const;

 private:
  void survey(const Generate& generate, const Sample& sample);
  Rule any_style(Choices& choices, Site site, std::int64_t size) const;

  std::string obstacle_;
  // In the generator's own inputs, and in the smallest that we could make.
  std::int64_t most_draws_ = 0;
  std::int64_t fewest_draws_ = 0;
  std::size_t fewest_bytes_ = SIZE_MAX;
  // It has every site that was seen.
  std::map<Site, bool> is_raw_;
  std::set<Site> sizes_;
  Mappings mappings_;
};

}  // namespace crosscheck
