// Formulas as statements write them: 2 * 10^5, N(N - 1) / 2, 1 <= u_i < v_i <= N.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "crosscheck/grammar/interval.hpp"
#include "crosscheck/system/errors.hpp"

namespace crosscheck::grammar {

// Its message says what was expected.
struct SyntaxError : UsageError {
  using UsageError::UsageError;
};

struct Token {
  enum class Kind : std::uint8_t { number, name, word, symbol };

  Kind kind;
  // A word is what stands between two backticks.
  std::string text;
  // Without its braces and spaces.
  std::string subscript = {};
  // Of its first byte, and of the one after its last.
  std::size_t begin = 0;
  std::size_t end = 0;

  bool is(std::string_view other) const {
    return kind != Kind::word && text == other && subscript.empty();
  }
  bool is_relation() const;
  // With its subscript, or its backticks.
  std::string spelt() const;
};

using Tokens = std::vector<Token>;

// "x", "x_1" or "A_{i,j}".
std::string indexed(const std::string& name, const std::string& subscript);

// Any text has tokens. What is nothing else is a symbol.
Tokens tokens_in(std::string_view text);
// With the usual spaces.
std::string spaced(const Tokens& tokens);
bool is_function(const std::string& name);

enum class Op : std::uint8_t {
  number,
  // A literal. Its number is its code_of.
  word,
  // Its parts are its subscripts.
  variable,
  index,
  add,
  subtract,
  multiply,
  divide,
  modulo,
  power,
  // Or the length of a word.
  magnitude,
  min,
  max,
  floor,
  gcd,
  // Within a case, and over all cases.
  sum,
  total,
  // The rest are true or false.
  prime,
  less,
  at_most,
  equal,
  unequal,
  both,
  either
};

struct Expression {
  Op op = Op::number;
  std::vector<Expression> parts = {};
  Real number = 0;
  // Of a variable, an index or a sum.
  std::size_t id = 0;

  // Itself and all that is in it.
  void visit(const std::function<void(const Expression&)>& see) const;
  bool has(Op kind) const;
  // An index and a constant step, as in i + 1.
  bool is_step() const {
    return (op == Op::add || op == Op::subtract) && parts[0].op == Op::index &&
           parts[1].op == Op::number;
  }
  bool operator==(const Expression&) const = default;
};

inline Expression constant(Real number) { return {Op::number, {}, number}; }

// Equal for equal words.
Real code_of(std::string_view word);

// Says what a name stands for, or throws SyntaxError.
using Resolve = std::function<Expression(const Token& name)>;

// These throw SyntaxError. A chain such as "1 <= a, b <= N" gives one condition for each link.
Expression parse_term(std::string_view text, const Resolve& resolve);
std::vector<Expression> parse_conditions(std::string_view text, const Resolve& resolve);

}  // namespace crosscheck::grammar
