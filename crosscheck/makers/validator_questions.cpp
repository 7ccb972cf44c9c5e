#include "crosscheck/makers/validator_questions.hpp"

#include "crosscheck/grammar/narrowing.hpp"
#include "crosscheck/grammar/reading.hpp"
#include "crosscheck/grammar/sampler.hpp"
#include "crosscheck/system/clock.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

using grammar::Distance;
using grammar::Guess;
using grammar::GuessedFormat;
using grammar::Real;

// Makes an input, and asks about it.
class Questions {
 public:
  Questions(const Approves& approves, Budget budget) : approves_(approves), budget_(budget) {}

  bool has_time() const { return budget_.has_left(); }
  // Nothing if it cannot be made, or the budget is spent.
  std::optional<std::string> sample(const grammar::Grammar& grammar, std::int64_t size) {
    throw_if_stopped();
    const Stopwatch making;
    std::optional<std::string> text =
        has_time() ? grammar::sample(grammar, size, random_) : std::nullopt;
    if (!text || text->size() > 10'000) budget_.spend(text ? text->size() : 0, making.seconds());
    return text;
  }
  bool is_approved(const std::string& text) {
    const Stopwatch asking;
    const bool is_valid = approves_(text);
    budget_.spend(text.size(), asking.seconds());
    return is_valid;
  }

 private:
  const Approves& approves_;
  Budget budget_;
  Random random_{0};
};

// Inputs that the validator approves, though each breaks a guess.
Words counterexamples_to(const GuessedFormat& format, Questions& questions) {
  Words found;
  for (const Guess& guess : format.guesses()) {
    if (guess.bounded || guess.is_range) continue;
    Words others = format.guessed(Distance::wider);
    std::erase(others, guess.rule);
    const grammar::Grammar without = format.with(others);
    // "a < b" and "a != b" are broken most narrowly by a = b.
    const std::string tie = replaced(replaced(guess.rule, " < ", " = "), " != ", " = ");
    const grammar::Grammar tied = tie == guess.rule ? without : format.with(joined(others, {tie}));
    const grammar::Grammar alone = format.with({guess.rule});
    for (int tries = 0, asked = 0; tries < 30 && asked < 3; ++tries) {
      const std::optional<std::string> text =
          questions.sample(tries == 0 ? tied : without, 2 + tries / 3);
      if (!text || grammar::allows(alone, *text)) continue;
      ++asked;
      if (!questions.is_approved(*text)) continue;
      found.push_back(*text);
      break;
    }
  }
  return found;
}

class BoundSearch {
 public:
  BoundSearch(const GuessedFormat& format, std::vector<Guess>& guesses, Questions& questions)
      : format_(format), guesses_(guesses), questions_(questions) {}

  void settle(std::size_t index) {
    const Guess guess = guesses_[index];
    others_.clear();
    for (const Guess& other : guesses_) {
      if (other.rule != guess.rule) others_.push_back(other.rule);
    }
    const grammar::Grammar open = format_.with(others_);
    const std::size_t id = id_ = guess.bounded.value();
    variable_ = open.variables[id];
    sign_ = guess.is_upper ? 1 : -1;
    const auto end_of = [&](const grammar::Grammar& one) {
      const grammar::Interval range = grammar::ranges_of(one)[id];
      return guess.is_upper ? range.high : -range.low;
    };
    const bool is_size = variable_.is_word() || open.is_count(id);
    const Real most =
        std::min<Real>(end_of(open), !is_size              ? 1e18L
                                     : guess.is_upper      ? (variable_.is_word() ? 1e6L : 1e7L)
                                     : variable_.is_word() ? -1
                                                           : 0);
    const Real seen = end_of(format_.with({guess.rule}));
    // With no limit of the validator's own, the statement's is not known.
    if (!is_size && most == 1e18L && takes(9e18L)) return;
    const std::string bound = grammar::number_text(sign_ * furthest(seen, most, is_size));
    guesses_[index].rule = guess.is_upper ? measure_of(variable_) + " <= " + bound
                                          : bound + " <= " + measure_of(variable_);
  }

