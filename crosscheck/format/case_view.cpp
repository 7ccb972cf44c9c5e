#include "crosscheck/format/case_view.hpp"

namespace crosscheck {

std::vector<std::int64_t> View::values(std::size_t column) const {
  std::vector<std::int64_t> all;
  all.reserve(size(column));
  for (const Place place : columns[column]) all.push_back(cells[place].value);
  return all;
}

bool all_cases(const Sheet& sheet, std::size_t columns,
               const std::function<bool(const View&)>& holds) {
  View view{sheet.cells, std::vector<std::vector<Place>>(columns)};
  Place place = 0;
  for (std::size_t index = 0; index <= sheet.cases.size(); ++index) {
    const std::size_t end = index < sheet.cases.size() ? sheet.cases[index] : sheet.cells.size();
    if (place == end) continue;
    for (std::vector<Place>& places : view.columns) {
      if (places.size() != 1 || places.front() >= sheet.cases.front()) places.clear();
    }
    for (; place < end; ++place) view.columns[sheet.cells[place].column].push_back(place);
    if (!holds(view)) return false;
  }
  return true;
}

}  // namespace crosscheck
