#include <fmt/format.h>

#include <regex>

#include "cli/commands.hpp"
#include "crosscheck/system/embedded.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/process.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {

int new_command(const Options& options) {
  Path folder = Path(options.name).lexically_normal();
  if (!folder.has_filename()) folder = folder.parent_path();
  const std::string name = folder.filename();
  if (fs::exists(fs::symlink_status(folder))) {
    throw UsageError(folder.string() + " exists already, and was left as it is");
  }
  // It becomes part of the names of programs and CMake targets.
  if (!std::regex_match(name, std::regex("[A-Za-z0-9][A-Za-z0-9_-]*"))) {
    throw UsageError("'" + name +
                     "' cannot name a problem: use ASCII letters, digits, - and _, and start with "
                     "a letter or digit");
  }
  // It stands in quotes in a CMake file.
  const std::string prefix = std::regex_replace(own_program().parent_path().parent_path().string(),
                                                std::regex(R"([\\"$])"), "\\$&");
  const std::string scaffold = options.is_kattis ? "scaffold/kattis/" : "scaffold/linked/";
  for (const auto& [path, text] : embedded_files()) {
    if (!path.starts_with(scaffold)) continue;
    write_file(folder / path.substr(scaffold.size()),
               replaced(replaced(text, "@NAME@", name), "@PREFIX@", prefix));
  }
  if (options.is_kattis) {
    say(fmt::format(
        "Wrote {}. Put your problem in place of its own. To check it, and to build tests:\n  {}\n  "
        "{}",
        on_one_line(folder.string()), pasteable({own_program_name(), "verify", "." / folder}),
        pasteable({own_program_name(), "suite", "." / folder, "--build"})));
    return exit_clean;
  }
  const std::string build = folder / "build";
  say(fmt::format(
      "Wrote {}. Start with problem.hpp. To build and check it:\n  {} && {}\n  {} verify",
      on_one_line(folder.string()), pasteable({"cmake", "-S", folder, "-B", build}),
      pasteable({"cmake", "--build", build}), pasteable({build + "/crosscheck"})));
  return exit_clean;
}

}  // namespace crosscheck
