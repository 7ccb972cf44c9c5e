#include "crosscheck/judge/program.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <map>

#include "crosscheck/input/encoding.hpp"
#include "crosscheck/judge/languages/languages.hpp"
#include "crosscheck/system/embedded.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {
namespace {

using Prepare = Program (*)(const Path&, const Path&, Limits);

Prepare language_of(const Path& file) {
  static const std::map<std::string, Prepare> languages{
      {".c", prepare_native},   {".cc", prepare_native},  {".cpp", prepare_native},
      {".cxx", prepare_native}, {".c++", prepare_native}, {".java", prepare_java},
      {".py", prepare_python}};
  std::string extension = file.extension();
  for (char& letter : extension)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  const auto language = languages.find(extension);
  return language == languages.end() ? nullptr : language->second;
}

}  // namespace

void require_runnable(const Path& file) {
  if (access(file.c_str(), R_OK) != 0) throw UsageError(with_cause("cannot read " + file.string()));
  if (!std::filesystem::is_regular_file(file)) throw UsageError(file.string() + " is not a file");
  if (language_of(file) != nullptr || access(file.c_str(), X_OK) == 0) return;
  throw UsageError(
      file.string() +
      " is no .c, .cpp, .java or .py file, and is not executable. For another language, use --cmd");
}

Program prepare_file(const Path& file, const Path& folder, Limits limits) {
  const Prepare prepare = language_of(file);
  if (prepare == nullptr) return prepare_executable(file, limits);
  const Path source = folder / file.filename();
  write_file(source, decode_source(read_file(file)));
  Program program = prepare(source, std::filesystem::absolute(file), limits);
  program.source_name = source.filename();
  program.needs.push_back(folder);
  return program;
}

Limits interpreted(Limits limits) { return {3 * limits.cpu_seconds + 2, limits.memory_mb, 32}; }

Path unpack_host(const std::string& name, const Path& source) {
  Path path = source.parent_path() / "hosts" / name;
  write_file(path, embedded_files().at("judge/hosts/" + name));
  return path;
}

Path require_tool(const Words& names, const std::string& package) {
  if (const auto path = find_program(names)) return *path;
  throw HarnessError(
      fmt::format("{} is not on PATH. Install it, for example with: sudo apt-get install {}",
                  names.front(), package));
}

Completed compile(const Words& words, const Path& source) {
  constexpr double most_seconds = 120;
  const Path folder = source.parent_path();
  Completed run =
      run_command({words, {"LC_ALL=C.UTF-8", "TMPDIR=" + folder.string()}, folder}, most_seconds);
  if (run.timed_out) run.errors = "The compiler did not finish in two minutes.";
  for (const char* sign : {"No space left on device", "cannot execute '", "cannot execute ‘"}) {
    if (!run.ok() && run.errors.find(sign) != std::string::npos) {
      throw HarnessError("the compiler could not work: " + excerpt(run.errors, 5));
    }
  }
  return run;
}

}  // namespace crosscheck
