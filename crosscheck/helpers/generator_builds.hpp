// A problem's generators, each built when it is first needed. Thread-safe.
#pragma once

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
  GeneratorBuilds(const std::vector<GeneratorPlan>& plans, const Settings& settings);

  // Throws what building it threw, each time.
  const Helper& built(std::size_t generator);
  // With the generator's own random numbers, so that it is the test that its author made.
  MadeTest make(const GeneratorCall& call);

 private:
  struct Outcome {
    std::optional<Helper> helper;
    std::exception_ptr failure = {};
  };
  const Helper& build(std::size_t generator, bool is_steered);

  const std::vector<GeneratorPlan>& plans_;
  Settings settings_;
  std::vector<Lazy<Outcome>> steered_;
  std::vector<Lazy<Outcome>> as_written_;
};

}  // namespace crosscheck
