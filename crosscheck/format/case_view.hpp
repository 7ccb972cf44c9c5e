// One case of a input, column by column.
#pragma once

#include <functional>

#include "crosscheck/format/parsed_input.hpp"

namespace crosscheck {

struct CaseView {
  const std::vector<Cell>& cells;
  std::vector<std::vector<Place>> columns;

  std::int64_t at(std::size_t column, std::size_t index) const {
    return cells[columns[column][index]].value;
  }
  std::size_t size(std::size_t column) const { return columns[column].size(); }
  std::vector<std::int64_t> values(std::size_t column) const;
  // The value of a column that has just one.
  std::optional<std::int64_t> single(std::size_t column) const {
    return size(column) == 1 ? std::optional(at(column, 0)) : std::nullopt;
  }
};

// Whether `holds` for every case. The first view has what precedes the cases, and the later ones
// keep its single numbers.
bool all_cases(const ParsedInput& input, std::size_t columns,
               const std::function<bool(const CaseView&)>& holds);

}  // namespace crosscheck
