#include "crosscheck/judge/languages/languages.hpp"

#include <fmt/format.h>

#include "crosscheck/judge/environment.hpp"
#include "crosscheck/judge/host.hpp"
#include "crosscheck/judge/machine.hpp"
#include "crosscheck/system/embedded.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {

Limits limits_for(const Allowance& allowance, const Settings& settings) {
  Limits limits{allowance.time_factor * settings.limits.cpu_seconds + allowance.more_seconds,
                allowance.memory_factor * settings.limits.memory_mb + allowance.more_mb};
  if (settings.time_limit > 0) limits.cpu_seconds = settings.time_limit;
  if (settings.memory_limit_mb > 0) {
    limits.memory_mb = settings.memory_limit_mb;
    limits.runtime_mb = allowance.more_mb;
  }
  return limits;
}

Command as_on_a_judge(Words words, const Words& environment) {
  return {std::move(words),
          joined({"LC_ALL=C.UTF-8", "ONLINE_JUDGE=1"}, environment),
          {},
          reaches_programs};
}

Path unpack_host(const std::string& name, const SourceFile& source) {
  Path path = source.copy.parent_path() / "hosts" / name;
  write_file(path, embedded_files().at("judge/hosts/" + name));
  return path;
}

Path require_tool(const Words& names, const std::string& package) {
  if (const auto path = find_program(names)) return *path;
  throw HarnessError(
      fmt::format("{} is not on PATH. Install it, for example with: sudo apt-get install {}",
                  names.front(), package));
}

Compiled compile(const Words& words, const SourceFile& source, Access access) {
  constexpr Limits limits{60, 2048, 0, 1024};
  access.add_tool(words.front());
  access.writable = source.copy.parent_path();
  const Command command{words, {"LC_ALL=C.UTF-8", "CCACHE_DISABLE=1"}, {}, reaches_compilers};
  const Run run = Host({command, false, access, limits}).run("", limits, max_input_bytes);

  rule_out_machine(run);
  if (may_lack_stack(run)) throw_stack_too_small();
  if (run.ending == Ending::died || was_killed(run.status) ||
      mentions(run.errors, {"cannot execute '", "cannot execute ‘", "Killed signal terminated"})) {
    throw HarnessError("the compiler was killed, or could not start: " + excerpt(run.errors, 5));
  }
  if (run.ending == Ending::exited) return {run.status, run.output, run.errors};
  const bool was_slow = run.ending == Ending::too_slow || run.ending == Ending::asleep;
  return {run.status, "",
          was_slow ? fmt::format("The compiler did not finish in {:g} s.", limits.cpu_seconds)
                   : fmt::format("The compiler needs more than {} MB.", limits.memory_mb),
          true};
}

}  // namespace crosscheck
