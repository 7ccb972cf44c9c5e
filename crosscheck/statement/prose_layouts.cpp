// Prose is cut where it turns to another line, as at "the next m lines". Each clause then gives
// that line's values.
#include <fmt/ranges.h>

#include "crosscheck/statement/formulas.hpp"
#include "crosscheck/statement/layouts.hpp"
#include "crosscheck/statement/prose_values.hpp"
#include "crosscheck/text/pattern.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck::statement {
namespace {

using grammar::indexed;

const std::string case_noun = R"((?:test ?cases?|tests|cases?|data ?sets?|scenarios?))";

struct ProseLine {
  // Empty for one line.
  std::string count;
  bool is_in_case;
  std::vector<ProseValue> values = {};
  bool has_kinds = false;
};

// Its first group is a count of lines, if there is one.
std::string turn_pattern() {
  const std::string count =
      std::string("(") + count_pattern + R"(|\b(?:two|three|four|five|six|\d+)\b))";
  return count +
         R"( +(?:(?:following|next|subsequent|more|further|additional|remaining|input) )?(?:lines|rows)\b)"
         R"(|(?i:\b(?:first|second|third|fourth|fifth|next|following|last|final|only|another|\d(?:st|nd|rd|th)) (?:input |and only )?(?:line|row)\b(?! of (?:each|the) (?:grid|map))|)"
         R"((?<=\b(?:of|by|with|is|comes|follows|then|contains|has) )(?:a|one) (?:single )?line\b|^(?:a|one) (?:single )?line\b|\bline \d\b|)"
         R"(\bthe (?:second|third|fourth)(?: one)?(?= is| contains| has)|\beach )" +
         case_noun +
         R"((?= (?:contains|consists|is|has|starts|begins))|)"
         R"(\beach (?:input )?line(?: of (?:the )?input)?\b))";
}

std::string name_pattern(const std::string& name) {
  return R"((?<![\w'`\\])\Q)" + name + R"(\E(?![A-Za-z0-9'`]))" +
         (name == "a" ? "(?! (?!and)[a-z]{2})" : "");
}

class ProseReader {
 public:
  ProseReader(const Words& sentences, Words kinds, bool takes_nameless)
      : kinds_(std::move(kinds)),
        takes_nameless_(takes_nameless),
        whole_text_(fmt::to_string(fmt::join(sentences, " "))) {
    for (const std::string& sentence : sentences) reading_.sentences.push_back({sentence});
  }

  LayoutReading run() {
    for (current_ = 0; current_ < reading_.sentences.size(); ++current_) {
      if (reading_.sentences[current_].text.size() < 1000) read(reading_.sentences[current_]);
    }
    std::erase_if(lines_,
                  [](const ProseLine& line) { return line.values.empty() && line.count.empty(); });
    for (const ProseLine& line : lines_)
      reading_.names.push_back(mapped(line.values, &ProseValue::name));
    write_layout();
    return std::move(reading_);
  }

 private:
  void read(Sentence& sentence) {
    if (current_ > 0) sentence.subjects = reading_.sentences[current_ - 1].subjects;
    if (read_ending(sentence) || read_late_names(sentence)) return;
    const std::string text = formulas_in(sentence.text).rest;
    std::vector<Match> turns = all_matches(text, turn_pattern());
    std::erase_if(turns, [&](const Match& turn) { return !is_turn(turn, text); });
    const std::size_t lines_before = lines_.size();
    const bool has_own_cases =
        cases_.empty() && lines_.empty() &&
        first_match(text, "(?i)(?:each|every|several|multiple|one or more) " + case_noun) &&
        !first_match(whole_text_, "number of " + case_noun);
    if (has_own_cases) cases_ = fresh("TC");
    const bool goes_on =
        lines_.empty() ? first_match(text, R"((?i)^(?:the )?input\b|^you are given|^read )") &&
                             !first_match(text, "lines|following")
                       : lines_.back().values.empty() && !lines_.back().has_kinds;
    if (turns.empty() && goes_on) {
      if (lines_.empty()) lines_.push_back({"", !cases_.empty()});
      add_values(text, 0, text.size());
    }
    for (std::size_t i = 0; i < turns.size(); ++i) {
      lines_.push_back({count_at(turns[i]), !cases_.empty()});
      add_values(text, turns[i].end, i + 1 < turns.size() ? turns[i + 1].begin : text.size());
      // "the value of N, on the first line".
      if (turns.size() == 1 && lines_.back().values.empty() && lines_.back().count.empty())
        add_values(text, 0, turns[i].begin);
    }
    sentence.is_description = lines_.size() > lines_before || !additions_.empty() || goes_on;
    for (const auto& [place, names] : additions_) sentence.text.insert(place, names);
    additions_.clear();
    rename();
  }

