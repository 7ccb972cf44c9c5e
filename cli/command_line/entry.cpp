#include "cli/command_line/entry.hpp"

#include <cstdio>

#include "cli/command_line/parser.hpp"
#include "cli/command_line/watch.hpp"
#include "crosscheck/helpers/helper.hpp"
#include "crosscheck/run/launcher.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/system/temp_root.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

int fail(int code, const char* message) {
  remark("crosscheck: " + printable(message));
  return code;
}

int run(int argc, char** argv, const CommandTable& commands) try {
  if (argc > 5 && argv[1] == launcher_flag) return run_launcher(argv + 2);
  const auto parsed = parse_command_line(argc, argv);
  if (const int* code = std::get_if<int>(&parsed)) return *code;
  auto [command, options, is_long] = std::get<Invocation>(parsed);
  if (!commands.contains(command))
    throw UsageError("this program only runs `stress`. Use `crosscheck`");
  if (options.watches) fork_at_each_save(options);
  if (is_long) defer_stop_signals();
  std::optional<TempRoot> temp;
  std::error_code missing;
  if (is_long || fs::is_directory(options.problem, missing)) temp.emplace();
  if (options.json) reserve_stdout();
  const int code = commands.at(command)(options);
  if (code == exit_clean && std::ferror(stdout) != 0 && !has_reader_left())
    return fail(exit_harness, "cannot write to stdout");
  return code;
} catch (const Interrupted&) {
  return exit_harness;
} catch (const HelperError& error) {
  return fail(exit_harness, helper_error_text(error).c_str());
} catch (const UsageError& error) {
  return fail(exit_usage, error.what());
} catch (const std::exception& error) {
  return fail(exit_harness, error.what());
}

}  // namespace

int run_command_line(int argc, char** argv, const CommandTable& commands) {
  const int code = run(argc, argv, commands);
  return stop_signal() != 0 ? exit_signal_base + stop_signal() : code;
}

}  // namespace crosscheck
