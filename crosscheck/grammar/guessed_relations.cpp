// Proposes the rules that problems often have, and keeps those that all the examples obey. The less
// often random inputs obey one, the further it is kept.
#include <fmt/ranges.h>

#include "crosscheck/grammar/guesses.hpp"
#include "crosscheck/grammar/narrowing.hpp"
#include "crosscheck/grammar/reading.hpp"
#include "crosscheck/grammar/sampler.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck::grammar {
namespace {

// A rule is kept in the widest inputs if chance would explain it less often than this.
constexpr double usual_rule = 0.5;
constexpr double rare_rule = 0.02;
constexpr double odd_rule = 0.0005;

// "12:30" is "0:0", and "Bob" is "Aa".
std::string shape_of(const std::string& word, bool keeps_length) {
  std::string shape;
  for (const unsigned char c : word) {
    const char kind = std::isdigit(c) != 0   ? '0'
                      : std::islower(c) != 0 ? 'a'
                      : std::isupper(c) != 0 ? 'A'
                                             : static_cast<char>(c);
    if (keeps_length || !shape.ends_with(kind)) shape += kind;
  }
  return shape;
}

// Dates, names and the like have an order within them that random letters would lack. So these are
// the words themselves, and blends of those that are alike. It is empty for other words.
Words words_like(const Words& tokens) {
  constexpr std::size_t most_words = 24;
  Words words;
  Words shapes;
  for (const std::string& token : tokens) {
    if (token.size() > 30 || contains(token, '`') || shapes.size() > 4) return {};
    if (words.size() < most_words / 2) add_once(words, token);
    add_once(shapes, shape_of(token, false));
  }
  if (tokens.size() < 2 * shapes.size() ||
      std::ranges::all_of(shapes, [](const std::string& one) { return one.size() < 2; }))
    return {};
  Random random(0);
  for (std::size_t tries = 0; tries < 4 * most_words && words.size() < most_words; ++tries) {
    const std::string& head = tokens[random.pick(0, tokens.size() - 1)];
    const std::string& tail = tokens[random.pick(0, tokens.size() - 1)];
    // They are joined where the kind of letter changes.
    const std::size_t at = random.pick(0, head.size());
    const std::string shape = shape_of(head, true);
    if (shape == shape_of(tail, true) && at > 0 && at < shape.size() && shape[at] != shape[at - 1])
      add_once(words, head.substr(0, at) + tail.substr(at));
  }
  return words;
}

class RelationGuesser {
 public:
  RelationGuesser(const Grammar& grammar, const Words& examples)
      : stated_(grammar),
        bare_(grammar.with_types_only()),
        examples_(sorted_by(examples, &std::string::size)),
        tokens_(tokens_by_variable(grammar, examples)) {
    Grammar near = grammar;
    for (const Guess& bound : guess_bounds(grammar, examples)) near.add_rule(bound.rule);
    seen_ = ranges_of(near);
    Random random(0);
    for (int i = 0; i < 40; ++i) {
      if (auto text = sample(near, by_chance, random)) random_inputs_.push_back(*std::move(text));
    }
  }

  std::vector<Guess> run() {
    constexpr std::size_t most_variables = 24;
    const std::size_t count = std::min(variables().size(), most_variables);
    for (std::size_t a = 0; a < count; ++a) {
      if (tokens_[a].empty()) continue;
      for (std::size_t b = 0; b < a; ++b) {
        if (!tokens_[b].empty() && stated_.is_within(variables()[a].scope, variables()[b].scope))
          relate(b, a);
      }
      if (!variables()[a].loops.empty()) along(a);
      if (is_number(a)) of_each(a);
      if (is_number(a)) below_sizes(a);
      if (variables()[a].is_word()) of_letters(a);
    }
    std::ranges::for_each(stated_.scopes, std::bind_front(&RelationGuesser::of_queries, this));
    return std::move(guesses_);
  }

 private:
  const std::vector<Variable>& variables() const { return stated_.variables; }
  std::string name(std::size_t id) const { return variables()[id].spelt(); }
  bool is_number(std::size_t id) const {
    return !variables()[id].is_word() && !variables()[id].is_hidden;
  }
  bool is_single(std::size_t id) const { return is_number(id) && variables()[id].loops.empty(); }
  // It has many values in one input.
  bool is_listed(std::size_t id, std::size_t beside) const {
    return !variables()[id].loops.empty() || variables()[id].scope != variables()[beside].scope;
  }

