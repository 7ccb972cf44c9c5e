// Inputs with their answers, and nothing else.
#include <fmt/format.h>

#include "crosscheck/spec/formats/formats.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

// In the folder, or one level down, as in tests/. Any deeper, it would be a folder of problems.
std::vector<Path> plain_files(const Tree& tree) {
  const Words usual{"test", "tests", "data", "sample", "samples", "secret", "cases"};
  std::vector<Path> names = tree.names_in("");
  for (const Path& below : tree.names_in("")) {
    if (contains(usual, in_lower_case(below))) append(names, tree.names_in(below));
  }
  return names;
}

bool is_plain_input(const Tree& tree, const Path& name) {
  return in_lower_case(name.extension()) == ".in" && tree.has_file(name);
}

}  // namespace

bool is_plain(const Tree& tree) {
  return std::ranges::any_of(plain_files(tree), std::bind_front(is_plain_input, tree));
}

ProblemSpec read_plain(const Tree& tree) {
  const std::vector<Path> names = plain_files(tree);
  // By the name without its extension. Beside a NAME.ans, NAME.out is what a program printed.
  std::map<Path, Path> answers;
  for (const char* extension : {".ans", ".out"}) {
    for (const Path& name : names) {
      if (in_lower_case(name.extension()) == extension && tree.has_file(name))
        answers.emplace(Path(name).replace_extension(), name);
    }
  }

  ProblemSpec spec;
  std::set<Path> answered;
  for (const Path& name : names) {
    if (!is_plain_input(tree, name)) continue;
    const auto answer = answers.find(Path(name).replace_extension());
    spec.tests.push_back(
        {name, tree.at(name), answer != answers.end() ? tree.at(answer->second) : Path()});
    if (answer != answers.end())
      answered.insert(answer->first);
    else
      spec.leave_out(fmt::format("the answer to {}, which has no .out or .ans", name.string()),
                     name);
  }
  for (const auto& [stem, name] : answers) {
    if (!answered.contains(stem) && name.filename() != "a.out")
      spec.leave_out(name.string() + ", which has no .in", name);
  }
  return spec;
}

}  // namespace crosscheck
