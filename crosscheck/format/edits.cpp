#include "crosscheck/format/edits.hpp"

#include <algorithm>
#include <array>

namespace crosscheck {
namespace {

std::int64_t beyond(std::int64_t value, Choices& choices) {
  std::int64_t round = 1;
  for (int digits = choices.pick(0, choices.one_of({6, 9, 9, 18})); digits > 0; --digits)
    round *= 10;
  return choices.one_of<std::int64_t>({0, -value, value / 2 * 3, round, round, round - 1, -round,
                                       choices.pick(1, round),
                                       std::int64_t{1} << choices.pick(1, 31)});
}

// `style` keeps the new values of one column alike.
std::int64_t value_for(const Cell& cell, const Spread& spread, const Cell& other, int style,
                       Choices& choices) {
  const std::vector<std::int64_t>& symbols = spread.symbols;
  if (!symbols.empty())
    return symbols[choices.pick(0, std::min<std::size_t>(symbols.size() - 1, style < 3 ? 2 : 255))];
  const std::int64_t low = std::max(spread.low, -INT64_MAX / 4);
  const std::int64_t high = std::clamp(spread.high, low, INT64_MAX / 4);
  const std::int64_t least = std::clamp<std::int64_t>(0, low, high);
  const std::array values{least + choices.pick(-1, 2),     least + choices.pick(-4, 8),
                          choices.skewed(least, high),     choices.pick(low, high),
                          choices.one_of({low, high}),     other.value + choices.pick(-1, 1),
                          cell.value + choices.pick(-2, 2)};
  return std::clamp(values[style % values.size()], low, high);
}

bool is_tied(const Shape& shape, std::size_t column) {
  return std::ranges::any_of(shape.constraints, [&](const Constraint& constraint) {
    using enum Constraint::Kind;
    return (constraint.a == column || (constraint.b == column && constraint.is_graph())) &&
           (constraint.is_graph() || constraint.kind == permutation ||
            constraint.kind == rows_permutation || constraint.kind == has_one ||
            constraint.kind == nested || constraint.kind == symmetric);
  });
}

// The last vertex of a tree's new edge is new too.
bool needs_new_values(const Shape& shape, std::size_t column) {
  return std::ranges::any_of(shape.constraints, [&](const Constraint& constraint) {
    using enum Constraint::Kind;
    return constraint.kind == forest ? constraint.b == column
                                     : constraint.a == column && (constraint.kind == distinct ||
                                                                  constraint.kind == permutation);
  });
}

int last_style_of(Reach reach) { return reach == Reach::beyond ? 9 : 6; }

Cell& any_cell(std::vector<Cell>& cells, Choices& choices) {
  return cells[choices.pick(0, cells.size() - 1)];
}

void renew(const Shape& shape, std::vector<Cell>& cells, Cell& cell, int style, Choices& choices) {
  if (!cell.is_editable()) return;
  cell.value =
      style >= 7 && !cell.is_letter
          ? beyond(std::clamp(cell.value, -INT64_MAX / 4, INT64_MAX / 4), choices)
          : value_for(cell, shape.spreads[cell.column], any_cell(cells, choices), style, choices);
}

void renew_column(const Shape& shape, std::vector<Cell>& cells, std::size_t column, Reach reach,
                  Choices& choices) {
  const int style = choices.one_of({0, 1, 1, choices.pick(0, last_style_of(reach))});
  const std::uint64_t seed = choices.pick(0, INT64_MAX);
  for (Cell& cell : cells) {
    if (cell.column != column) continue;
    renew(shape, cells, cell, style, choices);
    // An extreme value tells most when a whole column has it.
    Random same(seed);
    if (style == 9 && cell.is_editable() && !cell.is_letter) cell.value = beyond(1, same);
  }
}

std::multimap<Place, const Records*> lists_by_end(const ParsedInput& input,
                                                  const Dimension& dimension) {
  std::multimap<Place, const Records*> by_end;
  for (const Records& list : input.lists) {
    const bool is_own =
        dimension.cell ? list.count == dimension.cell : &list == &input.lists[dimension.list];
    if (is_own && list.size() > 0) by_end.emplace(list.bounds.back(), &list);
  }
  return by_end;
}

}  // namespace

std::string with_new_values(const Shape& shape, const ParsedInput& input, int count, Reach reach,
                            Choices& choices) {
  std::vector<Cell> cells = input.cells;
  for (int done = 0; done < count; ++done) {
    Cell& cell = any_cell(cells, choices);
    Cell& other = any_cell(cells, choices);
    if (cell.column == other.column && cell.is_editable() && cell.digits == other.digits &&
        choices.one_in(is_tied(shape, cell.column) ? 2 : 6)) {
      std::swap(cell.value, other.value);
    } else {
      renew(shape, cells, cell, choices.pick(0, last_style_of(reach)), choices);
    }
  }
  for (std::size_t column = 0; count == 0 && column < shape.spreads.size(); ++column) {
    if (!is_tied(shape, column) && !choices.one_in(5))
      renew_column(shape, cells, column, reach, choices);
  }
  return text_of(cells);
}

std::string with_more(const Shape& shape, const ParsedInput& input, const Dimension& dimension,
                      std::int64_t count, Choices& choices) {
  const auto by_end = lists_by_end(input, dimension);
  std::vector<std::int64_t> greatest(shape.spreads.size(),
                                     dimension.has_places ? dimension.items : 0);
  for (const Cell& cell : input.cells)
    greatest[cell.column] = std::max(greatest[cell.column], cell.value);
  std::vector<Cell> cells;
  for (Place place = 0; place < input.cells.size(); ++place) {
    cells.push_back(input.cells[place]);
    if (place == dimension.cell) cells.back().value += count;
    const auto entry = by_end.find(place + 1);
    if (entry == by_end.end()) continue;
    const Records& list = *entry->second;
    const Gap last = cells.back().gap;
    const bool is_row = list.bounds[1] - list.bounds[0] == 1 && list.size() > 1;
    const Gap between = is_row ? input.cells[list.bounds[0]].gap : last;
    for (std::int64_t left = count * list.factor; left > 0; --left) {
      cells.back().gap = between;
      const std::size_t record = choices.pick(0, list.size() - 1);
      for (Place from = list.bounds[record]; from < list.bounds[record + 1]; ++from) {
        Cell& copy = cells.emplace_back(input.cells[from]);
        if (!copy.is_letter && needs_new_values(shape, copy.column))
          copy.value = ++greatest[copy.column];
      }
    }
    cells.back().gap = last;
  }
  return text_of(cells);
}

ParsedInput cut_down(const Shape& shape, ParsedInput input, std::int64_t most, Choices& choices) {
  for (std::size_t index = 0; index < 40; ++index) {
    const std::vector<Dimension> dimensions = dimensions_of(shape, input);
    if (index >= dimensions.size()) break;
    const std::int64_t kept = choices.pick(std::max<std::int64_t>(most / 2, 1), most);
    const std::int64_t count = dimensions[index].items - kept;
    if (count <= 0) continue;
    const Cut cut{choices.one_in(3) ? choices.pick(0, kept) : kept, count,
                  choices.one_in(4) ? Places::are_ranked : Places::follow};
    const auto text = mended(shape, without(shape, input, dimensions[index], cut));
    if (auto smaller = text ? shape.layout.read(*text) : std::nullopt) input = *std::move(smaller);
  }
  return input;
}

std::string changed(const Shape& shape, const ParsedInput& input, Reach reach, Choices& choices) {
  const std::vector<Dimension> dimensions = dimensions_of(shape, input);
  std::string text;
  if (dimensions.empty() || !choices.one_in(3)) {
    text = with_new_values(shape, input, choices.pick(0, 3), reach, choices);
  } else {
    const Dimension& dimension = dimensions[choices.pick(0, dimensions.size() - 1)];
    const std::int64_t count = choices.skewed(1, std::min<std::int64_t>(dimension.items, 100'000));
    text = count < dimension.items && choices.one_in(2)
               ? without(shape, input, dimension, {choices.pick(0, dimension.items - count), count})
               : with_more(shape, input, dimension, count, choices);
  }
  // A constraint may be mere chance, so some inputs should break it.
  return choices.one_in(2) ? text : mended(shape, text).value_or(text);
}

}  // namespace crosscheck
