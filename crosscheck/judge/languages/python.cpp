#include <sstream>

#include "crosscheck/judge/languages/languages.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {

Program prepare_python(const Path& source, const Path& /*original*/, Limits limits) {
  const Path host = unpack_host("host.py", source);
  // In our own folder, since a version manager chooses the interpreter by it.
  const Completed checked = run_command(
      {{require_tool({"python3"}, "python3"), "-X", "utf8", host, "compile", source}}, 60);
  if (!checked.ok()) throw HarnessError("python3 does not work: " + excerpt(checked.errors, 5));

  // Going round a version manager's shim makes a start ten times as fast.
  Program program{interpreted(limits)};
  std::istringstream lines(checked.output);
  std::string interpreter;
  std::getline(lines, interpreter);
  for (std::string folder; std::getline(lines, folder) && !folder.empty();)
    program.needs.emplace_back(folder);
  if (const std::string error(std::istreambuf_iterator<char>(lines), {}); !error.empty())
    program.compile_error = error;

  const auto command = [&](const char* mode) {
    Words words{interpreter, "-X", "utf8", "-B", "-S", host, mode, source};
    words.insert(words.end(), program.needs.begin(), program.needs.end());
    return Command{words, {"ONLINE_JUDGE=1", "PYTHONHASHSEED=0", "PYTHONIOENCODING=utf-8"}};
  };
  program.plain = {command("once"), command("serve")};
  return program;
}

}  // namespace crosscheck
