#pragma once

#include "crosscheck/text/lists.hpp"

namespace crosscheck {

struct ShellWord {
  std::size_t start;
  // As it was typed.
  std::string text;
  // Without quotes, and with a leading ~/ expanded. Nothing else is expanded.
  std::string value;
};

// The words of a shell command line, without its operators.
std::vector<ShellWord> split_shell_words(const std::string& line,
                                         const std::string& operators = ";|&<>()");

// For a line that no shell reads: only blanks, quotes and backslashes mean anything.
Words split_arguments(const std::string& line);

// The program that a script's first line names, or nothing.
std::string interpreter_of(const std::string& script);

}  // namespace crosscheck
