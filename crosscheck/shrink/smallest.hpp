// The simplest failing text so far. Simpler means fewer bytes, and then earlier in the alphabet.
#pragma once

#include <map>
#include <unordered_set>

#include "crosscheck/editor/shrinker.hpp"

namespace crosscheck {

class Smallest {
 public:
  using Fails = std::function<bool(const std::string&)>;

  Smallest(std::string start, Fails fails, const IsOver& is_over)
      : text_(std::move(start)), fails_(std::move(fails)), is_over_(is_over) {}

  const std::string& text() const { return text_; }
  bool is_over() const { return is_over_(); }
  // The number of texts that have been run.
  std::size_t tries() const { return tried_.size(); }

  bool would_try(const std::string& text) const {
    const bool is_simpler = text.size() != text_.size() ? text.size() < text_.size() : text < text_;
    return is_simpler && !text.empty() && !tried_.contains(std::hash<std::string>{}(text));
  }

  // True if it took the place of the best.
  bool offer(std::string text) {
    if (is_over() || !would_try(text)) return false;
    tried_.insert(std::hash<std::string>{}(text));
    if (!fails_(text)) return false;
    text_ = std::move(text);
    return true;
  }

 private:
  std::string text_;
  Fails fails_;
  const IsOver& is_over_;
  std::unordered_set<std::size_t> tried_;
};

// An overflow needs many copies of one large value. Once a few could not be lowered, a pass leaves
// the rest alone.
class Resistance {
 public:
  explicit Resistance(const Smallest& least) : least_(least) {}

  void try_lowering(std::int64_t value, const std::function<void()>& lower) {
    if (value > 99 && misses_[value] >= 6) return;
    const std::string before = least_.text();
    lower();
    misses_[value] = least_.text() == before ? misses_[value] + 1 : 0;
  }

 private:
  const Smallest& least_;
  std::map<std::int64_t, int> misses_;
};

// Brings `value` towards `goal`, as far as `accepts` takes it.
inline void approach(std::int64_t value, std::int64_t goal,
                     const std::function<bool(std::int64_t)>& accepts) {
  const std::int64_t sign = value < goal ? -1 : 1;
  std::int64_t gap = (value - goal) * sign;
  for (std::int64_t near = 0; near < std::min<std::int64_t>(gap, 4); ++near) {
    if (accepts(goal + sign * near)) return;
  }
  // A digit less is what counts most.
  for (std::int64_t round = 10; round <= gap && round <= INT64_MAX / 10; round *= 10) {
    if (!accepts(sign * (round - 1))) continue;
    gap = round - 1 - goal * sign;
    break;
  }
  // On a long number, the last digits are not worth a run each.
  for (std::int64_t step = gap / 2; step > gap / 64; step /= 2) {
    if (accepts(goal + sign * (gap - step))) gap -= step;
  }
  // But a fault often begins at a round number.
  std::int64_t unit = 1;
  while (unit <= gap / 10) unit *= 10;
  if (goal == 0 && gap % unit != 0) accepts(sign * (gap - gap % unit));
}

}  // namespace crosscheck
