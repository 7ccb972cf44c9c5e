#include <cstdio>

#include "cli/commands.hpp"
#include "cli/parser.hpp"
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

int run(int argc, char** argv) try {
  if (argc > 5 && argv[1] == launcher_flag) return run_launcher(argv + 2);
  const auto parsed = parse_command_line(argc, argv);
  if (const int* code = std::get_if<int>(&parsed)) return *code;
  const auto& [command, options, is_long] = std::get<Invocation>(parsed);
  if (is_long) defer_stop_signals();
  std::optional<TempRoot> temp;
  if (is_long || names_a_folder(options.problem)) temp.emplace();
  if (options.json) reserve_stdout();
  const int code = command(options);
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
}  // namespace crosscheck

int main(int argc, char** argv) {
  const int code = crosscheck::run(argc, argv);
  const int signal = crosscheck::stop_signal();
  return signal != 0 ? crosscheck::exit_signal_base + signal : code;
}