 private:
  // Here and below, a lower bound is the upper bound of the values' negatives.
  bool takes(Real far) {
    const std::string name = measure_of(variable_);
    const std::string value = grammar::number_text(sign_ * far);
    // The values of a list may have to differ.
    const Words ways{name + " = " + value,
                     replaced(replaced(name, "_i", "_1"), "{i,j}", "{1,1}") + " = " + value,
                     sign_ > 0 ? value + " - 3 <= " + name + " <= " + value
                               : value + " <= " + name + " <= " + value + " + 3"};
    const std::size_t count = variable_.loops.empty() ? 1 : ways.size();
    for (std::size_t tries = 0; tries < 3; ++tries) {
      const grammar::Grammar forced = format_.with(joined(others_, {ways[tries % count]}));
      const std::optional<std::string> text = questions_.sample(forced, 2);
      if (!text || !has_value(forced, *text, sign_ * far)) continue;
      if (questions_.is_approved(*text)) return true;
      if (text->size() > 100'000) break;
    }
    return false;
  }

  // A list may have come out empty.
  bool has_value(const grammar::Grammar& grammar, const std::string& text, Real value) const {
    bool is_found = false;
    grammar::complaint_on(grammar, text, [&](std::size_t id, std::string_view token) {
      is_found = is_found || (id == id_ && variable_.measure(token) == value);
    });
    return is_found;
  }

  Real furthest(Real good, Real most, bool is_size) {
    if (good >= most) return good;
    // Limits are round numbers, so those are tried first.
    Real bad = most + 1;
    const auto try_value = [&](Real value) {
      if (value <= good || value >= bad) return;
      (takes(value) ? good : bad) = value;
    };
    for (const Real value : {-3.0L, -2.0L, -1.0L, 0.0L}) try_value(value);
    for (int zeros = 0; zeros <= 18; ++zeros) try_value(std::pow(10.0L, zeros));
    const Real power = std::pow(10.0L, std::floor(std::log10(std::max<Real>(good, 1)) + 1e-12L));
    for (const Real factor : {2.0L, 5.0L, 3.0L, 4.0L, 2.5L, 1.5L})
      try_value(std::floor(factor * power));
    // Each further question about a large size takes a large input.
    if (is_size && good > 5000) return good;
    try_value(good + 1);
    try_value(bad - 1);
    while (bad - good > 1) {
      const Real middle = std::floor((good + bad) / 2);
      if (middle <= good) break;
      try_value(middle);
    }
    return good;
  }

  const GuessedFormat& format_;
  std::vector<Guess>& guesses_;
  Questions& questions_;
  // Of the bound that is being settled.
  Words others_;
  std::size_t id_ = 0;
  grammar::Variable variable_;
  int sign_ = 1;
};

}  // namespace

GuessedFormat settled_by(const Approves& approves, const grammar::ShortForm& form, Words examples,
                         Budget budget) {
  Questions questions(approves, budget);
  GuessedFormat format(form, examples);
  // A guess that falls may leave room for a weaker one.
  for (int round = 0; round < 3; ++round) {
    const Words found = counterexamples_to(format, questions);
    if (found.empty()) break;
    append(examples, found);
    format = GuessedFormat(form, examples);
  }
  std::vector<Guess> guesses;
  for (Guess guess : format.guesses()) {
    const bool is_repeat = guess.bounded && std::ranges::any_of(guesses, [&](const Guess& one) {
                             return one.bounded == guess.bounded && one.is_upper == guess.is_upper;
                           });
    guess.distance = Distance::widest;
    if (!guess.is_range && !is_repeat) guesses.push_back(guess);
  }
  // Within the examples' bounds some guesses could not be broken, and those in turn held bounds
  // back.
  for (int round = 0; round < 4; ++round) {
    BoundSearch search(format, guesses, questions);
    for (std::size_t index = 0; index < guesses.size() && questions.has_time(); ++index) {
      if (guesses[index].bounded) search.settle(index);
    }
    format.set_guesses(guesses);
    const Words found = counterexamples_to(format, questions);
    if (found.empty()) break;
    append(examples, found);
    std::erase_if(guesses, [](const Guess& guess) { return !guess.bounded; });
    for (Guess guess : grammar::guess_relations(format.with({}), examples)) {
      guess.distance = Distance::widest;
      guesses.push_back(guess);
    }
    format.set_guesses(guesses);
  }
  return format;
}

}  // namespace crosscheck
