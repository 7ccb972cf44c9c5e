// LaTeX, Markdown, Unicode and what a browser copies of a formula, all as one plain notation:
// 1 <= A_{i,j} <= 2 * 10^5, with `words` in backticks.
#pragma once

#include "crosscheck/text/lists.hpp"

namespace crosscheck::statement {

// It keeps the line breaks, but for those that copying put into a formula.
std::string in_plain_notation(const std::string& text);

// Copied text has "a1, a2, ..., an" for a_1, a_2, ..., a_n, and may have each formula twice.
std::string with_subscripts(const std::string& text);

// A list's items, and a paragraph's sentences. With `has_line_items`, a line ends one too.
Words sentences_in(const std::string& text, bool has_line_items);

}  // namespace crosscheck::statement
