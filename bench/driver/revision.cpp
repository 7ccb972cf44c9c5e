#include "bench/driver/revision.hpp"

#include <fmt/format.h>

#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck {
namespace {

std::string last_lines(const Completed& run) {
  const std::string text = run.output + run.errors;
  const std::size_t error = text.find("rror");
  const std::size_t line = error == std::string::npos ? error : text.rfind('\n', error);
  return printable(excerpt(text.substr(line + 1), 20));
}

}  // namespace

std::string commit_named(const std::string& revision) {
  const std::optional<Path> source = checkout();
  if (!source) {
    throw UsageError(
        "'{}' is no file, and a git revision needs a checkout, but this crosscheck is "
        "installed. Run "
        "it from a checkout's build, or give a file saved by `bench --json`",
        revision);
  }
  for (const char* tool : {"git", "cmake", "tar"}) {
    if (!find_program({tool}))
      throw HarnessError("comparing with a revision needs {}: install it", tool);
  }
  const Completed named = run_command(
      {{"git", "rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"},
       {},
       *source});
  if (!named.ok()) {
    throw UsageError("'{}' is neither a file nor a git revision of {}", revision, source->string());
  }
  return std::string(trimmed(named.output));
}

BuildFolder build_revision(const std::string& revision, const Path& dir) {
  const std::string commit = commit_named(revision);
  // The compiler, flags and packages of this build, so that only the source differs.
  const Words settings = split(read_file(data_path("settings")));
  const Path folder =
      fs::weakly_canonical(fs::absolute(dir)) / "revisions" /
      (commit.substr(0, 12) + "-" + content_name(shell_words(settings)).substr(0, 6));
  const Descriptor lock = lock_folder(folder);
  const BuildFolder ours = BuildFolder::own().value();
  // ccache knows a file by its path from the build folder, so the two builds must lie alike.
  const Path build =
      is_within(ours.build, ours.source) ? ours.build.lexically_relative(ours.source) : "build";
  BuildFolder theirs{folder / "source", folder / "source" / build};
  if (exists(folder / "built") && exists(theirs.bench_program())) return theirs;

  remark(fmt::format("building {} in {}", printable(revision), shown_path(folder)));
  const auto step = [&](const Words& words, const Path& where) {
    const Completed run = run_command({words, {}, where});
    if (!run.ok())
      throw HarnessError("revision '{}' does not build:\n{}", revision, last_lines(run));
  };
  remove_folder(theirs.source);
  make_folder(theirs.source);
  step({"git", "archive", "--output", folder / "source.tar", commit}, checkout().value());
  step({"tar", "-xf", "source.tar", "-C", "source"}, folder);
  fs::remove(folder / "source.tar");
  const std::string launcher =
      "-DCMAKE_CXX_COMPILER_LAUNCHER=" +
      (exists(ours.build / "ccache") && find_program({"ccache"})
           ? fmt::format("env;CCACHE_DIR={};CCACHE_BASEDIR={};ccache",
                         (ours.build / "ccache").string(), theirs.source.string())
           : "");
  // The benchmarks need no sanitizers and no static linking, and to test for those takes seconds.
  step(joined({"cmake", "-S", theirs.source, "-B", theirs.build, "-DCROSSCHECK_CAN_FUZZ=OFF",
               "-DCROSSCHECK_FRONT=OFF", launcher},
              settings),
       folder);
  step({"cmake", "--build", theirs.build, "--target", "crosscheck-bench", "-j",
        std::to_string(core_count())},
       folder);
  write_file(folder / "built", "");
  return theirs;
}

std::optional<BuildFolder> BuildFolder::own() {
  const std::optional<Path> source = checkout();
  if (!source) return std::nullopt;
  return BuildFolder{*source, data_path("checkout").parent_path().parent_path().parent_path()};
}

Path BuildFolder::bench_program() const {
  const Path in_bin = build / "bin/crosscheck-bench";
  return exists(in_bin) ? in_bin : build / "crosscheck-bench";
}

std::set<std::string> BuildFolder::objects() const {
  if (!exists(build / "build.ninja") || !find_program({"ninja"})) return {};
  const std::string commands =
      run_command({{"ninja", "-t", "commands", "crosscheck-bench"}, {}, build}).output;
  std::set<std::string> objects;
  for (const std::string_view word : tokens_of(commands)) {
    if (word.ends_with(".o")) objects.emplace(word);
  }
  return objects;
}

}  // namespace crosscheck
