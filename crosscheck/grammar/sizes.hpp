// Chooses the numbers that make an input long: counts, lengths of words, and numbers of vertices.
#pragma once

#include "crosscheck/grammar/style.hpp"
#include "crosscheck/grammar/values.hpp"

namespace crosscheck::grammar {

// No input that is made is longer.
inline constexpr std::int64_t most_bytes = 16'000'000;

class Sizes {
 public:
  // `size` is as for `sample`.
  Sizes(Values& values, std::int64_t size, Choices& choices);

  // For a Style.
  std::int64_t scale_of_values() const { return scale_; }
  // The work after which a try is given up.
  std::int64_t most_steps() const {
    return 20'000 + 8 * static_cast<std::int64_t>(std::min<Real>(
                            std::max(budget_, least_bytes(grammar_.items)), most_bytes));
  }
  bool is_size(std::size_t variable) const { return is_size_[variable]; }
  // Whether its value may change another's range.
  bool bounds_others(std::size_t variable) const { return bounds_others_[variable]; }

  void begin_scope(std::size_t scope, std::size_t bytes_so_far);
  // As large as is wanted, if the input then stays within its budget of bytes.
  Wide choose(std::size_t id, Range range, std::size_t bytes_so_far);

 private:
  Real least_bytes(const std::vector<Item>& items) const;
  Wide wanted(std::size_t variable, Range range);

  const Grammar& grammar_;
  Values& values_;
  std::int64_t size_;
  Choices& choices_;
  std::int64_t scale_;
  Real budget_;
  // For each scope.
  std::vector<const std::vector<Item>*> items_;
  std::vector<Real> budgets_;
  // For each variable.
  std::vector<bool> is_size_;
  std::vector<bool> bounds_others_;
  std::vector<bool> counts_cases_;
  // At full size, the one size that is kept moderate, to leave room for the others.
  std::size_t modest_;
  bool has_few_cases_;
};

}  // namespace crosscheck::grammar
