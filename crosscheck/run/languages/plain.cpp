// A language that needs nothing but its row of the table. Each test gets a process.
#include "crosscheck/run/languages/compile.hpp"
#include "crosscheck/run/languages/local_modules.hpp"
#include "crosscheck/run/machine.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

Path tool_of(const Language& language) {
  Path tool = require_tool(language.tools, language.package);
  if (language.locate.empty()) return tool;
  const Completed located = run_command({joined({tool}, language.locate)}, 60);
  if (!located.ok())
    throw HarnessError(tool.string() + " does not work: " + excerpt(located.errors, 5));
  const Path itself = Path(trimmed(located.output)) / "bin" / tool.filename();
  return fs::exists(itself) ? itself : tool;
}

// The names of the files that a command needs from the build.
Words products_of(const Words& run) {
  Words products;
  for (const std::string& word : run) {
    if (word.starts_with("{built}")) products.push_back(replaced(word, "{built}", "built"));
  }
  return products;
}

// Gives what a build then depends on.
Words copy_local_modules(Program& program, const SourceFile& source) {
  const Path folder = source.original.parent_path();
  Words key;
  program.other_files = local_modules(source, joined(source.language->extensions, {".json"}));
  for (const Path& file : program.other_files) {
    const std::string text = read_file(file);
    write_file(source.ours(file.lexically_relative(folder)), text);
    key.push_back(content_name(text) + file.lexically_relative(folder).string());
  }
  if (const Path packages = folder / "node_modules"; fs::is_directory(packages)) {
    make_folder(source.ours(""));
    fs::create_symlink(packages, source.ours("node_modules"));
    program.access.readable.push_back(packages);
  }
  return key;
}

}  // namespace

Program prepare_plainly(const SourceFile& source, const Settings& settings) {
  const Language& language = *source.language;
  const Path tool = tool_of(language);
  Program program{limits_for(language.allowance, settings)};
  // Some compilers find a meaning in a file's name, as Go's does in a_test.go.
  const std::string name = "main" + source.copy.extension().string();
  Words key = source.companions_key();
  if (settings.role != Role::program && source.code.boundary.empty() && !language.lists_sources)
    key = copy_local_modules(program, source);
  for (const auto& [other, bytes] : source.code.companions) write_file(source.ours(other), bytes);
  write_file(source.ours(name), source.text);
  const std::map<std::string, std::string> values{
      {"tool", tool},
      {"source", source.ours(name)},
      {"built", source.ours("built")},
      {"stack", std::to_string(source.code.jvm_stack_mb)},
      {"memory", std::to_string(program.limits.memory_mb)}};

  Words run = filled(language.run, values);
  if (!run.front().starts_with('/')) run.front() = require_tool({run.front()}, language.package);
  if (language.run.front() == "{built}")
    require_executable_temp();
  else
    program.access.add_tool(run.front());
  program.plain.fresh = as_on_a_judge(run);
  if (settings.steers() && language.steer != nullptr) language.steer(program, source);

  Words build = filled(language.build, values);
  for (const std::string& other : language.lists_sources ? source.further_sources() : Words{})
    build.push_back(source.ours(other));
  const Compiled built =
      cached(tool, joined(language.build, {name, source.text}, key), source,
             products_of(language.run), [&] { return compile(build, source, program.access); });
  if (built.ok()) return program;
  const std::string errors = built.errors + built.output;
  if (mentions(errors, {"linker `cc` not found"})) require_tool({"cc"}, "gcc");
  const std::string own_name = source.copy.filename();
  program.compile_error =
      replaced(replaced(errors, source.ours(name).string(), own_name), "hosts/" + name, own_name);
  return program;
}

}  // namespace crosscheck
