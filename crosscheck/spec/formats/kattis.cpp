// Kattis/ICPC, in its legacy and 2025-09 versions: limits, tests and judges.
#include "crosscheck/spec/formats/kattis.hpp"

#include <regex>

#include "crosscheck/system/errors.hpp"
#include "crosscheck/text/encoding.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck {
namespace {

bool is_of_type(const Package& package, const std::string& type) {
  const Words all = joined(package.problem["type"].words(), package.problem["validation"].words());
  return contains(all, type);
}

Leniency leniency_of(const Words& flags) {
  Leniency leniency{.ignores_case = !contains(flags, "case_sensitive")};
  if (contains(flags, "space_change_sensitive")) leniency.spacing = Spacing::exact;
  for (std::size_t i = 0; i + 1 < flags.size(); ++i) {
    const std::optional<double> value = number_in(flags[i + 1]);
    const bool is_both = flags[i] == "float_tolerance";
    if (is_both || flags[i] == "float_absolute_tolerance") leniency.absolute = value;
    if (is_both || flags[i] == "float_relative_tolerance") leniency.relative = value;
  }
  return leniency;
}

// Archives keep it outside the specification.
std::optional<double> archived_time_limit(const Tree& tree) {
  for (const auto& [name, start] :
       {std::pair{".timelimit", "^"}, {"domjudge-problem.ini", "timelimit *= *['\"]?"}}) {
    if (!tree.has_file(name)) continue;
    const std::string text = decode_input(read_file(tree.at(name), 1 << 13));
    std::smatch match;
    if (std::regex_search(text, match, std::regex(std::string(start) + R"(\s*([\d.]+))")))
      return Node{Node::Kind::text, tree.at(name), "the time limit", match[1]}.number();
  }
  return std::nullopt;
}

void add_limits(ProblemSpec& spec, const Package& package) {
  const Node& limits = package.problem["limits"];
  std::optional<double> seconds = limits["time_limit"].number();
  if (!seconds) seconds = archived_time_limit(package.tree);
  spec.limits = {seconds.value_or(1), whole_megabytes(limits["memory"].number().value_or(2048))};
  spec.limits.output_mb = whole_megabytes(limits["output"].number().value_or(8));
  spec.limits.counts_stderr = !package.is_legacy;
  spec.has_one_limit = true;
  spec.has_exact_tests = true;
  const Node factor = limits["time_multipliers"]["ac_to_time_limit"] | limits["time_multiplier"];
  if (!seconds) {
    spec.time_rule = {factor.number().value_or(package.is_legacy ? 5 : 2),
                      limits["time_resolution"].number().value_or(1)};
  }
}

void add_data(ProblemSpec& spec, const Package& package, const Path& top) {
  const Tree& tree = package.tree;
  std::map<Path, GroupSettings> by_folder;
  for (const Path& name : tree.files_below(top)) {
    const auto beside = [&](const char* extension) {
      return Path(name).replace_extension(extension);
    };
    if (mentions(name.string(), {".files/"})) continue;
    if (name.extension() == ".ans" && !tree.has_file(beside(".in")) &&
        !tree.has_file("generators/generators.yaml"))
      spec.leave_out_tests(name.string() + ", which has no .in", name);
    if (name.extension() != ".in") continue;
    const Path folder = name.parent_path();
    if (!by_folder.contains(folder)) by_folder[folder] = settings_below(package, folder);
    const GroupSettings settings = by_folder[folder].with(tree.manifest(beside(".yaml")));
    if (settings.program_arguments.exists() || tree.has_folder(beside(".files"))) {
      spec.leave_out_tests(
          "the test " + name.string() + ", which gives a program arguments or files", name);
      continue;
    }
    if (!tree.has_file(beside(".ans")) && !is_of_type(package, "interactive") &&
        !tree.has_file("generators/generators.yaml"))
      spec.unanswered_tests.push_back(name);
    spec.tests.push_back({name, tree.at(name),
                          tree.has_file(beside(".ans")) ? tree.at(beside(".ans")) : Path(),
                          spec.group_of(settings.as_group(package))});
  }
}

void add_helper_tests(ProblemSpec& spec, const Package& package) {
  const Tree& tree = package.tree;
  for (const std::string kind : {"invalid_input", "invalid_output", "valid_output"}) {
    for (const Path& name : tree.files_below("data/" + kind)) {
      if (name.extension() != ".in") continue;
      const auto beside = [&](const char* extension) {
        return Path(name).replace_extension(extension);
      };
      const GroupSettings settings =
          settings_below(package, name.parent_path()).with(tree.manifest(beside(".yaml")));
      HelperTest test{name, kind == "valid_output", settings.as_group(package), tree.at(name)};
      if (kind != "invalid_input") {
        test.output = tree.at(beside(".out"));
        test.answer = tree.at(beside(".ans"));
      }
      if (kind == "invalid_input" || (is_file(test.output) && is_file(test.answer)))
        spec.helper_tests.push_back(test);
      else
        spec.leave_out(name.string() + ", which lacks its .out or its .ans", name);
    }
  }
}

// With the last of the secret tests, since a folder of groups may hold no test itself.
Path folder_for_new_tests(const ProblemSpec& spec) {
  const bool has_own = std::ranges::any_of(spec.tests, [](const StoredTest& test) {
    return Path(test.name).parent_path() == "data/secret";
  });
  return has_own || spec.tests.empty() || spec.tests.back().is_sample
             ? "data/secret"
             : Path(spec.tests.back().name).parent_path();
}

void name_what_is_not_run(ProblemSpec& spec, const Package& package) {
  const Tree& tree = package.tree;
  for (const std::string script : {"data/generator.sh", "data/generate.sh"}) {
    if (!tree.has_file(script)) continue;
    const std::string words = script + ", since we run no script that writes tests";
    if (contains(spec.tests, false, &StoredTest::is_sample))
      spec.leave_out(words);
    else
      spec.leave_out_tests(words);
  }
  if (!tree.has_file("generators/generators.yaml") && !tree.names_in("generators").empty())
    spec.leave_out(
        "the files in generators, since no generators/generators.yaml says how to run them");
  if (tree.has_folder("static_validator"))
    spec.leave_out_tests("static_validator, which we do not run");
  if (tree.has_folder("answer_validators"))
    spec.leave_out("answer_validators, which we do not run");
  for (const std::string folder : {"output_validator", "output_validators"}) {
    const std::vector<Path> names = tree.names_in(folder);
    if (spec.checkers.empty() && !spec.interactor && !std::ranges::all_of(names, is_no_program))
      spec.leave_out(folder + ", since problem.yaml does not say `validation: custom`");
  }
}

void add_input_validators(ProblemSpec& spec, const Package& package) {
  for (const char* folder : {"input_validators", "input_format_validators", "input_validator"}) {
    for (const Path& name : package.tree.names_in(folder)) {
      if (name.extension() == ".ctd" && package.tree.has_file(name)) {
        const Path file = package.tree.at(name);
        spec.validators.push_back(
            {{.file = file,
              .companions = {{name.filename(), package.with_constants(read_file(file))}}}});
      } else if (const std::optional<Code> code = package_program(package, name)) {
        spec.validators.push_back({*code, Convention::kattis});
      } else if (!is_no_program(name)) {
        spec.left_out.push_back({note::validator_not_run, {name}});
      }
    }
  }
}

Path english_statement(const Tree& tree) {
  for (const Path folder : {"statement", "problem_statement"}) {
    for (const char* name : {"problem.en.tex", "problem.en.md", "problem.tex", "problem.md"}) {
      if (tree.has_file(folder / name)) return tree.at(folder / name);
    }
  }
  return {};
}

std::vector<HelperSpec> output_validators(const Package& package) {
  const Tree& tree = package.tree;
  if (package.is_legacy && !is_of_type(package, "custom") && !is_of_type(package, "interactive"))
    return {};
  std::vector<Path> names = tree.names_in("output_validator");
  std::erase_if(names, is_no_program);
  // In the draft, the program was a folder in there.
  if (!names.empty() && (names.size() > 1 || !tree.has_folder(names.front())))
    names = {"output_validator"};
  if (names.empty()) names = tree.names_in("output_validators");
  std::vector<HelperSpec> judges;
  for (const Path& name : names) {
    if (const std::optional<Code> code = package_program(package, name))
      judges.push_back({*code, Convention::kattis});
    else if (!is_no_program(name))
      throw HarnessError("the checker " + tree.at(name).string() +
                         " is in a language that we do not run");
  }
  if (judges.empty() && (is_of_type(package, "custom") || is_of_type(package, "interactive")))
    throw HarnessError(
        "problem.yaml asks for a checker or an interactor of its own, and output_validators/ has "
        "none");
  return judges;
}

}  // namespace

