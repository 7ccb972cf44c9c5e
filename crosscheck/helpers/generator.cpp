#include "crosscheck/helpers/generator.hpp"

#include <fmt/format.h>

#include "crosscheck/draws/remake.hpp"
#include "crosscheck/draws/script.hpp"
#include "crosscheck/system/bytes.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

Sample sample_in(const HelperRun& run, const Script& script) {
  std::string_view log = run.written.front();
  return {script, run.output, take_values<Draw>(log), run.cpu_seconds};
}

CallSetup setup_for(const Commands& commands, const std::string& input_file) {
  CallSetup setup{commands.is_seed_alone() ? Words{"SEED"} : Words{}, {".script"}, {".draws"}};
  if (!input_file.empty()) setup.written_files.push_back(input_file);
  return setup;
}

std::string version_of(const Helper& helper, const GeneratorPlan& plan) {
  // A folder's commands are many, and more may be added without spoiling a recipe.
  const bool has_own_arguments =
      plan.code.boundary.empty() && !Commands(plan.commands).is_seed_alone();
  return helper.identity() +
         (has_own_arguments ? "+" + content_name(shell_words(plan.commands.front())) : "") +
         sum_of(helper.program().other_files, [](const Path& file) {
           return is_file(file) ? "+" + content_name(read_file(file, SIZE_MAX)) : "";
         });
}

bool is_replay(const Script& script) {
  return std::ranges::any_of(script.rules,
                             [](const auto& rule) { return !rule.second.tape.empty(); });
}

}  // namespace

const std::string& input_made_in(const HelperRun& run, bool may_be_in_file) {
  return may_be_in_file && !run.written.back().empty() ? run.written.back() : run.output;
}

Generator::Generator(const Helper& built, const GeneratorPlan& plan)
    : commands_(plan.commands),
      helper_(built.called(setup_for(commands_, plan.input_file))),
      version_(version_of(helper_, plan)),
      input_file_(plan.input_file),
      users_text_(plan.code.boundary.empty() ? plan.code.text() : ""),
      has_sizes_(plan.has_sizes),
      group_(plan.group),
      tries_(plan.tries) {}

void Generator::call_with(Commands commands) {
  commands_ = std::move(commands);
  helper_ = helper_.called(setup_for(commands_, input_file_));
}

void Generator::study(double seconds) {
  learn_call();
  steering_.emplace(as_function(), seconds);
}