  // A last line such as "0 0", or the end of the file.
  bool read_ending(Sentence& sentence) {
    if (!first_match(
            sentence.text,
            R"((?i)\b(?:terminat|ends? (?:with|when|at|by)|end of (?:the )?(?:input|file)|EOF|last test case is followed))"))
      return false;
    if (!first_match(sentence.text, R"((?i)\b(?:input|file|EOF|last))") ||
        first_match(sentence.text, "(?i)first line|each line"))
      return false;
    const Match zeros = first_match(
        sentence.text,
        R"(\b(two|three|four) zero|(?<![\w^])`?((?:-1|0)(?: (?:-1|0))*)`?(?![\w^])|\bzero\b|(`[^` ]+`))");
    if (zeros)
      end_mark_ =
          !zeros[2].empty() ? zeros[2]
          : !zeros[3].empty()
              ? zeros[3]
              : fmt::to_string(fmt::join(Words(std::max(number_named(zeros[1]), 1), "0"), " "));
    const bool is_open_list = !lines_.empty() && contains(made_up_, lines_.back().count);
    if (cases_.empty() && !is_open_list) cases_ = fresh("TC");
    for (ProseLine& line : lines_)
      line.is_in_case = line.is_in_case || (!is_open_list && !contains(known_, cases_));
    sentence.text = "";
    return true;
  }

  // "A line containing `a b` means" names the values that the sentence before left nameless.
  bool read_late_names(Sentence& sentence) {
    const Match quoted = first_match(
        sentence.text, "(?i)^(?:an?|each|the) (?:line|row|pair)[a-z ]* `([a-z](?: [a-z])+)`");
    if (!quoted || lines_.empty()) return false;
    const Words names = split(quoted[1], ' ');
    const std::vector<ProseValue>& values = lines_.back().values;
    if (names.size() != values.size() || !contains(made_up_, values.front().name)) return false;
    sentence = {sentence.original, sentence.text.substr(quoted.end), true, sentence.subjects};
    for (std::size_t i = 0; i < names.size(); ++i) renames_.emplace_back(names[i], values[i].name);
    rename();
    return true;
  }

  bool is_turn(const Match& turn, const std::string& text) const {
    const bool awaits_values = !lines_.empty() && !lines_.back().count.empty();
    if (first_match(turn[0], "(?i)^each (?:input )?line"))
      return !awaits_values && turn.begin == 0 && lines_.empty();
    if (turn[1].empty())
      return !(awaits_values && lines_.back().values.empty() &&
               first_match(turn[0], "(?i)^(?:a|one) "));
    // "The input consists of three lines" only announces them.
    if (number_named(turn[1]) > 0)
      return first_match(text.substr(0, turn.begin), "(?:next|following|first|last) $") ||
             first_match(text.substr(turn.end), R"(^[^.]{0,12}\beach)");
    // "the i-th of these n lines" begins no new list.
    return !(awaits_values && first_match(text.substr(0, turn.begin), "(?:these|those) $"));
  }

  std::string count_at(const Match& turn) {
    if (first_match(turn[0], "(?i)^each (?:input )?line")) return cases_.empty() ? fresh("TC") : "";
    if (number_named(turn[1]) > 0) return std::to_string(number_named(turn[1]));
    return as_known(rewritten(turn[1], R"(^\((.*)\)$|[ ()])", "$1"));
  }

  // Statements slip between n and N.
  std::string as_known(const std::string& count) const {
    return rewritten(count, "[A-Za-z]", [&](const Match& letter) {
      const auto other = std::ranges::find(known_, in_lower_case(letter[0]), in_lower_case);
      return contains(known_, letter[0]) || other == known_.end() ? letter[0] : *other;
    });
  }

  std::string fresh(std::string_view letters) {
    for (std::string primes;; primes += "'") {
      for (const char letter : std::string(letters) + "xyzuvwpqrb") {
        const std::string name = letter + primes;
        if (!contains(made_up_, name) && !first_match(whole_text_, name_pattern(name)))
          return made_up_.emplace_back(name);
      }
    }
  }

