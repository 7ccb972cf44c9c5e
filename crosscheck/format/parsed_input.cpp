#include "crosscheck/format/parsed_input.hpp"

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
  const fmt::format_int digits(std::abs(cell.value));
  if (cell.digits >= digits.size()) text.append(cell.digits + 1 - digits.size(), '0');
  text.append(digits.data(), digits.size());
  if (cell.digits > 0) text.insert(text.size() - cell.digits, 1, '.');
}

}  // namespace

std::string text_of(const std::vector<Cell>& cells, const std::vector<bool>& is_dropped) {
  constexpr std::array<std::string_view, 4> gaps{"", " ", "\n", "\n\n"};
  std::string text;
  Gap owed = Gap::none;
  for (std::size_t place = 0; place < cells.size(); ++place) {
    const Cell& cell = cells[place];
    // The end of a word or a line outlives its last cell.
    if (!is_dropped.empty() && is_dropped[place]) {
      if (!text.empty() && owed < Gap::line) owed = std::max(owed, cell.gap);
      continue;
    }
    text += gaps[static_cast<int>(owed)];
    write_cell(text, cell);
    owed = cell.gap;
  }
  return text += gaps[static_cast<int>(owed)];
}

void InputEdit::drop(const Records& list, std::size_t record) {
  if (record >= list.size()) return;
  std::fill(is_dropped_.begin() + list.bounds[record],
            is_dropped_.begin() + list.bounds[record + 1], true);
}

void InputEdit::drop_line(Place place) {
  while (place > 0 && cells[place - 1].gap < Gap::line) --place;
  do {
    is_dropped_[place] = true;
  } while (cells[place++].gap < Gap::line);
}

std::string InputEdit::text() {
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
  return text_of(cells, is_dropped_);
}

}  // namespace crosscheck
