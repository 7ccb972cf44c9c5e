// A setter's own files, in no judge's format. A name gives a file's role.
#include "crosscheck/run/program.hpp"
#include "crosscheck/spec/formats/formats.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

// By the letters that its name begins with, so "wa_2.cpp" and "sol1.py" count.
bool is_called(const Path& name, const Words& roles) {
  const std::string own = in_lower_case(name.stem());
  return contains(roles, own.substr(0, own.find_first_not_of("abcdefghijklmnopqrstuvwxyz")));
}

Path statement_among(const Tree& tree) {
  for (const Path& name : tree.names_in("")) {
    if (is_called(name, {"statement", "problem", "task"}) && tree.has_file(name) &&
        contains(Words{".txt", ".md", ".tex", ".html"}, in_lower_case(name.extension())))
      return tree.at(name);
  }
  return {};
}

}  // namespace

bool has_loose_files(const Tree& tree) { return !statement_among(tree).empty() || is_plain(tree); }

ProblemSpec read_loose_files(const Tree& tree) {
  ProblemSpec spec = read_plain(tree);
  for (StoredTest& test : spec.tests)
    test.is_sample = spec.tests.size() <= 5 || mentions(in_lower_case(test.name), {"sample"});
  spec.own_statement = statement_among(tree);
  std::vector<Path> others;
  for (const Path& name : tree.names_in("")) {
    if (!tree.has_file(name) || !(is_source(name) || name.extension() == ".ctd")) continue;
    if (name.extension() == ".ctd" || is_called(name, {"val", "validator", "validate"}))
      spec.validators.push_back({tree.code(name)});
    else if (is_called(name, {"check", "checker"}))
      spec.checkers.push_back({tree.code(name)});
    else if (is_called(name, {"gen", "generator"}))
      spec.generators.push_back({tree.code(name)});
    else if (is_called(name, {"wa", "wrong", "tle", "slow"}))
      spec.solutions.push_back({tree.code(name), {"wrong", any_failure}});
    else if (is_called(name, {"sol", "solution", "ac", "accepted", "right", "model"}))
      spec.solutions.push_back({tree.code(name), {"right"}});
    else
      others.push_back(name);
  }
  const auto is_right = [](const Solution& one) { return one.label.is_right(); };
  if (others.size() == 1 && std::ranges::none_of(spec.solutions, is_right))
    spec.solutions.push_back({tree.code(std::exchange(others, {}).front()), {"right"}});
  for (const Path& name : others)
    spec.leave_out(name.string() + ", whose name gives it no role", name);
  const bool has_secret = contains(spec.tests, false, &StoredTest::is_sample);
  const Path folder = has_secret ? Path(spec.tests.back().name).parent_path() : Path();
  const bool has_out = !spec.tests.empty() && spec.tests.back().answer.extension() == ".out";
  spec.new_tests = {folder / "crosscheck-{}.in",
                    folder / (has_out ? "crosscheck-{}.out" : "crosscheck-{}.ans")};
  return spec;
}

}  // namespace crosscheck
