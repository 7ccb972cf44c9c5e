// The only folder that a test can write to. It is put back as it was after every test, so files
// neither pile up nor carry anything from one test to the next.
#pragma once

#include <cstdint>
#include <set>

#include "crosscheck/system/files.hpp"

namespace crosscheck {

// The room that the files below a folder take.
std::int64_t bytes_below(const Path& folder);

class Workspace {
 public:
  explicit Workspace(const std::vector<Path>& linked);

  const Path& temp() const { return temp_.path(); }
  // The working folder's name in it, which is unlike that of anything that the sandbox mounts.
  Path work() const { return temp().filename(); }

  // An empty file in the working folder, open to read and to write.
  Descriptor add_file(const std::string& name) const;

  // Takes what is there now for the state to come back to.
  void remember();
  // Costs a system call for each folder, so it can be asked after every test.
  bool has_changed() const;
  // What has been added since.
  std::vector<Path> new_entries() const;
  // False if something that was there has gone.
  bool restore();

 private:
  ScratchFolder temp_;
  std::set<Path> entries_;
  std::vector<Descriptor> folders_;
};

}  // namespace crosscheck
