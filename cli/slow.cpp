#include "crosscheck/stress/slow.hpp"

#include "cli/folders.hpp"
#include "cli/hunt_runner.hpp"
#include "cli/stress/own_files.hpp"
#include "crosscheck/engine/corpus.hpp"
#include "crosscheck/linked/slow_inputs.hpp"
#include "crosscheck/linked/task.hpp"
#include "crosscheck/report/slow_report.hpp"
#include "crosscheck/stress/grading.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {
namespace {

SlowProblem slow_problem_of(const Problem& problem, const Options& options) {
  SlowProblem slow{task_of(problem), {}, {content_name(problem.name), {}}};
  slow.settings = settings_of(options, slow.task.limits);
  const CompiledParser parser = parser_of(problem);
  for (const std::string& file : options.inputs)
    slow.given.emplace_back([test = Case{parser.tidy(read_file(file), file),
                                         "the input " + shown_path(file)}] { return test; });
  for (const AnyWorstCase& worst : problem.worst_cases)
    slow.stored.emplace_back(
        [&] { return Case{problem.write(problem.make(worst)), "the worst case " + worst.name}; });
  for (const Path& file : files_in(corpus_folder(problem.name, "worst"), ".in"))
    slow.stored.emplace_back([=] {
      return Case{parser.tidy(read_file(file), file.string()),
                  "the worst case " + file.stem().string()};
    });
  slow.templates.emplace_back([&] {
    Random random(options.seed, "templates");
    return templates_of(problem, 2, random);
  });
  slow.admits = [=](Case& test) {
    return test.is_validated = parser.complaint(test.input).empty();
  };
  slow.edit = std::bind_front(intensified, std::cref(problem));
  slow.has_reference = true;
  return slow;
}

// Nothing for a built-in problem. `generators` are the files after the program.
std::optional<ProblemSpec> spec_for_slow(const Words& generators, const Options& options) {
  const bool has_problem = !options.problem.empty();
  if (has_problem && !(generators.empty() && options.reference.empty()))
    throw UsageError("a --problem has its own generators and reference, so give only the PROGRAM");
  if (has_problem && options.is_folder()) return open_folder(options.problem, options);
  warn_without_sandbox();
  if (has_problem && !(options.validator.empty() && options.checker.empty()))
    throw UsageError("a built-in problem has its own validator and checker");
  if (has_problem) return std::nullopt;
  if (generators.empty() && options.inputs.empty() && options.validator.empty() &&
      options.statement.empty()) {
    throw UsageError(
        "slow needs a program, and --statement, --validator, a generator, --input or --problem, as "
        "in: slow mine.cpp --statement problem.txt");
  }
  return spec_of_files(options.reference.empty() ? "-" : options.reference, generators, options);
}

BuiltProblem& build_into(std::optional<BuiltProblem>& built, const ProblemSpec& spec,
                         const Options& options, const HuntOptions& hunting) {
  Settings settings = settings_of(options);
  settings.is_sanitized = false;
  // To learn a format may take a third of this.
  built.emplace(spec, settings, std::clamp(hunting.seconds / 3, 6.0, 60.0));
  if (built->has_open_time_limit()) derive_time_limit(*built, hunting.jobs);
  return *built;
}

}  // namespace

int slow_command(const Options& options) {
  const bool is_command = !options.command.empty();
  const Words given = is_command ? joined({options.command}, options.files) : options.files;
  if (given.empty()) throw UsageError("give a PROGRAM or --cmd");
  if (contains(given, "")) throw UsageError("the name of a file is empty");
  const std::optional<ProblemSpec> spec = spec_for_slow({given.begin() + 1, given.end()}, options);
  const bool is_folder = spec && !spec->folder.empty();
  if (!is_command && !is_folder) require_runnable(given[0]);
  const Submission program =
      is_folder && !is_command ? submission_for(*spec, given[0]) : Submission{given[0], is_command};
  const Path dir = is_folder ? results_folder(options, *spec) : Path(options.dir);
  const HuntOptions hunting{options.seed, options.seconds_or(30), options.job_count()};
  const RunHunt run_hunt = hunt_runner(program, options, dir, hunting);
  const SlowScope scope{options.has_no_recipes ? patterns::Recipes::off : patterns::Recipes::on,
                        is_in_a_campaign(options, hunting)};

  return check_each({program}, options, dir, [&](const Submission& submission) {
    std::optional<BuiltProblem> built;
    const CheckReport report = run_hunt([&] {
      return std::make_unique<Slow>(
          spec ? slow_problem_of(build_into(built, *spec, options, hunting), submission.name,
                                 options.seed)
               : slow_problem_of(options.one_problem(), options),
          submission, dir, scope);
    });
    say(slow_text(report));
    if (is_in_a_campaign(options, hunting)) say("report:   " + shown_path(dir / "report.html"));
    if (!options.html.empty()) write_file(options.html, slow_page(report, options.seed));
    return report;
  });
}

}  // namespace crosscheck
