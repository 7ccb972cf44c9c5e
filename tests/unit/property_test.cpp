#include <gtest/gtest.h>

#include <algorithm>

#include "crosscheck/problem/choices.hpp"
#include "crosscheck/problem/erase.hpp"
#include "problems/fishing/arbitrary.hpp"
#include "problems/snake/arbitrary.hpp"

namespace crosscheck {
namespace {

// What RapidCheck does with a generator: find a failure, then follow the first shrink that fails.
template <typename P>
std::string smallest_where(const std::function<bool(const typename P::Input&)>& fails) {
  const auto generator = rc::gen::arbitrary<typename P::Input>();
  rc::Random random(1);
  auto node = generator(random.split(), 70);
  while (!fails(node.value())) node = generator(random.split(), 70);
  EXPECT_GT(P::write(node.value()).size(), 30U);
  const auto smallest = rc::shrinkable::findLocalMin(node, [&](const typename P::Input& input) {
    EXPECT_NO_THROW(erase_types<P>("").parse(P::write(input)));
    return fails(input);
  });
  return rc::toString(smallest.first);
}

TEST(RapidCheck, ShrinksInputsByTheEditor) {
  EXPECT_EQ(smallest_where<snake::Snake>([](const snake::Input& input) {
              return input.turns.size() >= 3 && input.turns[2].steps >= 7;
            }),
            "1\n3\n1 L\n1 L\n7 L\n");
  const std::string board = smallest_where<fishing::Fishing>(
      [](const fishing::Input& input) { return input.sharks.size() >= 5; });
  EXPECT_EQ(std::ranges::count(board, '\n'), 6) << board;
}

}  // namespace
}  // namespace crosscheck
