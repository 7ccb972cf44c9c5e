#include "crosscheck/helpers/built_problem.hpp"

#include <fmt/format.h>

#include "crosscheck/helpers/conventions.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

Settings with_limits_of(const ProblemSpec& spec, Settings settings,
                        InteractiveRunner interactive_runner) {
  settings.limits = spec.limits;
  settings.is_slow_to_precompile = spec.policy.begins_with_stored_tests;
  // Stored tests wait for both builds, and so does a counterexample.
  settings.sanitized_start = SanitizedStart::with_plain;
  settings.has_one_limit = spec.has_one_limit;
  if (spec.time_rule) settings.limits.cpu_seconds = spec.time_rule->step;
  if (spec.interactor) settings.interactive_runner = std::move(interactive_runner);
  return settings;
}

// It can confirm an output, and never refute one.
Checker in_place_of_a_checker(const Checker& by_tokens) {
  return [=](const std::string& input, const std::string& expected,
             const std::string& output) -> Complaint {
    if (!by_tokens(input, expected, output)) return std::nullopt;
    throw HelperError(
        Role::checker, "of this problem",
        "is missing, and several answers are right. Give --checker or --tolerance", input,
        fmt::format("one answer:\n{}\nanother output:\n{}", gist(expected), gist(output)));
  };
}

// One that looks at the answer would reject right outputs for want of it. It gives itself away when
// the output is taken for the answer.
Checker judging_alone(const Checker& checker, const HelperSpec& judge) {
  return [=](const std::string& input, const std::string& /*expected*/, const std::string& output) {
    const auto needs_answer = [&] {
      return HelperError(Role::checker, judge.code.name(),
                         "reads the right answer, and there is none", input, "",
                         {note::checker_needs_answer});
    };
    Complaint complaint;
    try {
      complaint = checker(input, "", output);
    } catch (const HelperError&) {
      checker(input, output, output);
      throw needs_answer();
    }
    if (complaint && !checker(input, output, output)) throw needs_answer();
    return complaint;
  };
}

}  // namespace

BuiltProblem::BuiltProblem(ProblemSpec spec, Settings settings, double run_seconds,
                           Solutions solutions)
    : spec_(std::move(spec)),
      settings_(
          with_limits_of(spec_, std::move(settings),
                         [this](auto&&... given) { return interactor_.get()->conduct(given...); })),
      solutions_(solutions),
      run_seconds_(run_seconds),
      has_open_time_limit_(spec_.time_rule && settings_.time_limit == 0),
      builds_(spec_.generators, settings_),
      interactor_([this, settings = settings_] {
        return spec_.interactor
                   ? std::make_unique<Interactor>(*spec_.interactor, spec_.groups, settings)
                   : nullptr;
      }),
      reference_(std::bind_front(&BuiltProblem::build_reference, this, settings_, run_seconds)),
      validators_([this, settings = settings_] {
        return std::make_unique<Validators>(spec_, settings, notes_);
      }),
      judges_([this, settings = settings_] {
        return spec_.checkers.empty() ? std::vector<OutputJudge>{}
                                      : outside_judges(spec_.checkers, spec_.groups, settings);
      }),
      checkers_(std::bind_front(&BuiltProblem::build_checkers, this)),
      building_generators_([this] {
        const std::vector<std::size_t> hunted = hunted_generators();
        for_each_index(hunted.size(), core_count(), [&](std::size_t i) {
          try {
            builds_.built(hunted[i]);
          } catch (const std::runtime_error&) {
            // Whoever needs it will hear of that.
            return;
          }
        });
        return true;
      }),
      tracer_(std::bind_front(&BuiltProblem::build_tracer, this, settings_),
              spec_.policy.begins_with_stored_tests || !spec_.generators.empty()
                  ? Begin::when_awaited
                  : Begin::at_once) {
  for (const Note& note : spec_.left_out) notes_.add(*note.kind, note.facts);
}

void BuiltProblem::settle_time_limit(double slowest_seconds) {
  settings_.limits.cpu_seconds = spec_.time_rule.value().limit_for(slowest_seconds);
  has_open_time_limit_ = false;
}