  // Keeps the first that holds, which is the strongest.
  bool propose(const Words& rules, double bar) {
    return std::ranges::any_of(rules, [&](const std::string& rule) {
      Grammar trial = bare_;
      try {
        trial.add_rule(rule);
      } catch (const SyntaxError&) {
        return false;
      }
      if (!allows_all(trial, examples_)) return false;
      const auto kept = std::ranges::count_if(
          random_inputs_, [&](const std::string& text) { return allows(trial, text); });
      const double chance =
          std::pow((kept + 0.25) / (random_inputs_.size() + 0.25), examples_.size());
      // One that the random inputs all keep may still matter in wider ones.
      const bool is_untested = kept == std::ssize(random_inputs_);
      const Distance distance = chance < bar || (is_untested && bar == usual_rule)
                                    ? Distance::widest
                                : chance < 10 * bar || is_untested ? Distance::wider
                                                                   : Distance::near;
      guesses_.push_back({rule, distance});
      return true;
    });
  }

  void relate(std::size_t first, std::size_t second) {
    const std::string a = name(first);
    const std::string b = name(second);
    if (variables()[second].is_word()) {
      if (is_single(first))
        propose({"|" + b + "| = " + a, "|" + b + "| = " + a + " - 1", "|" + b + "| = 2 * " + a},
                usual_rule);
      if (variables()[first].is_word())
        propose({"|" + a + "| = |" + b + "|", "|" + a + "| <= |" + b + "|",
                 "|" + b + "| <= |" + a + "|"},
                rare_rule);
      return;
    }
    if (!is_number(first) || !is_number(second)) return;
    if (is_single(first) && is_listed(second, first)) return relate_to_list(first, second);
    if (is_single(second) && is_listed(first, second)) return relate_to_list(second, first);
    relate_in_record(first, second);
  }

  void relate_in_record(std::size_t first, std::size_t second) {
    const std::string a = name(first);
    const std::string b = name(second);
    // The values of different kinds never meet.
    if (!stated_.scopes[variables()[first].scope].kinds.empty() &&
        (second != first + 1 || tokens_[first].size() != tokens_[second].size()))
      return;
    if (variables()[first].loops != variables()[second].loops ||
        variables()[first].scope != variables()[second].scope)
      return;
    const bool are_near = second == first + 1 ||
                          (is_single(first) && (stated_.is_count(first) || second == first + 2));
    const bool are_counts = stated_.is_count(first) && stated_.is_count(second);
    const double bar = are_near && !are_counts ? usual_rule : rare_rule;
    const bool is_ordered = propose({a + " < " + b, b + " < " + a, a + " <= " + b, b + " <= " + a},
                                    is_single(first) ? bar : bar / 5);
    if (is_single(first) && seen_[second].low > 0) propose({a + " mod " + b + " = 0"}, rare_rule);
    if (second != first + 1) return;
    if (!is_ordered && !are_counts)
      propose({a + " != " + b}, is_single(first) ? rare_rule : usual_rule);
    if (!is_single(first)) as_pairs(first, second);
  }

  void relate_to_list(std::size_t single, std::size_t list) {
    const std::string bound = name(single);
    const std::string each = name(list);
    if (stated_.is_count(list) && variables()[list].loops.empty()) return;
    // Places in a list come close to its end.
    const bool may_be_places = seen_[list].low >= -1 && 2 * seen_[list].high >= seen_[single].high;
    const Words below = seen_[list].low == 0 ? Words{each + " < " + bound} : Words{};
    propose(joined(below, {each + " <= " + bound}),
            may_be_places || !stated_.is_count(single) ? usual_rule : rare_rule);
    if (!variables()[list].loops.empty() && seen_[list].low >= 0 && !stated_.is_count(single))
      propose({"sum(" + each + ") = " + bound, "sum(" + each + ") <= " + bound,
               bound + " <= sum(" + each + ")"},
              rare_rule);
    else if (!variables()[list].loops.empty())
      propose({"sum(" + each + ") = " + bound, "sum(" + each + ") = " + bound + " - 1",
               "sum(" + each + ") mod " + bound + " = 0"},
              rare_rule);
  }

  void as_pairs(std::size_t first, std::size_t second) {
    const std::string both = name(first) + ", " + name(second);
    propose({"{" + both + "} are distinct", "(" + both + ") are distinct"}, usual_rule);
    const bool is_from_0 = std::min(seen_[first].low, seen_[second].low) == 0;
    for (std::size_t count = 0; count < first; ++count) {
      if (!is_single(count) || variables()[count].scope != variables()[first].scope) continue;
      const std::string on = is_from_0 ? " on 0.." + name(count) + "-1" : " on 1.." + name(count);
      if (propose({fmt::format("({}) form a tree{}", both, on),
                   fmt::format("({}) form a connected graph{}", both, on)},
                  usual_rule))
        return;
    }
  }

