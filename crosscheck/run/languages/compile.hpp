// Running a compiler, and not running it twice for the same thing.
#pragma once

#include "crosscheck/run/languages/languages.hpp"

namespace crosscheck {

struct Compiled {
  int status = 0;
  std::string output = {};
  std::string errors = {};
  // It passed a limit, so there is no point in trying again in another way.
  bool was_stopped = false;
  // Files that it read, and that the cache's key does not hold.
  std::vector<Path> dependencies = {};

  bool ok() const { return status == 0 && !was_stopped; }
};

// Runs a compiler in the sandbox, where it can write only to the copy's folder. The words may begin
// with variables. Throws HarnessError if the machine is at fault.
Compiled compile(const Words& words, const SourceFile& source, Access access);

// Takes these files of `source.ours` from the cache, or else builds and stores them. Together with
// the tool and our own host files, `key` must hold all that they depend on.
Compiled cached(const Path& tool, const Words& key, const SourceFile& source, const Words& products,
                const std::function<Compiled()>& build);

}  // namespace crosscheck
