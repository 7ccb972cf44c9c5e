#include "crosscheck/grammar/expression.hpp"

#include <map>
#include <utility>

#include "crosscheck/text/lists.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck::grammar {
namespace {

using Expressions = std::vector<Expression>;

const std::map<std::string, Op> functions{
    {"min", Op::min}, {"max", Op::max},     {"gcd", Op::gcd},    {"floor", Op::floor},
    {"sum", Op::sum}, {"total", Op::total}, {"prime", Op::prime}};

Expression joined_by(Op op, Expressions parts) {
  return parts.size() == 1 ? std::move(parts.front()) : Expression{op, std::move(parts)};
}

Expression related(const std::string& sign, const Expression& left, const Expression& right) {
  if (sign[0] == '>') return related(sign == ">" ? "<" : "<=", right, left);
  return {sign == "<"    ? Op::less
          : sign == "<=" ? Op::at_most
          : sign == "="  ? Op::equal
                         : Op::unequal,
          {left, right}};
}

class FormulaParser {
 public:
  FormulaParser(std::string_view text, const Resolve& resolve)
      : tokens_(tokens_in(text)), resolve_(resolve) {
    // This also limits the depth of every recursion over an expression.
    constexpr std::size_t most_tokens = 200;
    if (tokens_.size() > most_tokens)
      throw SyntaxError("a formula of at most {} symbols", most_tokens);
  }

  Expression whole_term() { return ended(term()); }

  Expressions whole_conditions() {
    Expressions all = conjunction();
    if (at_ == tokens_.size()) return all;
    Expressions ways{joined_by(Op::both, all)};
    while (takes("or")) ways.push_back(joined_by(Op::both, conjunction()));
    return {ended({Op::either, ways})};
  }

 private:
  bool sees(std::string_view text) const { return at_ < tokens_.size() && tokens_[at_].is(text); }
  bool takes(std::string_view text) { return sees(text) && ++at_ > 0; }

  [[noreturn]] void expected(const std::string& what) const {
    throw SyntaxError(at_ == tokens_.size()
                          ? what + " at the end"
                          : what + " in place of '" + printable(tokens_[at_].spelt()) + "'");
  }
  void require(const std::string& text) {
    if (!takes(text)) expected("'" + text + "'");
  }
  Expression ended(Expression expression) const {
    if (at_ < tokens_.size()) expected("the end of the line");
    return expression;
  }

  Expressions conjunction() {
    Expressions all = chain();
    while (takes("and")) append(all, chain());
    return all;
  }

  Expressions chain() {
    Expressions links;
    Expressions left = terms();
    // With the sign that follows them. In "C <= D <= A + B", C is chosen before D, and must know of
    // A + B.
    std::pair<Expressions, std::string> before;
    if (left.size() == 1 && left.front().op == Op::prime) return left;
    while (at_ < tokens_.size() && tokens_[at_].is_relation()) {
      const std::string sign = tokens_[at_++].text;
      const Expressions right = terms();
      for (const Expression& one : left) {
        for (const Expression& other : right) links.push_back(related(sign, one, other));
      }
      const bool goes_on = sign != "=" && sign != "!=" && before.second.starts_with(sign[0]);
      for (const Expression& one : goes_on ? before.first : Expressions{}) {
        for (const Expression& other : right) {
          if (one.has(Op::variable) && other.has(Op::variable) && !other.parts.empty())
            links.push_back(related(std::min(sign, before.second), one, other));
        }
      }
      before = {std::exchange(left, right), sign};
    }
    if (links.empty()) expected("a comparison such as <=");
    return links;
  }

  Expressions terms() {
    Expressions all{term()};
    while (takes(",")) all.push_back(term());
    return all;
  }

  Expression term() {
    Expression left = product();
    while (sees("+") || sees("-")) {
      const Op op = tokens_[at_++].is("+") ? Op::add : Op::subtract;
      left = folded(op, std::move(left), product());
    }
    return left;
  }