std::string Package::with_constants(std::string text) const {
  for (const Node& constant : problem["constants"].items()) {
    for (const Node& variant : constant.children)
      text = replaced(text, "{{" + constant.key + "." + variant.key + "}}", variant.text());
    const std::string value = (constant.is_map() ? constant["value"] : constant).text();
    for (const char* end : {"}}", ".value}}"})
      text = replaced(text, "{{" + constant.key + end, value);
    if (text.size() > max_input_bytes) constant.reject("makes a file longer than 16 MB");
  }
  return text;
}

GroupSettings GroupSettings::with(const Node& manifest) const {
  return {
      manifest["input_validator_args"] | manifest["input_validator_flags"] | validator_arguments,
      manifest["output_validator_args"] | manifest["output_validator_flags"] | checker_arguments,
      manifest["args"].words().empty() ? program_arguments : manifest["args"]};
}

Group GroupSettings::as_group(const Package& package) const {
  const auto words_of = [&](const Node& node) {
    return mapped(node.words(), std::bind_front(&Package::with_constants, &package));
  };
  Group group;
  const Node& given = validator_arguments;
  if (!given.is_map()) {
    group.validator_arguments = words_of(given);
  } else if (given["flags"].exists() && !given["name"].exists()) {
    group.validator_arguments = words_of(given["flags"]);
  } else if (given["name"].exists()) {
    group.named_arguments[Path(given["name"].text()).stem()] = words_of(given["flags"]);
  } else {
    for (const Node& one : given.children)
      group.named_arguments[Path(one.key).stem()] = words_of(one);
  }
  group.checker_arguments =
      joined(words_of(package.problem["validator_flags"]),
             words_of(checker_arguments.is_map() ? checker_arguments["flags"] : checker_arguments));
  group.leniency = leniency_of(group.checker_arguments);
  return group;
}

