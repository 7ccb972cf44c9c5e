// The steps: markup to text, text to sections, sections to sentences, and those to a layout and
// rules.
#include "crosscheck/statement/statement.hpp"

#include "crosscheck/grammar/example_layouts.hpp"
#include "crosscheck/grammar/guessed_format.hpp"
#include "crosscheck/grammar/reading.hpp"
#include "crosscheck/statement/html.hpp"
#include "crosscheck/statement/judging.hpp"
#include "crosscheck/statement/layouts.hpp"
#include "crosscheck/statement/lost_powers.hpp"
#include "crosscheck/statement/notation.hpp"
#include "crosscheck/statement/rulebook.hpp"
#include "crosscheck/statement/short_form_text.hpp"
#include "crosscheck/text/encoding.hpp"
#include "crosscheck/text/pattern.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace statement {
namespace {

constexpr std::size_t most_format_bytes = 20'000;
constexpr std::size_t most_legend_bytes = 50'000;

bool reads(const LayoutReading& reading, const Words& examples) try {
  grammar::Grammar grammar(reading.layout);
  // A word may be empty.
  for (grammar::Variable& variable : grammar.variables) {
    if (contains(reading.rules, variable.name + " is a string") &&
        !grammar.is_count(&variable - grammar.variables.data()))
      variable.type = grammar::Variable::Type::word;
  }
  return grammar::allows_all(grammar, examples);
} catch (const grammar::SyntaxError&) {
  return false;
}

class FormatReader {
 public:
  FormatReader(const Sections& sections, const Words& examples) : examples_(examples) {
    // With no heading, all of it may speak of the input.
    const bool is_bare = sections.input.empty() && sections.constraints.empty();
    const Section& input = is_bare ? sections.legend : sections.input;
    if (text_of(input).size() + text_of(sections.constraints).size() > most_format_bytes)
      throw UsageError(
          "its part on the input is longer than {} bytes. It needs a heading \"Input\" above it, "
          "and \"Output\" below",
          most_format_bytes);
    if (!is_bare)
      legend_ = in_plain_notation(text_of(sections.legend).substr(0, most_legend_bytes));
    constraints_ = in_plain_notation(text_of(sections.constraints));
    for (const Passage& passage : input)
      add_passage(passage.is_fenced, in_plain_notation(passage.text()));
  }

  grammar::ShortForm run() const {
    const Powers powers = powers_in(prose_ + constraints_);
    grammar::ShortForm form = read(powers == Powers::are_lost);
    if (powers != Powers::may_be_lost) return form;
    // A sample that breaks the plain reading settles it.
    if (grammar::ShortForm other = read(true); other.unread.size() < form.unread.size())
      return other;
    for (const std::string& rule : form.rules) {
      if (with_powers(rule) != rule)
        form.unread.push_back(rule + " may have been " + with_powers(rule) +
                              " before it was copied");
    }
    return form;
  }

 private:
  // A pasted page has no fences, but its layout follows a colon.
  void add_passage(bool is_fenced, const std::string& text) {
    bool is_in_block = false;
    bool may_begin = is_fenced || trimmed(prose_).empty();
    for (const std::string& line : split(text)) {
      if (trimmed(line).empty()) {
        prose_ += "\n";
        continue;
      }
      const bool is_layout = is_fenced || ((may_begin || is_in_block) && is_layout_line(line));
      if (is_layout && !is_in_block) blocks_.emplace_back();
      if (is_layout) blocks_.back().push_back(line);
      prose_ += is_layout ? "\n" : line + "\n";
      is_in_block = is_layout;
      may_begin = static_cast<bool>(first_match(line, R"((?:formats?|forms?|follows)[:.]? *$)"));
    }
  }

  Words sentences_of(const std::string& text, bool has_line_items, bool has_lost_powers) const {
    const std::string whole = with_subscripts(text);
    return sentences_in(has_lost_powers ? with_powers(whole) : whole, has_line_items);
  }

  std::vector<LayoutReading> readings_of(const Words& sentences) const {
    Words kinds = query_kinds_in(sentences);
    if (kinds.empty()) kinds = query_kinds_in(sentences_of(legend_, true, false));
    std::vector<LayoutReading> readings;
    if (!blocks_.empty())
      readings = readings_of_blocks(mapped(blocks_, with_copied_subscripts), sentences, kinds);
    append(readings, readings_of_prose(sentences, kinds));
    return readings;
  }

