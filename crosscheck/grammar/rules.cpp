// The rules of the short form, one to a line.
#include <set>

#include "crosscheck/grammar/grammar.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck::grammar {
namespace {

using Indices = std::set<std::size_t>;

// Those that are not summed over.
void gather_indices(const Expression& expression, Indices& indices) {
  if (expression.op == Op::index) indices.insert(expression.id);
  if (expression.op == Op::sum || expression.op == Op::total) return;
  for (const Expression& part : expression.parts) gather_indices(part, indices);
}

// Each subscript is an index, or an index and a constant step.
Indices indices_given_by(const Expression& reference) {
  Indices indices;
  for (const Expression& part : reference.parts) {
    if (part.op == Op::index || part.is_step()) gather_indices(part, indices);
  }
  return indices;
}

void set_indices(Expression& expression, std::size_t id) {
  if (expression.op == Op::index) expression.id = id;
  for (Expression& part : expression.parts) set_indices(part, id);
}

// So that u_j < v_j is the same condition as u_i < v_i.
void rename_lone_index(Expression& test) {
  Indices indices;
  test.visit([&](const Expression& part) {
    if (part.op == Op::index) indices.insert(part.id);
  });
  if (indices.size() == 1) set_indices(test, 0);
}

class RuleParser {
 public:
  RuleParser(Grammar& grammar, const std::string& rule) : grammar_(grammar), rule_(rule) {}

  void run() {
    if (!add_query_rule() && !add_type() && !add_structure()) add_conditions();
  }

 private:
  using enum Structure::Kind;

  // If the rule has this phrase, what stands on its two sides is kept.
  bool says(std::string_view phrase) {
    const std::size_t at = rule_.find(phrase);
    if (at == std::string::npos) return false;
    subject_ = rule_.substr(0, at);
    rest_ = trimmed(rule_.substr(at + phrase.size()));
    return true;
  }

  Resolve resolver() const { return std::bind_front(&Grammar::resolve, &grammar_); }

  std::vector<std::size_t> subjects() const {
    std::vector<std::size_t> ids;
    for (const Token& token : tokens_in(subject_)) {
      if (token.kind == Token::Kind::symbol && contains(std::string_view("(){},"), token.text[0]))
        continue;
      const Expression named = grammar_.resolve(token);
      if (named.op != Op::variable || !std::ranges::all_of(named.parts, [](const Expression& one) {
            return one.op == Op::index;
          }))
        throw SyntaxError("a name such as A_i in place of '{}'", printable(token.spelt()));
      add_once(ids, named.id);
    }
    if (ids.empty()) throw SyntaxError("a name at the start");
    return ids;
  }

  void change_subjects(Variable::Type type, const std::function<void(Variable&)>& change) {
    for (const std::size_t id : subjects()) {
      Variable& variable = grammar_.variables[id];
      if (type == Variable::Type::word && !variable.is_glued && grammar_.is_count(id))
        throw SyntaxError("a word, but {} is a count", variable.spelt());
      variable.type = type;
      change(variable);
    }
  }

  bool add_query_rule() {
    using Kind = QueryRule::Kind;
    const bool is_needed = says(" occurs") && rest_.empty();
    const Kind kind = is_needed                ? Kind::occurs
                      : says(" takes back a ") ? Kind::takes_back
                                               : Kind::repeats;
    if (kind == Kind::repeats && !says(" repeats a ")) return false;
    const Tokens words = tokens_in(subject_ + " " + rest_);
    const auto has_kinds = [&](const Scope& scope) {
      return words.size() == (is_needed ? 2 : 4) && words[0].is(scope.name) &&
             scope.kinds.contains(words[1].text) && scope.kinds.contains(words.back().text);
    };
    const auto scope = std::ranges::find_if(grammar_.scopes, has_kinds);
    if (scope == grammar_.scopes.end() || (!is_needed && words[1].text == words[3].text))
      throw SyntaxError("kinds from the layout, as in \"query 2 takes back a query 1\"");
    grammar_.query_rules.push_back({kind, static_cast<std::size_t>(scope - grammar_.scopes.begin()),
                                    rule_, words.back().text, is_needed ? "" : words[1].text,
                                    !is_needed && scope->kinds[words[1].text] > 0});
    return true;
  }

