// A program before it is built. A user's is one file. A problem folder may add to that.
#pragma once

#include <map>

#include "crosscheck/system/process.hpp"

namespace crosscheck {

struct Code {
  // The source that it starts in, or an executable.
  Path file;
  // What messages call it, if not by that file.
  std::string title = {};
  // It chooses the language, if the file's own does not.
  std::string extension = {};
  // Files that are put beside its copy. One with the file's own name takes its place.
  std::map<Path, std::string> companions = {};
  // Among the companions, `build` is run once if it is there, and `run` starts the program.
  bool is_scripted = false;
  // For C and C++. The standards are tried first, in this order.
  Words flags = {};
  Words standards = {};
  // A stranger's code may include nothing from outside this folder.
  Path boundary = {};
  // The folders that its path ends in. Some helpers look at argv[0] to learn their role.
  Path place = {};
  int jvm_stack_mb = 512;
  // Its judge runs it with PyPy, which is not installed. To be slow here then says nothing.
  bool misses_pypy = false;

  std::string name() const { return title.empty() ? file.string() : title; }
  // A name with the extension that chooses its language.
  Path typed_name() const { return extension.empty() ? file : Path("a" + extension); }
  std::string text() const {
    const auto own = companions.find(file.filename());
    return own != companions.end() ? own->second : read_file(file, SIZE_MAX);
  }
};

}  // namespace crosscheck
