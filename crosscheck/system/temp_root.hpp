#pragma once

#include <sys/types.h>

#include "crosscheck/system/files.hpp"

namespace crosscheck {

// While it lives, TMPDIR is a folder of this run's own. A second process waits for ours to end, by
// whatever signal, and then removes the folder and ends what still works in it. If both are killed,
// the next run removes the folder.
class TempRoot {
 public:
  // Call it before any thread starts. If TMPDIR cannot be written, it does nothing.
  TempRoot();
  ~TempRoot();

 private:
  Descriptor lock_;
  Descriptor lifeline_;
  pid_t cleaner_ = -1;
};

}  // namespace crosscheck
