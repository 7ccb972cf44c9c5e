#include "crosscheck/stress/workshop.hpp"

#include "crosscheck/stress/generator.hpp"
#include "crosscheck/system/terminal.hpp"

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

std::string Workshop::make(const Making& making) {
  constexpr double most_seconds = 60;
  const Helper& usual = built(making.generator);
  const bool may_write = !making.input_file.empty();
  const Helper helper = (usual.program().needs_script ? build(making.generator, false) : usual)
                            .called({{}, {}, may_write ? Words{making.input_file} : Words{}});
  const Words arguments =
      making.seed ? with_seed(making.arguments, making.seed()) : making.arguments;
  const HelperRun run = helper.run({.more_arguments = arguments}, {}, most_seconds);
  const std::string& input = input_made_in(run, may_write);
  if (!run.ok() || input.empty())
    helper.blame(run.ok() ? "prints nothing" : run.trouble(), std::nullopt, run.errors);
  return input;
}

}  // namespace crosscheck
