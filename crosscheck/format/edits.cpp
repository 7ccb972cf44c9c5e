#include "crosscheck/format/edits.hpp"

#include <algorithm>
#include <map>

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

// `style` keeps the new values of one field alike.
std::int64_t value_for(const Cell& cell, const Field& range, const Cell& other, int style,
                       Choices& choices) {
  const std::vector<std::int64_t>& symbols = range.symbols;
  if (!symbols.empty())
    return symbols[choices.pick(0, std::min<std::size_t>(symbols.size() - 1, style < 3 ? 2 : 255))];
  const std::int64_t least = range.simplest();
  const std::int64_t low = range.low;
  const std::int64_t high = std::max(low, range.high);
  const auto near = [&](__int128 value, int below, int above) {
    return static_cast<std::int64_t>(
        std::clamp<__int128>(value + choices.pick(below, above), low, high));
  };
  // Faults sit where two numbers are equal or nearly so, and at the bounds.
  switch (style % 7) {
    case 0: return near(least, -1, 2);
    case 1: return near(least, -4, 8);
    case 2: return choices.skewed(least, high);
    case 3: return choices.pick(low, high);
    case 4: return choices.one_of({low, high});
    case 5: return near(other.value, -1, 1);
    default:
      return near(
          choices.one_in(4) ? __int128{cell.value} * choices.one_of({1, 4}) / 2 : cell.value, -2,
          2);
  }
}

bool is_tied(const InputFormat& format, std::size_t field) {
  return std::ranges::any_of(format.constraints, [&](const Constraint& rule) {
    using enum ConstraintKind;
    return (rule.a == field || (rule.b == field && rule.is_graph())) &&
           (rule.is_graph() || rule.kind == permutation || rule.kind == has_one ||
            rule.kind == nested || rule.kind == symmetric);
  });
}

// The last vertex of a tree's new edge is new too.
bool needs_new_values(const InputFormat& format, std::size_t field) {
  return std::ranges::any_of(format.constraints, [&](const Constraint& rule) {
    using enum ConstraintKind;
    return rule.kind == forest ? rule.b == field
                               : rule.a == field && !rule.is_by_line &&
                                     (rule.kind == distinct || rule.kind == permutation);
  });
}

int last_style_of(Reach reach) { return reach == Reach::beyond ? 9 : 6; }

Cell& any_cell(std::vector<Cell>& cells, Choices& choices) {
  return cells[choices.pick(0, cells.size() - 1)];
}

void renew(const InputFormat& format, std::vector<Cell>& cells, Cell& cell, int style,
           Choices& choices) {
  if (!cell.is_editable()) return;
  cell.value =
      style >= 7 && !cell.is_letter
          ? beyond(std::clamp(cell.value, -INT64_MAX / 4, INT64_MAX / 4), choices)
          : value_for(cell, format.fields[cell.field], any_cell(cells, choices), style, choices);
}

void renew_column(const InputFormat& format, std::vector<Cell>& cells, std::size_t field,
                  Reach reach, Choices& choices) {
  const int style = choices.one_of({0, 1, 1, choices.pick(0, last_style_of(reach))});
  const std::uint64_t seed = choices.pick(0, INT64_MAX);
  for (Cell& cell : cells) {
    if (cell.field != field) continue;
    renew(format, cells, cell, style, choices);
    // An extreme value tells most when a whole field has it.
    Random same(seed);
    if (style == 9 && cell.is_editable() && !cell.is_letter) cell.value = beyond(1, same);
  }
}

// Copies of its records go after the last of `cells`. Where values have to differ, copies get new
// ones, above the `greatest` of their field.
void append_copies(const ParsedInput& input, const Records& list, std::int64_t count,
                   std::vector<std::int64_t>& greatest, Cells& cells, Choices& choices) {
  const Gap last = cells.back().gap;
  const bool is_row = list.bounds[1] - list.bounds[0] == 1 && list.size() > 1;
  const Gap between = is_row ? input.cells[list.bounds[0]].gap
                      : input.cells[list.bounds[0]].is_letter && !list.count ? Gap::none
                                                                             : last;
  const bool renews = choices.one_in(2);
  for (std::int64_t left = count * list.factor; left > 0; --left) {
    cells.back().gap = between;
    const std::size_t record = choices.pick(0, list.size() - 1);
    for (Place from = list.bounds[record]; from < list.bounds[record + 1]; ++from) {
      Cell& copy = cells.emplace_back(input.cells[from]);
      if (!copy.is_letter && needs_new_values(*input.format, copy.field))
        copy.value = ++greatest[copy.field];
      else if (renews && !is_tied(*input.format, copy.field) && !choices.one_in(4))
        renew(*input.format, cells, copy, choices.pick(0, 6), choices);
    }
  }
  cells.back().gap = last;
}

