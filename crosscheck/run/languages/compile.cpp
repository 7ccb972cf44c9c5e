#include "crosscheck/run/languages/compile.hpp"

#include <fmt/format.h>

#include "crosscheck/run/cache.hpp"
#include "crosscheck/run/environment.hpp"
#include "crosscheck/run/machine.hpp"
#include "crosscheck/system/embedded.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

const std::string& hosts_version() {
  static const std::string version = content_name(sum_of(embedded_files(), [](const auto& file) {
    return std::string(file.first.starts_with("runtime/") ? file.second : "");
  }));
  return version;
}

}  // namespace

Compiled compile(const Words& words, const SourceFile& source, Access access) {
  constexpr Limits limits{60, 2048, 0, 1024};
  const auto tool =
      std::ranges::find_if(words, [](const std::string& word) { return word.starts_with('/'); });
  access.add_tool(*tool);
  access.writable = source.copy.parent_path();
  const Command command{{tool, words.end()},
                        joined({"LC_ALL=C.UTF-8", "CCACHE_DISABLE=1"}, {words.begin(), tool}),
                        {},
                        reaches_compilers};
  const Run run = Host({command, false, access, limits}).run({}, limits, max_input_bytes);

  rule_out_machine(run);
  if (may_lack_stack(run)) throw_stack_too_small();
  if (run.ending == Ending::died || was_killed(run.status) ||
      (run.status != 0 &&
       mentions(run.errors, {"cannot execute '", "cannot execute ‘", "Killed signal terminated",
                             ": error while loading shared libraries: "}))) {
    throw HarnessError("the compiler was killed, or could not start: " + excerpt(run.errors, 5));
  }
  if (run.ending == Ending::exited) return {run.status, run.output, run.errors};
  const bool was_slow = run.ending == Ending::too_slow || run.ending == Ending::asleep;
  return {run.status, "",
          was_slow ? fmt::format("The compiler did not finish in {:g} s.", limits.cpu_seconds)
                   : fmt::format("The compiler needs more than {} MB.", limits.memory_mb),
          true};
}

Compiled cached(const Path& tool, const Words& key, const SourceFile& source, const Words& products,
                const std::function<Compiled()>& build) {
  const CacheEntry entry(
      shell_words(joined({hosts_version(), tool, stamp_of(tool)}, products, key)), source.ours(""),
      products);
  if (const std::optional<std::string> output = entry.fetch()) return {0, *output};
  const Compiled built = build();
  if (built.ok()) entry.store(built.output, built.dependencies);
  return built;
}

}  // namespace crosscheck
