#include <fmt/format.h>
#include <sys/wait.h>

#include <algorithm>

#include "crosscheck/run/languages/compile.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {

Program prepare_java(const SourceFile& source, const Settings& settings) {
  const Language& language = *source.language;
  // The java beside javac, since the one on PATH may be a runtime without a compiler.
  const Path javac = fs::canonical(require_tool(language.tools, language.package));
  const Path beside = javac.parent_path() / "java";
  const Path java = fs::exists(beside) ? beside : require_tool({"java"}, language.package);
  const Compiled built = cached(
      java, joined(language.build, {source.text}, source.companions_key()), source,
      {"fresh.jar", "warm.jar"}, [&] {
        unpack_host("Host.java", source);
        unpack_host("Hooks.java", source);
        const Words arguments{unpack_host("Builder.java", source), source.copy, source.ours("")};
        return compile(
            joined(filled(language.build, {{"tool", java}}), arguments, source.further_sources()),
            source, {});
      });

  Program program{limits_for(language.allowance, settings)};
  constexpr int exit_compile_error = 65;
  if (built.was_stopped ||
      (WIFEXITED(built.status) && WEXITSTATUS(built.status) == exit_compile_error)) {
    program.compile_error = built.was_stopped ? built.errors : built.output;
    return program;
  }
  if (!built.ok()) {
    throw HarnessError("Java 11 or later, with its compiler, is needed: " +
                       excerpt(built.errors + built.output, 5));
  }
  if (built.output != "Main") {
    program.notes.push_back({note::main_class, {built.output}});
  }

  // What survives must fit in the limit, even as one array. Garbage has a space of its own.
  const int limit_mb = program.limits.memory_mb;
  const int young_mb = std::clamp(limit_mb / 8, 8, 128);
  program.limits.runtime_mb += young_mb;
  const Words start =
      filled(language.run, {{"tool", java}, {"stack", std::to_string(source.code.jvm_stack_mb)}});
  const auto command = [&](int young, const Words& rest) {
    const Words heap{fmt::format("-Xmx{}m", limit_mb + young), fmt::format("-Xmn{}m", young),
                     fmt::format("-Xms{}m", young + std::min(limit_mb, 128))};
    return as_on_a_judge(joined(start, heap, rest));
  };
  program.plain = {command(young_mb, {"-jar", source.ours("fresh.jar")})};
  // A warm JVM never ends, so it would never run a shutdown hook.
  if (!mentions(source.text, {"addShutdownHook"})) {
    program.plain.warm =
        command(8, {"-XX:TieredStopAtLevel=1", "-XX:+IgnoreUnrecognizedVMOptions",
                    "-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote", "-cp",
                    source.ours("warm.jar"), "crosscheck.Host", source.ours("warm.jar")});
  }
  program.access.add_tool(java);
  return program;
}

}  // namespace crosscheck
