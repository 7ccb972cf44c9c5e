
#include "crosscheck/format/inferred/layout.hpp"

namespace crosscheck {

class Layout::Reading {
 public:
  Reading(const Layout& layout, std::string_view text)
      : layout_(layout),
        outline_(layout.outline_),
        lines_(text),
        last_cell_(layout.columns_.size()) {}

  std::optional<ParsedInput> run() {
    if (!walk(outline_, lines_, std::bind_front(&Reading::add_line, this))) return std::nullopt;
    if (input_.cases.empty()) input_.cases.push_back(0);
    input_.format = layout_.bare_format_;
    return std::move(input_);
  }

 private:
  Place end() const { return static_cast<Place>(input_.cells.size()); }

  // Gives its index.
  std::size_t begin_list(const Extent& extent) {
    Records list{std::nullopt, extent.factor, extent.is_counted() ? extent.offset : 0, {end()}};
    if (extent.is_counted()) {
      list.count = last_cell_[layout_.column_at_.at({extent.part, "", extent.field})];
      input_.cells[*list.count].is_count = true;
    }
    input_.lists.push_back(std::move(list));
    return input_.lists.size() - 1;
  }

  bool add_line(std::size_t index, std::size_t part_index, std::size_t place) {
    const bool is_mark = part_index == outline_.parts.size();
    const Part& part = is_mark ? Part{} : outline_.parts[part_index];
    const bool is_in_case =
        !is_mark && part_index >= outline_.first_of_case && !outline_.cases.is_fixed();
    if (is_in_case && place == 0 && part_index == outline_.first_of_case) {
      if (!cases_) cases_ = begin_list(outline_.cases);
      // Lines with no list in them are records, and what holds among records must be seen.
      if (input_.cases.empty() || outline_.first_of_case + 1 < outline_.parts.size())
        input_.cases.push_back(end());
      input_.lists[*cases_].bounds.push_back(end());
    }
    if (place == 0 && !part.lines.is_fixed()) block_ = begin_list(part.lines);
    if (!add_words(lines_[index], part_index, part)) return false;
    input_.cells.back().gap = lines_.precedes_empty_line(index) ? Gap::empty_line : Gap::line;
    if (!part.lines.is_fixed()) input_.lists[block_].bounds.push_back(end());
    if (is_in_case && cases_) input_.lists[*cases_].bounds.back() = end();
    return true;
  }

  bool add_words(Line line, std::size_t part_index, const Part& part) {
    std::optional<std::size_t> row;
    std::uint16_t column = 0;
    for (std::size_t word = 0; word < line.size(); ++word) {
      if (!row) {
        const auto found = layout_.column_at_.find(layout_.key_of(part_index, line, word));
        if (found == layout_.column_at_.end()) return false;
        column = found->second;
        if (layout_.columns_[column].is_row && !part.row.is_fixed()) row = begin_list(part.row);
      }
      if (!add_word(line[word], column)) return false;
      if (row) input_.lists[*row].bounds.push_back(end());
    }
    return !part.has_kinds ||
           !layout_.column_at_.contains({part_index, std::string(line[0]), line.size()});
  }

  bool add_word(std::string_view word, std::uint16_t index) {
    const Column& column = layout_.columns_[index];
    last_cell_[index] = end();
    if (!column.is_word) {
      const std::optional<Decimal> number = decimal_in(word);
      if (!number) return false;
      input_.cells.push_back({.value = number->value,
                              .field = index,
                              .gap = Gap::space,
                              .digits = static_cast<std::uint8_t>(number->digits),
                              .is_frozen = column.is_frozen});
      return true;
    }
    const bool is_list = !column.is_frozen && !column.letters.is_fixed();
    Records* list = is_list ? &input_.lists[begin_list(column.letters)] : nullptr;
    for (const unsigned char letter : word) {
      input_.cells.push_back({letter, index, Gap::none, 0, true, false, column.is_frozen});
      if (is_list) list->bounds.push_back(end());
    }
    input_.cells.back().gap = Gap::space;
    return !is_list || !list->count || input_.cells[*list->count].value == std::ssize(word);
  }

  const Layout& layout_;
  const Outline& outline_;
  Lines lines_;
  ParsedInput input_;
  std::vector<Place> last_cell_;
  // The lists that are being read.
  std::optional<std::size_t> cases_;
  std::size_t block_ = 0;
};

std::optional<ParsedInput> Layout::read(std::string_view text) const {
  return Reading(*this, text).run();
}

}  // namespace crosscheck
