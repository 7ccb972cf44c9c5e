#include <algorithm>
#include <mutex>

#include "crosscheck/run/languages/compile.hpp"
#include "crosscheck/run/languages/local_modules.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

struct Installation {
  // The interpreter, and then its folders.
  Words interpreter;
  Words packages;
};

// In our own folder and environment, by which a version manager chooses the interpreter, and the
// interpreter its packages. Going round the manager's shim makes a start ten times as fast.
Installation locate(const Language& language, const Path& host) {
  static std::mutex mutex;
  static std::map<Path, Installation> known;
  const Path tool = require_tool(language.tools, language.package);
  const std::scoped_lock lock(mutex);
  if (known.contains(tool)) return known[tool];
  const Completed located = run_command({{tool, "-X", "utf8", host, "locate"}}, 60);
  const std::string_view text = located.output;
  const std::size_t blank_line = std::min(text.find("\n\n"), text.size());
  const Installation found{split(text.substr(0, blank_line)),
                           split(trimmed(text.substr(blank_line)))};
  if (!located.ok() || found.interpreter.empty())
    throw HarnessError(language.tools.front() + " does not work: " + excerpt(located.errors, 5));
  return known[tool] = found;
}

}  // namespace

Program prepare_python(const SourceFile& source, const Settings& settings) {
  const Language& language = *source.language;
  const Path host = unpack_host("host.py", source);
  auto [interpreter, packages] = locate(language, host);
  Program program{limits_for(language.allowance, settings)};
  for (const std::string& path : joined(interpreter, packages))
    program.access.readable.emplace_back(path);
  if (!source.code.companions.empty()) packages.push_back(source.copy.parent_path());
  if (settings.role != Role::program) {
    program.other_files = local_modules(source, {".py"});
    program.access.readable.push_back(source.original);
    append(program.access.readable, program.other_files);
    packages.push_back(source.original.parent_path());
  }
  if (settings.role == Role::generator) {
    unpack_host("steered_random.py", source);
    const std::string modules =
        sum_of(program.other_files, [](const Path& file) { return read_file(file); });
    if (mentions(source.text + modules, {"numpy"})) unpack_host("steered_numpy.py", source);
  }

  const auto words = [&](const Words& start, const char* mode) {
    return joined(filled(start, {{"tool", interpreter.front()}}),
                  {host, mode, name_of(settings.role), source.copy}, packages, {"--"});
  };
  const Compiled checked = cached(interpreter.front(), {source.text}, source, {}, [&] {
    return compile(words(language.build, "compile"), source, program.access);
  });
  if (!checked.ok()) {
    program.compile_error = checked.errors;
  } else if (!checked.output.empty()) {
    program.notes.push_back({note::own_import, {checked.output}});
  }
  const Words environment{"PYTHONHASHSEED=0", "PYTHONIOENCODING=utf-8"};
  program.plain = {as_on_a_judge(words(language.run, "once"), environment),
                   as_on_a_judge(words(language.run, "serve"), environment), true};
  if (settings.role == Role::program) {
    unpack_host("line_times.py", source);
    program.line_timer = as_on_a_judge(words(language.run, "time"), environment);
  }
  return program;
}

}  // namespace crosscheck
