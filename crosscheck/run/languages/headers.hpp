// The headers that we give a C or C++ source.
#pragma once

#include "crosscheck/run/languages/compiler_flags.hpp"
#include "crosscheck/run/languages/languages.hpp"

namespace crosscheck {

struct Headers {
  // The user's own, from `local_headers`.
  std::vector<Path> local;
  // The source, and those.
  std::string text = {};
  // They make the compiler find testlib.h.
  Words flags = {};
  // The text of a header to put before the source.
  std::string prelude = {};
  // The source itself begins so, and that is most of the compiler's work.
  bool is_worth_precompiling = false;
  // More of the same, which takes over a generator's draws or a validator's reads.
  std::string steering = {};
  // That leaves the standard engines no numbers of their own.
  bool replaces_engines = false;
  // What all this depends on, for the cache.
  Words key = {};
};

Headers headers_for(const SourceFile& source, const CompilerFlags& flags, const Settings& settings);

}  // namespace crosscheck
