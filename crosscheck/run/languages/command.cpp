// Executables and shell commands. They run in a scratch folder with the user's home hidden, so the
// files that they name are kept in view.

#include "crosscheck/run/environment.hpp"
#include "crosscheck/run/languages/languages.hpp"
#include "crosscheck/system/shell.hpp"

namespace crosscheck {
namespace {

// Whatever starts Python should find the packages that the user has installed.
void show_python_packages(Access& access) {
  const Path user_base = variable("PYTHONUSERBASE", Path(variable("HOME")) / ".local");
  for (const Path& entry : entries_in(user_base / "lib")) {
    if (entry.filename().string().starts_with("py")) access.readable.push_back(entry);
  }
  for (const Path& folder : folders_in("PYTHONPATH")) {
    if (folder.is_absolute()) access.readable.push_back(folder.lexically_normal());
  }
}

Program started_by(const Words& words, bool is_interpreted, const Path& folder,
                   const Settings& settings) {
  Program program{limits_for(is_interpreted ? interpreted : Allowance{}, settings)};
  program.plain.fresh = {words, {"ONLINE_JUDGE=1"}, {}, reaches_commands};
  program.may_not_start = true;
  if (!is_interpreted) return program;
  make_folder(folder / "home");
  program.access.home = folder / "home";
  show_python_packages(program.access);
  return program;
}

// Shows a file that a word names, and gives what the word must become. A bare word is never
// changed, since in `go run x.go` it may be no file's name at all. It gets a link instead.
std::string shown(Access& access, const ShellWord& word) {
  const Path path = fs::absolute(word.value).lexically_normal();
  append(access.readable, {path, fs::canonical(path)});
  if (word.value == "." && can_be_shown(path)) {
    append(access.linked, entries_in(fs::canonical(path)));
  } else if (word.value == ".." || word.value.find('/') != std::string::npos) {
    return shell_words({path});
  } else if (word.value != ".") {
    access.linked.push_back(path);
  }
  return word.text;
}

}  // namespace

Program prepare_executable(const Path& file, const Path& folder, const Settings& settings) {
  const std::string start = Descriptor(file, O_RDONLY).contents(256);
  Program program =
      started_by({fs::canonical(file)}, !start.starts_with("\177ELF"), folder, settings);
  program.access.readable.push_back(fs::canonical(file));
  if (const auto tool = find_program({interpreter_of(start)})) program.access.add_tool(*tool);
  return program;
}

Program prepare_command(const std::string& command, const Path& folder, const Settings& settings) {
  Program program = started_by({"/bin/sh", "-c"}, true, folder, settings);
  program.limits.runtime_mb = 256;
  std::string rewritten;
  std::size_t copied = 0;
  for (const ShellWord& word : split_shell_words(command)) {
    const std::size_t before =
        word.start == 0 ? std::string::npos : command.find_last_not_of(" \t", word.start - 1);
    const char sign = before == std::string::npos ? ';' : command[before];
    const bool starts_command = std::string_view(";|&(\n").find(sign) != std::string_view::npos;
    std::error_code ignored;
    if (starts_command && word.value.find('/') == std::string::npos) {
      if (const auto tool = find_program({word.value})) program.access.add_tool(*tool);
    } else if (sign != '>' && fs::exists(word.value, ignored) && !word.value.starts_with("/dev/") &&
               !word.value.starts_with("/proc/")) {
      if (starts_command) program.access.add_tool(fs::absolute(word.value).lexically_normal());
      rewritten += command.substr(copied, word.start - copied) + shown(program.access, word);
      copied = word.start + word.text.size();
    }
  }
  program.plain.fresh.words.push_back(rewritten + command.substr(copied));
  return with_settings(std::move(program), settings);
}

}  // namespace crosscheck
