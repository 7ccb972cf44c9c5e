#include "crosscheck/judge/sandbox.hpp"

#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <set>

#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {
namespace {

namespace fs = std::filesystem;

bool is_within(const Path& path, const Path& folder) {
  const std::string relative = path.lexically_relative(folder);
  return !relative.empty() && relative != ".." && !relative.starts_with("../");
}

// Homes, and the folders in which other programs keep their sockets and scratch files.
const std::set<Path>& hidden_folders() {
  static const std::set<Path> folders = [] {
    std::vector<Path> names{"/home", "/root", "/tmp", "/var/tmp", "/run"};
    if (const char* home = std::getenv("HOME")) names.emplace_back(home);
    if (const passwd* user = getpwuid(getuid())) names.emplace_back(user->pw_dir);
    std::set<Path> found;
    for (const Path& name : names) {
      std::error_code missing;
      const Path folder = fs::canonical(name, missing);
      if (!missing && folder != "/" && fs::is_directory(folder)) found.insert(folder);
    }
    return found;
  }();
  return folders;
}

// The launcher is this program, whose libraries may lie in a home folder too.
std::vector<Path> own_files() {
  std::vector<Path> files{own_program()};
  std::ifstream maps("/proc/self/maps");
  for (std::string line; std::getline(maps, line);) {
    if (line.find(".so") == std::string::npos || line.find('/') == std::string::npos) continue;
    const Path folder = Path(line.substr(line.find('/'))).parent_path();
    if (folder != files.back()) files.push_back(folder);
  }
  return files;
}

Words wrapped(const Path& bwrap, const Words& command, const Path& work, std::vector<Path> needs) {
  Words words{bwrap,
              "--unshare-all",
              "--die-with-parent",
              "--new-session",
              "--cap-drop",
              "ALL",
              "--ro-bind",
              "/",
              "/",
              "--dev",
              "/dev",
              "--proc",
              "/proc"};
  for (const Path& folder : hidden_folders()) words.insert(words.end(), {"--tmpfs", folder});
  static const std::vector<Path> ours = own_files();
  needs.insert(needs.end(), ours.begin(), ours.end());
  std::ranges::sort(needs);
  std::vector<Path> shown;
  for (const Path& path : needs) {
    const auto holds_path = [&](const Path& folder) { return is_within(path, folder); };
    const auto is_in_path = [&](const Path& folder) { return is_within(folder, path); };
    if (std::ranges::none_of(hidden_folders(), holds_path) ||
        std::ranges::any_of(shown, holds_path) ||
        std::ranges::any_of(hidden_folders(), is_in_path)) {
      continue;
    }
    shown.push_back(path);
    words.insert(words.end(), {"--ro-bind-try", path, path});
  }
  words.insert(words.end(), {"--bind", work, work, "--chdir", work, "--"});
  words.insert(words.end(), command.begin(), command.end());
  return words;
}

}  // namespace

const std::string& why_no_sandbox() {
  static const std::string reason = []() -> std::string {
    const auto bwrap = find_program({"bwrap"});
    if (!bwrap) return "bubblewrap is not installed";
    const ScratchFolder work;
    const Completed trial =
        run_command({wrapped(*bwrap, {own_program(), "--version"}, work.path(), {})}, 30);
    return trial.ok()
               ? ""
               : "bubblewrap does not work here (" + excerpt(trimmed(trial.errors), 1, 200) + ")";
  }();
  return reason;
}

Words sandboxed(const Words& command, const Path& work, const std::vector<Path>& needs) {
  const auto bwrap = find_program({"bwrap"});
  return bwrap && why_no_sandbox().empty() ? wrapped(*bwrap, command, work, needs) : command;
}

}  // namespace crosscheck
