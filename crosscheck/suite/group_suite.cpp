#include "crosscheck/suite/group_suite.hpp"

#include "crosscheck/suite/holes.hpp"
#include "crosscheck/suite/slowest.hpp"

namespace crosscheck::suite {
namespace {

constexpr std::size_t most_examples = 24;
constexpr std::size_t most_earlier_inputs = 60;
// So that the selection has a choice.
constexpr int kills_for_a_build = 4;

std::unique_ptr<BuiltProblem> narrowed(const SuiteParts& parts, const TestGroup& group) {
  const BuiltProblem& whole = parts.problem;
  if (whole.spec().groups.size() == 1) return nullptr;
  return std::make_unique<BuiltProblem>(spec_for(whole.spec(), group), parts.options.settings,
                                        whole.run_seconds(), Solutions::on_trial);
}

}  // namespace

GroupSuite::GroupSuite(const SuiteParts& parts, const TestGroup& group, const HeadStart& start)
    : parts_(parts),
      group_(group),
      narrowed_(narrowed(parts, group)),
      earlier_(valid_ones(start.inputs, most_earlier_inputs)),
      inputs_(own_problem(), examples_from(start), parts.options.hunting.seed),
      hunt_(parts.problem, parts.faults, inputs_, parts.workers,
            {group.settings, parts.options.hunting.seed,
             parts.options.builds ? kills_for_a_build : 1, start.records}) {}

Words GroupSuite::valid_ones(Words inputs, std::size_t most) {
  Words valid;
  for (std::size_t i = 0; i < inputs.size() && valid.size() < most; ++i) {
    Case test{.input = inputs[i], .group = own_problem().spec().loosest_group()};
    if (!own_problem().validators().admit(test, false)) add_once(valid, inputs[i]);
  }
  return valid;
}

Words GroupSuite::examples_from(const HeadStart& start) {
  Words examples = start.samples;
  StoredTests& tests = parts_.problem.tests();
  for (const std::size_t index : tests.small_ones()) {
    const auto test = contains(group_.tests, index) && examples.size() < most_examples
                          ? tests.at(index)
                          : std::nullopt;
    if (test && (test->input.size() < longest_example || examples.empty()))
      add_once(examples, test->input);
  }
  append(examples, earlier_ | std::views::take(most_examples));
  return valid_ones(examples, 2 * most_examples);
}

void GroupSuite::add_error(const std::string& what, const std::string& why) {
  parts_.result.add_error(what + (group_.name.empty() ? "" : " for " + group_.name) + why);
}

std::vector<std::size_t> GroupSuite::run(const Effort& effort) {
  constexpr double share_of_stored = 0.45;
  BuiltProblem& problem = parts_.problem;
  const Effort for_stored = effort.part(0, share_of_stored);
  const Stopwatch on_stored;
  hunt_.try_stored(group_.tests, for_stored);
  // The hunt has what they did not need, and loses nothing if they took longer.
  const double used = std::min(for_stored.spent() / effort.work(), share_of_stored);
  effort.excuse(on_stored.seconds() - used * effort.seconds());
  const Effort rest = effort.part(used, 1);

  const std::string why_none =
      problem.can_answer() ? inputs_.why_none() : "the reference's output does not do as an answer";
  if (!why_none.empty()) add_error("no new input could be made", ", since " + why_none);
  const std::vector<Pick> picks = why_none.empty() ? hunt_and_pick(rest) : std::vector<Pick>{};
  if (why_none.empty() && hunt_.inputs_tried() == 0 && !inputs_.seem_exhausted())
    add_error("no new valid input was found", "");
  parts_.output.add_tests(picks, group_.new_tests, group_.name);

  Holes holes(hunt_, parts_.faults, parts_.right, picks, parts_.output, group_.name);
  holes.add_wrong_solutions(parts_.result,
                            !problem.spec().scoring && !problem.tests().are_incomplete());
  holes.add_bounds(parts_.result);
  std::vector<std::size_t> survivors =
      holes.add_survivors(problem.spec(), parts_.result, effort.seconds() / 4 + effort.slack(),
                          parts_.options.hunting.jobs);
  if (holes.has_left_some()) problem.notes().add(note::survivors_unconfirmed);
  return survivors;
}

std::vector<Pick> GroupSuite::hunt_and_pick(const Effort& effort) {
  const SuiteOptions& options = parts_.options;
  hunt_.try_small(earlier_, effort.part(0, 0.45));
  if (!options.builds) {
    hunt_.try_large(effort.part(0.45, 0.75));
    return {};
  }
  const Effort for_slowest = effort.part(0.45, 0.52);
  if (auto slowest = slowest_input(parts_.faults, inputs_, options.hunting.seed, for_slowest))
    hunt_.add(*std::move(slowest), for_slowest);
  hunt_.try_large(effort.part(0.52, 0.7));
  hunt_.cross_check(effort.part(0.7, 0.8));

  const auto is_secret = [&](std::size_t test) {
    return !parts_.problem.spec().tests[test].is_sample;
  };
  const std::size_t most = options.most_tests;
  const auto secret = std::min<std::size_t>(std::ranges::count_if(group_.tests, is_secret), most);
  Selection selection(hunt_, parts_.faults, parts_.right, std::max(most - secret, most / 10), most);
  selection.pick_large(effort.part(0.8, 0.92));
  break_slow_solutions(effort);
  selection.pick_the_rest(effort);
  return selection.picks();
}

// Those that are labelled too slow, and have passed all so far.
void GroupSuite::break_slow_solutions(const Effort& effort) {
  Faults& faults = parts_.faults;
  const double limit = parts_.right.time_limit();
  faults.raise_time_limit(limit);
  for (const std::size_t index : indices_of(faults.all())) {
    const Fault& fault = faults.all()[index];
    if (fault.mutant || hunt_.records()[index].stored_killer != nullptr) continue;
    const Solution& solution = *faults.grade_of(fault).solution;
    if (hunt_.confirm_time_outs(index, effort) || parts_.problem.spec().scoring ||
        !solution.label.required.contains(Verdict::TLE))
      continue;
    parts_.problem.notes().add(note::suite_used_slow, {on_one_line(faults.words_of(fault))});
    HuntOptions hunting = parts_.options.hunting;
    hunting.seconds = std::max(effort.seconds() / 8, 3.0);
    const Stopwatch searching;
    std::optional<Candidate> found =
        input_beyond_limit(own_problem(), solution.code, limit, hunting);
    effort.excuse(searching.seconds());
    if (found) hunt_.add(*std::move(found), effort);
  }
}

}  // namespace crosscheck::suite
