#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "crosscheck/draws/script.hpp"
#include "crosscheck/draws/shrinking.hpp"
#include "crosscheck/draws/steering.hpp"
#include "crosscheck/shrink/smallest.hpp"
#include "tests/unit/holds.hpp"

namespace crosscheck {
namespace {

// A count, and so many edges. Once a site's tape is used up, it draws 1.
std::optional<Sample> some_edges(const Script& script) {
  Sample sample{script, ""};
  std::map<Site, std::size_t> used;
  const auto draw = [&](Site site, std::int64_t high) {
    const auto rule = script.rules.find(site);
    const std::size_t next = used[site]++;
    const bool is_taped = rule != script.rules.end() && next < rule->second.tape.size();
    const std::int64_t value =
        std::clamp<std::int64_t>(is_taped ? rule->second.tape[next] : 1, 1, high);
    sample.draws.push_back({site, 1, high, 1, value});
    return value;
  };
  for (std::int64_t left = draw(1, 9); left > 0; --left) {
    const std::int64_t from = draw(2, 999);
    sample.text += fmt::format("{} {}\n", from, draw(3, 999));
  }
  return sample;
}

bool has_two_ways_from_123_to_987(const Sample& sample) {
  std::map<std::int64_t, int> ways{{123, 1}};
  std::set<std::pair<std::int64_t, std::int64_t>> edges;
  // No way leads back to these.
  std::set<std::int64_t> left;
  for (std::size_t i = 1; i < sample.draws.size(); i += 2) {
    const std::int64_t from = sample.draws[i].value;
    const std::int64_t to = sample.draws[i + 1].value;
    left.insert(from);
    if (!left.contains(to) && edges.emplace(from, to).second) ways[to] += ways[from];
  }
  return ways[987] > 1;
}

std::string shrunk(const Sample& start, const std::function<bool(const Sample&)>& fails) {
  Smallest smallest(start.text, never);
  shrink_draws(smallest, some_edges, Steering(some_edges, 1), start, fails);
  return smallest.text();
}

TEST(DrawShrinker, ContractsAnEdgeThatCannotBeDropped) {
  const Script start{.rules = {{1, {.tape = {4}}},
                               {2, {.tape = {123, 123, 40, 50}}},
                               {3, {.tape = {50, 40, 50, 987}}}}};
  const std::string smallest = shrunk(some_edges(start).value(), has_two_ways_from_123_to_987);
  EXPECT_EQ(std::ranges::count(smallest, '\n'), 3) << smallest;
}

TEST(DrawShrinker, AShrunkInputStillFailsAndIsNoLarger) {
  expect_always([](Choices& choices) {
    Script script{.rules = {{1, {.tape = {9}}}}};
    for (int i = 0; i < 18; ++i) script.rules[2 + i % 2].tape.push_back(choices.pick(1, 999));
    const std::int64_t least = script.rules[3].tape[choices.pick(0, 8)];
    const auto fails = [&](const Sample& sample) {
      return std::ranges::any_of(
          sample.draws, [&](const Draw& draw) { return draw.site == 3 && draw.value >= least; });
    };
    RC_ASSERT(shrunk(some_edges(script).value(), fails) == fmt::format("1 {}\n", least));
  });
}

TEST(Steering, AScriptIsReadBackFromItsText) {
  const Steering steering(some_edges, 1);
  expect_always([&](Choices& choices) {
    const std::string text = text_of(steering.script(choices, choices.pick(0, 20)));
    RC_ASSERT(text_of(script_from(text).value()) == text);
  });
}

}  // namespace
}  // namespace crosscheck
