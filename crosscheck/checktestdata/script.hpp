// DOMjudge's language for validators, in which a file NAME.ctd is written.
#pragma once

#include <optional>

#include "crosscheck/grammar/short_form.hpp"
#include "crosscheck/problem/choices.hpp"

namespace crosscheck::checktestdata {

// A command or an expression.
struct Node {
  enum class Kind : std::uint8_t { number, string, variable, operation };

  Kind kind;
  // The digits, the letters, the name, or else "INT", "+" and the like.
  std::string text;
  // Arguments, operands or subscripts.
  std::vector<Node> parts = {};
  // Of a loop or an IF.
  std::vector<Node> body = {};
  std::vector<Node> otherwise = {};
  std::size_t line = 0;

  bool is(std::string_view operation) const { return kind == Kind::operation && text == operation; }
  bool is_loop() const { return is("REP") || is("REPI") || is("WHILE") || is("WHILEI"); }
  // For a loop: its counter, its count or test, and what comes between its turns. Two may be null.
  const Node* counter() const { return text.ends_with('I') ? &parts.front() : nullptr; }
  const Node& control() const { return parts[counter() == nullptr ? 0 : 1]; }
  const Node* separator() const { return &control() == &parts.back() ? nullptr : &parts.back(); }
};

using Script = std::vector<Node>;

// The script itself is at fault. The message names its line.
struct ScriptError : Error {
  using Error::Error;
};

Script parse_script(std::string_view text);

// What is wrong with the input, or nothing.
std::optional<std::string> complaint_on(const Script& script, std::string_view input);

// An input that it is likely to accept, for a script that no short form can describe. No count is
// more than `size` above its least.
std::optional<std::string> generate(const Script& script, std::int64_t size, Choices& choices);

// As far as a short form can say the same. It has no layout if the lines depend on tests.
grammar::ShortForm short_form_of(const Script& script);

}  // namespace crosscheck::checktestdata
