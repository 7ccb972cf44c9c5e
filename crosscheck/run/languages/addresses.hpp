// Which line of a source each address of its executable belongs to.
#pragma once

#include <map>
#include <set>

#include "crosscheck/run/languages/languages.hpp"

namespace crosscheck {

// Of the functions that were inlined at an address, the innermost that is in the source counts. An
// address with none is left out, and so are all if binutils' addr2line is missing.
std::map<std::uint64_t, int> source_lines_at(const std::set<std::uint64_t>& addresses,
                                             const Path& executable, const SourceFile& source);

}  // namespace crosscheck
