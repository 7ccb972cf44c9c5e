#include "crosscheck/statement/prose_values.hpp"

#include "crosscheck/statement/wording.hpp"
#include "crosscheck/text/pattern.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck::statement {
namespace {

// "two integers", "a string" or "n characters".
struct Amount {
  std::size_t begin;
  std::size_t end;
  std::string count;
  std::string noun;

  std::string as_formula() const {
    return number_named(count) > 0 ? std::to_string(number_named(count)) : count;
  }
};

std::vector<Amount> amounts_in(const std::string& clause, const Words& known) {
  const std::string pattern =
      std::string(R"((\b(?:an?|one|two|three|four|five|six|seven|eight|\d+)\b|)") + count_pattern +
      R"() +(?:(?!(?:of|and|lines?|with|is|the|rows|as|each|for|in|to|by|an?|one|two|three|four|five|six|containing)\b)[A-Za-z-]+,? +){0,4}?)"
      R"((integers?|numbers?(?! of)|values?|floats?|reals|strings?|words?|names?|characters?|letters?|digits?|symbols)\b(?! +(?:integers?|numbers?|values?)\b))";
  std::vector<Amount> amounts;
  for (const Match& match : all_matches(clause, pattern)) {
    const Match name = first_match(match[1], "[A-Za-z]");
    const bool is_fixed =
        number_named(match[1]) > 0 && (match[1] != "a" || !match[2].ends_with('s'));
    const bool is_limit =
        first_match(clause.substr(0, match.begin), whole_in(match[1])
                                                       ? "(?:most|least|up to|than|and|between) $"
                                                       : "(?:most|least|up to|than) $") ||
        first_match(clause.substr(match.end), "^ (?:after|following) the (?:decimal|point)");
    if (!is_limit && (is_fixed || contains(known, name[0]) ||
                      !contains(known, in_lower_case(name[0]), in_lower_case)))
      amounts.push_back(
          {match.begin, match.end, rewritten(match[1], R"(^\((.*)\)$| )", "$1"), match[2]});
  }
  return amounts;
}

std::vector<ProseValue> names_in(const std::string& clause) {
  std::vector<ProseValue> names;
  const std::string pattern =
      R"(([A-Za-z]+)_[\w{},]+(?:,? ?\1_[\w{},]+)*,? ?\.\.\.,? ?\1_(?:\{[^{}]*\}+|\w)|`[^`]*`|)"
      R"((?<![\w'|.\\-])(?![Aa] +(?!and\b|of\b|which|where|den|rep|fol|ind|des|sep)[a-z`]|(?<!integers? |integers [a-z](?:, | and )|integers [a-z],)[ij]\b|I )([A-Za-z]'*|[A-Za-z]{2,6}(?=_))(_\{[^{}]*\}|_\w)?(?![\w'|]|- ?(?:th|and|coord)|\.[a-z]))";
  for (const Match& match : all_matches(clause, pattern)) {
    if (!match[1].empty()) {
      const Words parts = split(with_lists_as(match[0], "$1;$2;$3"), ';');
      if (parts.size() == 3) names.push_back({parts[0], match.end, parts[1], parts[2]});
    } else if (!match[2].empty() &&
               !first_match(clause.substr(0, match.begin), "of (?:length|size) $")) {
      const bool is_general =
          static_cast<bool>(whole_match(match[3], R"(_[ijk]|_\{[ijk], ?[ijk]\}|_\{ij\})"));
      names.push_back({match[2] + (is_general ? "" : match[3]), match.end});
    }
  }
  return names;
}

bool is_of_letters(const Amount& amount) {
  return static_cast<bool>(first_match(amount.noun, "char|letter|symbol|digits"));
}

class ValueFinder {
 public:
  ValueFinder(const std::string& clause, const Words& known, bool takes_nameless)
      : clause_(clause),
        known_(known),
        takes_nameless_(takes_nameless),
        names_(names_in(clause)),
        amounts_(amounts_in(clause, known)) {}

  std::vector<ProseValue> run() {
    add_new_names(0, amounts_.empty() ? clause_.size() : amounts_.front().begin);
    if (const Match word = first_match(clause_, R"(\b(?:strings?|words?)\b)");
        word && amounts_.empty() && values_.empty())
      values_.push_back({"", word.end, "", "", true});
    for (std::size_t i = 0; i < amounts_.size(); ++i)
      add_amount(amounts_[i], i + 1 < amounts_.size() ? amounts_[i + 1].begin : clause_.size());
    return std::move(values_);
  }

 private:
  std::vector<ProseValue> names_between(std::size_t begin, std::size_t end) const {
    std::vector<ProseValue> names;
    for (const ProseValue& name : names_) {
      if (name.end > begin && name.end <= end && !contains(values_, name.name, &ProseValue::name) &&
          !contains(names, name.name, &ProseValue::name))
        names.push_back(name);
    }
    return names;
  }

