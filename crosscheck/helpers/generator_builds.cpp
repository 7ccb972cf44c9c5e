#include "crosscheck/helpers/generator_builds.hpp"

#include "crosscheck/helpers/generator.hpp"

namespace crosscheck {

GeneratorBuilds::GeneratorBuilds(const std::vector<GeneratorPlan>& plans, const Settings& settings)
    : plans_(plans),
      settings_(settings_for(Role::generator, settings, 10)),
      steered_(plans.size()),
      as_written_(plans.size()) {}

const Helper& GeneratorBuilds::build(std::size_t generator, bool is_steered) {
  const Outcome& outcome = (is_steered ? steered_ : as_written_).at(generator).get([&] {
    Settings settings = settings_;
    settings.is_steered = is_steered;
    try {
      return Outcome{Helper(plans_[generator].code, settings)};
    } catch (const std::runtime_error&) {
      return Outcome{std::nullopt, std::current_exception()};
    }
  });
  if (!outcome.helper) std::rethrow_exception(outcome.failure);
  return *outcome.helper;
}

const Helper& GeneratorBuilds::built(std::size_t generator) {
  return build(generator, !plans_.at(generator).commands.empty());
}

MadeTest GeneratorBuilds::make(const GeneratorCall& call) {
  constexpr double most_seconds = 60;
  constexpr std::int64_t seeds = std::int64_t{1} << 31;
  const Helper& usual = built(call.generator);
  Words files{call.answer_file, call.input_file};
  std::erase(files, "");
  const Helper helper =
      (usual.program().needs_script ? build(call.generator, false) : usual).called({{}, {}, files});
  const std::int64_t seed = call.seed ? std::stoll(call.seed()) : 0;
  HelperRun run;
  for (int retry = 0; retry < call.tries; ++retry) {
    const Words arguments = call.seed
                                ? with_seed(call.arguments, std::to_string((seed + retry) % seeds))
                                : call.arguments;
    run = helper.run({.more_arguments = arguments}, {}, most_seconds);
    if (run.ok() || run.hit_a_limit()) break;
  }
  const std::string& input = input_made_in(run, !call.input_file.empty());
  if (!run.ok() || input.empty())
    helper.blame(run.ok() ? "prints nothing" : run.trouble(), std::nullopt, run.errors);
  return {input, call.answer_file.empty() ? "" : run.written.front()};
}

}  // namespace crosscheck
