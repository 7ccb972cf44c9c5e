// All that some inputs show of their problem's rules: a layout, the range of each column, and
// constraints.
#pragma once

#include <algorithm>
#include "crosscheck/format/constraint.hpp"
#include "crosscheck/format/inferred/layout.hpp"

namespace crosscheck {

// The values that a column may have. A real number is taken with its `most_digits`.
struct Spread {
  std::int64_t low = INT64_MAX;
  std::int64_t high = INT64_MIN;
  int least_digits = INT8_MAX;
  int most_digits = 0;
  // For letters, and for a few numbers that come many times: all that there are, in order.
  std::vector<std::int64_t> symbols = {};
  // A word of digits has begun with 0.
  bool leads_with_zero = false;
  std::size_t seen = 0;
  bool is_count = false;

  std::int64_t simplest() const { return std::clamp<std::int64_t>(0, low, high); }
};

struct Shape {
  Layout layout;
  std::vector<Spread> spreads = {};
  std::vector<Constraint> constraints = {};

  bool allows(std::string_view text) const;
  bool for_each_case(const ParsedInput& input,
                     const std::function<bool(const CaseView&)>& visit) const {
    return all_cases(input, spreads.size(), visit);
  }
  bool has(Constraint::Kind kind, std::size_t column) const;
};

// From those of the texts that have this layout.
Shape shape_of(Layout layout, std::string_view text, const std::vector<std::string>& samples);

// The text, with what an edit has broken put right where that is simple. Nothing if it does not
// have the layout.
std::optional<std::string> mended(const Shape& shape, std::string text);

}  // namespace crosscheck