  bool add_type() {
    using enum Variable::Type;
    if (says(" consists of ")) {
      const std::string letters = rest_.size() > 2 && rest_.front() == '[' && rest_.back() == ']'
                                      ? letters_of(rest_.substr(1, rest_.size() - 2))
                                      : "";
      if (letters.empty()) throw SyntaxError("letters in brackets, such as [a-z]");
      change_subjects(word, [&](Variable& one) { one.alphabet = letters; });
    } else if (says(" is one of ")) {
      add_choices();
    } else if (says(" is a string") && rest_.empty()) {
      change_subjects(word, [](Variable&) {});
    } else if (rule_.ends_with(" decimals") && (says(" has up to ") || says(" has "))) {
      const std::int64_t count = whole_in(rest_.substr(0, rest_.find(' '))).value_or(-1);
      if (count < 0 || count > 18) throw SyntaxError("from 0 to 18 decimals");
      change_subjects(number, [&](Variable& one) {
        one.decimals = static_cast<int>(count);
        one.has_fixed_decimals = !mentions(rule_, {" up to "});
      });
    } else {
      return false;
    }
    return true;
  }

  void add_choices() {
    Words choices;
    std::string sign;
    for (const Token& token : tokens_in(rest_)) {
      if (token.kind == Token::Kind::symbol && !token.is(",") && !token.is("-"))
        throw SyntaxError("numbers or `words` in place of '{}'", printable(token.text));
      if (token.kind != Token::Kind::symbol) add_once(choices, sign + token.text);
      sign = token.is("-") ? "-" : "";
    }
    if (choices.empty()) throw SyntaxError("numbers or `words` at the end");
    const bool are_numbers = std::ranges::all_of(
        choices, [](const std::string& one) { return whole_in(one).has_value(); });
    change_subjects(are_numbers ? Variable::Type::number : Variable::Type::word,
                    [&](Variable& one) { one.choices = choices; });
  }

  bool add_structure() {
    if (says(" are distinct") && (rest_.empty() || rest_ == "in each row")) {
      add({.kind = subject_.starts_with('(')   ? distinct_tuples
                   : subject_.starts_with('{') ? distinct_sets
                                               : distinct,
           .variables = subjects(),
           .rule = rule_,
           .is_by_row = !rest_.empty()});
    } else if (says(" has exactly one ") || says(" has at least one ")) {
      const Tokens symbol = tokens_in(rest_);
      if (symbol.size() != 1) throw SyntaxError("one `letter` or number at the end");
      add({.kind = mentions(rule_, {" exactly "}) ? occurs_once : occurs,
           .variables = subjects(),
           .rule = rule_,
           .symbol = symbol.front().text});
    } else if (says(" form a tree on ")) {
      add_graph({connected, forest});
    } else if (says(" form a forest on ")) {
      add_graph({forest});
    } else if (says(" form a connected graph on ")) {
      add_graph({connected});
    } else if (says(" form a DAG on ")) {
      add_graph({acyclic});
    } else if (says(" hold a path from ") || says(" hold a directed path from ")) {
      add_path();
    } else {
      return false;
    }
    return true;
  }

  void add_graph(std::initializer_list<Structure::Kind> kinds) {
    const std::size_t dots = rest_.find("..");
    if (dots == std::string::npos || subjects().size() != 2)
      throw SyntaxError("edges and vertices, as in \"(u_i, v_i) form a tree on 1..N\"");
    const std::string first = rest_.substr(0, dots);
    const std::string last = rest_.substr(dots + 2);
    for (const Structure::Kind kind : kinds) {
      add({kind, subjects(), rule_, false, parse_term(first, resolver()),
           parse_term(last, resolver())});
    }
    const std::vector<std::size_t> ends = subjects();
    for (const std::size_t end : ends)
      add_conditions(fmt::format("{} <= {} <= {}", first, grammar_.variables[end].spelt(), last));
  }

  void add_path() {
    const std::size_t to = rest_.find(" to ");
    if (to == std::string::npos || subjects().size() != 2)
      throw SyntaxError("edges and ends, as in \"(u_i, v_i) hold a path from 1 to N\"");
    add({mentions(rule_, {" directed "}) ? leads : joins, subjects(), rule_, false,
         parse_term(rest_.substr(0, to), resolver()),
         parse_term(rest_.substr(to + 4), resolver())});
  }

