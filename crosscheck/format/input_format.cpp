#include "crosscheck/format/input_format.hpp"

#include <array>

#include "crosscheck/text/lists.hpp"

namespace crosscheck {
namespace {

bool is_inside(const Cell& cell, const Field& range, bool begins_word) {
  if (cell.is_letter && begins_word && cell.value == '0' && cell.gap == Gap::none &&
      !range.leads_with_zero && range.symbols.size() > 5)
    return false;
  if (cell.digits < range.least_digits || cell.digits > range.most_digits) return false;
  const std::int64_t value = cell.scaled_to(range.most_digits);
  return range.low <= value && value <= range.high &&
         (range.symbols.empty() || std::ranges::binary_search(range.symbols, cell.value));
}

void sort_column(const Constraint& rule, const CaseView& view, std::vector<Cell>& cells) {
  std::vector<std::int64_t> values = view.values(rule.a);
  std::ranges::sort(values);
  if (rule.kind == ConstraintKind::falling) std::ranges::reverse(values);
  for (std::size_t i = 0; i < values.size(); ++i) cells[view.fields[rule.a][i]].value = values[i];
}

void mend(const InputFormat& format, const Constraint& rule, const CaseView& view,
          InputEdit& edit) {
  using enum ConstraintKind;
  std::vector<Cell>& cells = edit.cells;
  const std::vector<Place>& places = view.fields[rule.a];
  if (rule.kind == rising || rule.kind == falling) sort_column(rule, view, cells);
  if (rule.kind == known) {
    for (const Place place : unknown_values(rule, view)) edit.drop_line(place);
  }
  if (rule.kind == at_most && view.single(rule.size)) {
    for (const Place place : places) {
      if (cells[place].is_editable())
        cells[place].value =
            std::min(cells[place].value, cells[view.fields[rule.size][0]].value + rule.amount);
    }
  }
  if (rule.kind == sum_exactly && view.single(rule.size) && !format.fields[rule.size].is_count) {
    __int128 sum = 0;
    for (const Place place : places) sum += cells[place].value;
    if (sum >= 0 && sum < INT64_MAX / 2)
      cells[view.fields[rule.size][0]].value = static_cast<std::int64_t>(sum);
  }
  if (rule.kind != at_least || view.size(rule.b) != places.size()) return;
  for (std::size_t i = 0; i < places.size(); ++i) {
    std::int64_t& first = cells[places[i]].value;
    std::int64_t& second = cells[view.fields[rule.b][i]].value;
    if (first > second) std::swap(first, second);
  }
}

}  // namespace

bool InputFormat::allows(const ParsedInput& input) const {
  bool begins_word = true;
  for (const Cell& cell : input.cells) {
    if (!is_inside(cell, fields[cell.field], begins_word)) return false;
    begins_word = cell.gap != Gap::none;
  }
  return all_cases(input, [&](const CaseView& view) {
    return std::ranges::all_of(constraints, [&](const Constraint& one) { return one.holds(view); });
  });
}

bool InputFormat::has(ConstraintKind kind, std::size_t field) const {
  return std::ranges::any_of(constraints, [&](const Constraint& rule) {
    return rule.kind == kind && rule.a == field && !rule.is_by_line;
  });
}

void InputFormat::measure(const Cells& cells) {
  constexpr std::size_t most_symbols = 12;
  const Cell* before = nullptr;
  for (const Cell& cell : cells) {
    Field& field = fields[cell.field];
    const bool begins_word = before == nullptr || before->gap != Gap::none;
    before = &cell;
    field.least_digits = std::min<int>(field.least_digits, cell.digits);
    field.low = std::min(field.low, cell.scaled_to(field.most_digits));
    field.high = std::max(field.high, cell.scaled_to(field.most_digits));
    ++field.seen;
    field.is_count |= cell.is_count;
    field.leads_with_zero |= begins_word && cell.value == '0';
    if (!cell.is_letter && field.symbols.size() > most_symbols) continue;
    const auto at = std::ranges::lower_bound(field.symbols, cell.value);
    if (at == field.symbols.end() || *at != cell.value) field.symbols.insert(at, cell.value);
  }
}

void InputFormat::find_places(const Cells& cells) {
  for (const Cell& bound : cells) {
    if (!fields[bound.field].is_single || bound.is_letter) continue;
    for (std::size_t a = bound.field + 1; a < fields.size(); ++a) {
      const __int128 amount = __int128{fields[a].high} - bound.value;
      if (!fields[a].is_word && (amount == 0 || amount == -1))
        constraints.push_back({ConstraintKind::at_most, a, 0, bound.field, amount == 0 ? 0 : -1});
    }
  }
}

Cells mended(const ParsedInput& input) {
  InputEdit edit(input);
  all_cases(input, [&](const CaseView& view) {
    using enum ConstraintKind;
    for (const Constraint& rule : input.format->constraints) {
      constexpr std::array mendable{at_most, rising, falling, sum_exactly, at_least, known};
      if (contains(mendable, rule.kind) && !rule.is_by_line && !rule.holds(view))
        mend(*input.format, rule, view, edit);
    }
    return true;
  });
  return edit.finish();
}

}  // namespace crosscheck
