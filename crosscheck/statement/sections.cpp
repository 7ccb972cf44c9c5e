#include "crosscheck/statement/sections.hpp"

#include "crosscheck/text/pattern.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck::statement {
namespace {

enum class Heading : std::uint8_t {
  none,
  other,
  input,
  constraints,
  output,
  examples,
  sample_input,
  sample_output,
  // The two, above a table.
  sample_table
};

Heading heading_in(const std::string& line) {
  using enum Heading;
  if (line.size() > 80) return none;
  const std::string words = in_lower_case(
      rewritten(line, {{R"([#*_=:.()\[\]\d]|(?i)copy\s*$)", " "}, {R"(\s+)", " "}, {"^ | $", ""}}));
  static const std::vector<std::pair<Heading, std::string>> headings{
      {input,
       "(the )?(standard )?inputs?( (format|specification|description|data|style))?|input and "
       "output|input / output"},
      {constraints, "(input )?(constraints?|limits?|bounds|restrictions)"},
      {output, "(the )?(standard )?outputs?( (format|specification|description|data|style))?"},
      {examples, "(samples?|examples?)( (tests?|cases?))?"},
      {sample_input, "(sample|example) input|input (example|sample)"},
      {sample_output,
       "(sample|example) output|output (example|sample)|output for (the )?sample input"},
      {sample_table, "sample input sample output"},
      {other,
       "notes?|hints?|explanations?( .{0,30})?|(sample "
       ")?explanation|scor(e|ing)|subscores?|subtasks?|partial (scores?|points)|"
       "problem( statement)?|statement|task|description|interaction|source"}};
  const auto found = std::ranges::find_if(
      headings, [&](const auto& one) { return static_cast<bool>(whole_match(words, one.second)); });
  return found == headings.end() ? none : found->first;
}

std::string without_latex_structure(std::string text) {
  if (!first_match(
          text,
          R"(\\((sub)*section\*?\{|InputFile|problemname|begin\{(problem|document|itemize)))"))
    return text;
  return rewritten(
      std::move(text),
      {{R"((?m)^[ \t]*%.*\n|(?<!\\)%.*)", ""},
       {R"(\\(?:(?:sub)*section|paragraph)\*?\{([^{}\n]{0,80})\})", "\n## $1\n"},
       {R"(\\begin\{(Input|Output)\}|\\(Input|Output)File\b)", "\n## $1$2\n"},
       {R"(\\(Examples?|Notes?|Constraints|Scoring|Interaction)\b)", "\n## $1\n"},
       {R"(\\begin\{problem\}(?:\{[^{}]{0,200}\}){3}\{([^{}]{0,40})\}\{([^{}]{0,40})\})",
        "time limit: $1\n\nmemory limit: $2\n"},
       {R"(\\exmp\{([^{}]*)\}\{([^{}]*)\})",
        "\nSample Input\n```\n$1\n```\nSample Output\n```\n$2\n```\n"},
       {R"(\\(?:begin|end)\{(?:verbatim|lstlisting)\})", "\n```\n"},
       {R"(\\(?:begin|end)\{\w+\*?\}|\\(?:clearpage|newpage|noindent|par|\w{3,5}skip)\b)", "\n\n"},
       {R"(\\item\b\s*)", "\n\n- "}});
}

// An explanation may follow an answer with no empty line between them.
bool is_remark(const std::string& line, const std::string& first_line) {
  const auto words = [](const std::string& one) {
    return all_matches(one, R"(\b[A-Za-z]{2,}\b)").size();
  };
  return words(line) >= words(first_line) + 3 ||
         (words(first_line) == 0 && first_match(line, R"([a-z]{2,} \S+.*[.:,]\s*$)"));
}

class SectionCutter {
 public:
  Sections run(const std::string& text) {
    std::size_t number = 0;
    for (const std::string& line : split(text)) add({line, ++number});
    end_sample();
    return std::move(sections_);
  }

 private:
  using enum Heading;