  void add(Structure structure) {
    const Variable& first = grammar_.variables[structure.variables.front()];
    const bool is_of_records = structure.kind != distinct && structure.kind < occurs;
    for (const std::size_t id : structure.variables) {
      const Variable& one = grammar_.variables[id];
      if (one.scope != first.scope ||
          (structure.kind >= occurs && structure.variables.size() > 1) ||
          (is_of_records && (one.loops.empty() || one.loops.size() != first.loops.size())))
        throw SyntaxError("lists of one kind, and not {} with {}", first.spelt(), one.spelt());
    }
    if (structure.kind == distinct && structure.variables.size() == 1 && first.loops.empty())
      throw SyntaxError("a list, or several names, in place of {}", first.spelt());
    if (structure.first.has(Op::index) || structure.last.has(Op::index))
      throw SyntaxError("vertices such as 1..N");
    grammar_.structures.push_back(std::move(structure));
  }

  void add_conditions() {
    if (!says(" is prime") || !rest_.empty()) return add_conditions(rule_);
    for (const std::size_t id : subjects())
      add_conditions("prime(" + grammar_.variables[id].spelt() + ")");
  }

  void add_conditions(const std::string& text) {
    for (Expression& test : parse_conditions(text, resolver())) {
      rename_lone_index(test);
      const std::size_t scope = register_sums(test);
      grammar_.conditions.push_back({test, scope, anchor_of(test), rule_});
    }
  }

  // Gives the scope in which the expression has its value.
  std::size_t register_sums(Expression& expression) {
    std::size_t scope = expression.op == Op::variable ? grammar_.variables[expression.id].scope : 0;
    for (Expression& part : expression.parts) {
      const std::size_t other = register_sums(part);
      if (!grammar_.is_within(std::max(scope, other), std::min(scope, other)))
        throw SyntaxError("names from one kind of case");
      scope = std::max(scope, other);
    }
    if (expression.op != Op::sum && expression.op != Op::total) return scope;
    const Expression& term = expression.parts.front();
    Expression trigger{.id = 0};
    term.visit([&](const Expression& part) {
      if (part.op == Op::variable && part.id >= trigger.id) trigger = part;
    });
    Indices indices;
    gather_indices(term, indices);
    if (trigger.op != Op::variable || indices_given_by(trigger) != indices || term.has(Op::sum) ||
        term.has(Op::total) || (expression.op == Op::sum ? indices.empty() : scope == 0))
      throw SyntaxError("sum(A_i) of a list, or total(N) of a value in each case");
    if (expression.op == Op::total) scope = grammar_.scopes[scope].parent;
    expression.id = grammar_.sums.size();
    grammar_.sums.push_back({term, trigger, scope});
    return scope;
  }

  static std::optional<Expression> anchor_of(const Expression& test) {
    Indices indices;
    gather_indices(test, indices);
    if (indices.empty()) return std::nullopt;
    std::optional<Expression> anchor;
    test.visit([&](const Expression& part) {
      if (part.op == Op::variable && indices_given_by(part) == indices &&
          (!anchor || part.id > anchor->id))
        anchor = part;
    });
    if (!anchor)
      throw SyntaxError(
          "one index, or both in one subscript. For pairs, write \"A_i are distinct\"");
    return anchor;
  }

  Grammar& grammar_;
  const std::string& rule_;
  std::string subject_;
  std::string rest_;
};

}  // namespace

void Grammar::add_rule(const std::string& rule) {
  constexpr std::size_t most_conditions = 2000;
  const auto sizes = std::tuple(conditions.size(), structures.size(), sums.size());
  const std::vector<Variable> before = variables;
  try {
    RuleParser(*this, rule).run();
    if (conditions.size() + structures.size() > most_conditions)
      throw SyntaxError("at most {} comparisons in all", most_conditions);
  } catch (const SyntaxError&) {
    conditions.resize(std::get<0>(sizes));
    structures.resize(std::get<1>(sizes));
    sums.resize(std::get<2>(sizes));
    variables = before;
    throw;
  }
}

}  // namespace crosscheck::grammar