std::unique_ptr<Reference> BuiltProblem::build_reference(const Settings& settings,
                                                         double run_seconds) {
  std::optional<HelperError> broken;
  for (const auto& [code, label, sets_time_limit] : spec_.solutions) {
    if (!label.is_right()) continue;
    try {
      return std::make_unique<Reference>(code, spec_, settings, run_seconds);
    } catch (const HelperError& error) {
      if (spec_.policy.leaves_out_broken_helpers && solutions_ == Solutions::trusted)
        notes_.add(note::helper_failed, {error.what()});
      if (!broken) broken = error;
    } catch (const HarnessError& error) {
      if (!spec_.policy.leaves_out_broken_helpers) throw;
      if (solutions_ == Solutions::trusted) notes_.add(note::helper_failed, {error.what()});
    }
  }
  if (broken && solutions_ == Solutions::trusted) throw HelperError(*broken);
  return nullptr;
}

// The validator as it was written is built too, and will tell of any fault of its own.
std::unique_ptr<Tracer> BuiltProblem::build_tracer(const Settings& settings) try {
  return Tracer::build(spec_, settings);
} catch (const HelperError& error) {
  notes_.add(note::validator_not_traced, {on_one_line(error.file)});
  return nullptr;
} catch (const HarnessError&) {
  return nullptr;
}

std::vector<Checker> BuiltProblem::build_checkers() {
  Interactor* interactor = interactor_.get().get();
  if (!spec_.checkers.empty()) {
    const bool gives_points = spec_.checkers.front().points != HelperSpec::Points::none;
    return mapped(judges(),
                  [&](const OutputJudge& judge) { return checker_of(judge, gives_points); });
  }
  std::vector<Checker> checkers;
  for (const Group& group : spec_.groups) {
    const Checker by_tokens = token_checker(group.leniency);
    checkers.push_back(interactor != nullptr ? interactor->default_checker(by_tokens)
                       : spec_.lacks_checker ? in_place_of_a_checker(by_tokens)
                                             : by_tokens);
  }
  return checkers;
}

const Helper& BuiltProblem::grader() {
  return grader_.get([&] {
    return build_judge({spec_.scoring.value().grader.value()}, Role::checker, settings_);
  });
}

StoredTests& BuiltProblem::tests() {
  return *tests_.get([&] {
    return std::make_unique<StoredTests>(
        spec_, StoredTests::Helpers{builds_, validators(), reference(), checkers()}, notes_,
        solutions_ == Solutions::trusted);
  });
}

// Each takes seconds to build and to study. Those with the most commands are the author's main
// ones.
std::vector<std::size_t> BuiltProblem::hunted_generators() {
  constexpr std::size_t most = 16;
  const auto commands = [&](std::size_t index) {
    return std::ssize(spec_.generators[index].commands);
  };
  auto indices =
      sorted_by(indices_of(spec_.generators), [&](std::size_t index) { return -commands(index); });
  std::erase_if(indices, std::not_fn(commands));
  if (indices.size() <= most || spec_.generators_are_tests || !spec_.policy.has_many_generators)
    return indices;
  notes_.add(note::some_generators, {std::to_string(most), std::to_string(indices.size())});
  indices.resize(most);
  return indices;
}

ValidatorStrictness BuiltProblem::strictness(const Case& valid) {
  if (!validators().exist() || !validators().are_complete()) return ValidatorStrictness::lax;
  // Each read of a testlib validator checks the format, and states its bounds.
  if (traceable_validator(spec_) != nullptr || spec_.is_validated_by_statement())
    return ValidatorStrictness::strict;
  return strictness_.get([&] { return strictness_of(validators(), valid); });
}

// A new input has no stored answer, so the judge must be content with the reference's output.
bool BuiltProblem::can_answer() {
  if (spec_.does_without_reference) return true;
  return can_answer_.get([&] {
    if (reference() == nullptr || !spec_.answers_may_be_hints) return reference() != nullptr;
    constexpr std::size_t trials = 8;
    std::vector<std::size_t> smallest = tests().small_ones();
    std::erase_if(smallest, [&](std::size_t index) { return !spec_.tests[index].has_answer(); });
    // A generator may write the answer too, but its tests are slow to make.
    const bool has_none = smallest.empty();
    if (has_none) smallest = tests().large_ones();
    smallest.resize(std::min(smallest.size(), has_none ? 2 : trials));
    for (const std::size_t index : smallest) {
      std::optional<Case> test = tests().at(index);
      if (!test || !test->answer) continue;
      test->answer.reset();
      try {
        const std::optional<std::string> own = reference()->guess(*test).text;
        if (!own || !checkers().at(test->group)(test->input, *own, *own)) continue;
      } catch (const HelperError&) {
        if (stop_signal() != 0) throw;
      }
      notes_.add(note::answers_are_hints);
      return false;
    }
    return true;
  });
}

