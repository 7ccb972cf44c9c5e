#include "crosscheck/system/shell.hpp"

#include <cstdlib>
#include <regex>

namespace crosscheck {
namespace {

std::string unquoted(const std::string& word) {
  std::string value;
  char quote = 0;
  for (std::size_t i = 0; i < word.size(); ++i) {
    if (word[i] == '\\' && quote != '\'' && i + 1 < word.size()) {
      value += word[++i];
    } else if (quote == 0 ? word[i] == '\'' || word[i] == '"' : word[i] == quote) {
      quote = quote == 0 ? word[i] : '\0';
    } else {
      value += word[i];
    }
  }
  return value;
}

std::string expanded(const std::string& word) {
  const char* home = std::getenv("HOME");
  return word.starts_with("~/") && home != nullptr ? home + unquoted(word.substr(1))
                                                   : unquoted(word);
}

}  // namespace

std::vector<ShellWord> split_shell_words(const std::string& line, const std::string& operators) {
  const std::regex word(R"re((?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\)re" + operators + "])+");
  std::vector<ShellWord> words;
  for (std::sregex_iterator match(line.begin(), line.end(), word), end; match != end; ++match)
    words.push_back(
        {static_cast<std::size_t>(match->position()), match->str(), expanded(match->str())});
  return words;
}

Words split_arguments(const std::string& line) {
  return mapped(split_shell_words(line, ""), [](const auto& word) { return unquoted(word.text); });
}

std::string interpreter_of(const std::string& script) {
  const std::string start = script.substr(0, 256);
  std::smatch line;
  std::regex_search(start, line, std::regex(R"(^#!\s*(?:\S*/env\s+(?:-S\s+)?)?(\S+))"));
  return line[1];
}

}  // namespace crosscheck
