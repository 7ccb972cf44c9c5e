#include "cli/command_line/completion.hpp"

#include <fmt/ranges.h>

#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

constexpr const char* for_bash = R"(_crosscheck() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} words=
  if ((COMP_CWORD == 1)); then
    words='{0} --help --version'
  elif [[ $word == -* ]]; then
    case ${{COMP_WORDS[1]}} in
{1}    esac
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}}
complete -o default -F _crosscheck crosscheck
)";

// It may be sourced, or be found in a folder of $fpath.
constexpr const char* for_zsh = R"(#compdef crosscheck
_crosscheck() {{
  if ((CURRENT == 2)); then
    compadd -- {0} --help --version
  elif [[ $PREFIX == -* ]]; then
    case $words[2] in
{1}    esac
  else
    _files
  fi
}}
if [[ $funcstack[1] == _crosscheck ]]; then _crosscheck; else compdef _crosscheck crosscheck; fi
)";

std::string for_fish(const CommandWords& command) {
  return fmt::format("complete -c crosscheck -n __fish_use_subcommand -f -a {} -d '{}'\n",
                     command.name, replaced(command.summary, "'", "\\'")) +
         fmt::format("complete -c crosscheck -n '__fish_seen_subcommand_from {}'{}\n", command.name,
                     sum_of(command.flags,
                            [](const std::string& flag) { return " -l " + flag.substr(2); }));
}

}  // namespace

std::string completion_script(const std::string& shell, const std::vector<CommandWords>& commands) {
  if (shell == "fish")
    return "complete -c crosscheck -n __fish_use_subcommand -l help -l version\n" +
           sum_of(commands, for_fish);
  const bool is_bash = shell == "bash";
  const std::string cases = sum_of(commands, [&](const CommandWords& command) {
    return fmt::format(
        fmt::runtime(is_bash ? "      {}) words='{}' ;;\n" : "      {}) compadd -- {} ;;\n"),
        command.name, fmt::join(command.flags, " "));
  });
  const Words names = mapped(commands, &CommandWords::name);
  return fmt::format(fmt::runtime(is_bash ? for_bash : for_zsh), fmt::join(names, " "), cases);
}

}  // namespace crosscheck