void Generator::study_briefly(Validators& validators, double seconds) {
  // Only a validator can tell whether arguments that we made up give a valid input.
  if (has_sizes_ && validators.exist() && validators.are_complete()) {
    Budget budget(2 * seconds);
    commands_.add_smaller([&](const Words& command) {
      if (!budget.has_left()) return false;
      const HelperRun run = run_once({.most_draws = 100'000}, with_seed(command, "1"),
                                     helper_.quickest(), std::min(seconds, 0.5));
      budget.spend(run.output.size(), run.cpu_seconds);
      Case test{.input = run.output, .group = group_};
      return has_printed(run) && !validators.admit(test, false);
    });
  }
  constexpr std::size_t large_bytes = 50'000;
  const auto is_large = [&](std::int64_t seed) {
    const Script smallest{commands_.aimed(seed, 1), 40, 20'000, false, {"l", 2}};
    const HelperRun run =
        run_once(smallest, commands_.arguments_for(smallest.seed), helper_.quickest(), 1);
    return run.exit_code() == exit_too_many_draws || run.output.size() > large_bytes;
  };
  is_always_large_ = !commands_.is_seed_alone() && is_large(0) && is_large(1);
  if (is_always_large_) {
    steering_.emplace("prints only large inputs");
    return;
  }
  const auto modestly = [&](Script script) {
    if (script.is_natural()) script.seed = commands_.aimed(script.seed, 100);
    return run(script);
  };
  steering_.emplace(modestly, seconds);
}

// Without a mode, it is run fairly.
HelperRun Generator::run_once(const Script& script, const Words& arguments,
                              std::optional<RunMode> mode, double seconds,
                              std::optional<std::int64_t> seed) const {
  const std::string text = text_of(script);
  const std::string input =
      reads_seed_from_stdin_ ? fmt::format("{}\n", seed.value_or(script.seed)) : "";
  Request request = commands_.is_seed_alone() ? Request{input, arguments.front(), {text}}
                                              : Request{input, "", {text}, arguments};
  request.turn = script.seed;
  HelperRun run =
      mode ? helper_.run(request, *mode, seconds) : helper_.run_fairly(request, seconds);
  run.output = input_made_in(run, run.written.size() > 1);
  return run;
}

Sample Generator::run_naturally(Script script) {
  // Its tests need luck on only a few seeds, and a hunt on thousands.
  constexpr int more_patience = 5;
  Words arguments;
  HelperRun run;
  for (int left = tries_ > 1 ? more_patience * tries_ : 1;; ++script.seed) {
    arguments = commands_.arguments_for(script.seed);
    const Stopwatch running;
    run = run_once(script, arguments, std::nullopt, helper_.most_seconds());
    slowest_seconds_ = std::max<double>(slowest_seconds_, running.seconds());
    if (run.ok() || run.hit_a_limit() || --left == 0) break;
  }
  if (has_printed(run)) has_printed_ = true;
  // An empty string may be all that there is to an input.
  if (has_printed(run) || (run.ok() && has_printed_ && !run.has_read_stdin))
    return sample_in(run, script);
  // Where the draws are ours, the seed would not repeat it.
  const bool is_by_seed = commands_.is_seed_alone() && (!steering_ || !steering_->has_draws());
  blame_for(run,
            is_by_seed ? ", with the seed " + arguments.front() : ", on some of its random draws");
}

std::optional<Sample> Generator::run(Script script) {
  if (script.is_natural()) return run_naturally(script);
  if (!is_replay(script)) script.seed = commands_.aimed(script.seed, script.otherwise.cap + 1);
  const double seconds = std::min(0.2 + 10 * slowest_seconds_, helper_.most_seconds());
  const HelperRun run =
      run_once(script, commands_.arguments_for(script.seed), helper_.quickest(), seconds);
  return has_printed(run) ? std::optional(sample_in(run, script)) : std::nullopt;
}

Case Generator::case_of(const Sample& sample) const {
  const Script& script = sample.script;
  std::string origin = on_one_line(helper_.file());
  if (!commands_.is_seed_alone()) {
    for (const std::string& word : commands_.arguments_for(script.seed))
      origin += " " + pasteable({word});
    if (script.is_natural() && (steering_->has_draws() || is_always_large_))
      origin += " with other random draws";
  } else if (commands_.sizes()) {
    origin += fmt::format(" {}", commands_.number_for(script.seed));
  } else if (!steering_->has_draws()) {
    origin += fmt::format(" with the seed {}", script.seed);
  }
  Case test{sample.text, origin + (script.is_natural() ? "" : " with steered draws")};
  test.group = group_;
  test.recipe = version_ + "\n" + text_of(sample.script);
  return test;
}

std::optional<Sample> Generator::sample_of(const Case& test) {
  std::optional<Script> script = script_of(test);
  if (!script || !test.recipe.starts_with(version_) || !steering_->obstacle().empty())
    return std::nullopt;
  script->keeps_log = true;
  std::optional<Sample> sample = run(*script);
  return sample && sample->text == test.input ? sample : std::nullopt;
}

std::optional<Case> Generator::made_again(const Case& saved) try {
  const std::optional<Script> script = script_of(saved);
  if (!script) return std::nullopt;
  if (const auto sample = remake(as_function(), *script, saved.input)) return case_of(*sample);
  // One with randomness of its own repeats nothing, so it must be just as it was.
  if (!saved.recipe.starts_with(version_ + "\n")) return std::nullopt;
  const std::optional<Sample> first = run(*script);
  const std::optional<Sample> second = run(*script);
  return first && second && first->text != second->text ? std::optional(saved) : std::nullopt;
} catch (const HelperError&) {
  return std::nullopt;
}

std::optional<Script> script_of(const Case& test) {
  const std::size_t end = test.recipe.find('\n');
  return end == std::string::npos ? std::nullopt : script_from(test.recipe.substr(end + 1));
}

bool is_steered(const Case& test) {
  const std::optional<Script> script = script_of(test);
  return script && !script->is_natural();
}

}  // namespace crosscheck
