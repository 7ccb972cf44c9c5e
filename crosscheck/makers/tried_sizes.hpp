// The least and the greatest value that each count has had, for a pass to tell of.
#pragma once

#include <fmt/ranges.h>

#include "crosscheck/grammar/guesses.hpp"
#include "crosscheck/grammar/reading.hpp"
#include "crosscheck/system/background.hpp"

namespace crosscheck {

// Thread-safe.
class TriedSizes {
 public:
  void add(const grammar::Grammar& grammar, const std::string& input) {
    const auto is_shown = mapped(indices_of(grammar.variables), [&](std::size_t id) {
      const grammar::Variable& one = grammar.variables[id];
      return one.is_word() ? one.choices.empty() && !one.is_glued
                           : grammar.is_count(id) || (one.loops.empty() && one.scope == 0);
    });
    std::vector<grammar::Interval> own(is_shown.size(), {1, 0});
    grammar::complaint_on(grammar, input, [&](std::size_t id, std::string_view token) {
      if (is_shown[id]) own[id] = own[id] | grammar::point(grammar.variables[id].measure(token));
    });
    ranges_.change([&](Ranges& all) {
      all.resize(own.size(), {"", {1, 0}});
      for (std::size_t id = 0; id < own.size(); ++id)
        all[id] = {measure_of(grammar.variables[id]), all[id].second | own[id]};
    });
  }

  // "N from 1 to 2 * 10^5, K from 1 to 90", or empty.
  std::string words() const {
    Words parts;
    for (const auto& [name, range] : ranges_.get()) {
      if (!range.is_empty() && parts.size() < 8)
        parts.push_back(
            name +
            (range.is_point() ? " = " : " from " + grammar::number_text(range.low) + " to ") +
            grammar::number_text(range.high));
    }
    return fmt::to_string(fmt::join(parts, ", "));
  }

 private:
  using Ranges = std::vector<std::pair<std::string, grammar::Interval>>;

  Shared<Ranges> ranges_;
};

}  // namespace crosscheck