  void add(const SourceLine& line) {
    const std::string_view bare = trimmed(line.text);
    if (bare.starts_with("```") || bare.starts_with("~~~")) {
      is_fenced_ = !is_fenced_;
      current_->push_back({is_fenced_});
      return;
    }
    if (!is_fenced_ && (bare == "Copy" || whole_match(bare, R"([-=]{3,}|\* \* \*)"))) {
      if (sample_.empty()) add({"", line.number});
      return;
    }
    if (const Heading heading = is_fenced_ ? none : heading_in(line.text); heading != none)
      return begin(heading);
    if (current_->empty()) current_->push_back({is_fenced_});
    current_->back().lines.push_back(line);
  }

  void begin(Heading heading) {
    // Below the examples, or after the real ones, these two begin a sample.
    const bool is_late = in_examples_ || !trimmed(text_of(sections_.output)).empty();
    if (heading == input && is_late && !sections_.input.empty()) heading = sample_input;
    if (heading == output && (awaits_ == sample_input || awaits_ == sample_table))
      heading = sample_output;
    if (heading == sample_output && awaits_ == sample_input && trimmed(text_of(sample_)).empty()) {
      awaits_ = sample_table;
      return;
    }
    end_sample();
    if (heading == examples) in_examples_ = true;
    if (heading >= sample_input) awaits_ = heading;
    current_ = heading >= sample_input     ? &sample_
               : heading == input          ? &sections_.input
               : heading == constraints    ? &sections_.constraints
               : heading == output         ? &sections_.output
               : sections_.samples.empty() ? &sections_.legend
                                           : &sections_.remarks;
    current_->push_back({false});
  }

  static std::string clean(const std::string& text) {
    // A page's dividing line may have been copied along with a sample.
    return rewritten(text + "\n", {{R"(\n\n\* \* \*\s*+\z)", "\n"},
                                   {R"((?m)(?<![ \t])[ \t]++$)", ""},
                                   {R"(\A\n+)", ""},
                                   {R"((?<!\n)\n++\z)", "\n"}});
  }

  // The fenced parts, or else the text, cut where its answer ends or begins.
  Words sample_parts() {
    Words parts;
    for (const Passage& passage : sample_) {
      if (passage.is_fenced && parts.size() < (awaits_ == sample_table ? 2 : 1))
        parts.push_back(clean(passage.text()));
      else if (!parts.empty())
        sections_.remarks.push_back(passage);
    }
    if (!parts.empty()) return parts;
    std::string text = clean(text_of(sample_));
    if (!first_match(text, R"((?m)^(?!    |$))")) text = rewritten(text, "(?m)^    ", "");
    if (awaits_ == sample_input) return {text};
    const std::size_t gap = text.find("\n\n");
    if (awaits_ == sample_table)
      return gap == std::string::npos
                 ? Words{}
                 : Words{text.substr(0, gap + 1), answer_in(clean(text.substr(gap)))};
    return {answer_in(text)};
  }

  static std::string answer_in(const std::string& text) {
    const Words lines = split(text);
    std::string answer;
    for (const std::string& line : lines) {
      if (!answer.empty() && is_remark(line, lines.front())) break;
      answer += line + "\n";
    }
    return clean(answer);
  }

  void end_sample() {
    const Words parts = awaits_ == none ? Words{} : sample_parts();
    std::vector<Statement::Sample>& samples = sections_.samples;
    if (!parts.empty() && awaits_ != sample_output) samples.push_back({parts.front()});
    if (!samples.empty() && !samples.back().answer &&
        parts.size() == (awaits_ == sample_output ? 1 : 2))
      samples.back().answer = parts.back();
    awaits_ = none;
    sample_.clear();
  }

  Sections sections_;
  Section sample_;
  Section* current_ = &sections_.legend;
  // What `sample_` holds.
  Heading awaits_ = none;
  bool is_fenced_ = false;
  bool in_examples_ = false;
};

}  // namespace

std::string Passage::text() const {
  return sum_of(lines, [](const SourceLine& line) { return line.text + "\n"; });
}

std::string text_of(const Section& section) { return sum_of(section, &Passage::text); }

Sections sections_of(const std::string& text) {
  // Codeforces names the two streams at the top, where they look like headings.
  return SectionCutter().run(rewritten(
      without_latex_structure(text),
      R"((?mi)^[ \t]*input:?\s{0,20}(?:standard input|stdin)\s{1,20}output:?\s{0,20}(?:standard output|stdout)[ \t]*$)",
      ""));
}

}  // namespace crosscheck::statement
