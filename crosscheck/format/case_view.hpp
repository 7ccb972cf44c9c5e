// One case of a input, field by field.
#pragma once

#include <functional>

#include "crosscheck/format/parsed_input.hpp"

namespace crosscheck {

struct CaseView {
  const std::vector<Cell>& cells;
  std::vector<std::vector<Place>> fields;

  std::int64_t at(std::size_t field, std::size_t index) const {
    return cells[fields[field][index]].value;
  }
  std::size_t size(std::size_t field) const { return fields[field].size(); }
  long double real(std::size_t field, std::size_t index) const {
    return cells[fields[field][index]].real();
  }
  // All with as many digits after the point, so that they compare as they should.
  std::vector<std::int64_t> values(std::size_t field) const;
  // The value of a field that has just one.
  std::optional<std::int64_t> single(std::size_t field) const {
    return size(field) == 1 ? std::optional(at(field, 0)) : std::nullopt;
  }
};

// Whether `holds` for every case. The first view has what precedes the cases, and the later ones
// keep its single numbers.
bool all_cases(const ParsedInput& input, const std::function<bool(const CaseView&)>& holds);

}  // namespace crosscheck
