
#include <gtest/gtest.h>

#include "fuzz/target.hpp"
#include "fuzz/worker.hpp"
#include "tests/unit/problems.hpp"

namespace crosscheck {
namespace {

// What a sampler says if this solver is wrong from its second call on, when the reference has had
// its turn.
std::string blamed_if_wrong(const std::string& name) {
  Problem problem = problem_called("snake");
  problem.solvers.resize(2);
  for (AnySolver& solver : problem.solvers) {
    if (solver.name != name) continue;
    solver.solve = [&, calls = 0](const AnyInput& input) mutable {
      return problem.reference(++calls > 1 ? problem.parse("1 0") : input).value();
    };
  }
  const auto sampler = start_sampler({{&problem, Target::Kind::large}, {}, 1, 0, 60},
                                     std::filesystem::temp_directory_path());
  while (!sampler->wait(0.1)) {
  }
  EXPECT_EQ(sampler->counts().executions, 2U);
  return sampler->failures().at(0).subject;
}

TEST(Sampler, TheReferenceSettlesWhoIsWrong) {
  EXPECT_EQ(blamed_if_wrong("tuned"), "tuned");
  EXPECT_EQ(blamed_if_wrong("pairwise"), "pairwise");
}

}  // namespace
}  // namespace crosscheck
