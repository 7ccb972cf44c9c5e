#include "crosscheck/suite/faults.hpp"

#include "crosscheck/engine/trial.hpp"
#include "crosscheck/run/program_subject.hpp"
#include "crosscheck/spec/folder.hpp"

namespace crosscheck::suite {
namespace {

using mutation::MutantBuild;
using mutation::MutantRun;

constexpr std::int64_t no_step_limit = INT64_MAX / 2;
// A build that holds all the mutants is about so much slower than the program.
constexpr double slowdown = 6;

std::size_t hash_of(const std::string& output) { return std::hash<std::string>{}(output); }

bool is_meant_to_fail(const Grade& grade) {
  const Label& label = grade.solution->label;
  return (!label.required.empty() || label.is_partial) && grade.left_out.empty() && !grade.broken &&
         !grade.seen.contains(Verdict::CE);
}

// CPython starts far sooner than PyPy, and most inputs are small.
Code for_small_inputs(Code code) {
  if (code.extension == ".pypy") code.extension = ".py";
  return code;
}

}  // namespace

Faults::Faults(BuiltProblem& problem, const std::vector<Grade>& grades, double seconds, int jobs)
    : problem_(problem) {
  build_mutants(grades, seconds, jobs);
  for (std::size_t program = 0; program < builds_.size(); ++program) {
    for (const std::size_t mutant : indices_of(builds_[program].mutants()))
      faults_.push_back({program, mutant});
  }
  for (const Grade& grade : grades) {
    if (!is_meant_to_fail(grade)) continue;
    faults_.push_back({programs(), std::nullopt});
    WrongSolution& wrong =
        wrong_.emplace_back(WrongSolution{&grade, std::make_unique<ScratchFolder>()});
    wrong.program =
        prepare_solution(grade.solution->code, wrong.folder->path(), problem.settings());
  }
}

void Faults::build_mutants(const std::vector<Grade>& grades, double seconds, int jobs) {
  std::vector<Code> codes;
  for (const Grade& grade : grades) {
    if (grade.solution->label.is_right() && grade.is_as_labelled && grade.left_out.empty())
      codes.push_back(for_small_inputs(grade.solution->code));
  }
  codes = sorted_by(
      codes, [](const Code& code) { return mutation::dialect_of(code) ? cost_of(code).step : 1; });
  const auto most = static_cast<std::size_t>(std::clamp(seconds / 15, 3.0, 12.0));
  const auto most_apart = static_cast<std::size_t>(std::clamp(seconds / 10, 3.0, 20.0));
  std::vector<std::optional<MutantBuild>> built(std::min(codes.size(), most));
  Words failures(built.size());
  std::vector<RunCost> costs(built.size());
  for_each_index(built.size(), jobs, [&](std::size_t index) {
    try {
      costs[index] = tried_on_tests(
          built[index].emplace(codes[index], problem_.settings(), index == 0 ? most_apart : 0));
    } catch (const HarnessError& error) {
      built[index].reset();
      failures[index] = error.what();
    }
  });
  for (std::size_t index = 0; index < built.size(); ++index) {
    if (!built[index])
      problem_.notes().add(note::not_mutated, {on_one_line(codes[index].name()), failures[index]});
  }
  for (const std::size_t index :
       sorted_by(indices_of(built), [&](std::size_t one) { return costs[one].start; })) {
    if (!built[index]) continue;
    const double once_each =
        costs[index].start * static_cast<double>(built[index]->mutants().size());
    if (!builds_.empty() && once_each > std::max(seconds / 8, 3.0)) {
      problem_.notes().add(note::not_mutated,
                           {on_one_line(codes[index].name()), "they are too slow for this --time"});
      continue;
    }
    builds_.push_back(*std::move(built[index]));
    costs_.push_back(costs[index]);
  }
  if (codes.size() > most)
    problem_.notes().add(note::some_mutated, {std::to_string(most), std::to_string(codes.size())});
}

// Brackets around a macro that has none of its own can change what a program does.
RunCost Faults::tried_on_tests(const MutantBuild& build) const {
  RunCost cost = cost_of(build.code());
  double least_ratio = HUGE_VAL;
  for (const Case& test : problem_.tests().smallest(3)) {
    for (int tries = 0; tries < 3 && test.answer && test.answer->text; ++tries) {
      Checked checked;
      const MutantRun run = build.run(test, {}, {no_step_limit, 30});
      if (fate_of(run, test, checked) != Fate::survived || run.steps == 0)
        throw HarnessError("with its mutants built in, it fails {}", test.origin);
      cost.usual_steps = std::max(cost.usual_steps, run.steps);
      least_ratio = std::min(least_ratio, run.cpu_seconds / cost.of(test.input.size(), run.steps));
    }
  }
  // To clear a large array takes time but no steps. Only a gross error is put right, and coarsely,
  // since the figure must be the same in every run.
  if (least_ratio > 4 && least_ratio < HUGE_VAL)
    cost.start *= std::pow(4, std::floor(std::log2(least_ratio) / 2)) * 2;
  // A dialogue has no warm host.
  if (problem_.spec().interactor)
    cost.start =
        build.dialect() == mutation::Dialect::java ? 0.4 : 30 * cost_of(build.code()).start;
  return cost;
}

std::string Faults::words_of(const Fault& fault) const {
  if (!fault.mutant) return grade_of(fault).program;
  const MutantBuild& build = builds_[fault.program];
  return fmt::format("{}, line {}: {}", name_within(problem_.spec(), build.code().name()),
                     build.line_of(*fault.mutant), build.words_of(*fault.mutant));
}

bool Faults::runs_alone(const Fault& fault) const {
  return !fault.mutant || builds_[fault.program].mutants()[*fault.mutant].own_build;
}

bool Faults::is_reached(const Fault& fault, const Candidate& candidate) const {
  if (runs_alone(fault) || !candidate.baselines[fault.program].is_right()) return true;
  const std::size_t site = builds_[fault.program].mutants()[fault.mutant.value()].site;
  return candidate.baselines[fault.program].hits[site] > 0;
}

void Faults::raise_time_limit(double seconds) {
  for (WrongSolution& wrong : wrong_) {
    double& limit = wrong.program.value().limits.cpu_seconds;
    limit = std::max(limit, seconds);
  }
}

Fate Faults::fate_of(const MutantRun& run, const Case& test, Checked& checked) const {
  if (run.ran_out_of_steps || run.ending == Ending::too_slow || run.ending == Ending::asleep)
    return Fate::too_slow;
  if (!run.ok()) return Fate::killed;
  const std::string& answer = test.answer.value().text.value();
  const auto [known, is_new] =
      checked.is_right.try_emplace(hash_of(run.output), run.output == answer);
  if (is_new && !known->second) {
    const std::vector<HelperSpec>& checkers = problem_.spec().checkers;
    const bool is_plain = !checkers.empty() && checkers.front().points == HelperSpec::Points::none;
    for (const HelperSpec& one : checkers)
      checked.work += cost_of(one.code).of(test.input.size() + 2 * answer.size());
    try {
      known->second = !(
          is_plain ? problem_.judges()[test.group](test.input, answer, run.output, false).complaint
                   : problem_.checkers()[test.group](test.input, answer, run.output));
    } catch (const HelperError&) {
      checker_crash_.change([&](std::optional<CheckerCrash>& kept) {
        const auto size_of = [](const Case& one, const std::string& output) {
          return std::tuple(one.input.size() + output.size(), one.input, output);
        };
        if (!kept || size_of(test, run.output) < size_of(kept->test, kept->output))
          kept = {test, run.output};
      });
    }
  }
  return known->second ? Fate::survived : Fate::killed;
}

Fate Faults::fate_of_wrong(const Fault& fault, Case test) const try {
  ProgramSubject subject("", wrong_of(fault).program.value());
  const Trial trial = try_case(problem_.task(), subject, test, {}, Proof::any_answer);
  if (!trial.failure) return Fate::survived;
  return trial.failure->verdict == Verdict::TLE ? Fate::too_slow : Fate::killed;
} catch (const HelperError&) {
  return Fate::untried;
}

bool Faults::is_costly(const Case& test, const Effort& effort) const {
  if (builds_.empty() || problem_.spec().interactor) return false;
  const RunCost& cost = costs_.front();
  const auto steps = cost.usual_steps * 3 + static_cast<std::int64_t>(2 * cost.start / cost.step);
  const MutantRun run = builds_.front().run(test, {}, {steps, 2});
  effort.spend(cost.of(test.input.size(), run.steps));
  return run.ran_out_of_steps;
}

Baseline Faults::baseline(std::size_t program, const Case& test, double most_work) const try {
  using enum Baseline::State;
  const MutantBuild& build = builds_[program];
  const double left = most_work - costs_[program].of(test.input.size());
  if (left <= 0) return {too_long};
  const auto steps = static_cast<std::int64_t>(left / cost_of(build.code()).step);
  MutantRun run = build.run(test, {}, {steps, 2 + 4 * most_work});
  Checked checked;
  const Fate fate = fate_of(run, test, checked);
  const double work = costs_[program].of(test.input.size(), run.steps);
  if (fate != Fate::survived || run.steps == 0)
    return {.state = fate == Fate::killed ? wrong : too_long, .work = work};
  return {right, std::move(run.hits), run.steps, hash_of(run.output), work};
} catch (const HelperError&) {
  return {Baseline::State::wrong};
}

double Faults::try_out(Candidate& candidate, std::vector<Batch> batches, double most_work,
                       const Effort& effort) const {
  if (batches.empty()) return 0;
  const Case& test = candidate.test;
  const Fault& first = faults_[batches.front().front()];
  if (!first.mutant) {
    const Fate fate = candidate.fates[batches.front().front()] = fate_of_wrong(first, test);
    // It has a sandbox of its own.
    return 0.015 + (fate == Fate::too_slow
                        ? 1
                        : 5 * cost_of(grade_of(first).solution->code).of(test.input.size()));
  }
  const MutantBuild& build = builds_[first.program];
  const Baseline& baseline = candidate.baselines[first.program];
  const auto spare_steps = static_cast<std::int64_t>(0.004 / cost_of(build.code()).step);
  const mutation::Allowed allowed{(baseline.work < 0.02 ? 10 : 3) * baseline.steps + spare_steps,
                                  0.15 + 10 * baseline.work};
  Checked checked{{{baseline.output_hash, true}}};
  for (std::size_t next = 0; next < batches.size() && checked.work < most_work && !effort.is_late();
       ++next) {
    const Batch batch = batches[next];
    const Batch mutants =
        mapped(batch, [&](std::size_t one) { return faults_[one].mutant.value(); });
    Fate fate = Fate::untried;
    try {
      const MutantRun run = build.run(test, mutants, allowed);
      checked.work += run.ending != Ending::exited ? allowed.seconds
                      : run.steps == 0             ? baseline.work
                                       : costs_[first.program].of(test.input.size(), run.steps);
      fate = fate_of(run, test, checked);
    } catch (const HelperError&) {
      // The interactor could not cope with what it said.
      fate = Fate::killed;
    }
    if (fate == Fate::survived || batch.size() == 1) {
      for (const std::size_t fault : batch) candidate.fates[fault] = fate;
      continue;
    }
    const auto middle = batch.begin() + std::ssize(batch) / 2;
    batches.insert(batches.begin() + static_cast<std::ptrdiff_t>(next) + 1,
                   {Batch(batch.begin(), middle), Batch(middle, batch.end())});
  }
  return checked.work;
}

std::function<Fate(const Case&)> Faults::judge_alone(const Fault& fault, bool is_timed) const {
  const MutantBuild& build = builds_[fault.program];
  const std::size_t mutant = fault.mutant.value();
  const bool is_apart = is_timed || build.dialect() <= mutation::Dialect::cpp;
  const double seconds =
      limits_of(build.code(), problem_.settings()).cpu_seconds * (is_apart ? 1 : slowdown);
  return [=, this, &build,
          alone = is_apart ? build.built_alone(mutant) : std::nullopt](const Case& test) {
    if (is_apart && !alone) return Fate::untried;
    try {
      Checked checked;
      return fate_of(
          build.run(test, {{mutant}}, {no_step_limit, seconds, true}, alone ? &*alone : nullptr),
          test, checked);
    } catch (const HelperError&) {
      return Fate::untried;
    }
  };
}

}  // namespace crosscheck::suite
