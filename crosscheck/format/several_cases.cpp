#include "crosscheck/format/several_cases.hpp"

#include "crosscheck/format/inferred/outline.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

bool is_same_but_for_digits(std::string_view one, std::string_view other) {
  const auto letters = [](std::string_view word) {
    std::string kept(word);
    std::erase_if(kept, [](unsigned char c) { return std::isdigit(c) != 0; });
    return kept;
  };
  return letters(one) == letters(other);
}

bool numbers_a_case(std::string_view word, std::string_view before) {
  return word.starts_with('#') || word.ends_with(':') ||
         mentions(in_lower_case(std::string(before)), {"case", "test", "scenario", "set"});
}

// Empty if there is none.
std::string output_for(const CountedCases& cases, const AskReference& ask) {
  return ask(cases.text()).value_or(Reply{}).output;
}

// Finds where the second half of the cases begins.
class Halving {
 public:
  Halving(const std::string& input, const CountedCases& all, const AskReference& ask)
      : input_(input), all_(all), ask_(ask), lines_(input), first_count_(all.count / 2) {}

  std::optional<std::pair<CountedCases, CountedCases>> run() {
    if (all_.count < 2 || std::ssize(lines_) <= all_.count) return std::nullopt;
    answer_ = output_for(all_, ask_);
    if (answer_.empty()) return std::nullopt;
    const std::size_t rest = lines_.size() - 1;
    if (rest % all_.count == 0 && splits_at(1 + rest / all_.count * first_count_)) return halves_;
    if (search()) return halves_;
    for (const Outline& outline : outlines_of(lines_)) {
      if (const auto line = middle_by(outline); line && splits_at(*line)) return halves_;
    }
    return std::nullopt;
  }

 private:
  std::size_t start_of(std::size_t line) const {
    const std::size_t word = lines_[line].front().data() - input_.data();
    return input_.rfind('\n', word) + 1 - (input_.size() - all_.body.size());
  }

  CountedCases first_half(std::size_t line) const {
    return {first_count_, all_.body.substr(0, start_of(line))};
  }

  bool splits_at(std::size_t line) {
    halves_ = {first_half(line), {all_.count - first_count_, all_.body.substr(start_of(line))}};
    const std::string first = output_for(halves_->first, ask_);
    return !first.empty() && trimmed(answer_).starts_with(trimmed(first)) &&
           is_joined_answer(answer_, {first, output_for(halves_->second, ask_)});
  }

  std::optional<std::size_t> middle_by(const Outline& outline) const {
    if (outline.first_of_case != 1 || !outline.cases.is_counted()) return std::nullopt;
    std::vector<std::size_t> starts;
    walk(outline, lines_, [&](std::size_t line, std::size_t part, std::size_t place) {
      if (part == 1 && place == 0) starts.push_back(line);
      return true;
    });
    return std::ssize(starts) == all_.count ? std::optional(starts[first_count_]) : std::nullopt;
  }

  // Whether the first half's cases go on at this line. More blanks than any buffer holds are put
  // before it, and where the reference leaves off then shows that.
  std::optional<bool> is_read(std::size_t line) const {
    constexpr std::size_t padding = 70'000;
    const std::string head = first_half(line).text();
    const auto reply = ask_(head + std::string(padding, ' ') + all_.body.substr(start_of(line)));
    return reply ? std::optional(reply->bytes_read > head.size() + padding) : std::nullopt;
  }

  // It needs no layout. For a reference that reads all at once, it looks for the fewest lines that
  // give the first half's answer, and the last few of the half may not bear on that.
  bool search() {
    constexpr int most_tries = 30;
    const std::string wanted = output_for({first_count_, all_.body}, ask_);
    if (wanted.empty() || wanted == answer_ || !trimmed(answer_).starts_with(trimmed(wanted)))
      return false;
    const bool reads_as_it_goes = !is_read(lines_.size() - 1).value_or(true);
    const auto is_too_early = [&](std::size_t line) {
      return reads_as_it_goes ? is_read(line).value_or(true)
                              : output_for(first_half(line), ask_) != wanted;
    };
    const auto lines = std::views::iota(static_cast<std::size_t>(1 + first_count_), lines_.size());
    const std::size_t first = *std::ranges::partition_point(lines, is_too_early);
    // scanf("%d\n") looks at the next line.
    if (reads_as_it_goes) return splits_at(first) || splits_at(first - 1);
    int tries = 0;
    for (std::size_t line = first; line < lines_.size() && tries < most_tries; ++line) {
      // Further on, only lines that look like the start of a case.
      if (lines_[line].size() != lines_[1].size() && tries >= 8) continue;
      ++tries;
      if (splits_at(line)) return true;
    }
    return false;
  }

  const std::string& input_;
  const CountedCases& all_;
  const AskReference& ask_;
  Lines lines_;
  std::int64_t first_count_;
  std::string answer_;
  std::optional<std::pair<CountedCases, CountedCases>> halves_;
};

}  // namespace

std::optional<CountedCases> counted_cases(const std::string& input) {
  const std::size_t end = input.find('\n');
  if (end == std::string::npos || trimmed(std::string_view(input).substr(end)).empty())
    return std::nullopt;
  const std::int64_t count = whole_in(trimmed(std::string_view(input).substr(0, end))).value_or(0);
  return count > 0 ? std::optional(CountedCases{count, input.substr(end + 1)}) : std::nullopt;
}

std::vector<CountedCases> lines_as_cases(const std::string& input) {
  const std::optional<CountedCases> all = counted_cases(input);
  const Words lines = all ? split(trimmed(all->body)) : Words{};
  if (!all || std::ssize(lines) != all->count) return {};
  return mapped(lines, [](const std::string& line) { return CountedCases{1, line + "\n"}; });
}

CountedCases joined_cases(const std::vector<CountedCases>& parts) {
  return {sum_of(parts, &CountedCases::count),
          sum_of(parts, [](const CountedCases& part) { return with_line_end(part.body); })};
}

bool is_joined_answer(const std::string& whole, const Words& parts) {
  const std::vector<std::string_view> words = tokens_of(whole);
  std::size_t at = 0;
  for (const std::string& part : parts) {
    // A reference that ignores the count would otherwise fit.
    if (trimmed(part).empty()) return false;
    for (const std::string_view word : tokens_of(part)) {
      if (at == words.size()) return false;
      if (word != words[at] && !(numbers_a_case(word, at > 0 ? words[at - 1] : "") &&
                                 is_same_but_for_digits(word, words[at])))
        return false;
      ++at;
    }
  }
  return at == words.size();
}

bool answers_case_by_case(const AskReference& ask, const std::vector<CountedCases>& parts) {
  const auto answer = [&](const CountedCases& part) { return output_for(part, ask); };
  return is_joined_answer(answer(joined_cases(parts)), mapped(parts, answer));
}

std::string cut_to_failing_cases(const std::string& input, const AskReference& ask,
                                 const std::function<bool(const std::string&)>& fails) {
  std::string text = input;
  for (std::optional<CountedCases> all; (all = counted_cases(text));) {
    const auto halves = Halving(text, *all, ask).run();
    if (!halves) break;
    if (const std::string first = halves->first.text(); fails(first)) {
      text = first;
    } else if (const std::string second = halves->second.text(); fails(second)) {
      text = second;
    } else {
      break;
    }
  }
  return text;
}

}  // namespace crosscheck
