#include "crosscheck/helpers/generator_builds.hpp"

#include "crosscheck/helpers/generator.hpp"

namespace crosscheck {

Workshop::Workshop(const std::vector<GeneratorPlan>& plans, const Settings& settings)
    : plans_(plans),
      settings_(settings_for(Role::generator, settings, 10)),
      steered_(plans.size()),
      as_written_(plans.size()) {}

const Helper& Workshop::build(std::size_t generator, bool is_steered) {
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

const Helper& Workshop::built(std::size_t generator) {
  return build(generator, !plans_.at(generator).commands.empty());
}

MadeTest Workshop::make(const Making& making) {
  constexpr double most_seconds = 60;
  constexpr std::int64_t seeds = std::int64_t{1} << 31;
  const Helper& usual = built(making.generator);
  Words files{making.answer_file, making.input_file};
  std::erase(files, "");
  const Helper helper = (usual.program().needs_script ? build(making.generator, false) : usual)
                            .called({{}, {}, files});
  const std::int64_t seed = making.seed ? std::stoll(making.seed()) : 0;
  HelperRun run;
  for (int retry = 0; retry < making.tries; ++retry) {
    const Words arguments =
        making.seed ? with_seed(making.arguments, std::to_string((seed + retry) % seeds))
                    : making.arguments;
    run = helper.run({.more_arguments = arguments}, {}, most_seconds);
    if (run.ok() || run.ran_out_of_room()) break;
  }
  const std::string& input = input_made_in(run, !making.input_file.empty());
  if (!run.ok() || input.empty())
    helper.blame(run.ok() ? "prints nothing" : run.trouble(), std::nullopt, run.errors);
  return {input, making.answer_file.empty() ? "" : run.written.front()};
}

}  // namespace crosscheck
