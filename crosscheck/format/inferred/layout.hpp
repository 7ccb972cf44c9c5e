// A format that is inferred from inputs: their outline, and what each of its columns holds.
#pragma once

#include <map>
#include <memory>

#include "crosscheck/format/inferred/outline.hpp"
#include "crosscheck/format/input_format.hpp"
#include "crosscheck/format/parsed_input.hpp"

namespace crosscheck {

struct Column : Field {
  std::size_t part = 0;
  // The row of a part counts as its last field.
  std::size_t field = 0;
  // For a part with kinds: the first word of its lines, or nothing for that word itself.
  std::string kind = {};
  // A word's length.
  Extent letters = open_extent;
};

class Layout {
 public:
  // Each of the texts must have the outline.
  Layout(Outline outline, const std::vector<std::string_view>& texts);

  const std::vector<Column>& columns() const { return columns_; }
  // With open extents it fits almost anything, which says nothing for it.
  bool is_vague() const;
  // "line 2", or "the lines from 3 on", for a message.
  std::string place_of(const Column& column) const;
  // The fields, as these inputs show them. It has no constraints.
  InputFormat measured(const std::vector<ParsedInput>& inputs) const;
  // Nothing if the text does not have this layout. Its format has only the fields.
  std::optional<ParsedInput> read(std::string_view text) const;

 private:
  class Survey;
  class Reading;
  using Key = std::tuple<std::size_t, std::string, std::size_t>;

  Key key_of(std::size_t part, Line line, std::size_t word) const;

  Outline outline_;
  std::vector<Column> columns_;
  std::shared_ptr<const InputFormat> bare_format_;
  std::map<Key, std::uint16_t> column_at_;
};

// The layouts of `text`, the likeliest first. Those that more of the samples share are likelier.
std::vector<Layout> layouts_of(std::string_view text, const std::vector<std::string>& samples);

}  // namespace crosscheck
