// A problem's generators, each built when it is first needed. Thread-safe.
#pragma once

#include "crosscheck/helpers/generator.hpp"
#include "crosscheck/helpers/helper.hpp"
#include "crosscheck/spec/problem_spec.hpp"

namespace crosscheck {

struct MadeTest {
  std::string input;
  // Empty if the generator wrote none.
  std::string answer;
};

class GeneratorBuilds {
 public:
  GeneratorBuilds(const std::vector<GeneratorPlan>& plans, const Settings& settings)
      : plans_(plans),
        settings_(settings_for(Role::generator, settings, 10)),
        steered_(plans.size()),
        as_written_(plans.size()) {}

  // Throws what building it threw, each time.
  const Helper& built(std::size_t generator) {
    return build(generator, !plans_.at(generator).commands.empty());
  }

  // With the generator's own random numbers, so that it is the test that its author made.
  MadeTest make(const GeneratorCall& call) {
    constexpr double most_seconds = 60;
    constexpr std::int64_t seeds = std::int64_t{1} << 31;
    const Helper& usual = built(call.generator);
    Words files{call.answer_file, call.input_file};
    std::erase(files, "");
    const Helper helper = (usual.program().needs_script ? build(call.generator, false) : usual)
                              .called({{}, {}, files});
    const std::int64_t seed = call.seed ? std::stoll(call.seed()) : 0;
    HelperRun run;
    for (int retry = 0; retry < call.tries; ++retry) {
      const Words arguments =
          call.seed ? with_seed(call.arguments, std::to_string((seed + retry) % seeds))
                    : call.arguments;
      run = helper.run({.more_arguments = arguments}, {}, most_seconds);
      if (run.ok() || run.hit_a_limit()) break;
    }
    const std::string& input = input_made_in(run, !call.input_file.empty());
    if (!run.ok() || input.empty())
      helper.blame(run.ok() ? "prints nothing" : run.trouble(), std::nullopt, run.errors);
    return {input, call.answer_file.empty() ? "" : run.written.front()};
  }

 private:
  // A future keeps what building threw.
  using Build = Lazy<std::shared_future<Helper>>;

  const Helper& build(std::size_t generator, bool is_steered) {
    const auto make = [=, this] {
      Settings settings = settings_;
      settings.is_steered = is_steered;
      return Helper(plans_[generator].code, settings);
    };
    Build& build = (is_steered ? steered_ : as_written_).at(generator);
    return build.get([&] { return std::async(std::launch::deferred, make).share(); }).get();
  }

  const std::vector<GeneratorPlan>& plans_;
  Settings settings_;
  std::vector<Build> steered_;
  std::vector<Build> as_written_;
};

}  // namespace crosscheck
