#include "crosscheck/format/inferred/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

namespace crosscheck {
namespace {

bool has_empty_line(std::string_view text) {
  return text.starts_with('\n') || text.find("\n\n") != std::string_view::npos;
}

bool has_no_word_twice_in_a_line(std::string_view text) {
  const Lines lines(text);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (std::unordered_set(lines[i].begin(), lines[i].end()).size() < lines[i].size()) return false;
  }
  return true;
}

bool has_kinds(const Layout& layout) {
  return std::ranges::any_of(layout.columns(), [](const Column& one) { return !one.kind.empty(); });
}

auto rows_in(const Layout& layout) {
  return std::ranges::count_if(layout.columns(), &Column::is_row);
}

// It is inferred from a few of the examples, and from each that it then turns out not to read.
std::optional<Layout> shared_layout(const std::vector<std::string>& examples,
                                    const std::function<bool(const Layout&)>& will_do) {
  constexpr std::size_t most_columns = 40;
  constexpr std::size_t few = 12;
  constexpr int most_rounds = 6;
  std::vector<std::string> seen(examples.begin(),
                                examples.begin() + std::min(few, examples.size()));
  for (int round = 0; round < most_rounds && !seen.empty(); ++round) {
    // A long input has the fewest numbers that match by chance.
    const std::string text =
        round % 2 == 0 ? *std::ranges::max_element(seen, {}, &std::string::size) : seen.back();
    std::optional<std::string> misfit;
    for (Layout& layout : layouts_of(text, seen)) {
      const auto reads = [&](const std::string& example) {
        return layout.read(example).has_value();
      };
      if (layout.columns().size() > most_columns || !will_do(layout) ||
          !std::ranges::all_of(seen, reads))
        continue;
      const auto unread = std::ranges::find_if_not(examples, reads);
      if (unread == examples.end()) return std::move(layout);
      misfit = *unread;
      break;
    }
    if (misfit) seen.push_back(*misfit);
  }
  return std::nullopt;
}

std::vector<std::string> column_names(const Layout& layout) {
  const std::vector<Column>& columns = layout.columns();
  std::vector<std::string> names;
  for (const Column& column : columns) {
    const std::string place = layout.place_of(column);
    const bool is_alone = std::ranges::count(columns, column.part, &Column::part) == 1;
    const char* noun = column.is_word ? "word" : "number";
    names.push_back(is_alone || column.is_row
                        ? fmt::format("the {}{} on {}", noun, column.is_single ? "" : "s", place)
                        : fmt::format("{} {} on {}", noun, column.field + 1, place));
  }
  return names;
}

}  // namespace

InputRules::InputRules(const std::vector<std::string>& examples,
                       const std::vector<std::string>& extremes) {
  const std::optional<Layout> likeliest =
      shared_layout(examples, [](const Layout&) { return true; });
  if (!likeliest) {
    has_distinct_words_ = std::ranges::all_of(examples, has_no_word_twice_in_a_line);
    return;
  }
  learn(*likeliest, examples, extremes);
  if (!has_kinds(*likeliest)) return;
  // The edges of a small graph look like queries of several kinds.
  const auto is_plain = [&](const Layout& other) {
    return !has_kinds(other) && rows_in(other) == rows_in(*likeliest);
  };
  if (const auto plain = shared_layout(examples, is_plain)) learn(*plain, examples, extremes);
}

void InputRules::learn(Layout layout, const std::vector<std::string>& examples,
                       const std::vector<std::string>& extremes) {
  RuledLayout& own = layouts_.emplace_back(RuledLayout{std::move(layout)});
  std::vector<ParsedInput> inputs;
  inputs.reserve(examples.size());
  for (const std::string& example : examples) inputs.push_back(own.layout.read(example).value());
  own.rules = likely_rules(own.layout, inputs, column_names(own.layout));
  std::erase_if(own.rules, [&](const InputRule& rule) {
    return !std::ranges::all_of(inputs,
                                [&](const ParsedInput& input) { return own.obeys(input, rule); });
  });

  for (const std::string& extreme : extremes) {
    const std::optional<ParsedInput> input = own.layout.read(extreme);
    allows_empty_lines_ = allows_empty_lines_ || (!input && has_empty_line(extreme));
    std::erase_if(own.rules, [&](const InputRule& rule) {
      return input && rule.yields_to_extremes && !own.obeys(*input, rule);
    });
  }
}

bool InputRules::RuledLayout::obeys(const ParsedInput& input, const InputRule& rule) const {
  return all_cases(input, layout.columns().size(), rule.holds);
}

std::string InputRules::broken_by(std::string_view text) const {
  if (has_distinct_words_ && !has_no_word_twice_in_a_line(text))
    return "no line has the same word twice";
  for (const RuledLayout& one : layouts_) {
    const std::optional<ParsedInput> input = one.layout.read(text);
    if (!input)
      return allows_empty_lines_ && has_empty_line(text)
                 ? ""
                 : "the lines have one layout, and each list is as long as its count says";
    for (const InputRule& rule : one.rules) {
      if (!one.obeys(*input, rule)) return rule.text;
    }
  }
  return "";
}

}  // namespace crosscheck
