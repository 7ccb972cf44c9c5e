// Types and bounds: what each variable's own tokens show.
#include <fmt/ranges.h>

#include <set>

#include "crosscheck/grammar/guesses.hpp"
#include "crosscheck/grammar/narrowing.hpp"
#include "crosscheck/grammar/reading.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck::grammar {
namespace {

bool is_plain_number(const std::string& token) {
  return decimal_in(token) || (token.size() > 18 && token[0] != '0' && number_in(token) &&
                               token.find_first_of("eE+") == std::string::npos);
}

std::size_t decimals_of(const std::string& token) {
  return contains(token, '.') ? token.size() - token.find('.') - 1 : 0;
}

// Digits make a word if a count gives their length, or if they are all 0 and 1.
bool is_word_of_digits(const Grammar& grammar, std::size_t id, const Words& tokens,
                       const Words& examples) {
  const auto has_only = [&](const char* digits) {
    return std::ranges::all_of(tokens, [&](const std::string& one) {
      return one.find_first_not_of(digits) == std::string::npos;
    });
  };
  const std::size_t longest = std::ranges::max(mapped(tokens, &std::string::size));
  const std::size_t letters = sum_of(tokens, &std::string::size);
  const bool is_compared = std::ranges::any_of(grammar.conditions, [&](const Condition& one) {
    return std::ranges::any_of(one.test.parts, [&](const Expression& side) {
      return side.op == Op::variable && side.id == id;
    });
  });
  if (is_compared || grammar.is_count(id) || !has_only("0123456789") || longest < 3 || letters < 5)
    return false;
  if (longest > 20 ||
      (has_only("01") && longest > 3 && std::set(tokens.begin(), tokens.end()).size() > 1 &&
       !std::ranges::all_of(
           tokens, [](const std::string& one) { return one.find('1', 1) == std::string::npos; })))
    return true;
  Grammar as_word = grammar;
  as_word.variables[id].type = Variable::Type::word;
  return std::ranges::any_of(grammar.variables, [&](const Variable& count) {
    if (&count >= &grammar.variables[id] || !count.loops.empty() || count.is_hidden ||
        !grammar.is_within(grammar.variables[id].scope, count.scope))
      return false;
    Grammar trial = as_word;
    trial.add_rule("|" + grammar.variables[id].spelt() + "| = " + count.name);
    return allows_all(trial, examples);
  });
}

std::string word_rule(const Variable& variable, const Words& tokens) {
  const std::set<std::string> distinct(tokens.begin(), tokens.end());
  const std::size_t longest = std::ranges::max(mapped(tokens, &std::string::size));
  const bool is_unquotable = std::ranges::any_of(distinct, [](const std::string& one) {
    return one.empty() || contains(one, '`') || printable(one) != one;
  });
  std::string letters;
  for (const std::string& token : distinct) letters += token;
  const bool is_foreign = std::ranges::any_of(letters, [](unsigned char c) { return c >= 0x80; });
  const bool are_few = distinct.size() <= 8 && tokens.size() >= 2 * distinct.size() &&
                       longest <= 12 && std::ranges::all_of(letters, [](unsigned char c) {
                         return std::isalpha(c) != 0 || c == '-' || c == '_';
                       });
  if (!is_unquotable && ((are_few && longest > 1) || is_foreign))
    return fmt::format("{} is one of `{}`", variable.spelt(), fmt::join(distinct, "`, `"));
  if (is_foreign) return variable.spelt() + " is a string";
  std::erase_if(letters, [](unsigned char c) { return c < ' '; });
  // Many letters of one class stand for all of it.
  for (const char* range : {"a-z", "A-Z", "0-9"}) {
    const std::string all = letters_of(range);
    const auto seen =
        std::ranges::count_if(all, [&](char letter) { return contains(letters, letter); });
    const bool is_a_start =
        std::ranges::all_of(all.substr(0, seen), [&](char c) { return contains(letters, c); });
    if (seen >= 7 && !is_a_start) letters += all;
  }
  return fmt::format("{} consists of [{}]", variable.spelt(),
                     letters.empty() ? "a-z" : short_alphabet(letters));
}

class BoundGuesser {
 public:
  BoundGuesser(const Grammar& grammar, std::vector<Guess>& guesses, std::size_t id, Interval stated,
               const Words& tokens, std::size_t examples)
      : variable_(grammar.variables[id]),
        guesses_(guesses),
        id_(id),
        stated_(stated),
        is_size_(variable_.is_word() || grammar.is_count(id)),
        count_(tokens.size()),
        examples_(examples) {
    for (const std::string& token : tokens) {
      const Real value = variable_.measure(token);
      seen_ = seen_ | point(value);
      if (distinct_.size() < 20) distinct_.insert(value);
    }
    if (tokens.empty()) seen_ = {std::min<Real>(1, stated.high), std::max<Real>(100, stated.low)};
  }

  void run() {
    using enum Distance;
    // A length or a value that never changes is likely fixed.
    const bool is_fixed = seen_.is_point() && count_ >= (variable_.is_word() ? 3 : 5);
    // So are the ends of a few values that come again and again.
    const bool are_few = !is_size_ && distinct_.size() < 12 && count_ >= 4 * distinct_.size();
    const bool is_closed = is_fixed || are_few;
    // Whoever writes several tests writes one at each limit.
    const bool is_reached = is_closed || (examples_ >= 3 && seen_.high > 10);
    const Real round = is_reached ? seen_.high : ceiling(seen_.high, false);
    const Real coarse = is_closed ? seen_.high : ceiling(seen_.high, true);
    add(true, {seen_.high, round, is_size_ && !is_closed ? std::max<Real>(coarse, 20) : coarse});
    if (is_closed || seen_.low == 0) return add(false, {seen_.low, seen_.low, seen_.low});
    if (seen_.low < 0) {
      const Real far =
          std::max(-seen_.low, count_ > 4 && -seen_.low * 4 > seen_.high ? seen_.high : 0);
      return add(false, {seen_.low, -ceiling(far, false), -ceiling(far, true)});
    }
    // Many problems do not allow a count of 1, or of 2.
    const bool is_single = variable_.loops.empty() || variable_.is_word();
    add(false, {seen_.low,
                std::min<Real>(seen_.low, is_single                          ? 3
                                          : examples_ >= 3 || seen_.low == 2 ? 2
                                                                             : 1),
                std::min<Real>(seen_.low, 1)});
  }

