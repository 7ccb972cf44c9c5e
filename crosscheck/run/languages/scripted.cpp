// A program that brings its own `build` and `run` scripts. Both work on a copy, in the sandbox.

#include "crosscheck/run/languages/compile.hpp"
#include "crosscheck/run/machine.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/shell.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

// What names the folder in which it was built would not work in another, so it is not kept.
constexpr const char* build_and_pack =
    "cd program && ./build && { grep -rqF \"$PWD\" . || tar -cf ../hosts/built.tar .; }";

// Throws HarnessError if the program that its first line names is missing.
void add_interpreter(Access& access, const std::string& script) {
  const std::string name = interpreter_of(script);
  if (name.empty()) return;
  // A folder must not be able to name any file of the user's, and have it shown.
  const auto on_path = find_program({Path(name).filename()});
  if (on_path) access.add_tool(*on_path);
  if (name.starts_with('/') ? !fs::exists(name) : !on_path)
    throw HarnessError("it is run by " + name + ", which is not installed");
}

Compiled run_build(const SourceFile& source, Access access) {
  for (const char* name : {"g++", "gcc", "python3", "javac"}) {
    if (const auto tool = find_program({name})) access.add_tool(*tool);
  }
  make_folder(source.ours(""));
  bool is_new = false;
  Compiled built = cached("/bin/sh", source.companions_key(), source, {"built.tar"}, [&] {
    is_new = true;
    Compiled run = compile({"/bin/sh", "-c", build_and_pack}, source, access);
    // The cache would follow a link that the script left there.
    if (fs::is_symlink(source.ours("built.tar")) || fs::is_symlink(source.ours("").parent_path()))
      throw HarnessError("its build script makes links outside its own folder");
    return run;
  });
  if (is_new) return built;
  return compile({"/bin/sh", "-c", "tar -xf hosts/built.tar -C program"}, source, {});
}

}  // namespace

Program prepare_scripted(const Code& code, const Path& folder, const Settings& settings) {
  require_executable_temp();
  const Path copy = folder / "program";
  Program program{limits_for(interpreted, settings)};
  for (const auto& [name, bytes] : code.companions) {
    // An archive may have lost the mark that it is executable, or come from Windows.
    const bool is_script = name == "build" || name == "run";
    write_file(copy / name,
               is_script && bytes.starts_with("#!") ? replaced(bytes, "\r\n", "\n") : bytes);
    fs::permissions(copy / name, fs::perms::owner_exec, fs::perm_options::add);
    if (is_script) add_interpreter(program.access, bytes);
  }
  if (code.companions.contains("build")) {
    const Compiled built = run_build({nullptr, "", folder / "build", {}, code}, program.access);
    if (!built.ok()) program.compile_error = built.errors + built.output;
  }
  if (!program.compile_error && !fs::exists(copy / "run"))
    program.compile_error = "its build script makes no file called run";
  if (program.compile_error) return program;
  program.access.linked = entries_in(copy);
  program.access.readable.push_back(folder);
  program.plain.fresh = as_on_a_judge({copy / "run"});
  program.may_not_start = true;
  return program;
}

}  // namespace crosscheck
