// The ways in which a statement's section on the input can be read. The samples choose among them.
#pragma once

#include "crosscheck/statement/phrases.hpp"

namespace crosscheck::statement {

struct LayoutReading {
  Words layout;
  // The section's sentences, to be read for their rules.
  std::vector<Sentence> sentences;
  // Such as the length of a line of characters.
  Words rules = {};
  // Those of each line or list.
  Rows names = {};
  // A name that the statement uses for two values gets a prime the second time.
  std::vector<std::pair<std::string, std::string>> renamed = {};
};

// From AtCoder's blocks, each a list of lines. `kinds` are those that the rest of the text has.
std::vector<LayoutReading> readings_of_blocks(const std::vector<Words>& blocks,
                                              const Words& sentences, const Words& kinds);
// From English.
std::vector<LayoutReading> readings_of_prose(const Words& sentences, const Words& kinds);

// Lines such as "1 x" and "2 l r", from wherever the text lists the kinds of its queries.
Words query_kinds_in(const Words& sentences);
// It has nothing but names and dots.
bool is_layout_line(const std::string& line);

}  // namespace crosscheck::statement
