// What is known of a problem's inputs. A compiled reader, a traced validator and examples each fill
// it in, and each of them has a Parser.
#pragma once

#include <algorithm>

#include "crosscheck/format/constraint.hpp"

namespace crosscheck {

// The values that have one meaning, such as "the weight of an edge".
struct Field {
  // It comes once in a case, as n does in "n m".
  bool is_single = false;
  // Its values stand side by side on a line.
  bool is_row = false;
  bool is_word = false;
  bool is_count = false;
  // A keyword, or the kind of a query.
  bool is_frozen = false;
  // A real number is taken with its `most_digits`.
  std::int64_t low = INT64_MAX;
  std::int64_t high = INT64_MIN;
  int least_digits = INT8_MAX;
  int most_digits = 0;
  // For letters, and for a few numbers that come many times: all that there are, in order.
  std::vector<std::int64_t> symbols = {};
  // A word of digits has begun with 0.
  bool leads_with_zero = false;
  std::size_t seen = 0;
  // The place in a validator that reads it.
  std::uint32_t site = 0;

  std::int64_t simplest() const { return std::clamp<std::int64_t>(0, low, std::max(low, high)); }
};

struct InputFormat {
  std::vector<Field> fields = {};
  std::vector<Constraint> constraints = {};

  bool allows(const ParsedInput& input) const;
  bool has(ConstraintKind kind, std::size_t field) const;
  // Widens the fields to take in these cells.
  void measure(const Cells& cells);
  // For ranges that a reader has stated: a field whose range ends at another's value holds places.
  void find_places(const Cells& cells);
};

// Thread-safe.
class Parser {
 public:
  virtual ~Parser() = default;
  // Nothing if the text does not have the format.
  virtual std::optional<ParsedInput> parse(std::string_view text) const = 0;
  // The text of an input's edited cells, with what the edit has broken put right. Nothing if that
  // cannot be done.
  virtual std::optional<std::string> repair(const InputFormat& format,
                                            const Cells& cells) const = 0;
};

// With what an edit has broken of its constraints put right, where that is simple.
Cells mended(const ParsedInput& input);

}  // namespace crosscheck