  void along(std::size_t id) {
    const Variable& variable = variables()[id];
    if (variable.is_glued || !variable.choices.empty() || variable.is_hidden) return;
    const std::string each = name(id);
    const bool is_table = variable.loops.size() == 2;
    const std::string next = variable.name + (is_table ? "_{i,j+1}" : "_{i+1}");
    if (!stated_.is_count(id))
      propose({each + " are distinct", each + " are distinct in each row"},
              seen_[id].high < 50 || variable.is_word() ? usual_rule / 5 : rare_rule);
    if (!is_number(id)) return;
    propose({each + " < " + next, each + " <= " + next, each + " > " + next, each + " >= " + next},
            rare_rule);
    if (!is_table) {
      propose({each + " < i", each + " <= i"}, rare_rule);
      return;
    }
    if (propose({variable.name + "_{i,i} = 0"}, rare_rule) ||
        stated_.loops[variable.loops[0]].last == stated_.loops[variable.loops[1]].last)
      propose({each + " = " + variable.name + "_{j,i}"}, rare_rule);
  }

  // As the edges of a graph, or the cells of a grid. Only a bound that an example comes close to
  // counts.
  void below_sizes(std::size_t id) {
    const auto propose_bound = [&](const std::string& bound, Real most) {
      if (most <= 2 * seen_[id].high) propose({name(id) + " <= " + bound}, usual_rule);
    };
    for (std::size_t size = 0; size < id && size < 4; ++size) {
      const Real n = seen_[size].high;
      if (!is_single(size) || seen_[size].low < 0 || seen_[id].high <= n ||
          !stated_.is_within(variables()[id].scope, variables()[size].scope))
        continue;
      propose_bound(fmt::format("{0} * ({0} - 1) / 2", name(size)), n * (n - 1) / 2);
      propose_bound(fmt::format("{0} * {0}", name(size)), n * n);
      if (n < 63) propose_bound(fmt::format("2^{} - 1", name(size)), std::exp2(n));
      if (size + 1 < id && is_single(size + 1))
        propose_bound(name(size) + " * " + name(size + 1), n * seen_[size + 1].high);
    }
  }

  void of_queries(const Scope& scope) {
    const auto name_of = [&](const std::string& keyword) {
      return scope.name + (whole_in(keyword) ? " " + keyword : " `" + keyword + "`");
    };
    for (const auto& [later, width] : scope.kinds) {
      propose({name_of(later) + " occurs"}, usual_rule);
      for (const auto& [earlier, other_width] : scope.kinds) {
        if (earlier != later && (width == other_width || width == 0) &&
            propose({name_of(later) + " takes back a " + name_of(earlier),
                     name_of(later) + " repeats a " + name_of(earlier)},
                    width == 0 ? rare_rule : usual_rule))
          break;
      }
    }
  }

  void of_each(std::size_t id) {
    const std::string each = name(id);
    if (variables()[id].decimals > 0 || !variables()[id].choices.empty() || seen_[id].is_point())
      return;
    propose({each + " mod 100 = 0", each + " mod 10 = 0", each + " mod 2 = 0", each + " mod 2 = 1"},
            odd_rule * 4);
    if (seen_[id].high > 7) propose({each + " is prime"}, odd_rule * 4);
    if (variables()[id].loops.size() == 2 && seen_[id].high > 1)
      propose({each + " has exactly one 0"}, rare_rule);
    if (seen_[id].low < 0 && seen_[id].high > 0) propose({each + " != 0"}, usual_rule);
  }

  void of_letters(std::size_t id) {
    const std::string& alphabet = variables()[id].alphabet;
    if (const Words words = words_like(tokens_[id]);
        !words.empty() && variables()[id].choices.empty())
      guesses_.push_back(
          {fmt::format("{} is one of `{}`", name(id), fmt::join(words, "`, `")), Distance::wider});
    const std::string all = sum_of(tokens_[id]);
    for (const char letter : alphabet) {
      const std::size_t count = std::ranges::count(all, letter);
      if (letter != '`' && count >= examples_.size() && count <= tokens_[id].size() &&
          2 * count < all.size())
        propose({fmt::format("{} has exactly one `{}`", name(id), letter)}, usual_rule);
    }
  }

  const Grammar& stated_;
  // With only the types, so that a proposal is tested alone.
  Grammar bare_;
  Words examples_;
  std::vector<Words> tokens_;
  std::vector<Interval> seen_;
  Words random_inputs_;
  std::vector<Guess> guesses_;
};

}  // namespace

std::vector<Guess> guess_relations(const Grammar& grammar, const Words& examples) {
  return examples.empty() ? std::vector<Guess>{} : RelationGuesser(grammar, examples).run();
}

}  // namespace crosscheck::grammar