  // As in 2N and N(N - 1).
  bool sees_factor() const {
    if (at_ == tokens_.size() || tokens_[at_].begin != tokens_[at_ - 1].end) return false;
    return sees("(") || tokens_[at_].kind == Token::Kind::name;
  }

  Expression product() {
    for (Expression left = power();;) {
      const bool is_implied = sees_factor();
      if (!is_implied && !sees("*") && !sees("/") && !sees("mod")) return left;
      const Op op = is_implied || takes("*") ? Op::multiply
                    : takes("/")             ? Op::divide
                                             : (++at_, Op::modulo);
      left = folded(op, std::move(left), power());
    }
  }

  Expression power() {
    if (takes("-")) return folded(Op::subtract, constant(0), power());
    Expression base = operand();
    return takes("^") ? folded(Op::power, std::move(base), power()) : base;
  }

  static Expression folded(Op op, Expression left, Expression right) {
    if (left.op != Op::number || right.op != Op::number || op == Op::modulo)
      return {op, {std::move(left), std::move(right)}};
    const Real a = left.number;
    const Real b = right.number;
    const Real result = op == Op::add        ? a + b
                        : op == Op::subtract ? a - b
                        : op == Op::multiply ? a * b
                        : op == Op::divide   ? a / b
                        : b < 0              ? 1 / std::pow(a, -b)
                                             : std::pow(a, b);
    if (!std::isfinite(result)) throw SyntaxError("a number below 10^4900");
    return constant(result);
  }

  Expression operand() {
    for (const auto& [open, close] : {std::pair{"(", ")"}, {"{", "}"}, {"|", "|"}}) {
      if (!takes(open)) continue;
      Expression inside = term();
      require(close);
      return *open == '|' ? Expression{Op::magnitude, {inside}} : inside;
    }
    if (at_ == tokens_.size() || tokens_[at_].kind == Token::Kind::symbol)
      expected("a number or a name");
    const Token& token = tokens_[at_++];
    if (token.kind == Token::Kind::number)
      return folded(Op::add, constant(0), constant(std::strtold(token.text.c_str(), nullptr)));
    if (token.kind == Token::Kind::word) return {Op::word, {}, code_of(token.text)};
    return is_function(token.text) && takes("(") ? call(token.text) : resolve_(token);
  }

  Expression call(const std::string& name) {
    const Op op = functions.at(name);
    const bool takes_several = op == Op::min || op == Op::max || op == Op::gcd;
    Expression result{op, {term()}};
    if (takes_several) require(",");
    if (takes_several) result.parts.push_back(term());
    while (takes_several && takes(",")) result = {op, {result, term()}};
    require(")");
    return result;
  }

  Tokens tokens_;
  const Resolve& resolve_;
  std::size_t at_ = 0;
};

}  // namespace

bool is_function(const std::string& name) { return functions.contains(name); }

void Expression::visit(const std::function<void(const Expression&)>& see) const {
  see(*this);
  for (const Expression& part : parts) part.visit(see);
}

bool Expression::has(Op kind) const {
  return op == kind ||
         std::ranges::any_of(parts, [&](const Expression& part) { return part.has(kind); });
}

// FNV-1a. A digit is its own number, so that `0` and 0 mean the same.
Real code_of(std::string_view word) {
  if (word.size() == 1 && word[0] >= '0' && word[0] <= '9') return word[0] - '0';
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const unsigned char byte : word) hash = (hash ^ byte) * 0x100000001b3;
  return static_cast<Real>(hash);
}

Expression parse_term(std::string_view text, const Resolve& resolve) {
  return FormulaParser(text, resolve).whole_term();
}

std::vector<Expression> parse_conditions(std::string_view text, const Resolve& resolve) {
  return FormulaParser(text, resolve).whole_conditions();
}

}  // namespace crosscheck::grammar
