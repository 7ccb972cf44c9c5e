// Library Checker: info.toml lists the generators, and no test but the examples is kept.
#include <fmt/format.h>

#include "crosscheck/run/program.hpp"
#include "crosscheck/spec/formats/formats.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

std::string params_header(const Node& params) {
  std::string text;
  for (const Node& param : params.items()) {
    const bool is_text = param.kind == Node::Kind::text;
    text += fmt::format("#define {} {}{}{}\n", param.key,
                        is_text                             ? "\""
                        : param.kind == Node::Kind::integer ? "(long long)"
                                                            : "",
                        param.text(), is_text ? "\"" : "");
  }
  return text;
}

// All of its whole numbers come from one function. In our copy, that asks us first.
std::string steerable_random_header(const std::string& text) {
  const std::string opening = "T uniform(T lower, T upper) {";
  return "extern \"C\" int crosscheck_is_steered(void);\n"
         "extern \"C\" long long crosscheck_draw(void*, unsigned long, long long, long "
         "long);\n#line 1\n" +
         replaced(text, opening,
                  opening +
                      " if (crosscheck_is_steered() && lower <= upper && upper < 9e18) "
                      "return T(crosscheck_draw(this, sizeof *this, lower, upper));");
}

// What every program of the problem is built with.
class Setting {
 public:
  Setting(const Tree& tree, const Node& params) : tree_(tree), params_(params_header(params)) {
    const Path common = tree.real_folder().parent_path().parent_path() / "common";
    if (!is_within(common, tree.repository()) || !is_directory(common)) return;
    tree.require_safe_links(common);
    common_ = common;
  }

  Code dressed(Code code) const {
    if (!takes_flags(code.file)) return code;
    code.companions["params.h"] = params_;
    if (!common_.empty()) code.flags = {"-I", common_};
    return code;
  }

  Code generator(const Path& name) const {
    Code code = dressed(tree_.code(name));
    if (takes_flags(name) && !common_.empty() && is_regular_file(common_ / "random.h"))
      code.companions["random.h"] = steerable_random_header(read_file(common_ / "random.h"));
    return code;
  }

  Code solution(Code code, bool is_function) const {
    code = dressed(std::move(code));
    for (const Path& name : is_function ? tree_.files_below("grader") : std::vector<Path>{})
      code.companions[name.lexically_relative("grader")] = read_file(tree_.at(name));
    return code;
  }

 private:
  Tree tree_;
  std::string params_;
  Path common_;
};

Label label_in(const Node& solution) {
  using enum Verdict;
  const std::map<std::string, std::pair<const char*, std::set<Verdict>>> kinds{
      {"WA", {"allow_wa", {WA, OLE}}},
      {"TLE", {"allow_tle", {TLE}}},
      {"RE", {"allow_re", {RE, MLE}}}};
  const std::string expected = solution["expect"].text(solution["wrong"].is_true() ? "WA" : "AC");
  if (expected != "AC" && !kinds.contains(expected))
    solution["expect"].reject("should be WA, TLE or RE");
  Label label{expected};
  for (const auto& [name, kind] : kinds) {
    const auto& [key, verdicts] = kind;
    if (name == expected) label.required = verdicts;
    if (name == expected || !solution[key].is_true()) continue;
    label.permitted.insert(verdicts.begin(), verdicts.end());
    label.name += " or " + name;
  }
  return label;
}

void add_tests_of(ProblemSpec& spec, const Tree& tree, const Setting& setting, const Node& entry) {
  const Path source = "gen" / Path(entry["name"].text());
  const bool is_copied = source.extension() == ".in";
  if (!is_copied) spec.generators.push_back({setting.generator(source), {}});
  for (std::size_t i = 0; i < entry["number"].count(1) && spec.tests.size() <= most_tests; ++i) {
    StoredTest& test =
        spec.tests.emplace_back(StoredTest{fmt::format("{}_{:02}", source.stem().string(), i)});
    if (is_copied) {
      test.is_sample = source.stem() == "example";
      test.input = tree.code(source.parent_path() / (test.name + ".in")).file;
      continue;
    }
    // Many choose a case by their argument, so only the listed ones are safe.
    test.call = {spec.generators.size() - 1, {std::to_string(i)}};
    spec.generators.back().commands.push_back(test.call->arguments);
  }
}

}  // namespace

bool is_library_checker(const Tree& tree) { return tree.has_file("info.toml"); }

ProblemSpec read_library_checker(const Tree& tree) {
  const Node info = tree.manifest("info.toml");
  const Setting setting(tree, info["params"]);
  ProblemSpec spec;
  spec.limits = {info["timelimit"].number().value_or(5), 1024};
  spec.limits.output_mb = 256;
  spec.has_one_limit = true;
  spec.has_exact_tests = true;
  spec.solutions = {{setting.dressed(tree.code("sol/correct.cpp")), {"AC"}}};
  for (const Node& entry : info["solutions"].items()) {
    if (entry["name"].text() == "correct.cpp") continue;
    const Code code = tree.code("sol" / Path(entry["name"].text()));
    spec.solutions.push_back(
        {setting.solution(code, entry["function"].is_true()), label_in(entry)});
  }
  spec.validators = {{setting.dressed(tree.code(info["verifier"].text("verifier.cpp")))}};
  spec.checkers = {{setting.dressed(tree.code(info["checker"].text("checker.cpp"))),
                    Convention::testlib_any_failure}};
  for (const Node& entry : info["tests"].items()) add_tests_of(spec, tree, setting, entry);
  spec.submission = [setting](const Path& file) {
    return setting.solution({file}, takes_flags(file) && !mentions(read_file(file), {"main"}));
  };
  spec.new_tests = {"gen/crosscheck_{:02}.in", "out/crosscheck_{:02}.out", 0};
  spec.new_tests.manifest = "info.toml";
  spec.new_tests.entries = [](const std::vector<std::size_t>& numbers) {
    return fmt::format("[[tests]]\n    name = \"crosscheck.in\"\n    number = {}\n",
                       numbers.back() + 1);
  };
  return spec;
}

}  // namespace crosscheck
