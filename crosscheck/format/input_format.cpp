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

void sort_column(const Trait& trait, const View& view, std::vector<Cell>& cells) {
  std::vector<std::int64_t> values = view.values(trait.a);
  std::ranges::sort(values);
  if (trait.kind == Trait::Kind::falling) std::ranges::reverse(values);
  for (std::size_t i = 0; i < values.size(); ++i) cells[view.columns[trait.a][i]].value = values[i];
}

void mend(const Shape& shape, const Trait& trait, const View& view, Pruning& pruning) {
  using enum Trait::Kind;
  std::vector<Cell>& cells = pruning.cells;
  const std::vector<Place>& places = view.columns[trait.a];
  if (trait.kind == rising || trait.kind == falling) sort_column(trait, view, cells);
  if (trait.kind == supplied) {
    for (const Place place : unsupplied(trait, view)) pruning.drop_line(place);
  }
  if (trait.kind == bounded && view.single(trait.size)) {
    for (const Place place : places) {
      if (cells[place].is_editable())
        cells[place].value =
            std::min(cells[place].value, cells[view.columns[trait.size][0]].value + trait.amount);
    }
  }
  if (trait.kind == adds_up_to_size && view.single(trait.size) &&
      !shape.spreads[trait.size].is_count) {
    __int128 sum = 0;
    for (const Place place : places) sum += cells[place].value;
    if (sum >= 0 && sum < INT64_MAX / 2)
      cells[view.columns[trait.size][0]].value = static_cast<std::int64_t>(sum);
  }
  if (trait.kind != ordered || view.size(trait.b) != places.size()) return;
  for (std::size_t i = 0; i < places.size(); ++i) {
    std::int64_t& first = cells[places[i]].value;
    std::int64_t& second = cells[view.columns[trait.b][i]].value;
    if (first > second) std::swap(first, second);
  }
}

}  // namespace

bool Shape::allows(std::string_view text) const {
  const std::optional<Sheet> sheet = layout.read(text);
  if (!sheet) return false;
  bool begins_word = true;
  for (const Cell& cell : sheet->cells) {
    if (!is_inside(cell, spreads[cell.column], begins_word)) return false;
    begins_word = cell.gap != Gap::none;
  }
  return for_each_case(*sheet, [&](const View& view) {
    return std::ranges::all_of(traits, [&](const Trait& trait) { return trait.holds(view); });
  });
}

bool Shape::has(Trait::Kind kind, std::size_t column) const {
  return std::ranges::any_of(
      traits, [&](const Trait& trait) { return trait.kind == kind && trait.a == column; });
}

std::optional<std::string> mended(const Shape& shape, std::string text) {
  const std::optional<Sheet> sheet = shape.layout.read(text);
  if (!sheet) return std::nullopt;
  std::optional<Pruning> pruning;
  shape.for_each_case(*sheet, [&](const View& view) {
    using enum Trait::Kind;
    for (const Trait& trait : shape.traits) {
      constexpr std::array mendable{bounded, rising, falling, adds_up_to_size, ordered, supplied};
      if (std::ranges::count(mendable, trait.kind) == 0 || trait.holds(view)) continue;
      mend(shape, trait, view, pruning ? *pruning : pruning.emplace(*sheet));
    }
    return true;
  });
  if (pruning) return pruning->text();
  return text;
}

}  // namespace crosscheck
