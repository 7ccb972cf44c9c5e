#include <fmt/format.h>
#include <sys/wait.h>

#include <algorithm>

#include "crosscheck/run/languages/compile.hpp"
#include "crosscheck/run/languages/local_modules.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

bool is_compile_error(const Compiled& built) {
  constexpr int exit_compile_error = 65;
  return WIFEXITED(built.status) && WEXITSTATUS(built.status) == exit_compile_error;
}

Compiled build_jars(const Path& java, const SourceFile& source, const Settings& settings,
                    const std::vector<Path>& modules) {
  const Words& build = source.language->build;
  Words hosts{"Host.java", "Hooks.java"};
  if (settings.steers()) append(hosts, {"Draws.java", "SteeredRandom.java"});
  const Words texts = mapped(modules, [](const Path& file) { return read_file(file); });
  const Words key = joined(joined(build, hosts), {source.text}, source.companions_key(), texts);
  return cached(java, key, source, {"fresh.jar", "warm.jar"}, [&] {
    for (const std::string& name : hosts) unpack_host(name, source);
    const Words arguments{unpack_host("Builder.java", source), source.copy, source.ours("")};
    return compile(joined(filled(build, {{"tool", java}}), arguments, source.further_sources(),
                          {modules.begin(), modules.end()}),
                   source, {.readable = modules});
  });
}

}  // namespace

Program prepare_java(const SourceFile& source, const Settings& settings) {
  const Language& language = *source.language;
  // The java beside javac, since the one on PATH may be a runtime without a compiler.
  const Path javac = fs::canonical(require_tool(language.tools, language.package));
  const Path beside = javac.parent_path() / "java";
  const Path java = fs::exists(beside) ? beside : require_tool({"java"}, language.package);
  Program program{limits_for(language.allowance, settings)};
  Compiled built = build_jars(java, source, settings, {});
  // They are tried only now, since a file that is named by chance may have classes of the same
  // names.
  if (is_compile_error(built) && settings.role != Role::program && source.code.boundary.empty()) {
    program.other_files = local_modules(source, {".java"});
    if (!program.other_files.empty()) {
      const Compiled with_more = build_jars(java, source, settings, program.other_files);
      if (with_more.ok()) built = with_more;
    }
  }
  if (built.was_stopped || is_compile_error(built)) {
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
  if (settings.role == Role::program) {
    // A thread's stack can be seen only at a safepoint.
    program.line_timer =
        command(young_mb, {"-XX:+UseCountedLoopSafepoints", "-cp", source.ours("fresh.jar"),
                           unpack_host("LineTimes.java", source), source.ours("fresh.jar")});
  }
  // A warm JVM never ends, so it would never run a shutdown hook.
  if (!mentions(source.text, {"addShutdownHook"})) {
    program.plain.warm =
        command(8, {"-XX:TieredStopAtLevel=1", "-XX:+IgnoreUnrecognizedVMOptions",
                    "-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote", "-cp",
                    source.ours("warm.jar"), "crosscheck.Host", source.ours("warm.jar")});
    program.plain.warm_takes_more_arguments = true;
  }
  program.needs_script = settings.steers();
  program.access.add_tool(java);
  return program;
}

}  // namespace crosscheck
