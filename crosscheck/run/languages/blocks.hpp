// Which lines of a source each of its blocks holds, read from the compiler's assembly. That takes
// no other tool, and is the same for gcc and clang.
#pragma once

#include <string>
#include <vector>

namespace crosscheck {

struct Block {
  // In the order of its code.
  std::vector<int> lines;
  // It cleans up after an exception, or ends in a failed assertion. A right program never runs it.
  bool is_for_failure;
};

struct Blocks {
  // It has the table that runtime/footprint.c reads, and counts no block of a library's header.
  std::string assembly;
  // A line for each block in the table, with 1 if it is for a failure and else 0, and then
  // the numbers of its lines.
  std::string lines;
};

Blocks blocks_in(std::string_view assembly, const std::string& source_name);

std::vector<Block> read_blocks(const std::string& lines);

}  // namespace crosscheck
