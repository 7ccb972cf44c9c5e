// An input as numbers and letters that can be edited, and the lists that they form.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace crosscheck {

// The place of a cell in its input.
using Place = std::uint32_t;

enum class Gap : std::uint8_t { none, space, line, empty_line };

struct Cell {
  // A letter is its byte.
  std::int64_t value;
  // Cells of one field have one meaning, such as "the weight of an edge".
  std::uint16_t field;
  // What follows it.
  Gap gap;
  // After the point.
  std::uint8_t digits = 0;
  bool is_letter = false;
  bool is_count = false;
  // A keyword, or the kind of a query.
  bool is_frozen = false;

  bool is_editable() const { return !is_count && !is_frozen; }
  long double real() const;
  // Its value with that many digits after the point, as far as that fits.
  std::int64_t scaled_to(int all_digits) const;
};

using Cells = std::vector<Cell>;

struct InputFormat;

struct Records {
  // It has `factor` records for each unit of that cell, plus `offset`.
  std::optional<Place> count;
  int factor = 1;
  int offset = 0;
  // Record i is the cells from bounds[i] up to bounds[i + 1].
  std::vector<Place> bounds = {};

  std::size_t size() const { return bounds.size() - 1; }
};

struct ParsedInput {
  std::shared_ptr<const InputFormat> format;
  Cells cells = {};
  std::vector<Records> lists = {};
  // Where each case begins. What precedes them all, if anything, belongs to each.
  std::vector<Place> cases = {};
};

std::string text_of(const Cells& cells);

// Drops records, and keeps their counts true.
class InputEdit {
 public:
  explicit InputEdit(const ParsedInput& input)
      : cells(input.cells), input_(input), is_dropped_(cells.size()) {}

  std::vector<Cell> cells;

  void drop(const Records& list, std::size_t record);
  // The line that holds this cell.
  void drop_line(Place place);
  bool is_dropped(Place place) const { return is_dropped_[place]; }
  // The cells that are left. It can be called once.
  Cells finish();

 private:
  const ParsedInput& input_;
  std::vector<bool> is_dropped_;
};

// One case of a input, field by field.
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
