// The values that a clause such as "contains two integers u and v" puts on its line.
#pragma once

#include "crosscheck/text/lists.hpp"

namespace crosscheck::statement {

struct ProseValue {
  // Empty if the statement gives none.
  std::string name;
  // Where in the clause its name ends, or would.
  std::size_t end;
  // Of a row.
  std::string first = {};
  std::string last = {};
  bool is_word = false;
  // Of a word.
  std::string length = {};
};

// Matches "n", "n - 1" and "2n".
inline constexpr const char* count_pattern =
    R"((?<![\w'-])\(?\d?[A-Za-z](?:_\w)?(?: ?[-+*] ?(?:\d+|[A-Za-z]\b))*\)?(?![\w']))";

// 2 for "two" and for "2", and 0 for what is no number.
int number_named(const std::string& word);

// `known` are the names of earlier lines. With `takes_nameless`, "the cost, an integer" is a value
// even where another comes before it.
std::vector<ProseValue> values_in(const std::string& clause, const Words& known,
                                  bool takes_nameless);

}  // namespace crosscheck::statement
