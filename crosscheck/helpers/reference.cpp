#include "crosscheck/helpers/reference.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "crosscheck/helpers/generator.hpp"
#include "crosscheck/system/cores.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck {
namespace {

using enum RunMode::Start;

// Of the time since its first answer.
constexpr double wasted_share = 0.25;
constexpr double slow_share = 0.6;
constexpr double sanitized_share = 0.12;

// So little, such as "2 3", that no brute force can be slow on it.
bool is_trivial(const std::string& input) {
  const std::vector<std::string_view> tokens = tokens_of(input);
  return tokens.size() <= 8 && std::ranges::all_of(tokens, [](std::string_view token) {
           return token.size() <= 3 && std::abs(number_in(token).value_or(0)) <= 3;
         });
}

Settings settings_for_reference(const ProblemSpec& spec, Settings settings, double run_seconds) {
  settings.is_sanitized = true;
  // On few cores it holds up the other builds, and with a folder it is needed only for a failure.
  if (core_count() < 4)
    settings.sanitized_start = spec.policy.begins_with_stored_tests ? SanitizedStart::when_needed
                                                                    : SanitizedStart::after_plain;
  const double seconds = spec.policy.has_fast_reference
                             ? std::max(30.0, 4 * spec.limits.cpu_seconds)
                             : std::clamp(run_seconds, 5.0, 10.0);
  return settings_for(Role::reference, settings, seconds);
}

Limits limits_to_raise(const Code& code, const ProblemSpec& spec, const Settings& settings) {
  Limits limits = limits_of(code, settings);
  if (!spec.policy.has_fast_reference || spec.time_rule || settings.time_limit > 0)
    limits.cpu_seconds = 0;
  // A runtime that collects garbage takes more where it may have more, as a helper may.
  if (!spec.policy.has_fast_reference || limits.runtime_mb > 32 || settings.memory_limit_mb > 0)
    limits.memory_mb = 0;
  return limits;
}

}  // namespace

Reference::Reference(const Code& code, const ProblemSpec& spec, const Settings& settings,
                     double run_seconds)
    : helper_(code, settings_for_reference(spec, settings, run_seconds)),
      is_brute_force_(!spec.policy.has_fast_reference),
      may_be_random_(mentions(code.text(), {"rand", "mt19937", "clock", "time(", "getpid"})),
      judges_limits_(limits_to_raise(code, spec, settings)),
      longest_patience_(std::max({30.0, run_seconds, helper_.most_seconds()})),
      usual_patience_(is_brute_force_ ? std::max(run_seconds / 20, 0.2)
                                      : std::max(5.0, 2 * judges_limits_.cpu_seconds)) {}

// Some references take long to start on any input, as when they sieve primes first.
double Reference::patience() const {
  const std::scoped_lock lock(mutex_);
  if (!quickest_seconds_ && !shortest_given_up_) return helper_.most_seconds();
  return std::min(usual_patience_ + 3 * quickest_seconds_.value_or(0), helper_.most_seconds());
}

Answer Reference::answer_in(const HelperRun& run, const Case& test) {
  if (run.hit_a_limit()) return {};
  if (!run.ok()) {
    const std::optional<Dialogue>& dialogue = run.dialogue;
    throw ReferenceCrash(Role::reference, helper_.file(), run.trouble(), test.input,
                         dialogue
                             ? dialogue->complaint.value_or("") + "\n" + dialogue->text + run.errors
                             : run.errors);
  }
  LimitFactors factors;
  const Limits& limits = judges_limits_;
  if (limits.cpu_seconds > 0)
    factors.time = std::max(1.0, 2 * run.cpu_seconds / limits.cpu_seconds);
  const auto peak_mb = static_cast<double>(run.peak_bytes >> 20);
  if (limits.memory_mb > 0 && peak_mb >= limits.memory_mb)
    factors.memory = (1.1 * peak_mb + 1) / limits.memory_mb;
  const std::scoped_lock lock(mutex_);
  // Its own weakness says nothing of the machine.
  if (test.is_made_to_be_slow && factors.time > 2 * most_factors_.time)
    factors.time = most_factors_.time;
  if (test.is_made_to_be_slow) factors.memory = most_factors_.memory;
  most_factors_ = {std::max(most_factors_.time, factors.time),
                   std::max(most_factors_.memory, factors.memory)};
  if (answers_.size() < 2) answers_.emplace(trimmed(run.output));
  return {run.output, false, factors};
}

