#include <fmt/ranges.h>

#include "crosscheck/statement/layouts.hpp"
#include "crosscheck/text/pattern.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck::statement {
namespace {

std::string tidy_line(const std::string& line) {
  if (grammar::is_vertical_dots(line)) return ":";
  return rewritten(std::string(trimmed(line)),
                   {{R"(\{([A-Za-z]+)\}(?=_))", "$1"},
                    {R"(^([A-Za-z])_1 ?\1_2 ?\.\.\. ?\1_\{\|\1\|\}$)", "$1"},
                    {R"((?<=[,+-]) (?=[^{}]*\})|(?<=\{) | (?=[-+,}][^{]*\}|\}))", ""},
                    {R"(_\{(\w)\})", "_$1"},
                    {R"((?<=\S) ?\.\.\. (?=\S))", " ... "},
                    {R"(, (?![^{}]*\}))", " "}});
}

// "1 x_i" is a line of one query, whose x needs no subscript. A first word is a keyword.
std::string as_kind(const std::string& line) {
  return rewritten(line, {{R"(_[ijk]\b)", ""}, {R"(^([A-Za-z]+|[^\w`\s]+)(?= |$))", "`$1`"}});
}

// A statement may draw a row of letters with spaces, or a row of numbers without.
Words with_rows(const Words& layout, bool are_glued, bool only_tables) {
  return mapped(layout, [&](const std::string& line) {
    const bool is_row =
        mentions(line, {"..."}) &&
        whole_match(line, R"(([A-Za-z]+)_(?:\1_|[^A-Za-z]|(?<=[_{,])[A-Za-z]+|[A-Z])*)");
    if (!is_row || (only_tables && !first_match(line, R"(_\{\w+,|_\{\w[01]\})"))) return line;
    const Words names = mapped(grammar::tokens_in(line), &grammar::Token::spelt);
    return fmt::to_string(fmt::join(names, are_glued ? "" : " "));
  });
}

Words whole_layout(std::vector<Words> blocks, const Words& kinds) {
  Words layout = blocks.front();
  blocks.erase(blocks.begin());
  std::string name;
  for (const std::string& line : layout) {
    if (const Match match = whole_match(line, R"(([A-Za-z]{4,})_[01])")) name = match[1];
  }
  if (name.empty() && !blocks.empty() && layout.size() == 1 &&
      whole_match(layout.front(), R"(\w)")) {
    name = "case";
    append(layout, Words{"case_1", ":", "case_" + layout.front()});
  }
  if (name.empty()) return layout;
  Words inner;
  for (const Words& block : blocks) append(inner, block);
  const bool has_kinds = inner.empty() || blocks.size() > 1 || first_match(inner.front(), R"(^\d)");
  if (!has_kinds) return joined(layout, {"", "each " + name + " is:"}, inner);
  return joined(layout, {"", "each " + name + " is one of:"},
                inner.empty() ? kinds : mapped(inner, as_kind));
}

}  // namespace

bool is_layout_line(const std::string& line) {
  return !trimmed(line).empty() && line.size() < 300 &&
         !first_match(line,
                      R"([<>=]|\b[A-Za-z]{3,}\b(?![_}])|\b(is|in|of|an|as|to|or)\b|\w[.:]\s*$)");
}

Words query_kinds_in(const Words& sentences) {
  const std::string values = R"((?: [A-Za-z](?:_\w|_\{\w+\})?(?![\w`]*[a-z]{2})))";
  const std::string pattern = R"(`((?:\d|[A-Za-z]{1,10}|[-+?!*=]))" + values +
                              R"(*)`|(?:^|(?<=[Tt]ype \d: ))(\d)" + values +
                              R"(*)(?= ?(?::|--|\(|$)))";
  Words kinds;
  Words keywords;
  for (const std::string& sentence : sentences) {
    for (const Match& match : all_matches(sentence, pattern)) {
      const std::string kind = as_kind(match[1] + match[2]);
      const std::string keyword = kind.substr(0, kind.find(' '));
      // Any quoted word would pass for a kind with no values.
      if (contains(keywords, keyword) ||
          (keyword == kind && !match[1].empty() && !sentence.starts_with(match[0]) &&
           !first_match(sentence, "[Tt]ype|form")))
        continue;
      keywords.push_back(keyword);
      kinds.push_back(kind);
    }
  }
  return kinds.size() > 1 && kinds != keywords ? kinds : Words{};
}

std::vector<LayoutReading> readings_of_blocks(const std::vector<Words>& blocks,
                                              const Words& sentences, const Words& kinds) {
  std::vector<Words> tidy;
  for (const Words& block : blocks) {
    Words& lines = tidy.emplace_back();
    for (const std::string& line : block) {
      if (!trimmed(line).empty() &&
          (lines.empty() || lines.back() != ":" || tidy_line(line) != ":"))
        lines.push_back(tidy_line(line));
    }
  }
  LayoutReading reading{whole_layout(tidy, kinds),
                        mapped(sentences, [](const std::string& one) { return Sentence{one}; })};
  Words seen;
  for (const std::string& line : reading.layout) {
    Words names;
    for (const grammar::Token& token : grammar::tokens_in(line)) {
      if (token.kind != grammar::Token::Kind::name || token.text.size() > 3 ||
          contains(seen, token.text))
        continue;
      seen.push_back(token.text);
      names.push_back(token.text);
    }
    if (!names.empty() && grammar::block_named_by(line).empty()) reading.names.push_back(names);
  }
  std::vector<LayoutReading> readings{reading};
  for (const auto& [are_glued, only_tables] :
       {std::pair{true, true}, {true, false}, {false, false}})
    readings.emplace_back(reading).layout = with_rows(reading.layout, are_glued, only_tables);
  return readings;
}

}  // namespace crosscheck::statement
