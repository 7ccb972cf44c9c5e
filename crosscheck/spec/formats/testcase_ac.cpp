// testcase.ac: one flat folder, in which a file's name gives its role.

#include "crosscheck/run/program.hpp"
#include "crosscheck/spec/formats/formats.hpp"

namespace crosscheck {
namespace {

Code tagged_code(const Tree& tree, const Path& name, const Node& codes) {
  Code code = tree.code(name);
  const std::string tag = codes[name.string()].text();
  if (tag == "pypy3") prefer_pypy(code);
  if (tag == "cpp14" || tag == "cpp20") code.standards = {"-std=gnu++" + tag.substr(3)};
  if (const Path shared = tree.repository() / "third_party/testlib"; is_directory(shared))
    code.flags = {"-I", shared};
  return code;
}

// "correct.cpp" and "correct_fast.py", but not "corrected.py".
bool has_role(const Path& name, const std::string& role) {
  return name.stem() == role || name.string().starts_with(role + "_");
}

// The site gives slower languages more only on Baekjoon's problems. A folder that has been copied
// out of the repository is most likely one of those.
bool is_of_another_judge(const Tree& tree) {
  for (Path above = tree.real_folder().parent_path(); above.has_relative_path();
       above = above.parent_path()) {
    if (above.parent_path().filename() == "testcase") return above.filename() != "boj";
  }
  return false;
}

void add_program(ProblemSpec& spec, const Tree& tree, const std::string& name, const Code& code) {
  const std::string stem = Path(name).stem();
  if (name.starts_with("correct")) spec.solutions.push_back({code, {"correct"}});
  if (has_role(name, "rejected")) spec.solutions.push_back({code, {"rejected", any_failure}});
  if (name.starts_with("generator")) spec.generators.push_back({code});
  if (stem == "validator") spec.validators.push_back({code});
  if (stem == "checker") spec.checkers.push_back({code, Convention::testlib_trimmed});
  if (!name.starts_with("singlegen")) return;
  const Path answer = tree.has_file(name + ".out") ? tree.at(name + ".out") : Path();
  spec.tests.push_back({name, {}, answer, 0, GeneratorCall{spec.generators.size()}});
  spec.generators.push_back({code, {}});
}

void add_if_input(ProblemSpec& spec, const Tree& tree, const std::string& name) {
  const std::size_t mark = name.find(".in");
  const bool is_marked = mark != std::string::npos;
  if (!is_marked && (!name.starts_with("testcase") || name.find(".out") != std::string::npos))
    return;
  Path answer;
  for (const char* extension : {".out", ".ans"}) {
    const std::string other = is_marked ? std::string(name).replace(mark, 3, extension) : "";
    if (tree.has_file(other)) answer = tree.at(other);
  }
  spec.tests.push_back({name, tree.at(name), answer});
  spec.tests.back().is_sample = name.starts_with("sample");
}

}  // namespace

bool is_testcase_ac(const Tree& tree) {
  const auto has_source = [&](const auto& is_wanted) {
    return std::ranges::any_of(
        tree.names_in(""), [&](const Path& name) { return is_source(name) && is_wanted(name); });
  };
  return tree.has_file("metadata.yaml") ||
         has_source([](const Path& name) { return has_role(name, "correct"); }) ||
         (has_source([](const Path& name) { return name.string().starts_with("correct"); }) &&
          has_source([](const Path& name) {
            return name.string().starts_with("generator") || name.stem() == "validator";
          }));
}

ProblemSpec read_testcase_ac(const Tree& tree) {
  const Node metadata = tree.manifest("metadata.yaml");
  if (const Path shared = tree.repository() / "third_party/testlib"; exists(shared))
    tree.require_safe_links(shared);
  ProblemSpec spec;
  // Some folders have 0 for no known limit.
  const Node& time_limit = metadata["timeLimitMs"];
  spec.limits = {(time_limit.text("") == "0" ? std::nullopt : time_limit.number())
                         .value_or(1000 * usual_limits.cpu_seconds) /
                     1000,
                 whole_megabytes(metadata["memoryLimitMb"].number().value_or(256))};
  spec.has_one_limit = is_of_another_judge(tree);
  spec.has_exact_tests = true;
  spec.group_of({.leniency = {.spacing = Spacing::same_width}});
  for (const Path& name : tree.names_in("")) {
    if (!tree.has_file(name)) continue;
    if (is_source(name))
      add_program(spec, tree, name, tagged_code(tree, name, metadata["codes"]));
    else if (std::ranges::any_of(
                 Words{"correct", "generator", "rejected"},
                 [&](const std::string& role) { return name.string().starts_with(role); }))
      spec.leave_out(name.string() + ", which is in a language that we do not run", name);
    else
      add_if_input(spec, tree, name);
  }
  if (metadata["outputOnly"].is_true()) spec.tests.push_back({"without input"});
  if (!spec.checkers.empty()) spec.limits.output_mb = 64;
  spec.lacks_checker = metadata["isSpecialJudge"].is_true() && spec.checkers.empty();
  spec.generators_are_tests = true;
  spec.new_tests = {"testcase_crosscheck_{}.in", "testcase_crosscheck_{}.out"};
  return spec;
}

}  // namespace crosscheck
