#include <fmt/format.h>

#include <sstream>

#include "bench/driver/gate.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/terminal.hpp"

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

}  // namespace

Path build_revision(const std::string& revision, const Path& dir) {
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
  const std::string commit(trimmed(named.output));
  const Words settings = build_settings();
  const Path folder =
      std::filesystem::absolute(dir) / "revisions" /
      (commit.substr(0, 12) + "-" + content_name(shell_words(settings)).substr(0, 6));
  const Descriptor lock = lock_folder(folder);
  const Path archive = folder / "source.tar";
  make_folder(folder / "source");

  Words configure{"cmake", "-S", "source", "-B", "build"};
  configure.insert(configure.end(), settings.begin(), settings.end());
  const std::vector<Command> steps{{{"git", "archive", "--output", archive, commit}, {}, *source},
                                   {{"tar", "-xf", archive, "-C", "source"}, {}, folder},
                                   {configure, {}, folder},
                                   {{"cmake", "--build", "build", "--target", "crosscheck-bench",
                                     "-j", std::to_string(core_count())},
                                    {},
                                    folder}};
  const auto program = [&] {
    const Path in_bin = folder / "build/bin/crosscheck-bench";
    return std::filesystem::exists(in_bin) ? in_bin : folder / "build/crosscheck-bench";
  };
  if (std::filesystem::exists(folder / "built")) return program();
  remark(fmt::format("building {} in {}", printable(revision), short_path(folder)));
  for (const Command& step : steps) {
    const Completed run = run_command(step);
    if (!run.ok())
      throw HarnessError(
          fmt::format("revision '{}' does not build:\n{}", revision, last_lines(run)));
  }
  std::filesystem::remove(archive);
  write_file(folder / "built", "");
  return program();
}

}  // namespace crosscheck
