#include <fmt/format.h>
#include <sys/wait.h>

#include "crosscheck/judge/languages/languages.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {

Program prepare_java(const Path& source, const Path& /*original*/, Limits limits) {
  // The java beside javac, since the one on PATH may be a runtime without a compiler.
  const Path javac = std::filesystem::canonical(require_tool({"javac"}, "default-jdk-headless"));
  const Path beside = javac.parent_path() / "java";
  const Path java =
      std::filesystem::exists(beside) ? beside : require_tool({"java"}, "default-jdk-headless");
  const Path hosts = unpack_host("Host.java", source).parent_path();
  unpack_host("Hooks.java", source);
  const Completed built =
      compile({java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData",
               unpack_host("Builder.java", source), source, hosts},
              source);

  constexpr int jvm_mb = 256;
  Program program{{2 * limits.cpu_seconds + 1, limits.memory_mb, jvm_mb}};
  constexpr int exit_compile_error = 65;
  if (WIFEXITED(built.status) && WEXITSTATUS(built.status) == exit_compile_error) {
    program.compile_error = built.output;
    return program;
  }
  if (!built.ok())
    throw HarnessError("Java 11 or later, with its compiler, is needed: " +
                       excerpt(built.errors, 5));

  const auto command = [&](const Words& rest) {
    Words words{java,
                fmt::format("-Xmx{}m", limits.memory_mb),
                "-Xss64m",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Dfile.encoding=UTF-8",
                "-DONLINE_JUDGE=1",
                "-DBOJ=1"};
    words.insert(words.end(), rest.begin(), rest.end());
    return Command{words, {"LC_ALL=C.UTF-8", "ONLINE_JUDGE=1"}};
  };
  program.plain = {command({"-jar", hosts / "fresh.jar"}),
                   command({"-XX:TieredStopAtLevel=1", "-Xmn8m", "-XX:+IgnoreUnrecognizedVMOptions",
                            "-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote",
                            "-cp", hosts / "warm.jar", "crosscheck.Host", hosts / "warm.jar"})};
  program.needs = {java.parent_path().parent_path()};
  return program;
}

}  // namespace crosscheck
