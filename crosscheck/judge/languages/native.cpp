// C and C++: an optimized build, which alone gives verdicts on time and memory, and a sanitized
// one.
#include <algorithm>

#include "crosscheck/judge/languages/compiler_flags.hpp"
#include "crosscheck/judge/languages/languages.hpp"
#include "crosscheck/judge/machine.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {
namespace {

std::size_t errors_in(const Compiled& run) {
  std::size_t count = 0;
  for (std::size_t at = 0; (at = run.errors.find("error: ", at + 1)) != std::string::npos;) ++count;
  return count;
}

// Warnings cannot be turned off, since -w also hides some of g++'s errors.
std::string from_first_error(const std::string& errors) {
  const std::size_t error = errors.find("error: ");
  if (error == std::string::npos || errors.find("warning: ") > error) return errors;
  return errors.substr(errors.rfind('\n', error) + 1);
}

class Toolchain {
 public:
  Toolchain(const SourceFile& source, const Words& flags)
      : source_(source), is_c_(source.copy.extension() == ".c"), flags_(read_flags(flags)) {
    compiler_ = is_c_ ? require_tool({"gcc", "clang", "clang-19"}, "gcc")
                      : require_tool({"g++", "clang++", "clang++-19"}, "g++");
    const Compiled host = compile({compiler_, "-x", "c", "-O2", "-fPIE", "-c",
                                   unpack_host("native.c", source), "-o", "hosts/native.o"},
                                  source, {});
    if (!host.ok())
      throw HarnessError(compiler_.string() + " does not work: " + excerpt(host.errors, 5));
    access_.readable = local_headers(source.original);
    includes_local_headers_ = !access_.readable.empty();
    access_.readable.insert(access_.readable.end(),
                            {source.original, source.original.parent_path()});
    access_.readable.insert(access_.readable.end(), flags_.named.begin(), flags_.named.end());
  }

  // The judge's usual standard comes first, since a newer one takes some names for itself. Of the
  // failures, the one with the fewest errors is likely in the standard that the author meant.
  Compiled build_plain() {
    const Words standards = is_c_ ? Words{"-std=gnu11", "-std=gnu2x"}
                                  : Words{"-std=gnu++17", "-std=gnu++20", "-std=gnu++2b"};
    std::optional<Compiled> best;
    for (const std::string& standard : standards) {
      standard_ = standard;
      const Compiled run = translate("plain", {"-O2", "-Wno-unused-result"});
      // A static program forks and starts much faster.
      if (run.ok()) return link("plain", {"-O2"}, {{"-static"}, {}});
      if (!best || errors_in(run) < errors_in(*best)) best = run;
      if (run.was_stopped || flags_.sets_standard) break;
    }
    return best.value();
  }

  Compiled build_sanitized() const {
    const Words sanitize{"-w",
                         "-O1",
                         "-g",
                         "-fsanitize=address,undefined",
                         "-fno-sanitize-recover=all",
                         "-D_GLIBCXX_ASSERTIONS"};
    const Compiled run = translate("sanitized", sanitize);
    // The hooks see an ifstream's fopen only in a static libstdc++.
    return !run.ok() ? run
                     : link("sanitized", sanitize,
                            {{"-static-libstdc++", "-static-libasan", "-static-libubsan"},
                             {"-static-libstdc++"}});
  }

  Build runs(const std::string& name, const Words& environment) const {
    const Words words{built(name)};
    return {as_on_a_judge(words, environment),
            as_on_a_judge(words, joined(environment, {"CROSSCHECK_SERVE=1"}))};
  }

  // Once the plain build is done.
  void describe(Program& program) const {
    program.access.add_tool(compiler_);
    if (!flags_.for_linking.empty()) {
      program.access.readable.insert(program.access.readable.end(), flags_.named.begin(),
                                     flags_.named.end());
    }
    // The names in the object file are those that the program calls, whatever its macros say.
    const std::string object = read_file(built("plain.o"), std::string::npos);
    for (const std::string name : {"scanf_s", "printf_s"}) {
      if (object.find('\0' + name + '\0') == std::string::npos) continue;
      program.notes.push_back("It calls " + name + ", which only Visual Studio has. Here that " +
                              "works, but a judge would refuse it.");
    }
    if (includes_local_headers_)
      program.warnings.emplace_back(
          "It includes a header of your own, and most judges take one file.");
  }

 private:
  Path built(const std::string& name) const { return source_.copy.parent_path() / "hosts" / name; }

  Compiled translate(const std::string& name, const Words& flags) const {
    const Words ours{compiler_,
                     standard_,
                     "-DONLINE_JUDGE",
                     "-DBOJ",
                     "-pthread",
                     "-iquote",
                     source_.original.parent_path(),
                     "-include",
                     unpack_host("secure_crt.h", source_)};
    const Words files{"-x", is_c_ ? "c" : "c++",   "-c", "./" + source_.copy.filename().string(),
                      "-o", "hosts/" + name + ".o"};
    return compile(joined(joined(ours, flags), joined(flags_.common, files)), source_, access_);
  }

  Compiled link(const std::string& name, const Words& flags, const std::vector<Words>& ways) const {
    const Words files{"hosts/" + name + ".o", "hosts/native.o", "-o", "hosts/" + name};
    const Words ours{"-pthread", "-lm",
                     "-Wl,--wrap=fopen,--wrap=fopen64,--wrap=freopen,--wrap=freopen64"};
    const Words words = joined(joined(joined({compiler_}, flags), joined(flags_.common, files)),
                               joined(flags_.for_linking, ours));
    Compiled run{};
    for (const Words& way : ways) {
      run = compile(joined(words, way), source_, access_);
      if (run.ok() || run.was_stopped) break;
    }
    return run;
  }

  const SourceFile& source_;
  bool is_c_;
  CompilerFlags flags_;
  Path compiler_;
  Access access_;
  bool includes_local_headers_ = false;
  std::string standard_;
};

}  // namespace

Program prepare_native(const SourceFile& source, const Settings& settings) {
  require_executable_temp();
  Toolchain toolchain(source, settings.flags);
  Program program{limits_for({}, settings)};
  if (const Compiled plain = toolchain.build_plain(); !plain.ok()) {
    program.compile_error = from_first_error(plain.errors);
    return program;
  }
  program.plain = toolchain.runs("plain", {});
  toolchain.describe(program);
  if (!settings.flags.empty())
    program.warnings.emplace_back("It was built with --flags, which a judge may not have.");
  if (const Compiled sanitized = toolchain.build_sanitized(); !sanitized.ok()) {
    program.notes.push_back(
        "Undefined behaviour was not looked for, since the sanitized build failed: " +
        excerpt(sanitized.errors, 1, 200));
    return program;
  }
  const std::string options =
      "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:allocator_may_return_null=1";
  program.sanitized = toolchain.runs("sanitized", {options, "UBSAN_OPTIONS=print_stacktrace=1"});
  // Looking up source lines is slow, and only the confirming run needs them.
  program.sanitized->warm =
      toolchain.runs("sanitized", {options + ":symbolize=0:malloc_context_size=0"}).warm;
  return program;
}

}  // namespace crosscheck
