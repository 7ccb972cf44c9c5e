#include "crosscheck/stress/reference.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "crosscheck/input/tokens.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {
namespace {

using enum Manner::Start;

// Of the time since its first answer.
constexpr double wasted_share = 0.25;
constexpr double sanitized_share = 0.12;

// So little, such as "2 3", that no brute force can be slow on it.
bool is_trivial(const std::string& input) {
  const std::vector<std::string_view> tokens = tokens_of(input);
  return tokens.size() <= 8 && std::ranges::all_of(tokens, [](std::string_view token) {
           return token.size() <= 3 && std::abs(number_in(token).value_or(0)) <= 3;
         });
}

}  // namespace

Reference::Reference(const std::string& file, const Settings& settings, double run_seconds)
    : helper_(file, settings_for(Role::reference, settings, std::clamp(run_seconds, 5.0, 10.0))),
      usual_patience_(std::max(run_seconds / 20, 0.2)) {}

// Some references take long to start on any input, as when they sieve primes first.
double Reference::patience() const {
  const std::scoped_lock lock(mutex_);
  if (!quickest_seconds_ && !shortest_given_up_) return helper_.most_seconds();
  return std::min(usual_patience_ + 3 * quickest_seconds_.value_or(0), helper_.most_seconds());
}

std::optional<std::string> Reference::answer_in(const HelperRun& run,
                                                const std::string& input) const {
  if (run.ok()) return run.output;
  if (!run.ran_out_of_room()) helper_.blame(run.trouble(), input, run.errors);
  return std::nullopt;
}

Answer Reference::guess(const std::string& input) {
  const bool is_hopeless = is_beyond(input);
  std::unique_lock lock(mutex_);
  if (is_hopeless && in_use_ && wasted_seconds_ > wasted_share * in_use_->seconds()) return {};
  lock.unlock();
  const Stopwatch running;
  const HelperRun run =
      helper_.run_fairly({input}, is_trivial(input) ? helper_.most_seconds() : patience());
  if (run.ran_out_of_room() && is_trivial(input)) blame_for_not_finishing(input);
  const double seconds = running.seconds();
  if (!run.ok() && !run.ran_out_of_room()) look_for_undefined_behaviour(input);
  const std::optional<std::string> answer = answer_in(run, input);

  lock.lock();
  if (!answer) {
    wasted_seconds_ += in_use_ ? seconds : 0;
    if (!shortest_given_up_ || input.size() < shortest_given_up_->size())
      shortest_given_up_ = input;
    return {};
  }
  if (!in_use_) in_use_.emplace();
  quickest_seconds_ = std::min(quickest_seconds_.value_or(seconds), seconds);
  longest_finished_ = std::max(longest_finished_, input.size());
  if (answers_.size() < 2) answers_.emplace(trimmed(*answer));
  const Program& program = helper_.program();
  if (sanitized_seconds_ < sanitized_share * in_use_->seconds() && !program.is_still_building() &&
      program.command({fresh, true}) != nullptr) {
    lock.unlock();
    const Stopwatch sanitizing;
    if (!helper_.run({input}, helper_.quickest(true), patience()).trouble().empty())
      look_for_undefined_behaviour(input);
    lock.lock();
    sanitized_seconds_ += sanitizing.seconds();
  }
  return {answer, true};
}

HelperRun Reference::run_sanitized(const std::string& input) {
  HelperRun run = helper_.run({input}, {fresh, true}, helper_.most_seconds());
  if (!run.trouble().empty()) helper_.blame(run.trouble(), input);
  return run;
}

void Reference::look_for_undefined_behaviour(const std::string& input) {
  if (helper_.program().command({fresh, true}) != nullptr) run_sanitized(input);
}

Answer Reference::sure(const std::string& input, const Checker& checker) {
  const double seconds = helper_.most_seconds();
  const bool has_sanitizers = helper_.program().command({fresh, true}) != nullptr;
  const HelperRun second =
      has_sanitizers ? run_sanitized(input) : helper_.run({input}, {fresh}, seconds);
  const std::optional<std::string> answer =
      answer_in(helper_.run({input}, {fresh}, seconds), input);
  if (!answer) return {};
  const std::string& again = second.ok() ? second.output : *answer;
  const std::optional<std::string> complaint = checker(input, *answer, again);
  if (!complaint) return {answer};
  if (again == *answer)
    helper_.blame("gives an answer that the checker rejects, so one of the two is broken", input,
                  *complaint);
  helper_.blame(
      "gives different answers to one input. It may read a variable that it never set. If several "
      "answers are right, give a --checker",
      input, excerpt(trimmed(*answer), 6, 300) + "\nand then:\n" + excerpt(trimmed(again), 6, 300));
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

std::string Reference::note_on_giving_up() const {
  const double seconds = patience();
  const std::scoped_lock lock(mutex_);
  if (!shortest_given_up_) return "";
  const std::size_t bytes = shortest_given_up_->size();
  return fmt::format(
      "The reference gets {} for an input. The shortest that it did not finish has {}{}",
      format_duration(seconds), counted(bytes, "byte"),
      bytes > 60 ? "." : ":\n" + std::string(trimmed(*shortest_given_up_)));
}

}  // namespace crosscheck
