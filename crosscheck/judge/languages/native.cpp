// C and C++: an optimized build, which alone gives verdicts on time and memory, and a sanitized
// one.
#include <array>

#include "crosscheck/judge/languages/languages.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {
namespace {

Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

class Toolchain {
 public:
  Toolchain(const Path& source, const Path& original)
      : source_(source), is_c_(source.extension() == ".c") {
    compiler_ = is_c_ ? require_tool({"gcc", "clang", "clang-19"}, "gcc")
                      : require_tool({"g++", "clang++", "clang++-19"}, "g++");
    flags_ = {"-w",      "-DONLINE_JUDGE",       "-DBOJ",    "-pthread",
              "-iquote", original.parent_path(), "-include", unpack_host("secure_crt.h", source)};
    const Completed host = compile({compiler_, "-x", "c", "-O2", "-fPIE", "-c",
                                    unpack_host("native.c", source), "-o", "hosts/native.o"},
                                   source);
    if (!host.ok())
      throw HarnessError(compiler_.string() + " does not work: " + excerpt(host.errors, 5));
  }

  // The judge's usual standard comes first, since a newer one takes some names for itself.
  Completed build_plain() {
    std::optional<Completed> first;
    for (const char* standard : is_c_ ? c_standards : cpp_standards) {
      standard_ = standard;
      // A static program forks and starts much faster.
      const Completed run = build("plain", {"-O2"}, {{"-static"}, {}});
      if (run.ok() || !first) first = run;
      if (run.ok()) break;
    }
    return first.value_or(Completed{});
  }

  Completed build_sanitized() {
    const Words sanitize{"-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                         "-D_GLIBCXX_ASSERTIONS"};
    // The hooks see an ifstream's fopen only in a static libstdc++.
    return build(
        "sanitized", sanitize,
        {{"-static-libstdc++", "-static-libasan", "-static-libubsan"}, {"-static-libstdc++"}});
  }

  Build runs(const std::string& name, const Words& environment) const {
    const Words words{source_.parent_path() / "hosts" / name};
    return {{words, environment}, Command{words, environment + Words{"CROSSCHECK_SERVE=1"}}};
  }

 private:
  static constexpr std::array c_standards{"-std=gnu11", "-std=gnu2x"};
  static constexpr std::array cpp_standards{"-std=gnu++17", "-std=gnu++20"};

  Completed build(const std::string& name, const Words& flags,
                  const std::vector<Words>& ways_to_link) const {
    const std::string output = "hosts/" + name;
    const Words source{"-x", is_c_ ? "c" : "c++", "-c", "./" + source_.filename().string(),
                       "-o", output + ".o"};
    Completed run = compile(Words{compiler_, standard_} + flags_ + flags + source, source_);
    if (!run.ok()) return run;
    const Words link{output + ".o",
                     "hosts/native.o",
                     "-o",
                     output,
                     "-pthread",
                     "-lm",
                     "-Wl,--wrap=fopen,--wrap=fopen64,--wrap=freopen,--wrap=freopen64"};
    for (const Words& way : ways_to_link) {
      run = compile(Words{compiler_} + flags + link + way, source_);
      if (run.ok()) break;
    }
    return run;
  }

  Path source_;
  bool is_c_;
  Path compiler_;
  Words flags_;
  std::string standard_;
};

}  // namespace

Program prepare_native(const Path& source, const Path& original, Limits limits) {
  Toolchain toolchain(source, original);
  Program program{limits};
  if (const Completed plain = toolchain.build_plain(); !plain.ok()) {
    program.compile_error = plain.errors;
    return program;
  }
  program.plain = toolchain.runs("plain", {});
  if (const Completed sanitized = toolchain.build_sanitized(); !sanitized.ok()) {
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
