#include "crosscheck/grammar/guessed_format.hpp"

#include "crosscheck/grammar/narrowing.hpp"
#include "crosscheck/grammar/reading.hpp"
#include "crosscheck/grammar/sampler.hpp"

namespace crosscheck::grammar {
namespace {

bool can_be_made(const Grammar& grammar) {
  Random random(0);
  return sample(grammar, 6, random) || sample(grammar, 30, random);
}

}  // namespace

GuessedFormat::GuessedFormat(const ShortForm& form, const Words& examples) : form_(form) {
  // A bound that was only assumed for want of one is guessed anew, for each distance.
  always_ = form.assumed;
  ShortForm stated = form;
  stated.assumed.clear();
  const Words missing = missing_rules(stated, examples);
  std::erase_if(always_, [&](const std::string& rule) { return contains(missing, rule); });
  append(always_, guess_types(form.grammar(always_), examples));
  // The statement allows any number of these, and an input must end.
  for (const std::string& count : form.is_layout_assumed ? Words{} : open_counts(with({})))
    always_.push_back(count + " <= 10");
  bare_ = with({}).with_types_only();
  if (form.vouches()) {
    set_guesses({});
    return;
  }
  const Grammar typed = with({});
  std::vector<Guess> guesses = guess_relations(typed, examples);
  // Of a statement that was read but for some sentences, the widest inputs keep only what it says.
  for (Guess& guess : guesses) {
    if (!form.is_layout_assumed) guess.distance = std::min(guess.distance, Distance::wider);
  }
  append(guesses, guess_bounds(typed, examples));
  set_guesses(std::move(guesses));
}

Grammar GuessedFormat::with(const Words& rules) const {
  Grammar grammar = form_.grammar(joined(always_, rules));
  grammar.settle_types();
  return grammar;
}

void GuessedFormat::set_guesses(std::vector<Guess> guesses) {
  guesses_ = std::move(guesses);
  grammars_.clear();
  guessed_.clear();
  for (const Distance distance : all_distances) {
    Words bounds;
    std::vector<Guess> others;
    std::vector<std::pair<std::size_t, bool>> ends;
    for (const Guess& guess : sorted_by(guesses_, &Guess::distance)) {
      if (guess.distance < distance) continue;
      if (!guess.bounded) {
        others.insert(others.begin(), guess);
      } else if (!contains(ends, std::pair(*guess.bounded, guess.is_upper))) {
        ends.emplace_back(*guess.bounded, guess.is_upper);
        bounds.push_back(guess.rule);
      }
    }
    // Rules that hold by chance can together leave too little room. Then the likeliest are kept.
    Words rules = joined(bounds, mapped(others, &Guess::rule));
    if (!others.empty() && !can_be_made(with(rules))) {
      rules = bounds;
      for (const Guess& guess : others) {
        if (can_be_made(with(joined(rules, {guess.rule})))) rules.push_back(guess.rule);
      }
    }
    grammars_.push_back(with(rules));
    guessed_.push_back(rules);
  }
}

Words GuessedFormat::weighty(Distance distance) const {
  Words rules = guessed(distance);
  for (const Guess& guess : guesses_) {
    if (guess.is_range) std::erase(rules, guess.rule);
  }
  return rules;
}

std::optional<Distance> GuessedFormat::distance_of(std::string_view text) const {
  const auto found = std::ranges::find_if(
      all_distances, [&](Distance one) { return allows(with(weighty(one)), text); });
  return found == all_distances.end() ? std::nullopt : std::optional(*found);
}

Words open_counts(const Grammar& grammar) {
  Words counts;
  const std::vector<Interval> ranges = ranges_of(grammar);
  for (std::size_t id = 0; id < grammar.variables.size(); ++id) {
    if (grammar.variables[id].is_hidden && !std::isfinite(ranges[id].high))
      counts.push_back(grammar.variables[id].spelt());
  }
  return counts;
}

Words missing_rules(const ShortForm& form, const Words& examples) {
  Words rules = guess_types(form.grammar(form.assumed), examples);
  std::erase_if(rules, [&](const std::string& rule) {
    return contains(joined(form.rules, form.assumed), rule);
  });
  // One bound may settle others, so they are added one at a time.
  for (;;) {
    Grammar grammar = form.grammar(joined(form.assumed, rules));
    grammar.settle_types();
    const std::vector<Guess> bounds = guess_bounds(grammar, examples);
    const auto missing = std::ranges::find_if(bounds, [&](const Guess& one) {
      const bool is_implied =
          one.bounded &&
          (one.is_upper ? grammar.variables[*one.bounded].is_hidden && !form.is_layout_assumed
                        : grammar.variables[*one.bounded].is_word());
      return one.bounded && one.distance >= Distance::wider && !is_implied &&
             !contains(rules, one.rule);
    });
    if (missing == bounds.end()) return rules;
    rules.push_back(missing->rule);
  }
}

}  // namespace crosscheck::grammar
