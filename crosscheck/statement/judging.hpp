#pragma once

#include "crosscheck/statement/statement.hpp"

namespace crosscheck::statement {

// Sets the limits, and how answers are compared. Both texts are in plain notation, and the first
// holds the second.
void read_judging(Statement& statement, const std::string& all, const std::string& output);

// For a file of Competitive Companion or cph. Nothing if it is no such file.
std::optional<Statement> read_companion_file(const std::string& text);

}  // namespace crosscheck::statement
