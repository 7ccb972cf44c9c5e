#include "crosscheck/statement/short_form_text.hpp"

#include <fmt/format.h>

#include "crosscheck/grammar/guessed_format.hpp"
#include "crosscheck/grammar/narrowing.hpp"
#include "crosscheck/grammar/reading.hpp"
#include "crosscheck/statement/notation.hpp"
#include "crosscheck/statement/rulebook.hpp"
#include "crosscheck/text/pattern.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck {
namespace statement {
namespace {

constexpr const char* assumed_layout = "the layout";
constexpr std::array<std::pair<const char*, bool Statement::*>, 3> flags{
    {{"answers: in capitals or not", &Statement::ignores_case},
     {"answers: several are right", &Statement::has_several_answers},
     {"interactive: yes", &Statement::is_interactive}}};

[[noreturn]] void reject(const SourceLine& line, const std::string& what) {
  throw UsageError("line {}: {}\n    {}", line.number, what,
                   on_one_line(excerpt(trimmed(line.text), 1, 200)));
}

class ShortFormReader {
 public:
  ShortFormReader(Statement& statement, const Words& examples)
      : statement_(statement), form_(statement.form), examples_(examples) {}

  void run(const std::vector<SourceLine>& lines) {
    std::size_t at = 0;
    std::vector<SourceLine> layout;
    for (; at < lines.size(); ++at) {
      const std::string line(trimmed(lines[at].text));
      if (plain(line).empty()) continue;
      const bool is_heading = !grammar::block_named_by(line).empty();
      const bool is_apart = at > 0 && !layout.empty() && trimmed(lines[at - 1].text).empty();
      if (!is_heading &&
          (is_apart ||
           first_match(
               rewritten(line, "`[^`]+`", ""),
               R"([<>=≤≥≠]|\\[lgn]e|\w: | (?:is|are|has|form|hold|consists|takes|repeats) | occurs)")))
        break;
      if (is_heading) {
        layout.push_back({"", lines[at].number});
        form_.layout.emplace_back();
      }
      layout.push_back(lines[at]);
      form_.layout.push_back(grammar::is_vertical_dots(plain(line)) ? ":" : plain(line));
    }
    read_layout(layout);
    for (; at < lines.size(); ++at) {
      if (!trimmed(lines[at].text).empty()) read_line(lines[at]);
    }
    append(form_.assumed, grammar::missing_rules(form_, examples_));
    require_sense(layout.front());
  }

 private:
  static std::string plain(const std::string& line) {
    return first_match(line, R"([\\$\x{80}-\x{10ffff}\t]|\d,\d{3}|  )") &&
                   !mentions(line, {"`", "["})
               ? std::string(trimmed(in_plain_notation(line)))
               : line;
  }

  // Only now are all the types known. The rules are added again, to find the first that is at
  // fault.
  void require_sense(const SourceLine& first) const {
    grammar::Grammar grammar = form_.grammar(form_.assumed).with_types_only();
    grammar.settle_types();
    require_examples(grammar, first);
    for (const auto& [rule, line] : sources_) {
      grammar.add_rule(rule);
      require_examples(grammar, line);
      grammar::Values values(grammar);
      if (!grammar::narrow_ranges(values, 0))
        reject(line, "no input can keep this rule and those above it");
    }
  }

  void require_examples(const grammar::Grammar& grammar, const SourceLine& line) const {
    for (const std::string& example : examples_) {
      if (const std::optional<std::string> complaint = grammar::complaint_on(grammar, example))
        reject(line, fmt::format("the input that begins with \"{}\" does not fit, since {}",
                                 on_one_line(trimmed(example.substr(
                                     0, std::min<std::size_t>(example.find('\n'), 30)))),
                                 *complaint));
    }
  }

  void read_layout(const std::vector<SourceLine>& lines) try {
    if (lines.empty())
      throw UsageError("line 1: expected the lines of the input, such as N M, before any rule");
    grammar_.emplace(form_.layout);
  } catch (const grammar::LayoutError& error) {
    reject(lines[std::min(error.line, lines.size() - 1)], std::string("expected ") + error.what());
  }

  bool read_setting(const SourceLine& line, const std::string& text) {
    for (const auto& [words, flag] : flags) {
      if (text == words) return statement_.*flag = true;
    }
    const Match setting =
        whole_match(text, R"((time limit|memory limit|tolerance): *(\S+?) ?(s|MB)?)");
    if (!setting) return false;
    const double number = static_cast<double>(number_in(setting[2]).value_or(0));
    const bool is_time = setting[1] == "time limit";
    if (setting[1] == "tolerance") {
      if (number <= 0 || number >= 1)
        reject(line, "expected a number between 0 and 1, such as 1e-6");
      statement_.tolerance = number;
    } else if (number < (is_time ? 0.001 : 1) || number > (is_time ? 3600 : 1 << 20)) {
      reject(line,
             is_time ? "expected seconds, such as 2 s" : "expected megabytes, such as 256 MB");
    } else if (is_time) {
      statement_.seconds = number;
    } else {
      statement_.megabytes = static_cast<int>(number);
    }
    return true;
  }

