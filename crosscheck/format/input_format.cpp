#include "crosscheck/format/input_format.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace crosscheck {
namespace {

bool is_inside(const Cell& cell, const Spread& spread, bool begins_word) {
  if (cell.is_letter && begins_word && cell.value == '0' && cell.gap == Gap::none &&
      !spread.leads_with_zero && spread.symbols.size() > 5)
    return false;
  if (cell.digits < spread.least_digits || cell.digits > spread.most_digits) return false;
  __int128 value = cell.value;
  for (int digits = cell.digits; digits < spread.most_digits; ++digits) value *= 10;
  return spread.low <= value && value <= spread.high &&
         (spread.symbols.empty() || std::ranges::binary_search(spread.symbols, cell.value));
}

void sort_column(const Constraint& constraint, const CaseView& view, std::vector<Cell>& cells) {
  std::vector<std::int64_t> values = view.values(constraint.a);
  std::ranges::sort(values);
  if (constraint.kind == Constraint::Kind::falling) std::ranges::reverse(values);
  for (std::size_t i = 0; i < values.size(); ++i)
    cells[view.columns[constraint.a][i]].value = values[i];
}

void mend(const Shape& shape, const Constraint& constraint, const CaseView& view, InputEdit& edit) {
  using enum Constraint::Kind;
  std::vector<Cell>& cells = edit.cells;
  const std::vector<Place>& places = view.columns[constraint.a];
  if (constraint.kind == rising || constraint.kind == falling) sort_column(constraint, view, cells);
  if (constraint.kind == supplied) {
    for (const Place place : unsupplied(constraint, view)) edit.drop_line(place);
  }
  if (constraint.kind == bounded && view.single(constraint.size)) {
    for (const Place place : places) {
      if (cells[place].is_editable())
        cells[place].value = std::min(
            cells[place].value, cells[view.columns[constraint.size][0]].value + constraint.amount);
    }
  }
  if (constraint.kind == adds_up_to_size && view.single(constraint.size) &&
      !shape.spreads[constraint.size].is_count) {
    __int128 sum = 0;
    for (const Place place : places) sum += cells[place].value;
    if (sum >= 0 && sum < INT64_MAX / 2)
      cells[view.columns[constraint.size][0]].value = static_cast<std::int64_t>(sum);
  }
  if (constraint.kind != ordered || view.size(constraint.b) != places.size()) return;
  for (std::size_t i = 0; i < places.size(); ++i) {
    std::int64_t& first = cells[places[i]].value;
    std::int64_t& second = cells[view.columns[constraint.b][i]].value;
    if (first > second) std::swap(first, second);
  }
}

}  // namespace

bool Shape::allows(std::string_view text) const {
  const std::optional<ParsedInput> input = layout.read(text);
  if (!input) return false;
  bool begins_word = true;
  for (const Cell& cell : input->cells) {
    if (!is_inside(cell, spreads[cell.column], begins_word)) return false;
    begins_word = cell.gap != Gap::none;
  }
  return for_each_case(*input, [&](const CaseView& view) {
    return std::ranges::all_of(
        constraints, [&](const Constraint& constraint) { return constraint.holds(view); });
  });
}

bool Shape::has(Constraint::Kind kind, std::size_t column) const {
  return std::ranges::any_of(constraints, [&](const Constraint& constraint) {
    return constraint.kind == kind && constraint.a == column;
  });
}

std::optional<std::string> mended(const Shape& shape, std::string text) {
  const std::optional<ParsedInput> input = shape.layout.read(text);
  if (!input) return std::nullopt;
  std::optional<InputEdit> edit;
  shape.for_each_case(*input, [&](const CaseView& view) {
    using enum Constraint::Kind;
    for (const Constraint& constraint : shape.constraints) {
      constexpr std::array mendable{bounded, rising, falling, adds_up_to_size, ordered, supplied};
      if (std::ranges::count(mendable, constraint.kind) == 0 || constraint.holds(view)) continue;
      mend(shape, constraint, view, edit ? *edit : edit.emplace(*input));
    }
    return true;
  });
  if (edit) return edit->text();
  return text;
}

}  // namespace crosscheck
