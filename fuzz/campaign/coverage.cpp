#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "crosscheck/problem/problem.hpp"
#include "crosscheck/stress/earlier.hpp"
#include "crosscheck/system/json.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/process.hpp"
#include "crosscheck/text/strings.hpp"
#include "fuzz/campaign/record.hpp"
#include "fuzz/campaign/report.hpp"

namespace crosscheck {
namespace {

struct Unavailable : Error {
  using Error::Error;
};

// Profiles can be read only by the tools of the compiler's own version.
std::string llvm_tool(const std::string& name) {
#ifdef __clang_major__
  const std::string versioned = fmt::format("{}-{}", name, __clang_major__);
#else
  const std::string& versioned = name;
#endif
  if (const auto path = find_program({versioned, name})) return *path;
  throw Unavailable(versioned + " is not installed");
}

std::string output_of(const Command& command, double seconds = 60) {
  const Completed run = run_command(command, seconds);
  if (run.ok()) return run.output;
  throw Unavailable("{} ended with {}. {}", Path(command.words[0]).filename().string(),
                    describe_status(run.status), excerpt(run.errors, 2, 300));
}

// Templates and Highway compile one line many times. It counts as reached if any copy was.
struct Counts {
  std::map<int, std::uint64_t> lines;
  // Line, column, and whether the condition held.
  std::map<std::tuple<int, int, bool>, std::uint64_t> branches;
  // Lines with a condition that was never looked at.
  std::set<int> lines_with_idle_conditions;
};

void add_lines(std::map<std::string, Counts>& files, const std::string& lcov) {
  Counts* counts = nullptr;
  for (const std::string& row : split(lcov)) {
    if (row.starts_with("SF:")) counts = &files[row.substr(3)];
    if (row.starts_with("BRDA:") && row.ends_with(",-") && counts != nullptr)
      counts->lines_with_idle_conditions.insert(std::stoi(row.substr(5)));
    if (!row.starts_with("DA:") || counts == nullptr) continue;
    counts->lines[std::stoi(row.substr(3))] += std::stoull(row.substr(row.find(',') + 1));
  }
}

void add_branches(std::map<std::string, Counts>& files, const Json& exported) {
  for (const Json& file : exported.at("data").at(0).at("files")) {
    auto& [lines, branches, idle_lines] = files[file.at("filename")];
    for (const Json& branch : file.at("branches")) {
      const auto held = branch.at(4).get<std::uint64_t>();
      const auto failed = branch.at(5).get<std::uint64_t>();
      // A constant, as in `while (true)`, has no counts either, but the other export leaves it out.
      if (held + failed == 0 && !idle_lines.contains(branch.at(0).get<int>())) continue;
      branches[{branch.at(0), branch.at(1), true}] += held;
      branches[{branch.at(0), branch.at(1), false}] += failed;
    }
  }
}

// A campaign on one problem says nothing about the folders of another.
bool is_of_other_problem(const std::string& file, const CampaignRecord& record) {
  const std::string folder = Path(file).parent_path().filename();
  return contains(problems_named(""), folder, &Problem::name) &&
         !target_totals(record).contains(folder);
}

FileCoverage summarize(const std::string& name, const Counts& counts) {
  const Path path = checkout().value_or(data_path("source")) / name;
  const Words source = split(fs::exists(path) ? "\n" + read_file(path) : "");
  const auto code = [&](int line) {
    return line < std::ssize(source) ? trimmed(source[line]) : "";
  };

  FileCoverage file{name, 0, 0, 0, 0, {}};
  std::set<int> missed;
  for (const auto& [line, count] : counts.lines) {
    ++file.lines;
    file.lines_reached += count > 0 ? 1 : 0;
    if (count > 0) continue;
    missed.insert(line);
    file.not_reached.push_back(fmt::format("{}: never run: {}", line, code(line)));
  }
  for (const auto& [place, count] : counts.branches) {
    const auto [line, column, held] = place;
    ++file.branches;
    file.branches_reached += count > 0 ? 1 : 0;
    if (count > 0 || missed.contains(line)) continue;
    file.not_reached.push_back(fmt::format("{}:{}: never {}: {}", line, column, held, code(line)));
  }
  return file;
}

}  // namespace

Coverage measure_coverage(const CampaignRecord& record, const Path& dir, double seconds) try {
  const auto targets = target_totals(record);
  if (std::ranges::all_of(targets,
                          [](const auto& target) { return is_outside_problem(target.first); }))
    throw Unavailable("it is only for solvers that are linked in");
  const auto program = helper_program("counted");
  if (!program) throw Unavailable("it needs a build with clang");
  const ScratchFolder scratch;
  const std::string raw = scratch / "replay.profraw";
  const std::string merged = scratch / "replay.profdata";

  Words replay{*program, "replay", std::to_string(seconds)};
  for (const auto& [name, target] : targets) {
    if (!target.is_for_reader(name) && !is_outside_problem(name))
      append(replay, {target.problem, campaign_corpus(dir, name)});
  }
  const std::string replayed = output_of({replay, {"LLVM_PROFILE_FILE=" + raw}}, seconds + 20);
  output_of({{llvm_tool("llvm-profdata"), "merge", "-o", merged, raw}});
  const auto exported = [&](const char* format) {
    return output_of({{llvm_tool("llvm-cov"), "export", format, "-skip-functions",
                       "-skip-expansions", "-instr-profile=" + merged, *program}});
  };
  std::map<std::string, Counts> files;
  add_lines(files, exported("-format=lcov"));
  add_branches(files, Json::parse(exported("-format=text")));

  Coverage coverage{
      fmt::format("By llvm-cov, from replaying {} through the real solvers and the reference.",
                  trimmed(replayed)),
      {}};
  for (const auto& [name, counts] : files) {
    if (!counts.lines.empty() && !is_of_other_problem(name, record)) {
      coverage.files.push_back(summarize(name, counts));
    }
  }
  return coverage;
} catch (const Unavailable& reason) {
  return {std::string("Coverage was not measured: ") + reason.what(), {}};
}

}  // namespace crosscheck
