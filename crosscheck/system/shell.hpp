#pragma once

#include <string>
#include <vector>

namespace crosscheck {

struct ShellWord {
  std::size_t start;
  // As it was typed.
  std::string text;
  // Without quotes, and with a leading ~/ expanded. Nothing else is expanded.
  std::string value;
};

// The words of a shell command line, without its operators.
std::vector<ShellWord> split_shell_words(const std::string& line);

// For a line that no shell reads: only blanks, quotes and backslashes mean anything.
std::vector<std::string> split_arguments(const std::string& line);

}  // namespace crosscheck