  void read_line(const SourceLine& line) {
    const std::string text(trimmed(line.text));
    const Match mark = whole_match(text, "(unread|assumed): *(.*)");
    if (mark && mark[1] == "unread") return form_.unread.push_back(mark[2]);
    if (mark && mark[2] == assumed_layout) {
      form_.is_layout_assumed = true;
      return;
    }
    if (read_setting(line, text)) return;
    Words rules{plain(mark ? mark[2] : text)};
    try {
      grammar_->add_rule(rules.front());
    } catch (const grammar::SyntaxError& error) {
      rules = in_english(rules.front());
      if (rules.empty()) reject(line, std::string("expected ") + error.what());
      for (const std::string& one : rules) grammar_->add_rule(one);
    }
    append(mark ? form_.assumed : form_.rules, rules);
    for (const std::string& rule : rules) sources_.emplace_back(rule, line);
  }

  // The user may word a rule as a statement would.
  Words in_english(const std::string& sentence) const {
    grammar::ShortForm trial{form_.layout, joined(form_.rules, form_.assumed)};
    const std::size_t before = trial.rules.size();
    const Words none;
    Rulebook(trial, none, false).add({{with_subscripts(in_plain_notation(sentence))}});
    if (!trial.unread.empty() || trial.rules.size() <= before) return {};
    return {trial.rules.begin() + static_cast<std::ptrdiff_t>(before), trial.rules.end()};
  }

  Statement& statement_;
  grammar::ShortForm& form_;
  const Words& examples_;
  std::optional<grammar::Grammar> grammar_;
  std::vector<std::pair<std::string, SourceLine>> sources_;
};

}  // namespace

bool is_short_form(const Sections& sections) {
  const std::string text(trimmed(text_of(sections.legend)));
  const char* english =
      R"(\A.*\b(?:the|of|is|are|and|to)\b|(?m)^(?!unread:).*\b(?:[Tt]he (?:first|only|input|next)|[Yy]ou are|contains)\b)";
  return sections.input.empty() && sections.constraints.empty() && sections.output.empty() &&
         !text.empty() && !first_match(text.substr(0, 20'000), english);
}

void read_short_form(Statement& statement, const Sections& sections, const Words& examples) {
  constexpr std::size_t most_lines = 1000;
  std::vector<SourceLine> lines;
  for (const Section* section : {&sections.legend, &sections.remarks}) {
    for (const Passage& passage : *section) append(lines, passage.lines);
  }
  if (lines.size() > most_lines + 4 * sections.samples.size())
    throw UsageError("a short form has at most {} lines", most_lines);
  for (const SourceLine& line : lines) {
    if (line.text.size() > 4000) reject(line, "expected a line of at most 4000 bytes");
  }
  ShortFormReader(statement, examples).run(lines);
}

}  // namespace statement

std::string text_of(const Statement& statement) {
  const grammar::ShortForm& form = statement.form;
  const auto marked = [](const char* mark, const Words& lines) {
    return mapped(lines, [&](const std::string& line) { return mark + line; });
  };
  Words settings;
  if (statement.seconds) settings.push_back(fmt::format("time limit: {:g} s", *statement.seconds));
  if (statement.megabytes)
    settings.push_back(fmt::format("memory limit: {} MB", *statement.megabytes));
  if (statement.tolerance) settings.push_back(fmt::format("tolerance: {:g}", *statement.tolerance));
  for (const auto& [words, flag] : statement::flags) {
    if (statement.*flag) settings.emplace_back(words);
  }
  const Words layout = form.is_layout_assumed ? Words{statement::assumed_layout} : Words{};
  std::string text;
  for (const Words& part :
       {form.layout, form.rules,
        joined(marked("assumed: ", joined(layout, form.assumed)), marked("unread: ", form.unread)),
        settings}) {
    if (!part.empty() && !text.empty()) text += "\n";
    for (const std::string& line : part) text += line + "\n";
  }
  for (std::size_t i = 0; i < statement.samples.size(); ++i) {
    const auto& [input, answer] = statement.samples[i];
    text += fmt::format("\nSample Input {}\n```\n{}```\n", i + 1, input);
    if (answer) text += fmt::format("Sample Output {}\n```\n{}```\n", i + 1, *answer);
  }
  return text;
}

}  // namespace crosscheck
