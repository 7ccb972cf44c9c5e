// Files that are compiled into the program, so that it needs none of them at run time.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace crosscheck {

// By path below crosscheck/. CMake writes this function.
const std::map<std::string, std::string_view>& embedded_files();

}  // namespace crosscheck
