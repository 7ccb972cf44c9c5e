#pragma once

#include "crosscheck/text/lists.hpp"

namespace crosscheck {

struct CommandWords {
  std::string name;
  std::string summary;
  Words flags = {};
};

// For bash, zsh or fish. It completes commands and flags, and leaves all else to the names of
// files.
std::string completion_script(const std::string& shell, const std::vector<CommandWords>& commands);

}  // namespace crosscheck
