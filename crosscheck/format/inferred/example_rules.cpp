#include "crosscheck/format/inferred/example_rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <unordered_set>

#include "crosscheck/text/lists.hpp"
#include "crosscheck/text/strings.hpp"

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

// C++ prints a large real number as 1.5e+09, which a layout would take for a word.
std::string without_exponents(std::string_view text) {
  if (!mentions(text, {"e+", "e-"})) return std::string(text);
  std::string plain;
  std::size_t copied = 0;
  for (const std::string_view word : tokens_of(text)) {
    const std::optional<long double> number =
        mentions(word, {"e+", "e-"}) ? number_in(word) : std::nullopt;
    if (!number) continue;
    std::array<char, 400> digits{};
    const auto [end, error] =
        std::to_chars(digits.begin(), digits.end(), *number, std::chars_format::fixed);
    if (error != std::errc{}) continue;
    const std::size_t start = word.begin() - text.begin();
    plain.append(text.substr(copied, start - copied)).append(digits.begin(), end);
    copied = start + word.size();
  }
  return plain.append(text.substr(copied));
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

std::string name_in(const Layout& layout, std::size_t index) {
  const Column& column = layout.columns()[index];
  const char* noun = column.is_word ? "word" : "number";
  if (std::ranges::count(layout.columns(), column.part, &Column::part) > 1 && !column.is_row)
    return fmt::format("{} {} on {}", noun, column.field + 1, layout.place_of(column));
  return fmt::format("the {}{} on {}", noun, column.is_single ? "" : "s", layout.place_of(column));
}

std::string in_words(const Constraint& rule, const Layout& layout) {
  using enum ConstraintKind;
  const std::string in = "in " + name_in(layout, rule.a) + ", ";
  const std::string both = name_in(layout, rule.a) + " and " + name_in(layout, rule.b);
  const bool is_word = layout.columns()[rule.a].is_word;
  switch (rule.kind) {
    case occurs:
      return in +
             (is_word ? std::string(1, static_cast<char>(rule.amount))
                      : std::to_string(rule.amount)) +
             " occurs";
    case positive: return in + "every value is above 0";
    case nonzero: return in + "no value is 0";
    case between:
      return in + (std::isinf(rule.high) ? fmt::format("no value is below {:.15g}", rule.low)
                                         : fmt::format("no value is above {:.15g}", rule.high));
    case at_most:
      return in + (rule.amount < 0 ? "every value is below " : "every value is at most ") +
             name_in(layout, rule.size);
    case unequal: return both + " differ";
    case disjoint: return both + " have no value in common";
    case distinct_pairs:
      return "as pairs, " + both + " never repeat" + (rule.amount > 0 ? " in either order" : "");
    case connected: return "as pairs, " + both + " are the edges of a connected graph";
    case no_three_in_line:
      return "as pairs, " + both + " are points of which no three lie on a line";
    default: return in + "no two are equal" + (rule.is_by_line ? " within a line" : "");
  }
}

}  // namespace

ExampleRules::ExampleRules(std::vector<std::string> examples, std::vector<std::string> extremes) {
  for (Words* texts : {&examples, &extremes}) *texts = mapped(*texts, without_exponents);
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

void ExampleRules::learn(const Layout& layout, const std::vector<std::string>& examples,
                         const std::vector<std::string>& extremes) {
  const auto inputs =
      mapped(examples, [&](const std::string& text) { return layout.read(text).value(); });
  std::vector<Constraint>& rules =
      layouts_.emplace_back(layout, likely_constraints(layout, inputs)).second;
  for (const ParsedInput& input : inputs)
    std::erase_if(rules, [&](const Constraint& rule) { return !rule.holds(input); });
  for (const std::string& extreme : extremes) {
    const std::optional<ParsedInput> input = layout.read(extreme);
    allows_empty_lines_ = allows_empty_lines_ || (!input && has_empty_line(extreme));
    std::erase_if(rules, [&](const Constraint& rule) {
      return input && rule.is_doubtful && !rule.holds(*input);
    });
  }
}

std::string ExampleRules::broken_by(std::string_view input_text, Ranges ranges) const {
  const std::string text = without_exponents(input_text);
  if (has_distinct_words_ && !has_no_word_twice_in_a_line(text))
    return "no line has the same word twice";
  for (const auto& [layout, rules] : layouts_) {
    const std::optional<ParsedInput> input = layout.read(text);
    if (!input)
      return allows_empty_lines_ && has_empty_line(text)
                 ? ""
                 : "the lines have one layout, and each list is as long as its count says";
    for (const Constraint& rule : rules) {
      if (ranges == Ranges::free && rule.kind == ConstraintKind::between) continue;
      if (!rule.holds(*input)) return in_words(rule, layout);
    }
  }
  return "";
}

}  // namespace crosscheck
