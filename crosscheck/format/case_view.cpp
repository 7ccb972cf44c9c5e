#include "crosscheck/format/case_view.hpp"

namespace crosscheck {

std::vector<std::int64_t> CaseView::values(std::size_t column) const {
  std::vector<std::int64_t> all;
  all.reserve(size(column));
  for (const Place place : columns[column]) all.push_back(cells[place].value);
  return all;
}

bool all_cases(const ParsedInput& input, std::size_t columns,
               const std::function<bool(const CaseView&)>& holds) {
  CaseView view{input.cells, std::vector<std::vector<Place>>(columns)};
  Place place = 0;
  for (std::size_t index = 0; index <= input.cases.size(); ++index) {
    const std::size_t end = index < input.cases.size() ? input.cases[index] : input.cells.size();
    if (place == end) continue;
    for (std::vector<Place>& places : view.columns) {
      if (places.size() != 1 || places.front() >= input.cases.front()) places.clear();
    }
    for (; place < end; ++place) view.columns[input.cells[place].column].push_back(place);
    if (!holds(view)) return false;
  }
  return true;
}

}  // namespace crosscheck
