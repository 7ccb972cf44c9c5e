// What a JavaScript generator gets beyond its row of the table.
#include "crosscheck/run/languages/languages.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {

void steer_javascript(Program& program, const SourceFile& source) {
  const Command plain = program.plain.fresh;
  const auto with = [&](const Words& options) {
    Command command = plain;
    command.words.insert(command.words.end() - 1, options.begin(), options.end());
    return command;
  };
  program.plain.fresh = with({"--require", unpack_host("steered_math.js", source)});
  program.needs_script = true;
  // The warm host does not wait for work that is left for later.
  if (mentions(source.text,
               {"import", "async", "await", "Promise", "promises", "then(", "Stream", "readline",
                ".on(", "setTimeout", "setImmediate", "nextTick", "File(", "exitCode"}))
    return;
  program.plain.warm = with({unpack_host("host.js", source)});
  program.plain.warm_takes_more_arguments = true;
}

}  // namespace crosscheck
