// One function for each language. `source` is a UTF-8 copy of the user's file, in a folder of ours.
#pragma once

#include "crosscheck/judge/program.hpp"

namespace crosscheck {

Program prepare_native(const Path& source, const Path& original, Limits limits);
Program prepare_java(const Path& source, const Path& original, Limits limits);
Program prepare_python(const Path& source, const Path& original, Limits limits);
Program prepare_executable(const Path& file, Limits limits);

// The allowance for Python, which unknown languages get too.
Limits interpreted(Limits limits);

// Writes a file of crosscheck/judge/hosts into a folder below the source's, and returns its path.
Path unpack_host(const std::string& name, const Path& source);

Path require_tool(const Words& names, const std::string& package);

// Runs a compiler in the source's folder. Throws HarnessError if the machine is at fault.
Completed compile(const Words& words, const Path& source);

}  // namespace crosscheck
