#include <fmt/format.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "crosscheck/system/embedded.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/process.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

std::string cmake_escaped(std::string text) {
  for (const char* special : {"\\", "\"", "$"})
    text = replaced(text, special, std::string("\\") + special);
  return text;
}

// It becomes part of the names of programs and CMake targets.
bool is_usable(const std::string& name) {
  const auto is_letter = [](unsigned char letter) { return std::isalnum(letter) != 0; };
  return !name.empty() && is_letter(name[0]) && std::ranges::all_of(name, [&](char letter) {
    return is_letter(letter) || letter == '_' || letter == '-';
  });
}

}  // namespace

int new_command(const Options& options) {
  Path folder = Path(options.name).lexically_normal();
  if (!folder.has_filename()) folder = folder.parent_path();
  const std::string name = folder.filename();
  if (std::filesystem::exists(std::filesystem::symlink_status(folder))) {
    throw UsageError(folder.string() + " exists already, and was left as it is");
  }
  if (!is_usable(name)) {
    throw UsageError("'" + name +
                     "' cannot name a problem: use ASCII letters, digits, - and _, and start with "
                     "a letter or digit");
  }
  const std::string prefix = cmake_escaped(own_program().parent_path().parent_path());
  constexpr std::string_view scaffold = "scaffold/";
  for (const auto& [path, text] : embedded_files()) {
    if (!path.starts_with(scaffold)) continue;
    write_file(folder / path.substr(scaffold.size()),
               replaced(replaced(std::string(text), "@NAME@", name), "@PREFIX@", prefix));
  }
  const std::string build = folder / "build";
  say(fmt::format(
      "Wrote {}. Start with problem.hpp. To build and check it:\n  {} && {}\n  {} verify",
      on_one_line(folder.string()), pasteable({"cmake", "-S", folder, "-B", build}),
      pasteable({"cmake", "--build", build}), pasteable({build + "/crosscheck"})));
  return exit_clean;
}

}  // namespace crosscheck
