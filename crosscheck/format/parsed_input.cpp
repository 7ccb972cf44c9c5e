#include "crosscheck/format/parsed_input.hpp"

#include "crosscheck/format/input_format.hpp"
#include "crosscheck/text/lists.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace crosscheck {
namespace {

void write_cell(std::string& text, const Cell& cell) {
  if (cell.is_letter) {
    text += static_cast<char>(cell.value);
    return;
  }
  if (cell.value < 0) text += '-';
  const fmt::format_int digits(cell.value < 0 ? -static_cast<std::uint64_t>(cell.value)
                                              : cell.value);
  if (cell.digits >= digits.size()) text.append(cell.digits + 1 - digits.size(), '0');
  text.append(digits.data(), digits.size());
  if (cell.digits > 0) text.insert(text.size() - cell.digits, 1, '.');
}

}  // namespace

long double Cell::real() const {
  long double unit = 1;
  for (int i = 0; i < digits; ++i) unit *= 10;
  return static_cast<long double>(value) / unit;
}

std::int64_t Cell::scaled_to(int all_digits) const {
  __int128 wide = value;
  for (int i = digits; i < all_digits; ++i) wide *= 10;
  return static_cast<std::int64_t>(std::clamp<__int128>(wide, -INT64_MAX, INT64_MAX));
}

std::string text_of(const Cells& cells) {
  constexpr std::array<std::string_view, 4> gaps{"", " ", "\n", "\n\n"};
  std::string text;
  for (const Cell& cell : cells) {
    write_cell(text, cell);
    text += gaps[static_cast<int>(cell.gap)];
  }
  return text;
}

void InputEdit::drop(const Records& list, std::size_t record) {
  if (record >= list.size()) return;
  std::fill(is_dropped_.begin() + list.bounds[record],
            is_dropped_.begin() + list.bounds[record + 1], true);
}

void InputEdit::drop_line(Place place) {
  while (place > 0 && cells[place - 1].gap < Gap::line) --place;
  for (; place < cells.size(); ++place) {
    is_dropped_[place] = true;
    if (cells[place].gap >= Gap::line) break;
  }
}

Cells InputEdit::finish() {
  for (const Records& list : input_.lists) {
    if (!list.count) continue;
    std::int64_t kept = 0;
    for (std::size_t record = 0; record < list.size(); ++record) {
      Place place = list.bounds[record];
      while (place < list.bounds[record + 1] && is_dropped_[place]) ++place;
      kept += place < list.bounds[record + 1] ? 1 : 0;
    }
    // A list that went as a whole, with its row of a grid, says nothing.
    if (kept > 0 && kept < std::ssize(list.bounds) - 1)
      cells[*list.count].value = (kept - list.offset) / list.factor;
  }
  std::size_t kept = 0;
  for (std::size_t place = 0; place < cells.size(); ++place) {
    if (!is_dropped_[place]) {
      cells[kept++] = cells[place];
    } else if (kept > 0 && cells[kept - 1].gap < Gap::line) {
      // The end of a word or a line outlives its last cell.
      cells[kept - 1].gap = std::max(cells[kept - 1].gap, cells[place].gap);
    }
  }
  cells.resize(kept);
  return std::move(cells);
}

std::vector<std::int64_t> CaseView::values(std::size_t field) const {
  int digits = 0;
  for (const Place place : fields[field]) digits = std::max<int>(digits, cells[place].digits);
  return mapped(fields[field], [&](Place place) { return cells[place].scaled_to(digits); });
}

bool all_cases(const ParsedInput& input, const std::function<bool(const CaseView&)>& holds) {
  CaseView view{input.cells, std::vector<std::vector<Place>>(input.format->fields.size())};
  Place place = 0;
  for (std::size_t index = 0; index <= input.cases.size(); ++index) {
    const std::size_t end = index < input.cases.size() ? input.cases[index] : input.cells.size();
    if (place == end) continue;
    for (std::vector<Place>& places : view.fields) {
      if (places.size() != 1 || places.front() >= input.cases.front()) places.clear();
    }
    for (; place < end; ++place) view.fields[input.cells[place].field].push_back(place);
    if (!holds(view)) return false;
  }
  return true;
}

}  // namespace crosscheck
