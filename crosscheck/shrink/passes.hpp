// The ways to simplify a failing text of one shape.
#pragma once

#include "crosscheck/format/edits.hpp"
#include "crosscheck/shrink/smallest.hpp"

namespace crosscheck {

class Passes {
 public:
  // Unless a validator guards `least`, it is offered only what the shape allows.
  Passes(Smallest& least, const Shape& shape, Reach reach)
      : least_(least), shape_(shape), reach_(reach) {}

  // A few small parts of a long text. Where one of them fails, that saves many slow runs.
  void leap(Choices& choices);
  // Halves of each dimension, then quarters, and so on, down to one part in `finest`.
  void cut(std::int64_t finest);
  void lower_columns();
  // These two are for short texts.
  void lower_cells();
  void lower_pairs();
  // Far smaller inputs with other values, and then one item less with a few other values.
  void start_smaller(int attempts, Choices& choices);
  void cut_and_change(int attempts, Choices& choices);

 private:
  // Whether the best text has the layout, and so `input_` is up to date.
  bool is_ready();
  bool offer(std::string text);
  bool offer_mended(const std::string& text);
  bool offer_cut(const Dimension& dimension, std::int64_t first, std::int64_t count);
  // Whether a finer cut would be another one.
  bool cut_dimension(std::size_t index, std::int64_t parts);
  bool offer_mapped(std::size_t column, const std::function<void(Cell&)>& change);
  bool offer_values(const std::vector<Place>& places, const std::function<void(Cell&)>& change);
  std::int64_t goal_of(const Cell& cell) const;
  void lower_together(const std::vector<Place>& places);

  Smallest& least_;
  const Shape& shape_;
  Reach reach_;
  std::optional<ParsedInput> input_;
  std::size_t hash_ = 0;
  std::vector<Dimension> dimensions_;
};

}  // namespace crosscheck