// The order of the inputs is fixed, so this is how it keeps time for the short ones.
bool Reference::gives_up_at_once(const std::string& input, bool is_hopeless) const {
  const std::scoped_lock lock(mutex_);
  if (!in_use_) return false;
  return (is_hopeless && wasted_seconds_ > wasted_share * in_use_->seconds()) ||
         (is_brute_force_ && input.size() > longest_quick_ &&
          slow_seconds_ > slow_share * in_use_->seconds() + 1);
}

// To wait out a hang in a corner would leave no time for the hunt.
bool Reference::may_stall_on(const Case& test) const {
  return is_brute_force_ && is_trivial(test.input) && is_steered(test);
}

void Reference::note_giving_up(const Case& test, double wasted_seconds) {
  const std::string& input = test.input;
  const std::scoped_lock lock(mutex_);
  if (may_stall_on(test) && !contains(stalled_, input, &Case::input)) stalled_.push_back(test);
  wasted_seconds_ += in_use_ ? wasted_seconds : 0;
  if (!shortest_given_up_ || input.size() < shortest_given_up_->size()) shortest_given_up_ = input;
}

Answer Reference::guess(const Case& test) {
  const std::string& input = test.input;
  const bool is_stored = !is_brute_force_ && test.needs_fresh_process && !test.is_made_to_be_slow;
  const bool must_finish = is_trivial(input) && !may_stall_on(test);
  const bool is_owed = is_stored || must_finish;
  const bool is_hopeless = is_beyond(input);
  if (!is_owed && !test.must_be_answered && gives_up_at_once(input, is_hopeless)) return {};
  const Stopwatch running;
  const double usual_seconds = is_owed ? helper_.most_seconds() : patience();
  const HelperRun run =
      helper_.solve_fairly(test, test.must_be_answered ? longest_patience_ : usual_seconds);
  if (run.hit_a_limit() && must_finish) blame_for_not_finishing(input);
  const double seconds = running.seconds();
  if (!run.ok() && !run.hit_a_limit()) look_for_undefined_behaviour(test);
  Answer answer = answer_in(run, test);

  if (!answer.text) {
    note_giving_up(test, is_hopeless ? seconds : 0);
    return {};
  }
  // To ask again, and under the sanitizers, would take longer than it is given.
  if (is_brute_force_ && test.must_be_answered && run.cpu_seconds > helper_.most_seconds() / 3)
    return answer;
  std::unique_lock lock(mutex_);
  if (!in_use_) in_use_.emplace();
  quickest_seconds_ = std::min(quickest_seconds_.value_or(seconds), seconds);
  longest_finished_ = std::max(longest_finished_, input.size());
  if (run.cpu_seconds > 0.03 + 3 * *quickest_seconds_)
    slow_seconds_ += seconds;
  else
    longest_quick_ = std::max(longest_quick_, input.size());
  const Program& program = helper_.program();
  if (is_brute_force_ && sanitized_seconds_ < sanitized_share * in_use_->seconds() &&
      !program.is_still_building() && program.command({fresh, true}) != nullptr) {
    lock.unlock();
    const Stopwatch sanitizing;
    if (!helper_.solve(test, helper_.quickest(true), patience()).trouble().empty())
      look_for_undefined_behaviour(test);
    lock.lock();
    sanitized_seconds_ += sanitizing.seconds();
  }
  answer.is_guess = true;
  return answer;
}

AskReference Reference::asking(double seconds) const {
  return [this, seconds](const std::string& input) {
    HelperRun run = helper_.run({input}, helper_.quickest(), seconds);
    return run.ok() ? std::optional(Reply{std::move(run.output), run.input_read}) : std::nullopt;
  };
}

HelperRun Reference::run_sanitized(const Case& test) {
  HelperRun run = helper_.solve(test, {fresh, true}, helper_.most_seconds());
  if (run.trouble().empty()) return run;
  throw UndefinedBehaviour(Role::reference, helper_.file(), run.trouble(), test.input, "");
}