Cells with_more(const ParsedInput& input, const Dimension& dimension, std::int64_t count,
                Choices& choices) {
  // Items in the middle would move the places of those after them.
  const std::size_t items_after =
      dimension.has_places || choices.one_in(2) ? 0 : choices.pick(0, dimension.items - 1);
  std::map<Place, const Records*> by_end;
  for (const Records& list : input.lists) {
    const bool is_own =
        dimension.cell ? list.count == dimension.cell : &list == &input.lists[dimension.list];
    if (is_own && list.size() > 0)
      by_end.emplace(
          list.bounds[list.size() - std::min(items_after * list.factor, list.size() - 1)], &list);
  }
  std::vector<std::int64_t> greatest(input.format->fields.size(),
                                     dimension.has_places ? dimension.items : 0);
  for (const Cell& cell : input.cells)
    greatest[cell.field] = std::max(greatest[cell.field], cell.value);
  Cells cells;
  for (Place place = 0; place < input.cells.size(); ++place) {
    cells.push_back(input.cells[place]);
    if (place == dimension.cell) cells.back().value += count;
    if (const auto entry = by_end.find(place + 1); entry != by_end.end())
      append_copies(input, *entry->second, count, greatest, cells, choices);
  }
  return cells;
}

}  // namespace

Cells with_new_values(const ParsedInput& input, int count, Reach reach, Choices& choices) {
  const InputFormat& format = *input.format;
  std::vector<Cell> cells = input.cells;
  for (int done = 0; done < count && !cells.empty(); ++done) {
    Cell& cell = any_cell(cells, choices);
    Cell& other = any_cell(cells, choices);
    if (cell.field == other.field && cell.is_editable() && cell.digits == other.digits &&
        choices.one_in(is_tied(format, cell.field) ? 2 : 6)) {
      std::swap(cell.value, other.value);
    } else {
      renew(format, cells, cell, choices.pick(0, last_style_of(reach)), choices);
    }
  }
  for (std::size_t field = 0; count == 0 && field < format.fields.size(); ++field) {
    if (!is_tied(format, field) && !choices.one_in(5))
      renew_column(format, cells, field, reach, choices);
  }
  return cells;
}

ParsedInput cut_down(const Parser& parser, ParsedInput input, std::int64_t most, Choices& choices) {
  for (std::size_t index = 0; index < 40; ++index) {
    const std::vector<Dimension> dimensions = dimensions_of(input);
    if (index >= dimensions.size()) break;
    const std::int64_t kept = choices.pick(std::max<std::int64_t>(most / 2, 1), most);
    const std::int64_t count = dimensions[index].items - kept;
    if (count <= 0) continue;
    const Cut cut{choices.one_in(3) ? choices.pick(0, kept) : kept, count,
                  choices.one_in(4) ? Renumbering::are_ranked : Renumbering::follow};
    const auto text = parser.repair(*input.format, without(input, dimensions[index], cut));
    if (auto smaller = text ? parser.parse(*text) : std::nullopt) input = *std::move(smaller);
  }
  return input;
}

Cells edited(const ParsedInput& input, Reach reach, Choices& choices) {
  const auto dimensions = choices.one_in(3) ? dimensions_of(input) : std::vector<Dimension>{};
  if (dimensions.empty())
    return with_new_values(input, choices.one_of({0, 1, 1, 1, 2, 3}), reach, choices);
  const Dimension& dimension = dimensions[choices.pick(0, dimensions.size() - 1)];
  const std::int64_t count =
      choices.one_in(3) ? 1 : choices.skewed(1, std::min<std::int64_t>(dimension.items, 100'000));
  if (count < dimension.items && choices.one_in(2))
    return without(input, dimension, {choices.pick(0, dimension.items - count), count});
  return with_more(input, dimension, count, choices);
}

}  // namespace crosscheck
