// A format with blanks, which a pattern fills in. A traced validator, a grammar and an example each
// make one.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "crosscheck/engine/task.hpp"
#include "crosscheck/runtime/reading/fill.h"

namespace crosscheck::patterns {

using crosscheck_reading::Anchor;
using crosscheck_reading::Fill;
using crosscheck_reading::FillValue;
using crosscheck_reading::SlotUse;

// The blanks that have one meaning, such as "the weight of an edge".
struct Slot {
  // A letter is its place in the alphabet.
  enum class Kind : std::uint8_t { number, size, letter };

  std::string name;
  Kind kind = Kind::number;
  // The greatest that a size can be. With 0, a pattern has no say in it.
  std::int64_t most = 0;

  bool is_size() const { return kind == Kind::size; }
};

struct Order {
  // One for each slot.
  std::vector<Fill> fills;
  // Each size that no fill gives is its greatest value to this power.
  double scale = 1;
  std::uint64_t seed = 0;
  // A longer input is given up.
  std::int64_t most_values = 0;
  // It goes on past a broken rule, if it can, since the uses are what is wanted.
  bool is_survey = false;
};

struct Draft {
  // Nothing if it breaks a rule that the template knows of.
  std::optional<std::string> text;
  // One for each slot.
  std::vector<SlotUse> uses;
};

// Has the last word on a text. It gives nothing for one that is illegal.
using Vouch = std::function<std::optional<Case>(std::string text)>;

struct InputTemplate {
  std::vector<Slot> slots;
  // Thread-safe.
  std::function<Draft(const Order&)> write;
  Vouch vouch = {};
};

}  // namespace crosscheck::patterns
