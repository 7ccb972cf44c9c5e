// What each slot of a template is likely to be, by how an input uses it.
#pragma once

#include "crosscheck/patterns/scaler.hpp"

namespace crosscheck::patterns {

struct Roles {
  // Two lists side by side with much the same range: the ends of edges or of ranges, or points.
  struct Pair {
    std::size_t first;
    std::size_t second;
    // The list after them, if it is as long.
    std::optional<std::size_t> weight;
    bool may_be_edges;
  };

  // Those in which a pattern has a say.
  std::vector<std::size_t> sizes;
  std::vector<std::size_t> singles;
  std::vector<std::size_t> lists;
  // These three are among the lists. A choice has a few values, as the kind of a query does.
  std::vector<std::size_t> words;
  std::vector<std::size_t> choices;
  std::vector<std::size_t> numbers;
  std::vector<Pair> pairs;
  // A size comes more than once, so the first likely counts cases.
  bool has_cases = false;
};

Roles roles_in(const Scaler& scaler);

}  // namespace crosscheck::patterns
