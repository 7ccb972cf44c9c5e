#include "crosscheck/run/sandbox.hpp"

#include <link.h>
#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <map>

#include "crosscheck/system/layout.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

enum class Use : std::uint8_t { temp, own_home, other };

// Homes, and the folders in which other programs keep their sockets and scratch files.
const std::map<Path, Use>& hidden_folders() {
  static const std::map<Path, Use> folders = [] {
    std::map<Path, Use> found;
    const auto add = [&](const Path& name, Use use) {
      std::error_code missing;
      const Path folder = fs::canonical(name, missing);
      if (!missing && folder != "/" && fs::is_directory(folder)) found.emplace(folder, use);
    };
    for (const char* name : {"/tmp", "/var/tmp", "/dev/shm"}) add(name, Use::temp);
    add(variable("HOME"), Use::own_home);
    for (const char* name : {"/home", "/root", "/run"}) add(name, Use::other);
    if (const passwd* user = getpwuid(getuid())) add(user->pw_dir, Use::other);
    return found;
  }();
  return folders;
}

// The launcher is this program, whose libraries may lie in a home folder too.
std::vector<Path> own_files() {
  std::vector<Path> files{own_program(), front_program()};
  const auto add_library = [](dl_phdr_info* library, std::size_t /*size*/, void* list) {
    auto& found = *static_cast<std::vector<Path>*>(list);
    const Path file = library->dlpi_name;
    if (!file.is_absolute()) return 0;
    // The loader goes the same way again, and conda's way is through bin/../lib.
    Path way;
    for (const Path& part : file.parent_path()) {
      if (part == "..") found.push_back(way.lexically_normal());
      way /= part;
    }
    std::error_code missing;
    append(found, {way.lexically_normal(), fs::canonical(file, missing).parent_path()});
    return 0;
  };
  dl_iterate_phdr(add_library, &files);
  return files;
}

// A program finds its libraries by the path of its own file, so a link to it must stay a link.
std::map<Path, Path> links_in(const Access& access) {
  std::map<Path, Path> links;
  // A home outlives one sandbox, and an older bubblewrap refuses to make a link twice.
  if (access.home) return links;
  for (const Path& path : access.readable) {
    if (is_file(path) && fs::is_symlink(path) && ::access(path.c_str(), X_OK) == 0)
      links.emplace(path, fs::canonical(path));
  }
  return links;
}

Words showing(const Access& access) {
  static const std::vector<Path> ours = own_files();
  const std::map<Path, Path> links = links_in(access);
  std::vector<Path> paths = access.readable;
  append(paths, ours);
  for (const auto& [link, target] : links) paths.push_back(target);
  std::ranges::sort(paths);
  Words words;
  Path last;
  for (const Path& path : paths) {
    const auto hides = [&](const auto& hidden) { return is_within(path, hidden.first); };
    if (std::ranges::none_of(hidden_folders(), hides) || !can_be_shown(path)) continue;
    if (!last.empty() && is_within(path, last)) continue;
    last = path;
    if (const auto link = links.find(path); link != links.end())
      append(words, {"--symlink", link->second, path});
    else
      append(words, {"--ro-bind-try", path, path});
  }
  return words;
}

Words wrapped(const Path& bwrap, const Words& command, const Access& access, const Path& temp,
              const Path& start) {
  Words words = joined({bwrap, "--unshare-all", "--die-with-parent", "--new-session"},
                       {"--cap-drop", "ALL", "--ro-bind", "/", "/", "--dev", "/dev"});
  append(words, {"--proc", "/proc"});
  // A file system in memory has no bound of its own, so each ends up read-only.
  Words sealing{"--remount-ro", "/dev"};
  for (const auto& [folder, use] : hidden_folders()) {
    if (use == Use::temp || (use == Use::own_home && access.home)) {
      append(words, {"--bind", use == Use::temp ? temp : access.home.value(), folder});
    } else {
      append(words, {"--tmpfs", folder});
      append(sealing, {"--remount-ro", folder});
    }
  }
  append(words, showing(access));
  if (const auto& folder = access.writable) append(words, {"--bind", *folder, *folder});
  return joined(words, sealing, {"--chdir", start, "--"}, command);
}

}  // namespace

void Access::add_tool(const Path& tool) {
  for (const Path& path : {tool, fs::canonical(tool)}) {
    const Path folder = path.parent_path();
    // ~/.local holds too much else.
    const bool has_prefix = (folder.filename() == "bin" || folder.filename() == "shims") &&
                            folder.parent_path().filename() != ".local";
    if (has_prefix) readable.push_back(folder.parent_path());
    readable.push_back(path);
  }
}

const std::string& why_no_sandbox() {
  static const std::string reason = []() -> std::string {
    const auto bwrap = find_program({"bwrap"});
    if (!bwrap) return "bubblewrap is not installed";
    const ScratchFolder temp;
    const Completed trial =
        run_command({wrapped(*bwrap, {own_program(), "--version"}, {}, temp.path(), "/tmp")}, 30);
    if (trial.ok()) return "";
    return "bubblewrap does not work here (" + gist(trial.errors, 1, 200) +
           "). On Ubuntu 24.04 and later, AppArmor forbids the user namespaces that it needs. To "
           "allow them until the next boot, run "
           "`sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`; install.md has a "
           "narrower, lasting remedy";
  }();
  return reason;
}

bool can_be_shown(const Path& path) {
  return std::ranges::none_of(hidden_folders(),
                              [&](const auto& hidden) { return is_within(hidden.first, path); });
}

Command sandboxed(Command command, const Access& access, const Path& temp, const Path& work) {
  const auto bwrap = why_no_sandbox().empty() ? find_program({"bwrap"}) : std::nullopt;
  const Path temp_inside = bwrap ? "/tmp" : temp;
  const Path start = access.writable.value_or(temp_inside / work);
  command.environment =
      joined(command.environment, {"TMPDIR=" + temp_inside.string(), "PWD=" + start.string()});
  command.folder = bwrap ? temp : start;
  if (bwrap) command.words = wrapped(*bwrap, command.words, access, temp, start);
  return command;
}

}  // namespace crosscheck
