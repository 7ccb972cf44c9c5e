#pragma once

#include <functional>
#include <optional>

#include "crosscheck/problem/choices.hpp"

namespace crosscheck {

// A number that the shrinker may change. A letter is its place in the alphabet.
struct Number {
  std::int64_t value;
  // Its simplest value.
  std::int64_t goal;
  // Numbers of one group have one meaning, and those of one range may be compared.
  std::int64_t group;
  std::int64_t range;
  // The step between its round values.
  std::int64_t unit = 1;
  // So many values beside the goal are each worth a try.
  int near = 4;
  bool is_letter = false;
};

using Places = std::vector<std::size_t>;

// The smallest failing input in a form that can be edited: a parsed text, or a generator's draws.
// Each offer is true if its result took the smallest's place, and this then stands for that one.
class Editable {
 public:
  using Change = std::function<std::int64_t(std::size_t place, const Number&)>;

  virtual ~Editable() = default;
  // It may learn the input's structure anew.
  virtual void begin_round() = 0;

  // A dimension is some items that can be taken out, such as the vertices. Outer ones come first.
  virtual std::size_t dimensions() = 0;
  virtual std::int64_t items(std::size_t dimension) = 0;
  virtual bool offer_without(std::size_t dimension, std::int64_t first, std::int64_t count) = 0;

  virtual std::size_t places() = 0;
  // Nothing past the end, or where no change is allowed.
  virtual std::optional<Number> number_at(std::size_t place) = 0;
  virtual bool offer_changed(const Places& places, const Change& change) = 0;
  // Real numbers lose as many digits as they can.
  virtual void round_off(const Places& places) = 0;

  // What only this form can do.
  virtual void offer_own_edits() = 0;
  // Fewer items with other values, since an item is often needed only for the values around it.
  virtual void offer_random_edit(Choices& choices) = 0;
};

}  // namespace crosscheck