  void add_values(const std::string& text, std::size_t begin, std::size_t end) {
    ProseLine& line = lines_.back();
    const std::string clause = text.substr(begin, end - begin);
    if (!line.count.empty() && !kinds_.empty() &&
        first_match(clause, "quer|operation|type|command|event|request|instruction|either")) {
      line.has_kinds = true;
      return;
    }
    line.values = values_in(clause, known_, takes_nameless_);
    Sentence& sentence = reading_.sentences[current_];
    if (!line.values.empty()) sentence.subjects.clear();
    for (ProseValue& value : line.values) {
      give_new_name(value, begin + value.end);
      value.last = as_known(value.last);
      known_.push_back(value.name);
      sentence.subjects.push_back(value.name);
      if (value.is_word) reading_.rules.push_back(value.name + " is a string");
      if (!value.length.empty())
        reading_.rules.push_back("|" + value.name + "| = " + as_known(value.length));
    }
    if (line.values.size() == 1 && line.count.empty() && cases_.empty() &&
        first_match(text, "number of " + case_noun))
      cases_ = line.values.front().name;
  }

  // If it has none, or one that is taken. `place` is where the sentence would have it.
  void give_new_name(ProseValue& value, std::size_t place) {
    if (value.name.empty()) {
      value.name = fresh(value.is_word ? "stw" : value.last.empty() ? "xyz" : "bcd");
      std::string& names = additions_[place];
      names += (names.empty() ? " " : ", ") + value.name;
    } else if (contains(known_, value.name) || value.name == "i" || value.name == "j") {
      const std::string old = value.name;
      while (contains(known_, value.name) || first_match(whole_text_, name_pattern(value.name)))
        value.name += "'";
      renames_.emplace_back(old, value.name);
    }
  }

  // From here on, the old name means the new value.
  void rename() {
    for (const auto& [old, name] : renames_) {
      for (std::size_t i = current_; i < reading_.sentences.size(); ++i)
        reading_.sentences[i].text = rewritten(reading_.sentences[i].text, name_pattern(old), name);
      reading_.renamed.emplace_back(rewritten(old, "'+$", ""), name);
    }
    renames_.clear();
  }

  static std::string line_text(const ProseLine& line, const std::string& place) {
    Words words;
    for (const ProseValue& value : line.values) {
      const std::string before = place.empty() ? "" : place + ",";
      const std::string own_count = value.last.substr(0, value.last.find('_'));
      const std::string last = contains(line.values, own_count, &ProseValue::name)
                                   ? indexed(own_count, place)
                                   : value.last;
      if (value.last.empty())
        words.push_back(
            indexed(place.empty() ? value.name : rewritten(value.name, "[_{}]", ""), place));
      else
        append(words, Words{indexed(value.name, before + value.first), "...",
                            indexed(value.name, before + last)});
    }
    return fmt::to_string(fmt::join(words, " "));
  }

  void write_layout() {
    Words outer;
    Words inner;
    Words queries;
    for (ProseLine& line : lines_) {
      Words& lines = line.is_in_case ? inner : outer;
      // "t lines follow" are the cases themselves.
      if (line.is_in_case && line.count == cases_) line.count.clear();
      if (line.has_kinds) {
        append(lines, Words{"query_1", ":", indexed("query", line.count)});
        queries = joined({"", "each query is one of:"}, kinds_);
        continue;
      }
      // Lines that are not described are likely those of a grid.
      if (line.values.empty()) line.values.push_back({fresh("stw"), 0});
      append(lines, line.count.empty()
                        ? Words{line_text(line, "")}
                        : Words{line_text(line, "1"), ":", line_text(line, line.count)});
    }
    if (!inner.empty()) append(outer, Words{"case_1", ":", indexed("case", cases_)});
    if (!end_mark_.empty()) outer.push_back(end_mark_);
    reading_.layout =
        joined(outer, inner.empty() ? Words{} : joined({"", "each case is:"}, inner), queries);
  }

  Words kinds_;
  bool takes_nameless_;
  std::string whole_text_;
  LayoutReading reading_;
  std::size_t current_ = 0;
  std::vector<ProseLine> lines_;
  Words known_;
  Words made_up_;
  // The name of their count.
  std::string cases_;
  std::string end_mark_;
  // For the current sentence: names to put in, by their place, and names to change.
  std::map<std::size_t, std::string, std::greater<>> additions_;
  std::vector<std::pair<std::string, std::string>> renames_;
};

}  // namespace

std::vector<LayoutReading> readings_of_prose(const Words& sentences, const Words& kinds) {
  std::vector<LayoutReading> readings;
  if (!kinds.empty()) readings.push_back(ProseReader(sentences, kinds, true).run());
  for (const bool takes_nameless : {true, false})
    readings.push_back(ProseReader(sentences, {}, takes_nameless).run());
  return readings;
}

}  // namespace crosscheck::statement
