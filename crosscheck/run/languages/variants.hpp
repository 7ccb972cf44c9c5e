// The ways in which C and C++ are built.
#pragma once

#include <string>

#include "crosscheck/run/program.hpp"

namespace crosscheck {

struct BuildVariant {
  std::string name;
  Words flags;
  // Further flags for the linker, which are tried in turn.
  std::vector<Words> ways;
  // For the compiler alone. If there are any, the build goes by way of assembly.
  Words probes = {};
  // More text to put before the source.
  std::string prelude = {};
  // And between the library's headers and the source.
  std::string macros = {};
  // The plain build's precompiled header serves.
  bool has_plain_prelude = false;
  // For the compiler alone, since with them clang would link a runtime of its own.
  Words calls = {};
};

inline BuildVariant plain_variant(const Settings& settings) {
  const Role role = settings.role;
  // A validator's sites must stay as its source has them, one call for each.
  if (settings.is_traced)
    return {"plain", {"-w", "-Og", "-fno-omit-frame-pointer"}, {{"-static"}, {}}};
  // A generator's draws are told apart by the chain of calls that makes them.
  const Words traceable{"-O1", "-fno-omit-frame-pointer", "-Wno-unused-result"};
  // Most of the others include testlib.h, which is slow to optimize fully.
  const bool is_timed = role == Role::program || role == Role::reference;
  const Words usual{is_timed ? "-O2" : "-O1", "-Wno-unused-result"};
  // A static program forks and starts much faster.
  return {"plain", role == Role::generator ? traceable : usual, {{"-static"}, {}}};
}

inline BuildVariant debugging_variant(BuildVariant plain, const std::string& macros) {
  plain.name = "debugging";
  plain.macros = macros;
  plain.has_plain_prelude = true;
  return plain;
}

inline BuildVariant sanitized_variant(const Words& checks) {
  // The hooks see an ifstream's fopen only in a static libstdc++.
  return {"sanitized",
          joined({"-w", "-O1", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                  "-D_GLIBCXX_ASSERTIONS"},
                 checks),
          {{"-static-libstdc++", "-static-libasan", "-static-libubsan"}, {"-static-libstdc++"}}};
}

// It is not optimized, so that its blocks and its comparisons are those of the source.
inline BuildVariant guided_variant(bool is_clang) {
  // clang cannot assemble its own line tables of DWARF 5 for a source named ./a.c.
  return {"guided",
          {"-w", "-O0"},
          {{"-static"}, {}},
          {"-gdwarf-4", "-g1",
           std::string("-fsanitize-coverage=trace-pc,trace-cmp") + (is_clang ? ",no-prune" : "")}};
}

// Its addresses are the same in every run. A compiler may remove an endless loop that it optimizes.
inline BuildVariant instrumented_variant(Instrument instrument) {
  const std::vector<Words> ways{{"-static"}, {"-no-pie"}};
  const std::string calls = "-fsanitize-coverage=trace-pc";
  if (instrument == Instrument::sampler) return {"sampled", {"-w", "-O1", "-gdwarf-4"}, ways};
  if (instrument == Instrument::cycles)
    return {.name = "watched",
            .flags = {"-w", "-O0", "-gdwarf-4"},
            .ways = ways,
            .calls = {calls + ",trace-cmp"}};
  return {.name = "counted",
          .flags = {"-w", "-O2"},
          .ways = ways,
          .has_plain_prelude = true,
          .calls = {calls}};
}

}  // namespace crosscheck