 private:
  // A large round number is likely the limit itself, and so is the one below a power of two.
  static Real ceiling(Real high, bool is_coarse) {
    if (high <= 0) return high;
    const Real round = round_above(high);
    const bool is_limit =
        high >= 50 && (round == high || std::fmod(high, round_above(high, true) / 10) == 0);
    const Real power = std::exp2(std::ceil(std::log2(high + 1))) - 1;
    const Real result = is_limit || (high > 200 && power == high) ? high
                        : is_coarse                               ? round_above(high, true)
                                                                  : round;
    return high > 1e9 && power < result ? std::max(high, std::min(power, 1e18L)) : result;
  }

  void add(bool is_upper, const std::array<Real, 3>& bounds) {
    const Real own = is_upper ? stated_.high : stated_.low;
    const bool is_missing = std::isinf(own) || (variable_.is_word() && !is_upper && own == 0);
    for (std::size_t i = 0; i < (is_missing ? bounds.size() : 1); ++i) {
      if (is_missing ? i + 1 < bounds.size() && bounds[i] == bounds[i + 1] : bounds[i] == own)
        continue;
      const std::string number = number_text(bounds[i]);
      guesses_.push_back({is_upper ? measure_of(variable_) + " <= " + number
                                   : number + " <= " + measure_of(variable_),
                          all_distances[i], is_missing ? std::optional(id_) : std::nullopt,
                          is_upper, !is_missing});
    }
  }

  const Variable& variable_;
  std::vector<Guess>& guesses_;
  std::size_t id_;
  Interval stated_;
  bool is_size_;
  std::size_t count_;
  std::size_t examples_;
  Interval seen_{1, 0};
  std::set<Real> distinct_;
};

}  // namespace

std::vector<Words> tokens_by_variable(const Grammar& grammar, const Words& examples) {
  std::vector<Words> tokens(grammar.variables.size());
  for (const std::string& example : examples) {
    complaint_on(grammar, example,
                 [&](std::size_t id, std::string_view token) { tokens[id].emplace_back(token); });
  }
  return tokens;
}

Words guess_types(const Grammar& grammar, const Words& examples) {
  const std::vector<Words> all = tokens_by_variable(grammar, examples);
  Words rules;
  for (std::size_t id = 0; id < all.size(); ++id) {
    const Variable& variable = grammar.variables[id];
    const Words& tokens = all[id];
    const bool lacks_letters =
        variable.is_word() && variable.alphabet.empty() && variable.choices.empty();
    if (lacks_letters && tokens.empty()) rules.push_back(variable.spelt() + " consists of [a-z]");
    if (tokens.empty() || (variable.type != Variable::Type::untyped && !lacks_letters)) continue;
    const auto [fewest, most] = std::ranges::minmax(mapped(tokens, decimals_of));
    if (lacks_letters || !std::ranges::all_of(tokens, is_plain_number) || most > 18 ||
        is_word_of_digits(grammar, id, tokens, examples)) {
      if (!grammar.is_count(id)) rules.push_back(word_rule(variable, tokens));
    } else if (most > 0) {
      rules.push_back(fmt::format("{} has {}{} decimals", variable.spelt(),
                                  fewest == most ? "" : "up to ", most));
    }
  }
  return rules;
}

std::vector<Guess> guess_bounds(const Grammar& grammar, const Words& examples) {
  const std::vector<Words> tokens = tokens_by_variable(grammar, examples);
  const std::vector<Interval> stated = ranges_of(grammar);
  std::vector<Guess> guesses;
  for (std::size_t id = 0; id < tokens.size(); ++id) {
    const Variable& variable = grammar.variables[id];
    if (variable.choices.empty() && !(variable.is_glued && variable.is_word()))
      BoundGuesser(grammar, guesses, id, stated[id], tokens[id], examples.size()).run();
  }
  return guesses;
}

std::string number_text(Real number) {
  if (number == 0) return "0";
  if (number < 0) return "-" + number_text(-number);
  const int zeros = number < 10'000 ? 0 : static_cast<int>(std::log10(number) + 1e-12L);
  const Real lead = number / std::pow(10.0L, zeros);
  if (zeros > 0 && lead == std::floor(lead))
    return (lead == 1 ? "" : fmt::format("{:.0f} * ", lead)) + fmt::format("10^{}", zeros);
  if (number == std::floor(number)) return fmt::format("{:.0f}", number);
  for (int digits = 1;; ++digits) {
    const std::string text = fmt::format("{:.{}f}", number, digits);
    if (digits == 20 || number_in(text) == number) return text;
  }
}

std::string measure_of(const Variable& variable) {
  return variable.is_word() ? "|" + variable.spelt() + "|" : variable.spelt();
}

Real round_above(Real number, bool is_coarse) {
  Real power = 1;
  while (10 * power < number) power *= 10;
  for (const Real factor : {1, 2, 5}) {
    if (factor * power >= number && (!is_coarse || factor == 1)) return factor * power;
  }
  return 10 * power;
}

}  // namespace crosscheck::grammar
