// The commands that deal with single inputs, on a problem folder.
#include <fmt/format.h>

#include "cli/folders.hpp"
#include "crosscheck/linked/selection.hpp"
#include "crosscheck/makers/new_inputs.hpp"
#include "crosscheck/spec/folder.hpp"
#include "crosscheck/stress/stress.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

Reference& require_reference(BuiltProblem& problem) {
  if (problem.reference() != nullptr) return *problem.reference();
  tell_notes(problem.notes().get());
  throw HarnessError("this folder has no right solution that runs here");
}

std::string answer_from(BuiltProblem& problem, Case test) {
  test.needs_fresh_process = true;
  const Answer answer = require_reference(problem).guess(test);
  if (!answer.text) throw HarnessError("the reference cannot finish this input");
  return *answer.text;
}

Solution solution_named(const ProblemSpec& spec, const std::string& name) {
  Words known;
  for (const Solution& solution : spec.solutions) {
    known.push_back(name_within(spec, solution.code.name()));
    if (known.back() == name || Path(known.back()).filename() == name) return {solution.code, {}};
  }
  reject_name("solution", name, known);
}

}  // namespace

int list_folder(const Options& options) {
  const ProblemSpec spec = read_folder(options.problem);
  Rows rows;
  Json programs = Json::array();
  const auto add = [&](const std::string& role, const Code& code) {
    rows.push_back({"  " + on_one_line(role), on_one_line(name_within(spec, code.name()))});
    programs.push_back({{"role", role}, {"program", name_within(spec, code.name())}});
  };
  for (const auto& [code, label, sets_time_limit] : spec.solutions) add(label.name, code);
  for (const GeneratorPlan& plan : spec.generators) add("generator", plan.code);
  for (const HelperSpec& judge : spec.validators) add("validator", judge.code);
  for (const HelperSpec& judge : spec.checkers) add("checker", judge.code);
  if (spec.interactor) add("interactor", spec.interactor->code);
  std::string text = fmt::format("{}: {}, {}\n{}", on_one_line(spec.name), spec.format,
                                 counted(spec.tests.size(), "test"), table(rows, 2));

  for (const Note& note : spec.left_out) text += on_one_line(note.sentence()) + "\n";
  const Json problem{{"name", spec.name},
                     {"kind", spec.format},
                     {"tests", spec.tests.size()},
                     {"programs", programs},
                     {"left_out", mapped(spec.left_out, &Note::words)}};
  emit(options.json ? json_text({{"format", format_version}, {"problems", Json::array({problem})}})
                    : text);
  return exit_clean;
}

int solve_folder(const Options& options) {
  ProblemSpec spec = without_generators(open_folder(options.problem, options));
  if (!options.solver.empty() && options.solver != reference_name)
    spec.solutions = {solution_named(spec, options.solver)};
  spec.checkers.clear();
  BuiltProblem problem(spec, settings_of(options), 10);
  require_reference(problem);
  const Case test = given_case(problem, options.file);
  if (!spec.interactor) {
    emit(answer_from(problem, test));
    return exit_clean;
  }
  const Helper& solver = problem.reference()->helper();
  const HelperRun run = solver.solve(test, {}, solver.most_seconds());
  emit(run.dialogue.value().text);
  if (!run.ok()) solver.blame(run.trouble(), test.input);
  return exit_clean;
}

int validate_folder(const Options& options) {
  const ProblemSpec spec = open_folder(options.problem, options);
  NoteLog notes;
  for (const Note& note : spec.left_out) {
    if (note.is(note::validator_not_run)) notes.add(*note.kind, note.facts);
  }
  Validators validators(spec, settings_of(options), notes);
  int code = exit_clean;
  for (const std::string& file : options.files) {
    try {
      Case test{.input = options.strict ? read_file(file, SIZE_MAX) : read_given_input(file, true),
                .group = spec.loosest_group()};
      const std::optional<Objection> objection = validators.admit(test);
      if (!validators.exist()) break;
      say(on_one_line(file) + ": " + (objection ? printable(objection->message) : "valid"));
      if (objection) code = std::max(code, exit_finding);
    } catch (const UsageError& error) {
      remark(printable(error.what()));
      code = exit_usage;
    }
  }
  tell_notes(notes.get());
  if (!validators.exist()) throw HarnessError("this folder has no validator that runs here");
  return code;
}

int gen_folder(const Options& options) {
  const ProblemSpec spec = open_folder(options.problem, options);
  if (!options.worst.empty())
    throw UsageError("a folder has no named worst cases, so --worst is not for one");
  BuiltProblem problem(spec, settings_of(options), 10);
  SeenInputs made;
  GeneratorInputs generator_inputs(problem, made);
  std::optional<NewInputs> new_inputs;
  // Where a stored answer is only a hint for the checker, inputs can still be written.
  const bool has_answers =
      !problem.generators().empty() || problem.reference() == nullptr || problem.can_answer();
  if (problem.generators().empty() && (problem.can_answer() || !has_answers))
    new_inputs.emplace(problem, has_answers ? problem.task().oracle : Oracle{},
                       mapped(problem.tests().smallest(12), &Case::input));
  const auto make = [&](int index) {
    Random random(options.seed, "gen", index);
    std::optional<Case> test =
        new_inputs ? new_inputs->at(index, options.count, random) : std::nullopt;
    const std::size_t count = problem.generators().size();
    for (std::size_t i = 0, first = any_seed(random); !test && i < count; ++i)
      test = generator_inputs.make({Stage::own, 0, INT32_MAX, (first + i) % count}, random);
    if (test) {
      made.add(test->input);
      return *std::move(test);
    }
    tell_notes(problem.notes().get());
    tell_notes(generator_inputs.notes(true));
    throw HarnessError("nothing in this folder that can be run makes a valid input");
  };
  if (options.count == 0) {
    emit(make(0).input);
  } else {
    write_pairs(results_folder(options, spec), spec.name, options, [&](int index) {
      const Case test = make(index);
      return std::pair(test.input,
                       has_answers ? std::optional(answer_from(problem, test)) : std::nullopt);
    });
  }
  if (!has_answers && options.count > 0)
    remark("No answers were written, since the reference's output will not do for one.");
  if (new_inputs && !new_inputs->is_vouched_for()) warn_of_guesses();
  return exit_clean;
}

}  // namespace crosscheck
