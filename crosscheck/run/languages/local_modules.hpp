// No judge will run a helper, so it may import what lies beside it.
#pragma once

#include "crosscheck/run/languages/languages.hpp"

namespace crosscheck {

// The files beside a source that it names, and those that they name. A folder that is named stands
// for all the files in it. Only files with these extensions count.
std::vector<Path> local_modules(const SourceFile& source, const Words& extensions);

}  // namespace crosscheck
