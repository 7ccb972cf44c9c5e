#include "crosscheck/slow/meters.hpp"

#include "crosscheck/engine/trial.hpp"
#include "crosscheck/system/bytes.hpp"

namespace crosscheck {
namespace {

using patterns::Cost;

// Java's warm host cannot tell one test's CPU time.
Cost cost_of(const Run& run, double wall_seconds) {
  const bool was_stopped = run.ending == Ending::too_slow || run.ending == Ending::asleep;
  return {was_stopped           ? run.limits.cpu_seconds
          : run.cpu_seconds > 0 ? run.cpu_seconds
                                : wall_seconds,
          run.peak_bytes, run.exit_code() != 0, was_stopped};
}

Cost run_in(Host& host, const Program& program, const std::string& input, double seconds) {
  Limits limits = program.limits;
  limits.cpu_seconds = seconds;
  host.be_ready();
  const Stopwatch elapsed;
  const Run run = program.interactive_runner ? program.interactive_runner(host, {input}, limits, {})
                                             : host.run({input}, limits, output_limit({}, limits));
  return cost_of(run, elapsed.seconds());
}

// runtime/counters.c has the format.
void add_counts(Cost& cost, std::string_view report) {
  constexpr double seconds_for_an_edge = 1e-9;
  cost.seconds = 0;
  cost.bytes = 0;
  for (const patterns::EdgeCount& one : take_values<patterns::EdgeCount>(report)) {
    if (one.count > 0) cost.edges.push_back(one);
    if (one.count == 0 && one.edge > 1)
      cost.table_sizes.push_back(static_cast<std::int64_t>(one.edge));
    cost.seconds += seconds_for_an_edge * static_cast<double>(one.count);
  }
  std::ranges::sort(cost.table_sizes);
}

}  // namespace

ProgramMeters::ProgramMeters(const Program& program)
    : program_(program),
      counted_(
          [this] {
            return can_count() ? program_.instrumented(Instrument::counters) : std::nullopt;
          },
          Begin::when_awaited) {}

patterns::Meter ProgramMeters::make(double seconds) const {
  const RunMode warm{RunMode::Start::warm};
  const auto timed =
      std::make_shared<Host>(program_.plan(program_.command(warm) != nullptr ? warm : RunMode{}));
  const auto time = [=, this](const std::string& input) {
    return run_in(*timed, program_, input, seconds);
  };
  const auto count = [=, this, host = std::shared_ptr<Host>()](const std::string& input) mutable {
    if (!counted_.get()) return time(input);
    if (!host)
      host = std::make_shared<Host>(Host::Plan{counted_.get()->runs.warm.value(),
                                               true,
                                               program_.access,
                                               program_.limits,
                                               {report_file},
                                               false,
                                               program_.local_files});
    Cost cost = run_in(*host, program_, input, std::max(seconds, 2e-6 * std::ssize(input)));
    if (!cost.has_failed) add_counts(cost, host->file(0));
    return cost;
  };
  return {count, time, {}};
}

Cost ProgramMeters::run_alone(const std::string& input, double seconds) const {
  Host host(program_.plan({}));
  return run_in(host, program_, input, seconds);
}

Cost ProgramMeters::judge(const Task& task, Subject& subject, Case test) {
  Case unanswered = test;
  if (!test.must_be_answered && !test.answer) unanswered.answer = Answer{};
  const Trial first = try_case(task, subject, unanswered, {});
  Cost cost = cost_of(first.run, 0);
  if (!first.failure) return cost;
  if (test.must_be_answered) test.answer = unanswered.answer;
  // To poll the other solutions takes long. A hang on a short input may mean that it is illegal.
  const bool is_for_size = first.failure->verdict == Verdict::TLE && test.input.size() > 2000;
  const Trial second =
      try_case(task, subject, test, {}, is_for_size ? Proof::any_answer : Proof::sure_answer);
  cost = cost_of(second.run, 0);
  cost.failure = second.failure;
  if (cost.failure) cost.failure->failures = cost.failure->runs = 2;
  return cost;
}

}  // namespace crosscheck
