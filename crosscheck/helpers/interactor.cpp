#include "crosscheck/helpers/interactor.hpp"

#include "crosscheck/engine/checkers.hpp"
#include "crosscheck/run/dialogue.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

Request request_for(const Case& test, std::string_view words = {}) {
  const bool has_answer = test.answer && test.answer->text;
  return {.input = words,
          .files = {test.input, has_answer ? std::string_view(*test.answer->text) : ""}};
}

// "! 17" becomes "! 16".
std::string with_last_word_changed(const std::string& said) {
  std::string changed(trimmed(said));
  if (!changed.empty()) changed.back() ^= 1;
  return changed + "\n";
}

}  // namespace

Helper Interactor::for_group(std::size_t group, bool talks) const {
  CallSetup setup = setup_of(convention_, Role::interactor, groups_.at(group).checker_arguments);
  setup.talks = talks;
  return helper_.called(setup);
}

Run Interactor::conduct(Host& host, const Case& test, const Limits& limits,
                        const Request& request) {
  const int success = setup_of(convention_, Role::interactor, {}).success;
  Exchange exchange;
  const auto talk = [&](Host& own, const Limits& own_limits) {
    exchange = converse({host, request, limits}, {own, request_for(test), own_limits}, success);
    return exchange.interactor;
  };
  const HelperRun judged =
      for_group(test.group, true).drive(talk, {}, helper_.most_seconds() + 2 * limits.cpu_seconds);
  Run run = exchange.program;
  run.dialogue = {exchange.text, std::nullopt};
  run.output = judged.written.front();
  if (exchange.was_cut_short) {
    // What a program does once it has been rejected is no further fault.
    run.ending = Ending::exited;
    run.status = 0;
  } else if (run.status != 0 || run.ending != Ending::exited) {
    return run;
  }
  if (judged.ok() && !says_wrong(judged, convention_)) {
    run.dialogue->points = points_of(judged);
    passed_.change([&](auto& kept) {
      if (!kept && exchange.said) kept = {test, *exchange.said};
    });
    return run;
  }
  if (!judged.ok() && !is_rejection(judged, convention_, Role::interactor)) {
    helper_.blame("fails: it " + judged.trouble(), test.input,
                  message_of(judged) + "\nthe dialogue:\n" + exchange.text);
  }
  run.dialogue->complaint = message_of(judged).empty()
                                ? "The interactor rejects it."
                                : "The interactor says: " + message_of(judged);
  return run;
}

HelperRun Interactor::hears(const Case& test, std::string_view words, double seconds) const {
  return for_group(test.group, false).run(request_for(test, words), {}, seconds);
}

// Some interactors reject a wrong answer, and report only such things as the number of queries.
// Others accept anything, and report the answer. A dialogue with a wrong end tells them apart.
bool Interactor::gives_verdicts() {
  return gives_verdicts_.get([&] {
    const auto passed = passed_.get();
    return passed &&
           !hears(passed->first, with_last_word_changed(passed->second), helper_.most_seconds())
                .ok();
  });
}

bool Interactor::cannot_fail() {
  const auto passed = passed_.get();
  if (!passed) return false;
  const auto& [test, said] = *passed;
  const std::string report = hears(test, said, 1).written.front();
  bool has_accepted = false;
  for (const std::string& spoilt : joined({with_last_word_changed(said)}, spoilt_copies(said))) {
    const HelperRun run = hears(test, spoilt, 1);
    if (run.ok() ? says_wrong(run, convention_) || run.written.front() != report
                 : is_rejection(run, convention_, Role::interactor))
      return false;
    has_accepted = has_accepted || run.ok();
  }
  return has_accepted;
}

Checker Interactor::default_checker(Checker by_tokens) {
  return [this, by_tokens = std::move(by_tokens)](const std::string& input,
                                                  const std::string& expected,
                                                  const std::string& output) -> Complaint {
    if (convention_ == Convention::kattis || !by_tokens(input, expected, output) ||
        gives_verdicts())
      return std::nullopt;
    return "The interactor reports " + on_one_line(gist(output, 3, 100)) +
           ", but for the reference it reports " + on_one_line(gist(expected, 3, 100)) +
           ". If both are right, give a --checker.";
  };
}

}  // namespace crosscheck
