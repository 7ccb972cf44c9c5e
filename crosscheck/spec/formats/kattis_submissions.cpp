// Kattis/ICPC: the solutions and their labels.
#include <fnmatch.h>

#include "crosscheck/run/program.hpp"
#include "crosscheck/spec/formats/kattis.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck {
namespace {

using Verdicts = std::set<Verdict>;

// As at Kattis and in DOMjudge.
constexpr int jvm_stack_mb = 64;

// The format has no verdicts for memory or output.
Verdicts verdicts_in(const std::string& text) {
  using enum Verdict;
  Verdicts verdicts;
  if (mentions(text, {"WA", "WRONG", "NO-OUTPUT", "OUTPUT-LIMIT"})) verdicts.insert({WA, OLE});
  if (mentions(text, {"TLE", "TIMELIMIT", "TIME_LIMIT"})) verdicts.insert(TLE);
  if (mentions(text, {"RTE", "RUN-ERROR", "RUN_TIME"})) verdicts.insert({RE, MLE, OLE});
  return verdicts;
}

std::optional<Label> label_of_folder(const std::string& name, bool is_legacy) {
  if (name == "accepted") return Label{name};
  if (name == "wrong_answer") return Label{name, verdicts_in("WA")};
  if (name == "time_limit_exceeded" || name == "time_limit")
    return Label{name, verdicts_in("TLE"), verdicts_in(is_legacy ? "WA" : "")};
  if (name == "run_time_error" || name == "runtime_error")
    return Label{name, verdicts_in("RTE"), is_legacy ? any_failure : Verdicts{}};
  if (name == "brute_force") return Label{name, {Verdict::TLE, Verdict::RE, Verdict::MLE}};
  if (name == "rejected") return Label{name, any_failure};
  // It may pass every test, and lose points all the same.
  if (name == "partially_accepted")
    return Label{.name = name, .permitted = any_failure, .is_partial = true};
  return std::nullopt;
}

// A pattern for a folder holds for all that is in it.
bool glob_matches(std::string glob, const Path& name) {
  for (const auto& [brace, extended] : {std::pair{"{", "@("}, {",", "|"}, {"}", ")"}})
    glob = replaced(glob, brace, extended);
  return fnmatch(glob.c_str(), name.c_str(), FNM_EXTMATCH | FNM_PATHNAME | FNM_LEADING_DIR) == 0;
}

// The rule for a folder by its plain name takes the place of what the name says.
void replace_label(Label& label, const Node& rule) {
  if (rule["permitted"].exists()) {
    label.permitted = verdicts_in(shell_words(rule["permitted"].words()));
    std::erase_if(label.required, [&](Verdict one) { return !label.permitted.contains(one); });
  }
  if (!rule["required"].exists()) return;
  const Words required = rule["required"].words();
  label.permitted.merge(label.required);
  label.required = contains(required, "AC") ? Verdicts{} : verdicts_in(shell_words(required));
}

// Any other rule must hold as well.
void narrow_label(Label& label, const Node& rule) {
  if (rule["permitted"].exists()) {
    const Verdicts permitted = verdicts_in(shell_words(rule["permitted"].words()));
    const auto is_forbidden = [&](Verdict one) { return !permitted.contains(one); };
    if (!label.required.empty() && std::ranges::all_of(label.required, is_forbidden))
      label.also_required.push_back(label.required);
    std::erase_if(label.permitted, is_forbidden);
    std::erase_if(label.required, is_forbidden);
  }
  const Words words = rule["required"].words();
  if (words.empty() || contains(words, "AC")) return;
  Verdicts required = verdicts_in(shell_words(words));
  std::erase_if(required, [&](Verdict one) { return !label.allows(one); });
  if (label.required.empty() && !required.empty())
    label.required = required;
  else
    label.also_required.push_back(required);
}

// Those that hold for a submission, with its folder's own first.
std::vector<const Node*> rules_for(const Path& name, const Node& rules) {
  std::vector<const Node*> found;
  for (const Node& rule : rules.items()) {
    if (rule.key.size() > 200 || !glob_matches(rule.key, name.lexically_relative("submissions")))
      continue;
    found.insert(rule.key == name.parent_path().filename() ? found.begin() : found.end(), &rule);
  }
  return found;
}

void name_unchecked_rules(ProblemSpec& spec, const Node& rules) {
  for (const Node& rule : rules.items()) {
    for (const Node& part : rule.items()) {
      if (part.key == "message" || (part.is_map() && part["message"].exists()))
        spec.leave_out("what submissions.yaml says of " + rule.key +
                       " under `message`, which we do not check");
    }
  }
}

std::optional<std::pair<double, double>> points_in(const Node& score) {
  if (!score.exists()) return std::nullopt;
  if (!score.is_list()) return std::pair(score.real(0), score.real(0));
  if (score.children.size() != 2) score.reject("should be one number, or a list of two");
  return std::pair(score.children[0].real(0), score.children[1].real(0));
}

// A key with a map is a pattern for tests and groups.
void add_group_labels(Label& label, const ProblemSpec& spec, const Node& rule) {
  if (const auto points = points_in(rule["score"]))
    label.groups.push_back({.name = "", .tests = {}, .points = points});
  for (const Node& part : rule.items()) {
    if (!part.is_map() || part.key.size() > 200) continue;
    Label own{"", {}, any_failure};
    replace_label(own, part);
    std::vector<std::size_t> tests = indices_of(spec.tests);
    std::erase_if(tests, [&](std::size_t index) {
      return !glob_matches(
          part.key, Path(spec.tests[index].name).replace_extension().lexically_relative("data"));
    });
    const auto points = points_in(part["score"]);
    label.groups.push_back({part.key, tests, own.required, own.permitted, points});
    if (!points || !spec.scoring) continue;
    for (const Subtask* subtask : subtasks_of(spec.scoring->whole)) {
      if (subtask->name != part.key && part.key != "secret" &&
          glob_matches(part.key, subtask->name))
        label.groups.push_back({.name = subtask->name, .tests = {}, .points = points});
    }
  }
}

// The rest of the line after this mark.
std::optional<std::string> comment_after(const std::string& mark, const Code& code) {
  const std::string text = code.is_scripted ? "" : code.text();
  const std::size_t start = text.find(mark);
  if (start == std::string::npos) return std::nullopt;
  return text.substr(start, text.find('\n', start) - start).substr(mark.size());
}

// Kodsport's comment has a verdict for each group.
void apply_grades(Label& label, const ProblemSpec& spec, const Code& code) {
  const std::optional<std::string> line = comment_after("@EXPECTED_GRADES@", code);
  if (!line || !spec.scoring) return;
  const std::vector<std::string_view> grades = tokens_of(*line);
  const std::vector<const Subtask*> subtasks = subtasks_of(spec.scoring->whole);
  for (std::size_t i = 0; i < std::min(grades.size(), subtasks.size()); ++i) {
    const Verdicts required = verdicts_in(std::string(grades[i]));
    label.groups.push_back({subtasks[i]->name, subtasks[i]->tests, required,
                            required.empty() ? Verdicts{} : any_failure});
  }
}

// DOMjudge's comment lists the verdicts of which any will do.
void apply_comment(std::optional<Label>& label, const Code& code, const std::string& folder) {
  const std::optional<std::string> line = comment_after("@EXPECTED_RESULTS@:", code);
  if (!line) return;
  const Verdicts listed = verdicts_in(*line);
  label = mentions(*line, {"CORRECT", "ACCEPTED"}) ? Label{folder, {}, listed}
                                                   : Label{folder, listed, any_failure};
}

std::optional<Code> submission_code(const Package& package, const Path& name, const Path& entry,
                                    const std::string& language) {
  std::optional<Code> code = package_program(package, name, {}, entry);
  if (!code || code->is_scripted) return code;
  if (const auto included = included_files(package, code->file); !included.empty())
    code = package_program(package, name, included, entry);
  if (!code) return code;
  static const std::map<std::string, std::string> extensions{
      {"c", ".c"}, {"cpp", ".cpp"}, {"python2", ".py2"}, {"python3", ".py"}};
  if (extensions.contains(language)) code->extension = extensions.at(language);
  // The judges run Python so, and the limits count on it.
  if (!mentions(code->text(), {"numpy", "scipy"})) prefer_pypy(*code);
  code->jvm_stack_mb = jvm_stack_mb;
  return code;
}

// The first is the reference, which should be quick, and have a sanitized build.
int rank_of(const Code& code, bool is_model) {
  return is_model ? 0 : takes_flags(code.file) ? 1 : 2;
}

void add_submission(std::multimap<int, Solution>& ranked, ProblemSpec& spec, const Package& package,
                    const Path& name, const Node& rules, const std::string& model) {
  const std::string folder = name.parent_path().filename();
  std::optional<Label> label = label_of_folder(folder, package.is_legacy);
  Path entry;
  bool is_model = model == "/" + name.string();
  std::string language;
  bool may_set_limit = true;
  for (const Node* found : rules_for(name, rules)) {
    const Node& rule = *found;
    if (!label && (rule["permitted"].exists() || rule["required"].exists() ||
                   rule["score"].exists() || std::ranges::any_of(rule.items(), &Node::is_map)))
      label = Label{folder, {}, any_failure};
    if (label) (rule.key == folder ? replace_label : narrow_label)(*label, rule);
    if (label) add_group_labels(*label, spec, rule);
    entry = rule["entrypoint"].text(entry);
    language = rule["language"].text(language);
    is_model = is_model || rule["model_solution"].is_true();
    may_set_limit =
        may_set_limit && !mentions(rule["use_for_time_limit"].text(), {"false", "False", "upper"});
  }
  const std::optional<Code> code = submission_code(package, name, entry, language);
  if (code) apply_comment(label, *code, folder);
  if (code && label) {
    apply_grades(*label, spec, *code);
    const bool sets_limit =
        may_set_limit && (package.is_legacy ? label->is_right() : !label->allows(Verdict::TLE));
    ranked.emplace(rank_of(*code, is_model), Solution{*code, *label, sets_limit});
  } else if (!is_no_program(name)) {
    spec.leave_out("the solution " + name.string() +
                       (code ? ", whose folder is no label that we know"
                             : ", which is in a language that we do not run"),
                   name);
  }
}

}  // namespace

void add_submissions(ProblemSpec& spec, const Package& package) {
  const Tree& tree = package.tree;
  const Node rules = tree.manifest("submissions/submissions.yaml");
  const std::string model = tree.manifest("generators/generators.yaml")["solution"].text();
  name_unchecked_rules(spec, rules);
  std::multimap<int, Solution> ranked;
  for (const Path& folder : tree.names_in("submissions")) {
    for (const Path& name : tree.names_in(folder))
      add_submission(ranked, spec, package, name, rules, model);
  }
  spec.solutions = mapped(std::views::values(ranked));
  spec.submission = [tree, problem = package.problem,
                     is_legacy = package.is_legacy](const Path& file) {
    Code code{.file = file,
              .companions = included_files({tree, problem, is_legacy}, file),
              .jvm_stack_mb = jvm_stack_mb};
    // A driver among those files starts the program.
    for (const char* driver : {"__main__.py", "main.py"}) {
      if (!code.companions.contains(driver) || file.filename() == driver) continue;
      code.companions.emplace(file.filename(), read_file(file));
      code.file = file.parent_path() / driver;
      break;
    }
    return code;
  };
}

}  // namespace crosscheck
