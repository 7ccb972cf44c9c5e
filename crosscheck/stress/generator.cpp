#include "crosscheck/stress/generator.hpp"

#include <fmt/format.h>

#include <cstring>

#include "crosscheck/system/terminal.hpp"

namespace crosscheck {
namespace {

Sample sample_in(const HelperRun& run, const Script& script) {
  Sample sample{script, run.output, Draws(run.last_file.size() / sizeof(Draw))};
  if (!sample.draws.empty())
    std::memcpy(sample.draws.data(), run.last_file.data(), sample.draws.size() * sizeof(Draw));
  return sample;
}

bool has_printed(const HelperRun& run) { return run.ok() && !trimmed(run.output).empty(); }

}  // namespace

Generator::Generator(const std::string& file, const Settings& settings)
    : helper_(file, settings_for(Role::generator, settings, 10), {"SEED"}, {".script", ".draws"}) {}

void Generator::study() {
  // A warm host could change what it prints, and nothing later would show that.
  const Script probe;
  const std::string script = text_of(probe);
  const Sample quick = run_naturally(probe);
  const auto ordinary = [&] {
    return helper_.run({"", "1", {script, ""}}, {Manner::Start::fresh}, helper_.most_seconds())
        .output;
  };
  if (helper_.quickest().start == Manner::Start::warm) {
    const std::string text = ordinary();
    if ((text != quick.text || text != run_naturally(probe).text) && text == ordinary())
      helper_.distrust_warm_host();
  }
  steering_.emplace(as_function());
}

Sample Generator::run_naturally(const Script& script) {
  const std::string seed = std::to_string(script.seed);
  const Stopwatch running;
  const HelperRun run =
      helper_.run_fairly({"", seed, {text_of(script), ""}}, helper_.most_seconds());
  slowest_seconds_ = std::max<double>(slowest_seconds_, running.seconds());
  if (has_printed(run)) return sample_in(run, script);
  const std::string what = run.ok() ? "prints nothing" : run.trouble();
  // Where the draws are ours, the seed would not repeat it.
  const bool is_by_seed = !steering_ || !steering_->has_draws();
  helper_.blame(what + (is_by_seed ? ", with the seed " + seed : ", on some of its random draws"),
                trimmed(run.output).empty() ? std::nullopt
                                            : std::optional(run.output.substr(0, max_input_bytes)),
                run.errors);
}

std::optional<Sample> Generator::run(const Script& script) {
  if (script.is_natural()) return run_naturally(script);
  const double seconds = std::min(0.2 + 10 * slowest_seconds_, helper_.most_seconds());
  const HelperRun run = helper_.run({"", std::to_string(script.seed), {text_of(script), ""}},
                                    helper_.quickest(), seconds);
  return has_printed(run) ? std::optional(sample_in(run, script)) : std::nullopt;
}

Case Generator::case_of(const Sample& sample) const {
  const std::string name = on_one_line(helper_.file());
  Case test{sample.text, !steering_->has_draws()
                             ? fmt::format("{} with the seed {}", name, sample.script.seed)
                         : sample.script.is_natural() ? name
                                                      : name + " with steered draws"};
  test.recipe = helper_.identity() + "\n" + text_of(sample.script);
  return test;
}

std::optional<Sample> Generator::sample_of(const Case& test) {
  const std::string start = helper_.identity() + "\n";
  std::optional<Script> script =
      test.recipe.starts_with(start) ? script_from(test.recipe.substr(start.size())) : std::nullopt;
  if (!script || !steering_->obstacle().empty()) return std::nullopt;
  script->keeps_log = true;
  std::optional<Sample> sample = run(*script);
  return sample && sample->text == test.input ? sample : std::nullopt;
}

}  // namespace crosscheck
