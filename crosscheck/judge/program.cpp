#include "crosscheck/judge/program.hpp"

#include <unistd.h>

#include <map>

#include "crosscheck/input/encoding.hpp"
#include "crosscheck/judge/languages/languages.hpp"
#include "crosscheck/system/errors.hpp"

namespace crosscheck {
namespace {

using Prepare = Program (*)(const SourceFile&, const Settings&);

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

bool takes_flags(const Path& file) { return language_of(file) == prepare_native; }

Program prepare_file(const Path& file, const Path& folder, const Settings& settings) {
  const Prepare prepare = language_of(file);
  if (prepare == nullptr) return prepare_executable(file, folder, settings);
  const SourceFile source{
      folder / file.filename(),
      std::filesystem::canonical(std::filesystem::absolute(file).parent_path()) / file.filename()};
  write_file(source.copy, decode_source(read_file(file)));
  Program program = prepare(source, settings);
  program.source_name = file.filename();
  program.access.readable.push_back(folder);
  return program;
}

}  // namespace crosscheck
