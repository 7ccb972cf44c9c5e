#include "crosscheck/spec/tree.hpp"

#include <algorithm>
#include <set>

#include "crosscheck/run/sandbox.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

// A downloaded archive has no .git, so the folders that problems share mark the top too. A home
// folder is never one, even if it is under version control.
Path repository_of(const Path& folder) {
  for (Path above = folder; above.has_relative_path() && can_be_shown(above);
       above = above.parent_path()) {
    const bool has_common = above == folder.parent_path().parent_path() &&
                            fs::exists(folder / "info.toml") && fs::is_directory(above / "common");
    if (has_common || fs::exists(above / ".git") || fs::is_directory(above / "third_party/testlib"))
      return above;
  }
  return folder;
}

// Where it leads, even if nothing is there.
Path target_of(const Path& path) {
  std::error_code error;
  Path target = fs::weakly_canonical(fs::absolute(path), error);
  if (!error && fs::is_symlink(target))
    target = fs::weakly_canonical(target.parent_path() / fs::read_symlink(target), error);
  if (error) throw UsageError(on_one_line(path.string()) + " is refused: " + error.message());
  return target;
}

}  // namespace

Tree::Tree(const Path& folder)
    : folder_(folder.has_filename() ? folder : folder.parent_path()),
      real_(fs::canonical(folder)),
      repository_(repository_of(real_)) {}

void Tree::require_inside(const Path& path) const {
  const Path target = target_of(path);
  if (is_within(target, repository_) && !is_within(target, repository_ / ".git")) return;
  throw UsageError(on_one_line(path.string()) + " is refused, since it leads to " +
                   on_one_line(target.string()) + ", outside the problem's repository");
}

void Tree::require_safe_links(const Path& path) const {
  require_inside(path);
  std::vector<Path> waiting{path};
  for (std::set<Path> seen; !waiting.empty();) {
    const Path folder = waiting.back();
    waiting.pop_back();
    if (!fs::is_directory(folder) || !seen.insert(fs::canonical(folder)).second) continue;
    for (const auto& entry :
         fs::directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
      if (entry.is_symlink()) require_inside(entry);
      if (entry.is_directory() && entry.path().filename() != ".git") waiting.push_back(entry);
    }
  }
}

Path Tree::at(const Path& name) const {
  const Path path = folder_ == "." && !name.empty() ? name : folder_ / name;
  require_inside(path);
  return path;
}

std::vector<Path> Tree::names_in(const Path& folder) const {
  std::vector<Path> names;
  for (const Path& entry : entries_in(at(folder))) {
    const std::string name = entry.filename();
    if (!name.starts_with('.') && !name.starts_with('-')) names.push_back(folder / name);
  }
  return names;
}

std::vector<Path> Tree::files_below(const Path& folder) const {
  std::vector<Path> files;
  std::vector<Path> waiting = names_in(folder);
  // A link may lead back to a folder above it.
  for (std::set<Path> seen{target_of(at(folder))}; !waiting.empty();) {
    const Path name = waiting.back();
    waiting.pop_back();
    if (has_file(name)) files.push_back(name);
    if (has_folder(name) && seen.insert(target_of(at(name))).second)
      append(waiting, names_in(name));
  }
  std::ranges::sort(files);
  return files;
}

Code Tree::code(const Path& name) const {
  if (!has_file(name)) throw UsageError(on_one_line(at(name).string()) + " is missing");
  return {.file = at(name), .boundary = repository_};
}

}  // namespace crosscheck
