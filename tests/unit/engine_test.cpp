// The engine on a task of which nothing is a compiled problem: double a number.
#include <gtest/gtest.h>

#include <csignal>
#include <map>

#include "crosscheck/engine/checkers.hpp"
#include "crosscheck/engine/hunt.hpp"
#include "crosscheck/engine/triage.hpp"
#include "crosscheck/engine/trial.hpp"
#include "crosscheck/engine/wire.hpp"
#include "crosscheck/linked/solver_finding.hpp"
#include "crosscheck/shrink/editable_text.hpp"
#include "crosscheck/shrink/shrink.hpp"

namespace crosscheck {
namespace {

using enum RunMode::Start;
using Behaviour = std::function<int(int number, RunMode, crosscheck::Run&)>;

class Doubler final : public Subject {
 public:
  explicit Doubler(Behaviour behaviour) : behaviour_(std::move(behaviour)) {}

  bool is_linked() const override { return false; }
  bool offers(RunMode mode) const override { return !mode.sanitized && mode.start != after_others; }
  crosscheck::Run run(const Case& test, RunMode mode) override {
    crosscheck::Run run;
    run.mode = mode;
    run.output = std::to_string(behaviour_(std::stoi(test.input), mode, run));
    return run;
  }

 private:
  Behaviour behaviour_;
};

Task doubling() {
  const auto numbers = [](std::size_t i) {
    return i < 50 ? std::optional(Case{std::to_string(900 + i)}) : std::nullopt;
  };
  return {"doubling",
          {1, 64},
          [](const Case& test, bool) { return Answer{std::to_string(2 * std::stoi(test.input))}; },
          {token_checker()},
          {},
          [=](std::uint64_t) {
            return std::vector<Source>{{"numbers", Source::Kind::generated, numbers, 1}};
          },
          {},
          [](const Case& start, const Fails& fails, const IsOver& is_over) {
            auto parser = std::make_shared<CompiledParser>(
                [](Reader& in) { return std::to_string(in.integer("n", 0, 1000)); });
            Smallest smallest(start.input, is_over);
            EditableText text(
                smallest, [&](const std::string&) { return parser; },
                [&](const std::string& input) { return fails({input}, {}); });
            shrink(smallest, {{&text}});
            return "";
          }};
}

Hunt hunt_for(const Behaviour& behaviour) {
  return hunt(doubling(), [&] { return std::make_unique<Doubler>(behaviour); }, {1, 60, 1});
}

TEST(Engine, FindsAndShrinksWithNothingCompiledIn) {
  const Hunt wrong = hunt_for([](int n, RunMode, auto&) { return n > 76 ? n : 2 * n; });
  EXPECT_EQ(wrong.found.value().input, "77");
  EXPECT_EQ(wrong.found.value().expected, "154");
  const Hunt right = hunt_for([](int n, RunMode, auto&) { return 2 * n; });
  EXPECT_FALSE(right.found);
  EXPECT_EQ(right.sources.at(0).tests, 50U);
}

TEST(Engine, OnlyAnOrdinaryProcessGivesAVerdict) {
  const Hunt hosted =
      hunt_for([](int n, RunMode how, auto&) { return how.start == warm ? 0 : 2 * n; });
  EXPECT_FALSE(hosted.found);
  EXPECT_EQ(hosted.notes.size(), 1U);
}

TEST(Engine, ARareFailureIsNotPutDownToTheWarmHost) {
  std::map<RunMode::Start, int> calls;
  Doubler subject([&](int n, RunMode how, auto&) {
    const int call = calls[how.start]++;
    return (how.start == warm ? call % 300 == 0 : call == 2500) ? 0 : 2 * n;
  });
  Case test{"5"};
  const Finding seen = try_case(doubling(), subject, test, {warm}).failure.value();
  const std::vector<Finding> found = triage(doubling(), {&subject}, seen, {0, 60});
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found[0].failures, 1);
}

TEST(Engine, TheWarmHostIsClearedWhenAnOrdinaryProcessFailsNowAndThen) {
  int calls = 0;
  const Hunt rare = hunt_for([&](int n, RunMode how, auto&) {
    return how.start == warm || (n == 940 && ++calls == 1) ? 0 : 2 * n;
  });
  EXPECT_EQ(rare.found.value().failures, 1);
  EXPECT_TRUE(rare.notes.empty());
}

TEST(Engine, AFailureThatNeverRepeatsStands) {
  int calls = 0;
  Doubler subject([&](int n, RunMode, auto&) { return ++calls == 1 ? 0 : 2 * n; });
  Case test{"5"};
  const Finding seen = try_case(doubling(), subject, test, {fresh}).failure.value();
  const Finding found = triage(doubling(), {&subject}, seen, {10, 60}).at(0);
  EXPECT_EQ(found.failures, 1);
  EXPECT_EQ(found.runs, calls);
  EXPECT_GT(calls, 100);
}

TEST(Engine, AnotherSubjectsWrongAnswerDoesNotExcuseIt) {
  int calls = 0;
  Doubler once([&](int n, RunMode, auto& run) {
    run.subject = "once";
    return ++calls == 1 ? 0 : 2 * n;
  });
  Doubler always([](int, RunMode, auto&) { return -1; });
  Case test{"5"};
  const Finding seen = try_case(doubling(), once, test, {fresh}).failure.value();
  const std::vector<Finding> found = triage(doubling(), {&once, &always}, seen, {});
  ASSERT_EQ(found.size(), 2U);
  EXPECT_EQ(found[1].subject, "once");
}

TEST(Engine, OneKillFromOutsideIsNoFailure) {
  for (const int kills : {1, 2}) {
    int calls = 0;
    Doubler subject([&](int n, RunMode, auto& run) {
      run.status = ++calls <= kills ? SIGKILL : 0;
      return 2 * n;
    });
    Case test{"5"};
    EXPECT_EQ(try_case(doubling(), subject, test, {fresh}).failure.has_value(), kills == 2);
  }
}

TEST(Engine, AGuessedAnswerBlamesNobody) {
  Doubler subject([](int n, RunMode, auto&) { return 2 * n; });
  Case test{"5", "", Answer{"11", true}};
  EXPECT_FALSE(try_case(doubling(), subject, test, {fresh}).failure);
}

Hunt hunt_in(const Task& task, const Behaviour& behaviour, double seconds = 60) {
  return hunt(task, [&] { return std::make_unique<Doubler>(behaviour); }, {1, seconds, 1});
}

TEST(Engine, AFailureInDoubtWaitsForOneThatIsNot) {
  Task task = doubling();
  task.reducer = nullptr;
  task.doubt = [](const Case& test, double) { return test.input < "940" ? "too small" : ""; };
  const Finding sure =
      hunt_in(task, [](int n, RunMode, auto&) { return n % 40 == 25 ? 0 : 2 * n; }).found.value();
  EXPECT_EQ(std::pair(sure.input, sure.doubt), (std::pair<std::string, std::string>("945", "")));
  const Hunt doubted = hunt_in(task, [](int n, RunMode, auto&) { return n == 905 ? 0 : 2 * n; });
  EXPECT_EQ(doubted.found.value().doubt, "too small");
  EXPECT_EQ(doubted.sources.at(0).tests, 50U);
}

// The slow subject is slow on one source's inputs only, and its late source takes long to build.
std::vector<std::string> first_inputs(bool is_slow) {
  std::vector<std::string> inputs;
  int asked = 0;
  Task task = doubling();
  task.reducer = nullptr;
  task.sources = [&](std::uint64_t) {
    const auto from = [](int first) {
      return [=](std::size_t index) { return Case{std::to_string(first + index)}; };
    };
    return std::vector<Source>{
        {"small", Source::Kind::generated, from(0), 0.6},
        {"large", Source::Kind::generated, from(10'000), 0.4},
        {.name = "late",
         .kind = Source::Kind::generated,
         .at = from(20'000),
         .share = 0.3,
         .is_optional = true,
         .is_ready = [&](bool waits) { return waits || !is_slow || ++asked > 500; }}};
  };
  task.on_pass = [&](const Case& test, const std::string&) { inputs.push_back(test.input); };
  hunt_in(task, [&](int n, RunMode, auto&) {
    for (const Stopwatch busy; is_slow && n >= 10'000 && busy.seconds() < 2e-4;) {
    }
    return inputs.size() < 1000 ? 2 * n : -1;
  });
  return inputs;
}

TEST(Engine, HowLongTheRunsTakeDoesNotChangeTheOrderOfTheInputs) {
  const std::vector<std::string> quick = first_inputs(false);
  EXPECT_EQ(quick.size(), 1000U);
  EXPECT_EQ(std::ranges::count(quick, "20000"), 1);
  EXPECT_EQ(quick, first_inputs(true));
}

TEST(Engine, ASourceThatMissesIsAskedAgain) {
  Task task = doubling();
  const auto late = [](std::size_t i) { return i == 30 ? std::optional(Case{"7"}) : std::nullopt; };
  task.sources = [=](std::uint64_t) {
    return std::vector<Source>{
        {.name = "late", .kind = Source::Kind::generated, .at = late, .share = 1, .is_spent = [] {
           return false;
         }}};
  };
  EXPECT_TRUE(hunt_in(task, [](int, RunMode, auto&) { return -1; }).found);
}

TEST(Engine, OnceTimeIsUpASourceWithoutAnswersGetsOneTurn) {
  Task task = doubling();
  task.oracle = [](const Case& test, bool) { return test.input == "1" ? Answer{"2"} : Answer{}; };
  task.sources = [](std::uint64_t) {
    const auto always = [](const char* text) {
      return [=](std::size_t) { return std::optional(Case{text}); };
    };
    return std::vector<Source>{{"small", Source::Kind::generated, always("1"), 1},
                               {"large", Source::Kind::generated, always("999"), 1}};
  };
  EXPECT_EQ(
      hunt_in(task, [](int n, RunMode, auto&) { return 2 * n; }, 0).sources.at(1).skipped, 1U);
}

TEST(Engine, ACaseThatMustBeAnsweredIsNotSkipped) {
  Task task = doubling();
  task.oracle = [ask = task.oracle](const Case& test, bool) {
    return test.input == "1" ? Answer{} : ask(test, true);
  };
  task.opening = [] {
    return std::vector{listed_source("given", {{.input = "1", .must_be_answered = true}}, 1)};
  };
  EXPECT_THROW(hunt_in(task, [](int n, RunMode, auto&) { return 2 * n; }), NothingCompared);
}

TEST(Engine, AHostThatChangesARightOutputIsUsedNoMore) {
  Task task = doubling();
  task.checkers = {token_checker({0.5})};
  int warm_runs = 0;
  hunt_in(task, [&](int n, RunMode how, auto&) {
    warm_runs += how.start == warm ? 1 : 0;
    return 2 * n + (how.start == warm ? 1 : 0);
  });
  EXPECT_EQ(warm_runs, 1);
}

TEST(Engine, AFindingKeepsEveryFieldBetweenProcesses) {
  const Finding sent{.mode = {warm, true, true, 7},
                     .why_not_shrunk = "a",
                     .is_validated = false,
                     .recipe = "b",
                     .group = 3,
                     .dialogue = "> c",
                     .doubt = "d"};
  const Finding got = unpack_findings(packed({sent})).at(0);
  const auto rest_of = [](const Finding& one) {
    return std::tie(one.mode, one.why_not_shrunk, one.is_validated, one.recipe, one.group,
                    one.dialogue, one.doubt);
  };
  EXPECT_TRUE(rest_of(got) == rest_of(sent));
}

TEST(Engine, AFindingKeepsItsBytesBetweenProcesses) {
  const Finding sent{"p", Blame::reader, "", Verdict::RE, std::string("\xff\0a", 3)};
  const Finding received = unpack_findings(packed({sent})).at(0);
  EXPECT_EQ(received.input, sent.input);
  EXPECT_EQ(received.key(), "p/reader/RE");
}

TEST(Engine, AFindingFromAnotherProcessSaysThatShrinkingRanOutOfTime) {
  Finding sent{"p", Blame::subject, "s", Verdict::WA, "1"};
  for (const Shrinking ending : {Shrinking::finished, Shrinking::out_of_time}) {
    sent.shrinking = ending;
    const std::string text = finding_text(unpack_findings(packed({sent})).at(0));
    EXPECT_EQ(text.find("ran out of time") != std::string::npos, ending == Shrinking::out_of_time);
  }
}

}  // namespace
}  // namespace crosscheck
