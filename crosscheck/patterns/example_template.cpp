#include <fmt/format.h>

#include <cmath>
#include <map>
#include <set>

#include "crosscheck/format/cuts.hpp"
#include "crosscheck/patterns/pattern.hpp"
#include "crosscheck/patterns/templates.hpp"
#include "crosscheck/system/background.hpp"

namespace crosscheck::patterns {
namespace {

using crosscheck_reading::Range;
using crosscheck_reading::Wide;

std::vector<Slot> slots_in(const ParsedInput& input) {
  std::vector<Slot> slots(input.format->fields.size());
  int line = 1;
  int word = 1;
  for (const Cell& cell : input.cells) {
    if (Slot& slot = slots[cell.field]; slot.name.empty())
      slot = {fmt::format("value {} of line {}", word, line), cell.is_letter  ? Slot::Kind::letter
                                                              : cell.is_count ? Slot::Kind::size
                                                                              : Slot::Kind::number};
    line += cell.gap == Gap::empty_line ? 2 : cell.gap == Gap::line ? 1 : 0;
    word = cell.gap >= Gap::line ? 1 : word + (cell.gap == Gap::space ? 1 : 0);
  }
  for (const Dimension& dimension : dimensions_of(input)) {
    if (dimension.cell) slots[input.cells[*dimension.cell].field].kind = Slot::Kind::size;
  }
  return slots;
}

// Outer dimensions go first, so the few that are cut carry most of the length.
ParsedInput at_scale(ParsedInput input, const Parser& parser, double scale) {
  constexpr std::size_t most_cuts = 6;
  for (std::size_t index = 0; index < most_cuts && scale < 1; ++index) {
    const std::vector<Dimension> dimensions = dimensions_of(input);
    if (index >= dimensions.size()) break;
    const std::int64_t items = dimensions[index].items;
    const std::int64_t kept = std::max(std::llround(std::pow(items, scale)), 2LL);
    if (kept >= items) continue;
    const auto text =
        parser.repair(*input.format, without(input, dimensions[index], {kept, items - kept}));
    if (auto smaller = text ? parser.parse(*text) : std::nullopt) input = *std::move(smaller);
  }
  return input;
}

// Writes fills into one input.
class Overwriter {
 public:
  explicit Overwriter(const ParsedInput& input)
      : format_(*input.format), latest_(format_.fields.size()) {}

  Range range_of(const Cell& cell) const {
    const Field& field = format_.fields[cell.field];
    if (!field.symbols.empty()) return {0, std::ssize(field.symbols) - 1};
    Range range{field.low, std::max(field.low, field.high)};
    for (const Constraint& rule : format_.constraints) {
      if (rule.kind == ConstraintKind::at_most && rule.a == cell.field)
        range = range.within(range.low, latest_[rule.size] + rule.amount);
    }
    return range;
  }

  Wide place_of(const Cell& cell) const {
    const std::vector<std::int64_t>& symbols = format_.fields[cell.field].symbols;
    return symbols.empty() ? cell.value
                           : std::ranges::lower_bound(symbols, cell.value) - symbols.begin();
  }

  void write(Cell& cell, std::optional<FillValue> wanted, SlotUse& use) {
    const Field& field = format_.fields[cell.field];
    const bool is_free = cell.is_editable() && field.least_digits >= field.most_digits;
    const Range range = is_free ? range_of(cell) : Range{cell.value, cell.value};
    if (wanted && is_free) {
      const auto place = static_cast<std::int64_t>(wanted->within(range, previous_));
      cell.value = field.symbols.empty() ? place : field.symbols[place];
    }
    previous_ = place_of(cell);
    latest_[cell.field] = cell.value;
    use.note(range, cell.value);
  }

 private:
  const InputFormat& format_;
  std::vector<std::int64_t> latest_;
  Wide previous_ = 0;
};

std::vector<SlotUse> overwrite(ParsedInput& input, const std::vector<Fill>& fills) {
  std::vector<SlotUse> uses(input.format->fields.size());
  Overwriter overwriter(input);
  for (Cell& cell : input.cells) {
    SlotUse& use = uses[cell.field];
    const Fill& fill = fills[cell.field];
    overwriter.write(
        cell, fill.empty() ? std::nullopt : std::optional(fill[use.values % fill.size()]), use);
    if (cell.is_letter && cell.gap != Gap::none && use.values > 3 * use.lists) ++use.lists;
  }
  for (SlotUse& use : uses) {
    if (use.lists == 0)
      use.lists = std::clamp<std::int64_t>(std::ssize(input.cases) - 1, 1,
                                           std::max<std::int64_t>(use.values, 1));
  }
  return uses;
}

}  // namespace

std::optional<InputTemplate> template_of(const std::string& example,
                                         std::shared_ptr<const Parser> parser) {
  std::optional<ParsedInput> whole = parser->parse(example);
  if (!whole || whole->cells.empty()) return std::nullopt;
  std::vector<Slot> slots = slots_in(*whole);
  // A cut of a long input takes long, and the same few scales are asked for again and again.
  using Cuts = std::map<double, std::shared_ptr<const ParsedInput>>;
  const auto cuts = std::make_shared<Shared<Cuts>>();
  cuts->change([&](Cuts& all) { all[1] = std::make_shared<ParsedInput>(*std::move(whole)); });
  const auto write = [cuts, parser = std::move(parser)](const Order& order) {
    const auto [larger, source] = *cuts->get().lower_bound(order.scale);
    ParsedInput input = at_scale(*source, *parser, order.scale / larger);
    if (larger != order.scale)
      cuts->change([&](Cuts& all) { all[order.scale] = std::make_shared<ParsedInput>(input); });
    // A smaller input may lack the later fields.
    std::vector<Fill> fills = order.fills;
    fills.resize(std::max(fills.size(), input.format->fields.size()));
    std::vector<SlotUse> uses = overwrite(input, fills);
    uses.resize(order.fills.size());
    const bool is_own = std::ranges::all_of(fills, &Fill::empty);
    return Draft{is_own ? text_of(input.cells) : parser->repair(*input.format, input.cells), uses};
  };
  return InputTemplate{std::move(slots), write};
}

std::string words_for(const std::string& example, const Parser& parser) {
  constexpr std::size_t most_few = 8;
  std::optional<ParsedInput> input = parser.parse(example);
  if (!input) return "";
  const std::vector<Slot> slots = slots_in(*input);
  const std::vector<SlotUse> uses = overwrite(*input, std::vector<Fill>(slots.size()));
  std::vector<std::vector<std::int64_t>> fractions(slots.size());
  const Overwriter reader(*input);
  for (const Cell& cell : input->cells) {
    const Range range{uses[cell.field].low, uses[cell.field].high};
    const Wide above = range.nearest(reader.place_of(cell)) - range.low;
    fractions[cell.field].push_back(static_cast<std::int64_t>(
        (above * crosscheck_reading::whole_fraction + range.count() - 1) / range.count()));
  }
  Pattern pattern{std::vector<Size>(slots.size()), std::vector<Series>(slots.size())};
  for (std::size_t slot = 0; slot < slots.size(); ++slot) {
    const std::vector<std::int64_t>& own = fractions[slot];
    if (slots[slot].is_size() || (own.size() > 1 && own.size() < most_few)) continue;
    pattern.series[slot] = rule_in(own).value_or(Series{});
  }
  return words_for(pattern, slots, uses);
}

}  // namespace crosscheck::patterns