  // With no amount to go by, they end where the clause begins to explain them.
  void add_new_names(std::size_t begin, std::size_t end) {
    const std::vector<ProseValue> names = names_between(begin, end);
    for (ProseValue name : names) {
      const std::string before = clause_.substr(0, name.end);
      if (!values_.empty() &&
          first_match(clause_.substr(values_.back().end, name.end - values_.back().end),
                      R"( -- |\b(?:where|denoting|meaning|describing|indicating)\b)"))
        return;
      name.is_word =
          static_cast<bool>(first_match(before, R"(\b(?:string|word)s? +(?:\S+ and )?\S+$)"));
      if (!contains(known_, name.name) ||
          first_match(before, R"(\b(?:integers?|width|length) +\S+$)"))
        values_.push_back(name);
    }
  }

  void add_amount(const Amount& amount, std::size_t end) {
    std::vector<ProseValue> names = names_between(amount.end, end);
    // An old name is a new value only if it comes straight after the noun.
    const bool begins_with_name =
        !names.empty() && whole_match(clause_.substr(amount.end, names.front().end - amount.end),
                                      R"([ ,:]*(?:\S+|\w+_1.*))");
    if (!begins_with_name)
      std::erase_if(names, [&](const ProseValue& one) { return contains(known_, one.name); });
    const int fixed =
        amount.noun.ends_with('s') && amount.count == "a" ? 0 : number_named(amount.count);
    const bool is_word = first_match(amount.noun, "string|word|name") || is_of_letters(amount);
    const bool is_row = !names.empty() && !names.front().last.empty();
    if (is_of_letters(amount) && fixed != 1 && (fixed == 0 || std::ssize(names) < fixed))
      return add_letters(amount, names);
    if (fixed == 0 || (is_row && fixed > 1) || (fixed > 8 && names.size() < 2))
      return add_row(amount, names, is_word);
    const bool is_apposition =
        !values_.empty() && names.empty() &&
        (!takes_nameless_ || first_match(clause_.substr(0, amount.begin), R"((?:,|\bis|\bas) +$)"));
    for (int i = 0; i < fixed && !is_apposition; ++i) {
      values_.push_back(i < std::ssize(names) ? names[i] : ProseValue{"", amount.end});
      values_.back().is_word = is_word;
      if (is_of_letters(amount)) values_.back().length = "1";
    }
    // "an integer K and the string S".
    if (std::ssize(names) > fixed &&
        whole_match(clause_.substr(values_.back().end, names[fixed].end - values_.back().end),
                    R"([ ,()]*(?:and|followed by) (?:the |an? )?(?:\w+ ){0,2}\S+)"))
      add_new_names(values_.back().end, names[fixed].end);
  }

  // "a string s of n characters" is one word, and so is "n characters".
  void add_letters(const Amount& amount, const std::vector<ProseValue>& names) {
    if (values_.empty() || !values_.back().is_word)
      values_.push_back({names.empty() ? "" : names.front().name,
                         names.empty() ? amount.end : names.front().end, "", "", true});
    values_.back().length = amount.as_formula();
  }

  void add_row(const Amount& amount, const std::vector<ProseValue>& names, bool is_word) {
    // "the values A_1, ..., A_n, n integers" says one thing twice.
    if (!values_.empty() && values_.back().last == amount.count && names.empty()) return;
    // A name further on is part of the explanation.
    const bool is_named =
        !names.empty() && (!names.front().last.empty() ||
                           !first_match(clause_.substr(amount.end, names.front().end - amount.end),
                                        R"((?:[a-z]{2,} +){5})"));
    ProseValue row = !is_named ? ProseValue{"", amount.end} : names.front();
    if (row.last.empty()) {
      row.first = "1";
      row.last = amount.as_formula();
    }
    row.is_word = is_word;
    values_.push_back(row);
  }

  const std::string& clause_;
  const Words& known_;
  bool takes_nameless_;
  std::vector<ProseValue> names_;
  std::vector<Amount> amounts_;
  std::vector<ProseValue> values_;
};

}  // namespace

int number_named(const std::string& word) {
  static const Words numbers{"one", "two", "three", "four", "five", "six", "seven", "eight"};
  if (word == "a" || word == "an") return 1;
  if (contains(numbers, word))
    return static_cast<int>(std::ranges::find(numbers, word) - numbers.begin()) + 1;
  return static_cast<int>(std::clamp<std::int64_t>(whole_in(word).value_or(0), 0, 1'000'000));
}

std::vector<ProseValue> values_in(const std::string& clause, const Words& known,
                                  bool takes_nameless) {
  return ValueFinder(clause, known, takes_nameless).run();
}

}  // namespace crosscheck::statement
