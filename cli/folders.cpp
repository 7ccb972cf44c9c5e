#include "cli/folders.hpp"

#include "crosscheck/spec/folder.hpp"
#include "crosscheck/stress/grading.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {

ProblemSpec open_folder(const std::string& folder, const Options& options) {
  return opened_folder(read_folder(folder), options);
}

ProblemSpec opened_folder(ProblemSpec spec, const Options& options) {
  if (!why_no_sandbox().empty() && !options.trust) {
    throw HarnessError("a folder's programs run only in the sandbox, and there is none, since " +
                       why_no_sandbox() +
                       ". If you trust this folder with your files and the network, add --trust");
  }
  warn_without_sandbox();
  add_own_judges(spec, options);
  return spec;
}

Path results_folder(const Options& options, const ProblemSpec& spec) {
  const Path dir = fs::weakly_canonical(fs::absolute(options.dir));
  if (!is_within(dir, spec.folder)) return options.dir;
  if (options.has_dir)
    throw UsageError("--dir is in the problem's folder, and nothing is written there");
  return spec.folder.parent_path() / options.dir;
}

Submission submission_for(const ProblemSpec& spec, const std::string& file) {
  if (const Solution* own = solution_at(spec, file)) return {own->code.name(), false, own->code};
  require_runnable(file);
  return {file, false, is_source(file) ? spec.submission(file) : Code{file}};
}

std::vector<Submission> programs_for(BuiltProblem& problem, const Options& options) {
  auto programs =
      mapped(options.programs, std::bind_front(submission_for, std::cref(problem.spec())));
  if (!programs.empty()) return programs;
  for (const auto& [code, label, sets_time_limit] : problem.spec().solutions) {
    if (!label.is_right()) continue;
    try {
      const ScratchFolder folder;
      prepare_solution(code, folder.path(), problem.settings());
      programs.push_back({code.name(), false, code});
    } catch (const HarnessError& error) {
      problem.notes().add(note::solution_cannot_run, {on_one_line(code.name()), error.what()});
    }
  }
  if (programs.empty())
    throw HarnessError(
        "this folder has no right solution that runs here. Name a program with --program");
  return programs;
}

void tell_notes(const Notes& notes) {
  for (const Note& note : notes) remark(printable(note.sentence()));
}

ProblemSpec without_generators(ProblemSpec spec) {
  spec.generators.clear();
  std::erase_if(spec.tests, [](const StoredTest& test) { return test.call.has_value(); });
  return spec;
}

}  // namespace crosscheck
