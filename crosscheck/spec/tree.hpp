// A problem folder's files. Whatever leads out of its repository is refused with a UsageError.
#pragma once

#include "crosscheck/run/code.hpp"
#include "crosscheck/spec/manifest.hpp"

namespace crosscheck {

// Names are relative to the folder, and paths are as the user would type them.
class Tree {
 public:
  explicit Tree(const Path& folder);

  const Path& real_folder() const { return real_; }
  const Path& repository() const { return repository_; }
  // Looks at every link below a folder.
  void require_safe_links(const Path& path) const;

  Path at(const Path& name) const;
  bool has_file(const Path& name) const { return fs::is_regular_file(at(name)); }
  bool has_folder(const Path& name) const { return fs::is_directory(at(name)); }
  // In order, and without those that begin with a dot or a dash.
  std::vector<Path> names_in(const Path& folder) const;
  // The same for all the files below it.
  std::vector<Path> files_below(const Path& folder) const;

  Node manifest(const Path& name) const { return read_manifest(at(name)); }
  // Throws if it is missing.
  Code code(const Path& name) const;

 private:
  void require_inside(const Path& path) const;

  Path folder_;
  Path real_;
  Path repository_;
};

}  // namespace crosscheck