GroupSettings settings_below(const Package& package, const Path& folder) {
  GroupSettings settings;
  Path reached;
  for (const Path& step : folder) {
    reached /= step;
    for (const char* name : {"testdata.yaml", "test_group.yaml"})
      settings = settings.with(package.tree.manifest(reached / name));
  }
  return settings;
}

bool is_kattis(const Tree& tree) {
  return tree.has_file("problem.yaml") ||
         (tree.has_folder("data/secret") && tree.has_folder("submissions"));
}

ProblemSpec read_kattis(const Tree& tree) {
  const Node problem = tree.manifest("problem.yaml");
  const Package package{tree, problem,
                        problem["problem_format_version"].text("legacy").starts_with("legacy")};
  for (const std::string type : {"multi-pass", "submit-answer"}) {
    if (is_of_type(package, type))
      throw HarnessError("this is a " + type + " problem, which we cannot judge");
  }
  ProblemSpec spec;
  add_limits(spec, package);
  for (const char* top : {"data/sample", "data/secret"}) add_data(spec, package, top);
  add_generators(spec, package);
  for (StoredTest& test : spec.tests) test.is_sample = test.name.starts_with("data/sample/");
  if (is_of_type(package, "scoring") || is_of_type(package, "score")) {
    spec.scoring = scoring_of(spec, package);
    const std::vector<const Subtask*> subtasks = subtasks_of(spec.scoring->whole);
    if (!subtasks.empty()) spec.new_tests = subtasks.back()->new_tests;
  }
  if (spec.new_tests.input.empty())
    spec.new_tests = new_tests_in(spec, package, folder_for_new_tests(spec));
  add_input_validators(spec, package);
  spec.own_statement = english_statement(tree);
  spec.checkers = output_validators(package);
  spec.answers_may_be_hints = !spec.checkers.empty();
  if (is_of_type(package, "interactive"))
    spec.interactor = std::exchange(spec.checkers, {}).front();
  add_submissions(spec, package);
  add_helper_tests(spec, package);
  name_what_is_not_run(spec, package);
  return spec;
}

}  // namespace crosscheck