  // "A1 B1" is followed by "AN BN".
  static Words with_copied_subscripts(const Words& block) {
    std::string text = sum_of(block, [](const std::string& line) { return line + "\n"; });
    if (contains(text, '_') || !first_match(text, R"(\b[A-Za-z]1\b)")) return block;
    for (const Match& first : all_matches(text, R"(\b([A-Za-z])[01]\b)"))
      text = rewritten(text, "\\b(" + first[1] + R"()(\d?[\dA-Za-z](?:[-+]\d)?(?:,\w)?)\b)",
                       "$1_{$2}");
    return split(text);
  }

  grammar::ShortForm read(bool has_lost_powers) const {
    const std::vector<LayoutReading> readings =
        readings_of(sentences_of(prose_, false, has_lost_powers));
    const auto fitting = std::ranges::find_if(
        readings, [&](const LayoutReading& one) { return reads(one, examples_); });
    LayoutReading reading = fitting != readings.end() ? *fitting : readings.front();
    grammar::ShortForm form{reading.layout};
    if (fitting == readings.end()) {
      const std::vector<Words> inferred =
          grammar::layouts_from(examples_, reading.names, letters_in_use());
      form = {.layout = inferred.empty() ? Words{} : inferred.front(), .is_layout_assumed = true};
      reading.rules.clear();
    }
    for (const std::string& text : sentences_of(constraints_, true, has_lost_powers)) {
      reading.sentences.push_back({text});
      add_copies(reading, text);
    }
    for (const std::string& text : sentences_of(legend_, false, has_lost_powers)) {
      if (first_match(text, R"((?i)\bguarantee(?:d|s that)|\b(?:may|can) (?:safely )?assume)") ||
          (blocks_.empty() &&
           first_match(
               text,
               R"((?:\bnot|\bnever|\bnon-|\bno two \w+|\bnone of the \w+) ?(?:overlap|intersect|touch)|\bdisjoint|\bno two \w+ (?:have|are at|share) the same|\bare (?:all |pairwise )(?:distinct|different))")))
        reading.sentences.push_back({text});
    }
    if (form.layout.empty()) {
      for (const Sentence& sentence : reading.sentences) add_once(form.unread, sentence.original);
      return form;
    }
    if (contains(form.layout, "each query is one of:") || blocks_.size() > 1)
      std::ranges::for_each(reading.sentences, leave_out_kinds);
    name_lengths(reading.sentences, grammar::Grammar(form.layout));
    add_rules(form, reading);
    return form;
  }

  // The layout has taken them in.
  static void leave_out_kinds(Sentence& sentence) {
    const std::string rest = rewritten(
        sentence.text,
        R"((?:either )?`\S{1,10}(?: [A-Za-z](?:_\w)?){1,8}`(?:,? or)?|^`?\d(?: [A-Za-z](?:_\w)?\b)*`?(?= ?(?::|--|\(|$))|\b[Tt]ype \d|\bone of (?:the )?(?:following )?(?:\w+ )?(?:types|formats|forms|kinds))",
        " ");
    sentence.is_description = sentence.is_description || rest != sentence.text;
    sentence.text = rest;
  }

  Words letters_in_use() const {
    return mapped(all_matches(prose_ + constraints_, R"(\b[A-Za-z](?![A-Za-z]))"),
                  [](const Match& one) { return one[0]; });
  }

  // In "S is a string of length k", the k may stand nowhere in the input.
  static void name_lengths(std::vector<Sentence>& sentences, const grammar::Grammar& grammar) {
    for (std::size_t i = 0; i < sentences.size(); ++i) {
      const Match length =
          first_match(sentences[i].text, R"(\b(\w) is a string( of length ([A-Za-z])\b))");
      if (!length || grammar.find(length[3], false)) continue;
      sentences[i].text = replaced(sentences[i].text, length[2], "");
      for (Sentence& other : sentences)
        other.text = rewritten(other.text, "(?<=<= )" + length[3] + "\\b", "|" + length[1] + "|");
    }
  }

  // A bound on x holds for every value that the statement calls x.
  static void add_copies(LayoutReading& reading, const std::string& text) {
    std::map<std::string, std::size_t> copies;
    Words texts;
    for (const auto& [old, name] : reading.renamed) {
      if (copies[old] == texts.size()) texts.push_back(text);
      std::string& copy = texts[copies[old]++];
      copy = rewritten(copy, fmt::format(R"((?<![\w'`])\Q{}\E(?![A-Za-z0-9'`]))", old), name);
    }
    for (const std::string& copy : texts) {
      if (copy != text) reading.sentences.push_back({text, copy});
    }
  }

