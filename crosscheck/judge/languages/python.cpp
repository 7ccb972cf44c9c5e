#include <sstream>

#include "crosscheck/judge/languages/languages.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {
namespace {

// The lines up to a blank one.
Words paragraph(std::istream& text) {
  Words lines;
  for (std::string line; std::getline(text, line) && !line.empty();) lines.push_back(line);
  return lines;
}

}  // namespace

Program prepare_python(const SourceFile& source, const Settings& settings) {
  const Path host = unpack_host("host.py", source);
  // In our own folder and environment, by which a version manager chooses the interpreter, and the
  // interpreter its packages. Going round the manager's shim makes a start ten times as fast.
  const Completed located =
      run_command({{require_tool({"python3"}, "python3"), "-X", "utf8", host, "locate"}}, 60);
  std::istringstream lines(located.output);
  const Words interpreter = paragraph(lines);
  const Words packages = paragraph(lines);
  if (!located.ok() || interpreter.empty())
    throw HarnessError("python3 does not work: " + excerpt(located.errors, 5));

  Program program{limits_for(interpreted, settings)};
  for (const std::string& path : joined(interpreter, packages))
    program.access.readable.emplace_back(path);
  const auto words = [&](const char* mode) {
    return joined({interpreter.front(), "-X", "utf8", "-B", "-S", host, mode, source.copy},
                  packages);
  };
  const Compiled checked = compile(words("compile"), source, program.access);
  if (!checked.ok()) {
    program.compile_error = checked.errors;
  } else if (!checked.output.empty()) {
    program.warnings.push_back("It imports " + checked.output + ", which a judge may not have.");
  }
  const Words environment{"PYTHONHASHSEED=0", "PYTHONIOENCODING=utf-8"};
  program.plain = {as_on_a_judge(words("once"), environment),
                   as_on_a_judge(words("serve"), environment)};
  return program;
}

}  // namespace crosscheck
