// Flags of the form --name=value, for the helper programs. They share their command line with
// libFuzzer or Google Benchmark, so flags that we do not know are no error.
#pragma once

#include <string>
#include <vector>

#include "crosscheck/text/lists.hpp"

namespace crosscheck {

class Arguments {
 public:
  Arguments(int argc, char** argv) : words_(argv, argv + argc) {}

  bool has(const std::string& name) const { return contains(words_, "--" + name); }

  std::vector<std::string> all(const std::string& name) const {
    const std::string prefix = "--" + name + "=";
    std::vector<std::string> values;
    for (const std::string& word : words_) {
      if (word.starts_with(prefix)) values.push_back(word.substr(prefix.size()));
    }
    return values;
  }

  // Empty if it was not given.
  std::string last(const std::string& name) const {
    const std::vector<std::string> values = all(name);
    return values.empty() ? "" : values.back();
  }

 private:
  std::vector<std::string> words_;
};

}  // namespace crosscheck