void Reference::look_for_undefined_behaviour(const Case& test) {
  if (helper_.program().command({fresh, true}) != nullptr) run_sanitized(test);
}

Answer Reference::held_to(const Case& test, const Checker& checker) {
  // A statement's last sample is often beyond any brute force.
  const double seconds =
      is_brute_force_ ? std::min(2.0, helper_.most_seconds()) : helper_.most_seconds();
  const Answer own = answer_in(helper_.solve(test, {fresh}, seconds), test);
  const std::string& stored = test.answer.value().text.value();
  const auto complaint = own.text ? checker(test.input, stored, *own.text) : std::nullopt;
  if (!complaint) return own;
  helper_.blame(
      "does not give the stored answer to " + test.origin + ", so one of the two is wrong",
      test.input,
      fmt::format("stored:\n{}\nthe reference's:\n{}\n{}", gist(stored), gist(*own.text),
                  *complaint));
}

Answer Reference::sure(const Case& test, const Checker& checker) {
  const std::string& input = test.input;
  const double seconds = helper_.most_seconds();
  const bool has_sanitizers = helper_.program().command({fresh, true}) != nullptr;
  const HelperRun second =
      has_sanitizers ? run_sanitized(test) : helper_.solve(test, {fresh}, seconds);
  Answer given = answer_in(helper_.solve(test, {fresh}, seconds), test);
  const std::optional<std::string>& answer = given.text;
  if (!answer) return {};
  std::string again = second.ok() ? second.output : *answer;
  Complaint complaint = checker(input, *answer, again);
  // One kind of junk may give the same answer by luck.
  if (const RunMode refilled{fresh, true, false, other_junk};
      !complaint && has_read_junk_ && helper_.program().command(refilled) != nullptr) {
    again = helper_.solve(test, refilled, seconds).output;
    complaint = checker(input, *answer, again);
  }
  if (!complaint) return given;
  if (again == *answer)
    helper_.blame("gives an answer that the checker rejects, so one of the two is broken", input,
                  *complaint);
  const std::string what = "gives different answers to one input. ";
  const std::string both = gist(*answer) + "\nand then:\n" + gist(again);
  // One that draws random numbers may agree with itself by chance, so no answer of its can be
  // trusted.
  if (has_sanitizers && !may_be_random_) {
    has_read_junk_ = true;
    throw UndefinedBehaviour(
        Role::reference, helper_.file(),
        what + "It may read a variable that it never set, as when the input ends early", input,
        both);
  }
  helper_.blame(what +
                    "It may read a variable that it never set. If several answers are right, give "
                    "a --checker",
                input, both);
}

std::vector<Case> Reference::stalled() const {
  const std::scoped_lock lock(mutex_);
  return stalled_;
}

void Reference::require_finish(const Case& test) const {
  if (helper_.solve(test, {fresh}, helper_.most_seconds()).hit_a_limit())
    blame_for_not_finishing(test.input);
}

void Reference::blame_for_not_finishing(const std::string& input) const {
  helper_.blame(fmt::format("never finishes: even this input takes it more than {:g} s or {} MB",
                            helper_.most_seconds(), helper_.program().limits.memory_mb),
                input);
}

bool Reference::is_beyond(const std::string& input) const {
  const std::scoped_lock lock(mutex_);
  return shortest_given_up_ && input.size() >= shortest_given_up_->size() &&
         input.size() > longest_finished_;
}

std::set<std::string> Reference::answers() const {
  const std::scoped_lock lock(mutex_);
  return answers_;
}

Notes Reference::notes() const {
  const double seconds = patience();
  const auto percent = [](double factor) { return fmt::format("{:.0f}", 100 * (factor - 1)); };
  const std::scoped_lock lock(mutex_);
  Notes notes;
  if (const std::optional<std::string>& input = shortest_given_up_) {
    notes.push_back({note::reference_gave_up,
                     {format_duration(seconds), counted(input->size(), "byte"),
                      input->size() > 60 ? "." : ":\n" + std::string(trimmed(*input))}});
  }
  if (most_factors_ != LimitFactors{})
    notes.push_back(
        {note::limits_raised, {percent(most_factors_.time), percent(most_factors_.memory)}});
  return notes;
}

}  // namespace crosscheck
