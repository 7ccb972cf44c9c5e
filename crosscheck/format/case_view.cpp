#include "crosscheck/format/case_view.hpp"

#include "crosscheck/format/input_format.hpp"

namespace crosscheck {

std::vector<std::int64_t> CaseView::values(std::size_t field) const {
  std::vector<std::int64_t> all;
  all.reserve(size(field));
  int digits = 0;
  for (const Place place : fields[field]) digits = std::max<int>(digits, cells[place].digits);
  for (const Place place : fields[field]) all.push_back(cells[place].scaled_to(digits));
  return all;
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
