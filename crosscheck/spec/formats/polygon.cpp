// Polygon: problem.xml names every file.
#include <fmt/format.h>

#include <regex>

#include "crosscheck/run/program.hpp"
#include "crosscheck/spec/formats/polygon.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

Code source_of(const Tree& tree, const Node& owner) {
  const Node& source = owner["source"];
  Code code = tree.code(replaced(source["path"].text(), "\\", "/"));
  const std::string type = source["type"].text();
  if (type == "python.2" || type == "python.pypy2") code.extension = ".py2";
  if (type.starts_with("python.pypy")) prefer_pypy(code);
  if (mentions(type, {"++20", "++23"})) code.standards = {"-std=gnu++20"};
  if (type == "cpp.g++" || type.ends_with("++11") || type.ends_with("++14"))
    code.standards = {"-std=gnu++17", "-std=gnu++14"};
  if (tree.has_folder("files")) code.flags = {"-I", canonical(tree.at("files"))};
  return code;
}

// The files that the judge builds a solution with, such as a grader, by their types.
using Graders = std::multimap<std::string, Path>;

Graders graders_of(const Tree& tree, const Node& resources) {
  Graders graders;
  for (const Node& file : resources.items()) {
    const auto is_for_solutions = [](const Node& asset) {
      return asset["name"].text() == "solution";
    };
    if (std::ranges::any_of(file["assets"].items(), is_for_solutions))
      graders.emplace(file["for-types"].text(),
                      tree.code(replaced(file["path"].text(), "\\", "/")).file);
  }
  return graders;
}

// Nothing if it needs a grader in another language than C++.
std::optional<Code> with_graders(Code code, const Graders& graders) {
  const std::string extension = code.file.extension();
  const bool is_cpp = takes_flags(code.file) && extension != ".c";
  for (const auto& [types, file] : graders) {
    if (is_cpp && mentions(types, {"cpp"})) code.companions[file.filename()] = read_file(file);
    if (!is_cpp && file.extension() == extension) return std::nullopt;
  }
  return code;
}

std::optional<Label> label_of_tag(const std::string& tag) {
  using enum Verdict;
  static const std::vector<Label> labels{
      {"main"},
      {"accepted"},
      {"wrong-answer", {WA, OLE}},
      {"presentation-error", {WA, OLE}},
      {"time-limit-exceeded", {TLE}},
      {"time-limit-exceeded-or-accepted", {}, {TLE}},
      {"time-limit-exceeded-or-memory-limit-exceeded", {TLE, MLE}},
      {"memory-limit-exceeded", {MLE}},
      {"rejected", any_failure}};
  const auto found = std::ranges::find(labels, tag, &Label::name);
  return found == labels.end() ? std::nullopt : std::optional(*found);
}

// A group's own tag takes the place of the solution's.
void add_group_tags(Label& label, const ProblemSpec& spec, const Node& tags) {
  for (const Node& extra : tags.items()) {
    const std::optional<Label> own = label_of_tag(extra["tag"].text());
    const std::string group = extra["group"].text();
    if (!own || group.empty()) continue;
    label.groups.push_back({group, tests_in_group(spec, group), own->required, own->permitted});
    for (const auto* verdicts : {&own->required, &own->permitted})
      label.permitted.insert(verdicts->begin(), verdicts->end());
  }
}

void add_tagged_solutions(ProblemSpec& spec, const Tree& tree, const Node& solutions,
                          const Graders& graders) {
  for (const Node& entry : solutions.items()) {
    const std::string tag = entry["tag"].text();
    const std::string path = entry["source"]["path"].text();
    std::optional<Label> label = label_of_tag(tag);
    if (!label || !tree.has_file(replaced(path, "\\", "/")) || !is_source(path)) {
      spec.leave_out(fmt::format(
          "the solution {}, {}", path,
          label ? "which is missing, or in a language that we do not run" : "with the tag " + tag));
      continue;
    }
    add_group_tags(*label, spec, entry["extra-tags"]);
    if (const std::optional<Code> code = with_graders(source_of(tree, entry), graders))
      spec.solutions.insert(tag == "main" ? spec.solutions.begin() : spec.solutions.end(),
                            {*code, *label});
    else
      spec.leave_out("the solution " + path + ", since we link only graders in C++");
  }
}

// "tests/%02d" and 7 give "tests/07".
std::string numbered(const std::string& pattern, std::size_t number) {
  std::smatch match;
  if (pattern.size() > 1000 || !std::regex_search(pattern, match, std::regex("%0?([1-9]?)d")))
    return pattern;
  return fmt::format("{}{:0{}}{}", match.prefix().str(), number, std::stoi("0" + match[1].str()),
                     match.suffix().str());
}

// Nothing if the package does not have it.
std::optional<std::size_t> generator_called(ProblemSpec& spec, const Tree& tree,
                                            const Node& executables, const std::string& name) {
  const auto stem_of = [](const GeneratorPlan& plan) { return plan.code.file.stem(); };
  const auto known = std::ranges::find(spec.generators, Path(name), stem_of);
  if (known != spec.generators.end()) return known - spec.generators.begin();
  for (const Node& executable : executables.items()) {
    const Path path = replaced(executable["source"]["path"].text(), "\\", "/");
    if (path.stem() != name || !tree.has_file(path) || !is_source(path)) continue;
    spec.generators.push_back({source_of(tree, executable), {}, true});
    return spec.generators.size() - 1;
  }
  return std::nullopt;
}

