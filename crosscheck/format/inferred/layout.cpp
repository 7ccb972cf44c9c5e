#include "crosscheck/format/inferred/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "crosscheck/text/lists.hpp"

namespace crosscheck {

Layout::Key Layout::key_of(std::size_t part, Line line, std::size_t word) const {
  if (part == outline_.parts.size()) return {part, "", 0};
  if (outline_.parts[part].has_kinds) return {part, std::string(word == 0 ? "" : line[0]), word};
  return {part, "", std::min(word, outline_.parts[part].fields)};
}

// Finds the columns, and which of them are words.
class Layout::Survey {
 public:
  explicit Survey(Layout& layout) : layout_(layout) {}

  void add(std::string_view text) {
    const Lines lines(text);
    walk(layout_.outline_, lines, [&](std::size_t index, std::size_t part, std::size_t) {
      const Line line = lines[index];
      std::size_t column = 0;
      for (std::size_t word = 0; word < line.size(); ++word) {
        if (word == 0 || !layout_.columns_[column].is_row)
          column = column_for(layout_.key_of(part, line, word));
        note(column, line[word]);
      }
      return true;
    });
  }

  void conclude() {
    for (std::size_t index = 0; index < tallies_.size(); ++index) {
      Column& column = layout_.columns_[index];
      const Tally& tally = tallies_[index];
      column.is_word = tally.has_word;
      if (const std::optional<Extent> length = length_of(tally)) {
        // Digits make a word too, if there are too many for chance to match their count. In one
        // line of numbers, such as "5 69001", chance often does.
        const bool is_lone_neighbour = length->part == column.part && tally.seen < 3;
        column.is_word = tally.has_word || (tally.longest > 1 && tally.longest * tally.seen > 3 &&
                                            !is_lone_neighbour);
        column.letters = *length;
      } else if (tally.seen >= 3 && tally.shortest == tally.longest) {
        column.letters = {Extent::Kind::fixed, static_cast<int>(tally.longest)};
      }
      const bool is_keyword = column.is_word && !column.letters.is_counted() && tally.longest > 1 &&
                              tally.longest <= 12 && tally.words.size() <= most_keywords &&
                              tally.seen >= 4 * tally.words.size();
      column.is_frozen = column.is_frozen || is_keyword;
    }
  }

 private:
  static constexpr std::size_t most_keywords = 8;

  struct Tally {
    std::size_t seen = 0;
    std::size_t shortest = SIZE_MAX;
    std::size_t longest = 0;
    bool has_word = false;
    std::set<std::string_view> words = {};
    // The single columns whose value has always been its length.
    std::vector<std::size_t> lengths = {};
    std::int64_t last = -1;
  };

  std::size_t column_for(const Key& key) {
    const auto [entry, is_new] = layout_.column_at_.try_emplace(key, layout_.columns_.size());
    if (!is_new) return entry->second;
    const auto& [part, kind, field] = key;
    const std::vector<Part>& parts = layout_.outline_.parts;
    Tally& tally = tallies_.emplace_back();
    for (std::size_t other = 0; other < layout_.columns_.size(); ++other) {
      const Column& earlier = layout_.columns_[other];
      if (earlier.is_single && earlier.part <= part) tally.lengths.push_back(other);
    }
    Column& column = layout_.columns_.emplace_back(Column{{}, part, field, kind});
    column.is_frozen = part == parts.size() || (parts[part].has_kinds && field == 0);
    if (part == parts.size() || parts[part].has_kinds) return entry->second;
    column.is_row = field == parts[part].fields;
    column.is_single = !column.is_row && parts[part].lines.is_fixed();
    return entry->second;
  }

  void note(std::size_t column, std::string_view word) {
    Tally& tally = tallies_[column];
    ++tally.seen;
    tally.shortest = std::min(tally.shortest, word.size());
    tally.longest = std::max(tally.longest, word.size());
    tally.has_word = tally.has_word || !decimal_in(word);
    if (tally.words.size() <= most_keywords) tally.words.insert(word);
    if (layout_.columns_[column].is_single) tally.last = whole_in(word).value_or(-1);
    std::erase_if(tally.lengths,
                  [&](std::size_t other) { return tallies_[other].last != std::ssize(word); });
  }

