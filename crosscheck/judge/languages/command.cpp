// Executables and shell commands. They run in a scratch folder with the user's home hidden, so the
// files that they name are given by absolute path and kept in view.
#include <fcntl.h>

#include <regex>

#include "crosscheck/judge/languages/languages.hpp"

namespace crosscheck {
namespace {

namespace fs = std::filesystem;

// A tool in PREFIX/bin needs all of PREFIX, such as ~/.pyenv. ~/.local holds too much else.
void keep_tool_in_view(Program& program, const Path& tool) {
  for (const Path& path : {tool, fs::canonical(tool)}) {
    const Path folder = path.parent_path();
    const bool has_prefix = (folder.filename() == "bin" || folder.filename() == "shims") &&
                            folder.parent_path().filename() != ".local";
    if (has_prefix) program.needs.push_back(folder.parent_path());
    program.needs.push_back(path);
  }
}

// The value of a shell word that needs no expansion but a leading tilde.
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
  const char* home = std::getenv("HOME");
  return word.starts_with("~/") && home != nullptr ? home + value.substr(1) : value;
}

}  // namespace

Program prepare_executable(const Path& file, Limits limits) {
  const std::string start = Descriptor(open(file.c_str(), O_RDONLY | O_CLOEXEC)).contents(256);
  const bool is_script = !start.starts_with("\177ELF");
  Program program{is_script ? interpreted(limits) : limits};
  program.plain.fresh = {{fs::canonical(file)}, {"ONLINE_JUDGE=1"}};
  program.needs = {fs::canonical(file)};
  program.may_not_start = true;
  std::smatch line;
  if (std::regex_search(start, line, std::regex(R"(^#!\s*(?:\S*/env\s+)?(\S+))"))) {
    if (const auto interpreter = find_program({line[1]})) keep_tool_in_view(program, *interpreter);
  }
  return program;
}

Program prepare_command(const std::string& command, Limits limits) {
  Program program{interpreted(limits)};
  program.limits.runtime_mb = 256;
  program.may_not_start = true;
  const std::regex word(R"re((?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\;|&<>()])+)re");
  std::string rewritten;
  std::size_t copied = 0;
  for (std::sregex_iterator match(command.begin(), command.end(), word), end; match != end;
       ++match) {
    const std::string value = unquoted(match->str());
    const auto at = static_cast<std::size_t>(match->position());
    const std::size_t before =
        at == 0 ? std::string::npos : command.find_last_not_of(" \t", at - 1);
    const bool starts_command =
        before == std::string::npos ||
        std::string_view(";|&(").find(command[before]) != std::string_view::npos;
    const bool is_written = before != std::string::npos && command[before] == '>';
    std::error_code ignored;
    if (starts_command && value.find('/') == std::string::npos) {
      if (const auto tool = find_program({value})) keep_tool_in_view(program, *tool);
    } else if (!is_written && fs::exists(value, ignored) && !value.starts_with("/dev/") &&
               !value.starts_with("/proc/")) {
      const Path path = fs::absolute(value).lexically_normal();
      if (starts_command) keep_tool_in_view(program, path);
      program.needs.insert(program.needs.end(), {path, fs::canonical(path)});
      rewritten += command.substr(copied, at - copied) + shell_words({path});
      copied = at + match->length();
    }
  }
  program.plain.fresh = {{"/bin/sh", "-c", rewritten + command.substr(copied)}, {"ONLINE_JUDGE=1"}};
  return program;
}

}  // namespace crosscheck