void add_listed_test(ProblemSpec& spec, const Tree& tree, const Node& problem, const Node& testset,
                     const Node& entry, std::size_t number) {
  const std::string name = numbered(testset["input-path-pattern"].text("tests/%02d"), number);
  const std::string answer = numbered(testset["answer-path-pattern"].text("tests/%02d.a"), number);
  StoredTest test{
      .name = name,
      .group = spec.group_of(settings_of(testset["name"].text("tests"), entry["group"].text()))};
  const Words command = entry["cmd"].words();
  const auto generator =
      command.empty()
          ? std::nullopt
          : generator_called(spec, tree, problem["files"]["executables"], command.front());
  if (generator) {
    const std::string file = Path(entry["from-file"].text()).filename();
    test.call = {*generator, {command.begin() + 1, command.end()}, file};
    if (file.empty()) spec.generators[*generator].commands.push_back(test.call->arguments);
    spec.generators[*generator].group = test.group;
  }
  if (tree.has_file(name)) {
    test = {name, tree.at(name), tree.has_file(answer) ? tree.at(answer) : Path(), test.group};
  } else if (!generator) {
    spec.leave_out_tests("the test " + name + ", which is missing and cannot be made");
    return;
  }
  if (entry["points"].real(0) > 0) test.points = entry["points"].real(0);
  test.is_sample = entry["sample"].is_true();
  spec.tests.push_back(test);
}

// A validator's or a checker's own tests.
void add_helper_tests(ProblemSpec& spec, const Tree& tree, const Node& testset) {
  std::size_t number = 0;
  for (const Node& entry : testset["tests"].items()) {
    const auto file = [&, own = ++number](const std::string& part) {
      return numbered(testset[part + "-path-pattern"].text(), own);
    };
    const std::string verdict = entry["verdict"].text();
    const bool has_output = !file("output").empty();
    if (!tree.has_file(file("input")) ||
        (has_output && !(tree.has_file(file("output")) && tree.has_file(file("answer"))))) {
      spec.leave_out("the test " + file("input") + ", whose files are missing");
      continue;
    }
    spec.helper_tests.push_back(
        {file("input"), verdict == "valid" || verdict == "ok",
         settings_of(entry["testset"].text("tests"), entry["group"].text()), tree.at(file("input")),
         has_output ? tree.at(file("output")) : Path(),
         has_output ? tree.at(file("answer")) : Path(), verdict == "crashed"});
  }
}

void add_judges(ProblemSpec& spec, const Tree& tree, const Node& assets, const Node& testset) {
  using enum HelperSpec::Points;
  std::vector<Node> validators = assets["validators"].items();
  if (assets["validator"].exists()) validators.push_back(assets["validator"]);
  for (const Node& validator : validators) {
    spec.validators.push_back({source_of(tree, validator)});
    add_helper_tests(spec, tree, validator["testset"]);
  }
  const bool is_percent = testset["treat-points-from-checker-as-percent"].is_true();
  const auto points = !spec.scoring ? none : is_percent ? percent : plain;
  if (assets["checker"].exists())
    spec.checkers = {{source_of(tree, assets["checker"]), Convention::testlib, points}};
  add_helper_tests(spec, tree, assets["checker"]["testset"]);
  if (assets["interactor"].exists()) spec.interactor = {source_of(tree, assets["interactor"])};
}

const Node& main_testset(const Node& problem) {
  const Node& judging = problem["judging"];
  for (const Node& testset : judging.items()) {
    if (testset.key == "testset" && testset["name"].text() == "tests") return testset;
  }
  if (!judging["testset"].exists()) problem.reject("has no judging/testset");
  return judging["testset"];
}

}  // namespace

bool is_polygon(const Tree& tree) { return tree.has_file("problem.xml"); }

ProblemSpec read_polygon(const Tree& tree) {
  const Node problem = tree.manifest("problem.xml");
  const Node& testset = main_testset(problem);
  const Node& assets = problem["assets"];
  if (problem["judging"]["run-count"].count(1) > 1)
    throw HarnessError("this problem runs a solution twice, which we cannot do");
  ProblemSpec spec;
  spec.limits = {testset["time-limit"].number().value_or(1000) / 1000,
                 whole_megabytes(testset["memory-limit"].number().value_or(256 << 20) / (1 << 20))};
  spec.limits.output_mb = 64;
  spec.has_one_limit = true;
  spec.uses_files =
      !(problem["judging"]["input-file"].text() + problem["judging"]["output-file"].text()).empty();
  const Graders graders = graders_of(tree, problem["files"]["resources"]);
  spec.submission = [graders](const Path& file) {
    if (const std::optional<Code> code = with_graders({file}, graders)) return *code;
    throw HarnessError("this problem has a grader, and we link only those in C++");
  };
  const std::vector<Node>& entries = testset["tests"].items();
  const std::size_t count = std::max(entries.size(), testset["test-count"].count(0));
  for (std::size_t i = 0; i < count; ++i)
    add_listed_test(spec, tree, problem, testset, i < entries.size() ? entries[i] : Node{}, i + 1);
  const std::string last_group = entries.empty() ? "" : entries.back()["group"].text();
  spec.new_tests = new_tests_in(spec, testset, last_group);
  spec.scoring = scoring_of(spec, testset);
  add_judges(spec, tree, assets, testset);
  add_tagged_solutions(spec, tree, assets["solutions"], graders);
  // A package for Windows has CRLF throughout.
  spec.has_exact_tests = std::ranges::any_of(spec.tests, [](const StoredTest& test) {
    return !test.input.empty() && !mentions(read_file(test.input, SIZE_MAX), {"\r\n"});
  });
  for (const Node& other : problem["judging"].items()) {
    if (other.key == "testset" && &other != &testset)
      spec.leave_out_tests("the further set of tests '" + other["name"].text() + "'");
  }
  return spec;
}

}  // namespace crosscheck
