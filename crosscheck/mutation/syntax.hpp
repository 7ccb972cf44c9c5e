// The parts of a source that can be mutated, as each language's own parser finds them: libclang,
// Python's `ast`, or javac. Each prints a line for a part: its kind, its type, and the first and
// the end byte of the part and of up to two operands.
#pragma once

#include "crosscheck/run/program.hpp"

namespace crosscheck::mutation {

enum class Dialect : std::uint8_t { c, cpp, python, java };

// Nothing for a program that cannot be mutated.
std::optional<Dialect> dialect_of(const Code& code);

struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  auto operator<=>(const Span&) const = default;
  std::string in(const std::string& text) const { return text.substr(begin, end - begin); }
};

struct SyntaxNode {
  // A `bound` ends a loop, a `value` is returned, and a `read` is given to a function. A `size` is
  // that of an array and an `alias` names a type, so those two are fixed when it is compiled.
  enum class Kind : std::uint8_t {
    binary,
    constant,
    condition,
    statement,
    call,
    bound,
    value,
    read,
    size,
    alias
  };
  // A `wide` integer has 64 bits or more. With an operand that is no number, it is `other`.
  enum class Type : std::uint8_t { number, wide, real, other };

  Kind kind;
  Type type;
  Span span;
  std::vector<Span> operands = {};
};

// `text` takes the place of the code's own. Throws HarnessError if it cannot be parsed here.
std::vector<SyntaxNode> syntax_of(const Code& code, const std::string& text,
                                  const Settings& settings);

}  // namespace crosscheck::mutation
