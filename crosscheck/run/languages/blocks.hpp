// Which lines of a source each of its blocks holds, read from the compiler's assembly. That takes
// no other tool, and is the same for gcc and clang.
#pragma once

#include <string>
#include <vector>

namespace crosscheck {

struct Blocks {
  // It has the table that runtime/footprint.c reads, and counts no block of a library's header.
  std::string assembly;
  // A line for each block in the table, with the numbers of its lines.
  std::string lines;
};

Blocks blocks_in(std::string_view assembly, const std::string& source_name);

std::vector<std::vector<int>> lines_of_blocks(const std::string& lines);

}  // namespace crosscheck
