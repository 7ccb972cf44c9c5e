// The commands that deal with single inputs, on a problem folder.
#include <fmt/format.h>

#include "cli/folders.hpp"
#include "crosscheck/linked/selection.hpp"
#include "crosscheck/spec/folder.hpp"
#include "crosscheck/stress/stress.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

// These commands should not wait for programs that they do not run.
Kit without_generators(Kit kit) {
  kit.generators.clear();
  std::erase_if(kit.tests, [](const StoredTest& test) { return test.making.has_value(); });
  return kit;
}

Reference& require_reference(Jury& jury) {
  if (jury.reference() != nullptr) return *jury.reference();
  for (const std::string& sentence : jury.remarks().all()) remark(printable(sentence));
  throw HarnessError("this folder has no right solution that runs here");
}

std::string answer_from(Jury& jury, Case test) {
  test.needs_fresh_process = true;
  const Answer answer = require_reference(jury).guess(test);
  if (!answer.text) throw HarnessError("the reference cannot finish this input");
  return *answer.text;
}

Solution solution_named(const Kit& kit, const std::string& name) {
  Words known;
  for (const Solution& solution : kit.solutions) {
    known.push_back(name_within(kit, solution.code.name()));
    if (known.back() == name || Path(known.back()).filename() == name) return {solution.code, {}};
  }
  reject_name("solution", name, known);
}

}  // namespace

int list_folder(const Options& options) {
  const Kit kit = read_folder(options.problem);
  std::vector<Words> rows;
  Json programs = Json::array();
  const auto add = [&](const std::string& role, const Code& code) {
    rows.push_back({"  " + on_one_line(role), on_one_line(name_within(kit, code.name()))});
    programs.push_back({{"role", role}, {"program", name_within(kit, code.name())}});
  };
  for (const auto& [code, label, sets_time_limit] : kit.solutions) add(label.name, code);
  for (const GeneratorPlan& plan : kit.generators) add("generator", plan.code);
  for (const Judge& judge : kit.validators) add("validator", judge.code);
  for (const Judge& judge : kit.checkers) add("checker", judge.code);
  if (kit.interactor) add("interactor", kit.interactor->code);
  std::string text = fmt::format("{}: {}, {}\n{}", on_one_line(kit.name), kit.format,
                                 counted(kit.tests.size(), "test"), table(rows, 2));
  for (const std::string& why : kit.left_out) text += "Left out: " + on_one_line(why) + ".\n";
  const Json problem{{"name", kit.name},
                     {"kind", kit.format},
                     {"tests", kit.tests.size()},
                     {"programs", programs},
                     {"left_out", kit.left_out}};
  emit(options.json ? json_text({{"format", format_version}, {"problems", Json::array({problem})}})
                    : text);
  return exit_clean;
}

int solve_folder(const Options& options) {
  const TempRoot temp;
  Kit kit = without_generators(open_folder(options.problem, options));
  if (!options.solver.empty() && options.solver != reference_name)
    kit.solutions = {solution_named(kit, options.solver)};
  kit.checkers.clear();
  Jury jury(kit, settings_of(options), 10);
  require_reference(jury);
  const Case test = given_case(jury, options.file);
  if (!kit.interactor) {
    emit(answer_from(jury, test));
    return exit_clean;
  }
  const Helper& solver = jury.reference()->helper();
  const HelperRun run = solver.solve(test, {}, solver.most_seconds());
  emit(run.dialogue.value().text);
  if (!run.ok()) solver.blame(run.trouble(), test.input);
  return exit_clean;
}

int validate_folder(const Options& options) {
  const TempRoot temp;
  Kit kit = open_folder(options.problem, options);
  if (kit.groups.empty()) kit.groups.emplace_back();
  Remarks remarks;
  for (const std::string& why : kit.left_out) {
    if (why.starts_with("the validator")) remarks.leave_out(why);
  }
  Validators validators(kit, settings_of(options), remarks);
  int code = exit_clean;
  for (const std::string& file : options.files) {
    try {
      Case test{.input = options.strict ? read_file(file, std::string::npos)
                                        : read_given_input(file, true),
                .group = kit.groups.size() - 1};
      const std::optional<Objection> objection = validators.admit(test);
      if (!validators.exist()) break;
      say(on_one_line(file) + ": " + (objection ? printable(objection->message) : "valid"));
      if (objection) code = std::max(code, exit_finding);
    } catch (const UsageError& error) {
      remark(printable(error.what()));
      code = exit_usage;
    }
  }
  for (const std::string& sentence : remarks.all()) remark(printable(sentence));
  if (!validators.exist()) throw HarnessError("this folder has no validator that runs here");
  return code;
}

int gen_folder(const Options& options) {
  const TempRoot temp;
  const Kit kit = open_folder(options.problem, options);
  if (!options.worst.empty())
    throw UsageError("a folder has no named worst cases, so --worst is not for one");
  Jury jury(kit, settings_of(options), 10);
  Census made;
  Supply supply(jury, made);
  std::optional<Improviser> improviser;
  if (jury.generators().empty() && Improviser::is_possible(jury))
    improviser.emplace(jury, jury.task().oracle, made, std::vector<std::string>{});
  const auto make = [&](int index) {
    Random random(options.seed, "gen", index);
    std::optional<Case> test =
        improviser ? improviser->any(random.skewed(1, 100), random) : supply.any_natural(random);
    if (test) {
      made.add(test->input);
      return *std::move(test);
    }
    for (const std::string& sentence : joined(jury.remarks().all(), supply.warnings()))
      remark(printable(sentence));
    throw HarnessError("this folder has no generator or validator that makes a valid input here");
  };
  if (options.count == 0) {
    emit(make(0).input);
    return exit_clean;
  }
  const Path dir = results_folder(options, kit);
  write_pairs(dir, kit.name, options, [&](int index) {
    const Case test = make(index);
    return std::pair(test.input, answer_from(jury, test));
  });
  return exit_clean;
}

}  // namespace crosscheck
