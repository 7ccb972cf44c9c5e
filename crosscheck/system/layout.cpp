#include "crosscheck/system/layout.hpp"

#include "crosscheck/system/process.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {

Path own_program() {
  // Kept, since the link goes stale when a rebuild replaces the file during a campaign.
  static const Path path = fs::read_symlink("/proc/self/exe");
  return path;
}

Path front_program() {
  const Path front = own_program().replace_filename("crosscheck");
  return own_program().filename() == "crosscheck-main" && is_file(front) ? front : own_program();
}

std::string own_program_name() {
  // Through ./run, the pasted command also rebuilds what the user has changed since.
  if (const char* script = std::getenv("CROSSCHECK_RUN")) return script;
  const Path program = front_program();
  const auto on_path = find_program({"crosscheck"});
  if (on_path && is_same_file(*on_path, program)) return "crosscheck";
  const std::string path = short_path(program);
  return path.find('/') == std::string::npos ? "./" + path : path;
}

std::optional<Path> helper_program(const std::string& name) {
  const Path path = own_program().parent_path() / ("crosscheck-" + name);
  return fs::exists(path) ? std::optional(path) : std::nullopt;
}

Path data_path(const Path& name) {
  const Path folder = own_program().parent_path();
  const Path beside = folder / "share/crosscheck";
  return (fs::exists(beside) ? beside : folder.parent_path() / "share/crosscheck") / name;
}

std::optional<Path> checkout() {
  const Path note = data_path("checkout");
  if (!fs::exists(note)) return std::nullopt;
  const Path source = read_file(note);
  return fs::exists(source) ? std::optional(source) : std::nullopt;
}

std::string short_path(const Path& path) {
  const Path whole = fs::absolute(path).lexically_normal();
  const std::string relative = whole.lexically_relative(fs::current_path());
  if (relative.empty() || relative.starts_with("..")) return whole;
  return relative.starts_with('-') ? "./" + relative : relative;
}

std::string shown_path(const Path& path) { return on_one_line(short_path(path)); }

}  // namespace crosscheck