// With no reference, an input that is surely valid can still show a crash, or too much time.
bool BuiltProblem::can_judge_new_inputs() {
  if (reference() != nullptr || spec_.does_without_reference) return can_answer();
  return !spec_.interactor && validators().exist() && validators().are_complete();
}

std::unique_ptr<Generator> BuiltProblem::ready_generator(std::size_t index, double seconds) {
  const GeneratorPlan& plan = spec_.generators[index];
  try {
    auto generator = std::make_unique<Generator>(builds_.built(index), plan);
    if (!spec_.policy.has_many_generators) {
      generator->study(std::clamp(run_seconds_ / 3, 1.0, 4.0));
      return generator;
    }
    generator->study_briefly(validators(), seconds);
    if (generator->is_random()) return generator;
  } catch (const HelperError& error) {
    if (!spec_.policy.leaves_out_broken_helpers || error.role != Role::generator) throw;
    notes_.add(note::helper_failed, {error.what()});
    if (Commands(plan.commands).takes_seed())
      broken_generator_.change([&](auto& kept) { kept = kept.value_or(error); });
  } catch (const HarnessError& error) {
    if (!spec_.policy.leaves_out_broken_helpers) throw;
    notes_.add(note::helper_failed, {error.what()});
  }
  return nullptr;
}

const std::vector<std::unique_ptr<Generator>>& BuiltProblem::generators() {
  return generators_.get([&] {
    std::vector<std::size_t> hunted = hunted_generators();
    if (!hunted.empty() && !can_judge_new_inputs()) hunted.clear();
    std::vector<std::unique_ptr<Generator>> ready(hunted.size());
    const double seconds = std::max(0.3, 3.0 / static_cast<double>(hunted.size() + 1));
    for_each_index(hunted.size(), core_count(),
                   [&](std::size_t i) { ready[i] = ready_generator(hunted[i], seconds); });
    std::erase(ready, nullptr);
    return ready;
  });
}

Answer BuiltProblem::answer_to(const std::string& accused, const Case& test, bool may_guess) {
  if (spec_.does_without_reference) return {.text = {}, .is_needless = true};
  if (!can_answer()) return {};
  if (may_guess) return reference()->guess(test);
  tests().hold_reference();
  const Answer answer = reference()->sure(test, checkers().at(test.group));
  if (!answer.text || solutions_ == Solutions::on_trial) return answer;
  const auto convene = [&] {
    return std::make_unique<SecondOpinions>(spec_, reference()->helper(), tests(), checkers(),
                                            settings_, notes_);
  };
  opinions_.get(convene)->second(test, *answer.text, accused);
  return answer;
}

bool BuiltProblem::judges_outputs() {
  return !spec_.does_without_reference || !spec_.checkers.empty() ||
         (spec_.interactor && interactor_.get()->gives_verdicts());
}

void BuiltProblem::require_rejections(const std::vector<Case>& cases) {
  Task judging = task();
  if (judging.sole_checker) judging.checkers = {judging.sole_checker};
  if (spec_.interactor) {
    if (interactor_.get()->cannot_fail())
      throw lax_judge_error(*spec_.interactor, Role::interactor);
  } else if (!spec_.checkers.empty() && cannot_fail(judging, cases)) {
    throw lax_judge_error(spec_.checkers.front(), Role::checker);
  }
}

Task BuiltProblem::task(const std::string& accused) {
  const bool is_alone = spec_.does_without_reference && !spec_.checkers.empty();
  const auto has = [&](const auto& is_lenient) {
    return !spec_.checkers.empty() ||
           std::ranges::any_of(spec_.groups, is_lenient, &Group::leniency);
  };
  return {.name = spec_.name,
          .limits = settings_.limits,
          .oracle = std::bind_front(&BuiltProblem::answer_to, this, accused),
          .checkers = checkers(),
          .sole_checker =
              is_alone ? judging_alone(checkers().back(), spec_.checkers.front()) : Checker{},
          .allows_error = has(
              [](const Leniency& one) { return one.tolerance || one.absolute || one.relative; }),
          .allows_any_case = has(&Leniency::ignores_case)};
}

}  // namespace crosscheck