  bool counts_something(const Column& column) const {
    const auto is_counted = [&](const auto& one) { return one.is_counted_by(column); };
    return is_counted(layout_.outline_.cases) ||
           std::ranges::any_of(layout_.outline_.parts, is_counted) ||
           std::ranges::any_of(layout_.columns_, [&](const Column& other) {
             return other.is_word && is_counted(other.letters);
           });
  }

  // A number that counts nothing else is the likeliest.
  std::optional<Extent> length_of(const Tally& tally) const {
    if (tally.lengths.empty()) return std::nullopt;
    const auto idle = std::ranges::find_if(tally.lengths, [&](std::size_t other) {
      return !counts_something(layout_.columns_[other]);
    });
    const Column& count =
        layout_.columns_[idle != tally.lengths.end() ? *idle : tally.lengths.back()];
    return Extent{Extent::Kind::counted, 0, 1, count.part, count.field};
  }

  Layout& layout_;
  std::vector<Tally> tallies_;
};

Layout::Layout(Outline outline, const std::vector<std::string_view>& texts)
    : outline_(std::move(outline)) {
  Survey survey(*this);
  for (const std::string_view text : texts) survey.add(text);
  survey.conclude();
  bare_format_ = std::make_shared<InputFormat>(measured({}));
}

InputFormat Layout::measured(const std::vector<ParsedInput>& inputs) const {
  InputFormat format{{columns_.begin(), columns_.end()}};
  for (const ParsedInput& input : inputs) {
    for (const Cell& cell : input.cells) {
      int& digits = format.fields[cell.field].most_digits;
      digits = std::max<int>(digits, cell.digits);
    }
  }
  for (const ParsedInput& input : inputs) format.measure(input.cells);
  return format;
}

bool Layout::is_vague() const {
  return std::ranges::any_of(outline_.parts, [](const Part& part) {
    return part.lines.kind == Extent::Kind::open || part.row.kind == Extent::Kind::open;
  });
}

std::string Layout::place_of(const Column& column) const {
  const std::span parts = std::span(outline_.parts);
  if (column.part == parts.size()) return "the last line";
  const bool is_in_case = !outline_.cases.is_fixed() && column.part >= outline_.first_of_case;
  const std::size_t first = is_in_case ? outline_.first_of_case : 0;
  const std::size_t number = column.part - first + 1;
  const bool is_block = !parts[column.part].lines.is_fixed();
  const bool follows_block = std::ranges::any_of(
      parts.subspan(first, number - 1), [](const Part& part) { return !part.lines.is_fixed(); });
  const std::string place = follows_block
                                ? fmt::format("the line{} of part {}", is_block ? "s" : "", number)
                            : is_block ? fmt::format("the lines from {} on", number)
                                       : fmt::format("line {}", number);
  return place + (is_in_case ? " of a case" : "") +
         (column.kind.empty() ? "" : " that begin with " + column.kind);
}

std::vector<Layout> layouts_of(std::string_view text, const std::vector<std::string>& samples) {
  std::multimap<std::size_t, Layout, std::greater<>> by_samples;
  std::vector<Outline> outlines = outlines_of(Lines(text));
  for (std::size_t index = 0; index < outlines.size(); ++index) {
    std::vector<std::string_view> texts{text};
    for (const std::string& sample : samples) {
      if (walk(outlines[index], Lines(sample))) texts.push_back(sample);
    }
    Layout layout(std::move(outlines[index]), texts);
    const std::size_t support = layout.is_vague() && index > 0 ? 0 : texts.size();
    by_samples.emplace(support, std::move(layout));
  }
  return mapped(std::views::values(by_samples));
}

}  // namespace crosscheck
