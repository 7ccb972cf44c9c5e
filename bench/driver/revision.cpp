#include "bench/driver/revision.hpp"

#include <fmt/format.h>

#include <sstream>

#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

// The compiler, flags and packages of this build, so that only the source differs.
Words build_settings() {
  Words settings;
  std::istringstream lines(read_file(data_path("settings")));
  for (std::string line; std::getline(lines, line);) settings.push_back(line);
  return settings;
}

std::string last_lines(const Completed& run) {
  const std::string text = run.output + run.errors;
  const std::size_t error = text.find("rror");
  const std::size_t line = error == std::string::npos ? error : text.rfind('\n', error);
  return printable(excerpt(text.substr(line + 1), 20));
}

// Runs in the compiler's place. An object that lies ready in `reused` is moved to where it belongs.
constexpr const char* launcher = R"(for word; do
  [ "$last" = -o ] && object=$word
  [ "$last" = -MF ] && rules=$word
  last=$word
done
[ -f "reused/$object" ] || exec "$@"
mv "reused/$object" "$object" && touch "$object" && echo "$object:" >"$rules"
)";

void copy_reusable_objects(const BuildFolder& theirs) {
  const BuildFolder ours = BuildFolder::own().value();
  remove_folder(theirs.build / "reused");
  for (const std::string& object : reusable_objects(ours, theirs)) {
    const Path copy = theirs.build / "reused" / object;
    make_folder(copy.parent_path());
    std::filesystem::copy_file(ours.build / object, copy);
  }
}

}  // namespace

std::string commit_named(const std::string& revision) {
  const std::optional<Path> source = checkout();
  if (!source) {
    throw UsageError(
        fmt::format("'{}' is no file, and a git revision needs a checkout, but this crosscheck is "
                    "installed. Run "
                    "it from a checkout's build, or give a file saved by `bench --json`",
                    revision));
  }
  for (const char* tool : {"git", "cmake", "tar"}) {
    if (!find_program({tool}))
      throw HarnessError(fmt::format("comparing with a revision needs {}: install it", tool));
  }
  const Completed named = run_command(
      {{"git", "rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"},
       {},
       *source});
  if (!named.ok()) {
    throw UsageError(
        fmt::format("'{}' is neither a file nor a git revision of {}", revision, source->string()));
  }
  return std::string(trimmed(named.output));
}

BuildFolder build_revision(const std::string& revision, const Path& dir) {
  const std::string commit = commit_named(revision);
  const Words settings = build_settings();
  const Path folder =
      std::filesystem::weakly_canonical(std::filesystem::absolute(dir)) / "revisions" /
      (commit.substr(0, 12) + "-" + content_name(shell_words(settings)).substr(0, 6));
  const Descriptor lock = lock_folder(folder);
  BuildFolder theirs{folder / "source", folder / "build"};
  if (std::filesystem::exists(folder / "built")) return theirs;

  remark(fmt::format("building {} in {}", printable(revision), shown_path(folder)));
  const auto step = [&](const Words& words, const Path& where) {
    const Completed run = run_command({words, {}, where});
    if (!run.ok())
      throw HarnessError(
          fmt::format("revision '{}' does not build:\n{}", revision, last_lines(run)));
  };
  // What a build that was cut off has left may rest on objects that have changed since.
  remove_folder(theirs.build);
  make_folder(theirs.source);
  write_file(folder / "launcher.sh", launcher);
  step({"git", "archive", "--output", folder / "source.tar", commit}, checkout().value());
  step({"tar", "-xf", "source.tar", "-C", "source"}, folder);
  std::filesystem::remove(folder / "source.tar");
  // The benchmarks need no sanitizers and no static linking, and to test for those takes seconds.
  step(joined({"cmake", "-S", theirs.source, "-B", theirs.build, "-DCROSSCHECK_CAN_FUZZ=OFF",
               "-DCROSSCHECK_FRONT=OFF",
               "-DCMAKE_CXX_COMPILER_LAUNCHER=sh;" + (folder / "launcher.sh").string()},
              settings),
       folder);
  copy_reusable_objects(theirs);
  step({"cmake", "--build", "build", "--target", "crosscheck-bench", "-j",
        std::to_string(core_count())},
       folder);
  write_file(folder / "built", "");
  return theirs;
}

}  // namespace crosscheck
