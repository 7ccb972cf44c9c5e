#include "crosscheck/spec/folder.hpp"

#include <algorithm>

#include "crosscheck/spec/formats/formats.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

struct FolderFormat {
  const char* name;
  // For the message that lists what was looked for.
  const char* marker;
  bool (*matches)(const Tree&);
  ProblemSpec (*read)(const Tree&);
  // Where it keeps its tests.
  const char* tests;
};

constexpr std::array<FolderFormat, 5> folder_formats{
    {{"Polygon", "problem.xml", is_polygon, read_polygon, "tests"},
     {"Library Checker", "info.toml", is_library_checker, read_library_checker, "gen"},
     {"Kattis/ICPC", "problem.yaml", is_kattis, read_kattis, "data"},
     {"testcase.ac", "metadata.yaml, or a solution called correct or correct_*", is_testcase_ac,
      read_testcase_ac, ""},
     {"plain", "NAME.in files, with NAME.out or NAME.ans", is_plain, read_plain, ""}}};

}  // namespace

ProblemSpec read_folder(const Path& folder, LooseFiles loose) try {
  const Tree tree(folder);
  std::string sought;
  std::array formats = folder_formats;
  if (loose == LooseFiles::used)
    formats.back() = {"plain",
                      "a statement such as statement.md, or NAME.in files, beside a solution",
                      has_loose_files, read_loose_files, ""};
  for (const FolderFormat& format : formats) {
    sought += std::string("\n  ") + format.marker + " (" + format.name + ")";
    if (!format.matches(tree)) continue;
    tree.require_safe_links(tree.at(""));
    ProblemSpec spec = format.read(tree);
    if (spec.tests.size() > most_tests)
      throw UsageError(folder.string() + " has more than " + with_commas(most_tests) + " tests");
    name_unused_tests(spec, tree, format.tests);
    spec.solutions =
        sorted_by(spec.solutions, [](const Solution& one) { return !one.label.is_right(); });
    spec.policy = {.leaves_out_broken_helpers = true,
                   .has_fast_reference = true,
                   .begins_with_stored_tests = true,
                   .has_many_generators = true,
                   .allows_empty_input = true};
    spec.folder = tree.real_folder();
    spec.name = spec.folder.filename();
    spec.format = format.name;
    return spec;
  }
  throw UsageError(on_one_line(folder.string()) +
                   " is no problem folder. It has none of these:" + sought +
                   "\nFor a program, a brute force and a generator of your own, use `stress`");
} catch (const fs::filesystem_error& error) {
  throw UsageError("cannot read " + on_one_line(error.path1().string()) + ": " +
                   error.code().message());
}

const Solution* solution_at(const ProblemSpec& spec, const Path& file) {
  const auto found = std::ranges::find_if(spec.solutions, [&](const Solution& solution) {
    return is_same_file(solution.code.name(), file);
  });
  return found == spec.solutions.end() ? nullptr : &*found;
}

}  // namespace crosscheck