  void add_rules(grammar::ShortForm& form, const LayoutReading& reading) const {
    const std::string story = in_lower_case(legend_ + prose_);
    const bool is_directed = first_match(story, R"(\bdirected|one-way)") &&
                             !first_match(story, "undirected|bidirectional|two-way");
    Rulebook rulebook(form, examples_, is_directed);
    for (const std::string& rule : reading.rules) rulebook.add_if_it_fits(rule);
    rulebook.add(reading.sentences);
    const std::string given = R"(\b(?:given|have|has|there is|consider) an? (?:[\w-]+,? ){0,4})";
    if (first_match(story, given + "tree"))
      rulebook.add_if_it_fits("({from}, {to}) form a tree on {vertices}");
    else if (first_match(story, given + R"(connected,? (?:[\w-]+,? ){0,4}graph)"))
      rulebook.add_if_it_fits("({from}, {to}) form a connected graph on {vertices}");
    if (first_match(story, given + R"(simple,? (?:[\w-]+,? ){0,4}graph)")) {
      rulebook.add_if_it_fits("{from} != {to}");
      rulebook.add_if_it_fits("{{from}, {to}} are distinct");
    }
    if (const Match list =
            first_match(legend_, R"(\b(?:given|have|has) a permutation \(?([A-Za-z])(?![a-z]))")) {
      rulebook.add_if_it_fits("1 <= " + list[1] + " <= COUNT");
      rulebook.add_if_it_fits(list[1] + " are distinct");
    }
    for (
        const Match& word : all_matches(
            legend_,
            R"(\bstrings? ([A-Za-z])(?: and ([A-Za-z]))?,? (?:each )?(?:of length|with|of|consisting of) (\d?[A-Za-z])\b(?! *[-+]))")) {
      for (const std::string& name : {word[1], word[2]}) {
        if (!name.empty() && !examples_.empty())
          rulebook.add_if_it_fits("|" + name + "| = " + word[3]);
      }
    }
    rulebook.complete();
  }

  const Words& examples_;
  std::string legend_;
  std::string constraints_;
  // The section on the input.
  std::vector<Words> blocks_;
  std::string prose_;
};

Statement read_text(const std::string& text, const Words& given) {
  if (std::optional<Statement> companion = read_companion_file(text)) return *std::move(companion);
  const Sections sections = sections_of(is_html(text) ? decode_input(html_as_text(text)) : text);
  Statement statement{.samples = sections.samples};
  std::erase_if(statement.samples,
                [](const Statement::Sample& sample) { return trimmed(sample.input).empty(); });
  const Words examples = sorted_by(
      joined(mapped(statement.samples, &Statement::Sample::input), given), &std::string::size);
  if (is_short_form(sections)) {
    read_short_form(statement, sections, examples);
    return statement;
  }
  const auto plain = [](const Section& section) {
    return replaced(in_plain_notation(text_of(section).substr(0, most_legend_bytes)), "\n", " ");
  };
  const std::string output = plain(sections.output.empty() ? sections.legend : sections.output);
  read_judging(statement, plain(sections.legend) + output + plain(sections.constraints), output);
  if (statement.is_interactive) statement.samples.clear();
  statement.form = FormatReader(sections, statement.is_interactive ? given : examples).run();
  for (std::string& sentence : statement.form.unread)
    sentence = on_one_line(trimmed(sentence.substr(0, 1000)));
  return statement;
}

}  // namespace
}  // namespace statement

Statement read_statement(const std::string& bytes, const Words& examples) try {
  if (bytes.size() > most_statement_bytes)
    throw UsageError("it is longer than {} MB", most_statement_bytes >> 20);
  if (bytes.starts_with("%PDF") || bytes.starts_with("PK\x03\x04"))
    throw UsageError("it is a PDF or a Word file. Copy its text into a text file");
  const std::string text =
      rewritten(decode_input(bytes),
                {{"\r\n?", "\n"}, {R"(\e\[[\d;]*m)", ""}, {R"([\x00-\x08\x0b-\x1f\x7f])", " "}});
  if (trimmed(text).empty()) throw UsageError("it is empty");
  return statement::read_text(text, examples);
} catch (const PatternError& error) {
  throw UsageError(error.what());
}

}  // namespace crosscheck
