// The commands that deal with single inputs.
#include <fmt/format.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "crosscheck/linked/selection.hpp"
#include "crosscheck/report/markup.hpp"
#include "crosscheck/system/json.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

std::string wrapped(const char* label, const Words& names) {
  std::string text = fmt::format("  {:<12}", label);
  std::size_t width = text.size();
  for (const std::string& name : names) {
    if (width + name.size() > 96) {
      text += fmt::format("\n{:14}", "");
      width = 14;
    }
    text += " " + name;
    width += name.size() + 1;
  }
  return names.empty() ? "" : text + "\n";
}

AnyOutcome ask_reference(const Problem& problem, const AnyInput& input) {
  std::optional<AnyOutcome> outcome = problem.reference(input);
  if (!outcome) throw HarnessError("the reference cannot finish this input");
  return *std::move(outcome);
}

std::string answer_line(const Problem& problem, const AnyOutcome& outcome) {
  const std::string answer = problem.answer(outcome);
  return answer.ends_with('\n') ? answer : answer + "\n";
}

void require_exact_layout(const std::string& file, const std::string& bytes,
                          const std::string& exact) {
  if (bytes == exact) return;
  const auto at = static_cast<std::size_t>(std::ranges::mismatch(bytes, exact).in2 - exact.begin());
  const std::size_t start = at == 0 ? 0 : exact.rfind('\n', at - 1) + 1;
  const auto line_in = [&](const std::string& text) {
    std::string line =
        text.substr(start, std::min<std::size_t>(text.find('\n', start) - start, 59) + 1);
    if (line.ends_with('\n')) line.replace(line.size() - 1, 1, "\\n");
    return line.empty() ? "the end of the file" : "'" + printable(line) + "'";
  };
  throw InputError("{}: line {}: the judge's layout has {}, but this has {}", on_one_line(file),
                   std::ranges::count(exact.substr(0, start), '\n') + 1, line_in(exact),
                   line_in(bytes));
}

}  // namespace

int list_command(const Options& options) {
  Json problems = Json::array();
  std::string text;
  for (const Problem* problem : options.problems()) {
    Words solvers;
    Words variants;
    for (const AnySolver& one : problem->solvers)
      (one.is_variant() ? variants : solvers).push_back(one.name);
    problems.push_back({{"name", problem->name},
                        {"solvers", solvers},
                        {"variants", variants},
                        {"mutants", names_of(problem->mutants)},
                        {"worst_cases", names_of(problem->worst_cases)}});
    text += problem->name + (problem->alias.empty() ? "" : " (" + problem->alias + ")") + "\n" +
            wrapped("solvers", solvers) + wrapped("variants", variants) +
            wrapped("worst cases", names_of(problem->worst_cases)) +
            wrapped("mutants", names_of(problem->mutants));
  }
  emit(options.json ? json_text({{"format", format_version}, {"problems", problems}}) : text);
  return exit_clean;
}

int solve_command(const Options& options) {
  const Problem& problem = options.one_problem();
  std::vector<AnySolver> solvers = problem.solvers;
  solvers.push_back(
      {{reference_name, [&](const AnyInput& input) { return ask_reference(problem, input); }}, {}});
  if (contains(problem.mutants, options.solver, &AnySolver::name))
    solvers.push_back(find_named(problem.mutants, options.solver, "mutant"));
  const AnySolver& solver = options.solver.empty() ? problem.default_solver()
                                                   : find_named(solvers, options.solver, "solver");
  emit(answer_line(problem, solver.solve(options.read_input())));
  return exit_clean;
}

int validate_command(const Options& options) {
  const Problem& problem = options.one_problem();
  int code = exit_clean;
  for (const std::string& file : options.files) {
    try {
      const std::string bytes = read_file(file);
      const AnyInput input = problem.parse(bytes, file);
      if (options.strict) require_exact_layout(file, bytes, problem.write(input));
      say(on_one_line(file) + ": valid");
    } catch (const InputError& error) {
      say(printable(error.what()));
      code = std::max(code, exit_finding);
    } catch (const UsageError& error) {
      remark(printable(error.what()));
      code = exit_usage;
    }
  }
  return code;
}

void write_pairs(
    const Path& dir, const std::string& name, const Options& options,
    const std::function<std::pair<std::string, std::optional<std::string>>(int)>& make) {
  StatusLine status;
  bool has_answers = false;
  for (int i = 0; i < options.count; ++i) {
    const auto [input, answer] = make(i);
    const std::string stem = dir / fmt::format("{}-{}-{:0{}}", name, options.seed, i + 1,
                                               std::to_string(options.count).size());
    if (answer) write_file(stem + ".out", *answer);
    has_answers = answer.has_value();
    write_file(stem + ".in", input);
    status.show(fmt::format("{} of {}", i + 1, options.count));
  }
  remark(fmt::format("wrote {} to {}", counted(options.count, has_answers ? "pair" : "input"),
                     on_one_line(dir.string())));
}

int gen_command(const Options& options) {
  const Problem& problem = options.one_problem();
  const auto make = [&](int index) {
    if (!options.worst.empty()) {
      const AnyWorstCase& worst = find_named(problem.worst_cases, options.worst, "worst case");
      return problem.make(worst, (options.has_seed ? options.seed : 0) + index);
    }
    Random random(options.seed, "gen", index);
    return problem.generate_up_to(random, problem.max_size);
  };
  if (options.count == 0) {
    emit(problem.write(make(0)));
    return exit_clean;
  }
  write_pairs(
      options.dir, options.worst.empty() ? problem.name : options.worst, options, [&](int index) {
        const AnyInput input = make(index);
        return std::pair(problem.write(input), answer_line(problem, ask_reference(problem, input)));
      });
  return exit_clean;
}

int explain_command(const Options& options) {
  const Problem& problem = options.one_problem();
  const AnyInput input = options.read_input();
  Story story = problem.explain(input);
  if (story.text.empty()) {
    const AnyOutcome outcome = ask_reference(problem, input);
    story.text =
        problem.describe(outcome) + "\nThe reference answers:\n" + answer_line(problem, outcome);
  }
  emit(story.text);
  if (options.html.empty()) return exit_clean;
  const std::string title =
      problem.name + ": " +
      (options.file == "-" ? "stdin" : Path(options.file).filename().string());
  const Opening opening{
      true,
      "The answer is " + gist(answer_line(problem, ask_reference(problem, input))) + ".",
      {"the reference of " + problem.name},
      {},
      {own_provenance()}};
  write_file(options.html, page(title, opening,
                                story_figure(story) + element("h2", "Input") +
                                    element("pre", excerpt(problem.write(input), 200))));
  remark("wrote " + on_one_line(options.html));
  return exit_clean;
}

}  // namespace crosscheck
