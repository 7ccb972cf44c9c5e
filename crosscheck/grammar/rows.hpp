// One line of a layout, such as "K_1 A_{1,1} ... A_{1,K_1}".
#pragma once

#include "crosscheck/grammar/expression.hpp"
#include "crosscheck/text/lists.hpp"

namespace crosscheck::grammar {

// One value or keyword, or a row with dots in it.
struct Entry {
  // For a row, those that take turns, as x and y do in "x_1 y_1 ... x_N y_N".
  Tokens names;
  // The place of its line among others like it, as the N of A_{N,1}.
  std::string outer = {};
  // Along a row. They are empty for anything else.
  std::string first = {};
  std::string last = {};
  bool is_glued = false;

  bool is_row() const { return !first.empty(); }
  bool is_keyword() const { return names.front().kind != Token::Kind::name; }
};

using Entries = std::vector<Entry>;

// Throws SyntaxError.
Entries entries_in(const std::string& line);

// "N" and "K_N" for N,K_N or NK_N.
std::pair<std::string, std::string> halves_of(const std::string& subscript);

}  // namespace crosscheck::grammar
