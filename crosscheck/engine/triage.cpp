#include "crosscheck/engine/triage.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <map>

#include "crosscheck/engine/trial.hpp"
#include "crosscheck/shrink/shrink.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

using enum RunMode::Start;

// How long to run a case that keeps passing.
struct RepeatLimit {
  double seconds = 0;
  int runs = 1000;
};

// Ever simpler cases that fail, and how the search for them ended.
struct ShrinkSteps {
  std::vector<Case> steps = {};
  Shrinking ending = Shrinking::finished;
  std::string why_not = {};

  // The earlier steps are only a way back, and huge ones must not fill the memory.
  void add(Case step) {
    constexpr std::size_t most_steps = 512;
    const std::size_t bytes = sum_of(steps, [](const Case& kept) { return kept.input.size(); });
    if (steps.size() > 2 &&
        (steps.size() == most_steps || bytes > 4 * steps.front().input.size() + (1 << 20))) {
      bool is_dropped = false;
      std::erase_if(steps, [&](const Case&) { return std::exchange(is_dropped, !is_dropped); });
    }
    steps.push_back(std::move(step));
  }
};

struct Tally {
  int failures = 0;
  int runs = 0;
};

bool is_same_fault(const Finding& next, const Finding& last) {
  return next.key() == last.key() && (next.answer_differs || !last.answer_differs);
}

// A few lucky runs must not make a rare fault look like one that a single pass disproves.
void replace_by_smaller(Finding& finding, Finding smaller) {
  if (!finding.is_steady() && smaller.is_steady()) {
    smaller.failures += finding.failures;
    smaller.runs += finding.runs;
  }
  finding = std::move(smaller);
}

class Triage {
 public:
  Triage(const Task& task, const Finding& seen, const TriageBudget& budget)
      : task_(task),
        seen_(seen),
        budget_(budget),

        test_(case_of(seen)) {}

  std::vector<Finding> run(const std::vector<Subject*>& suspects) {
    search(suspects);
    const auto explains_it = [&](const Finding& finding) { return explains(finding, seen_); };
    if (seen_.failures == 0 || std::ranges::any_of(findings_, explains_it)) return findings_;
    int passes = 0;
    for (const auto& [how, tally] : tallies_)
      passes = std::max(passes, tally.runs - tally.failures);
    findings_.emplace_back(seen_).runs += passes;
    return findings_;
  }

 private:
  // The cheapest explanations come first.
  void search(const std::vector<Subject*>& suspects) try {
    const double long_try = budget_.seconds_to_repeat / static_cast<double>(suspects.size());
    std::vector<std::pair<RunMode, double>> rounds{{{fresh}, 0}, {{fresh, true}, 0}};
    if (seen_.mode.sanitized && seen_.mode.junk)
      rounds.push_back({{fresh, true, false, seen_.mode.junk}, 0});
    for (const std::uint8_t byte : budget_.junk) rounds.push_back({{.junk = byte}, 0});
    append(rounds, {{{fresh}, long_try},
                    {{after_others}, 0},
                    {{after_others, true}, 0},
                    {{fresh, true}, long_try}});
    for (const auto& [mode, seconds] : rounds) {
      if (mode.sanitized && seconds > 0 && !seen_.mode.sanitized) continue;
      if (confirm(suspects, mode, {seconds})) return;
    }
    if (seen_.mode.start == warm)
      confirm(suspects, {fresh, seen_.mode.sanitized, false, seen_.mode.junk},
              enough_to_clear(*suspects.front()));
  } catch (const Interrupted&) {
    // What has been confirmed so far is kept.
    return;
  }

  // Whether any of them fails in this mode.
  bool confirm(const std::vector<Subject*>& suspects, RunMode mode, RepeatLimit persistence) {
    for (Subject* suspect : suspects) {
      if (!suspect->offers(mode)) continue;
      const auto found = repeat(*suspect, test_, mode, persistence, tallies_[{suspect, mode}]);
      if (!found) continue;
      Finding& finding = findings_.emplace_back(*found);
      if (finding.key() == seen_.key()) {
        finding.failures += seen_.failures;
        finding.runs += seen_.runs;
      }
      if (!budget_.known.contains(finding.key())) refine(*suspect, finding);
      // A broken reference would fail every other suspect too.
      if (finding.blame != Blame::subject) break;
    }
    return !findings_.empty();
  }

  // A failure that is rare in the warm host may be as rare in an ordinary process. If it shows once
  // in 300 runs, it takes 3,000 passes to lay the blame on the host.
  RepeatLimit enough_to_clear(Subject& subject) {
    Tally hosted;
    repeat(subject, test_, seen_.mode, {budget_.seconds_to_repeat}, hosted);
    return {10 * budget_.seconds_to_repeat, 10 * hosted.runs / std::max(hosted.failures, 1)};
  }

  // Runs a case until it is clear how often it fails.
  std::optional<Finding> repeat(Subject& subject, Case& test, RunMode mode, RepeatLimit persistence,
                                Tally& tally) const {
    std::optional<Finding> first;
    for (const Stopwatch elapsed;;) {
      std::optional<Finding> failure = try_case(task_, subject, test, mode).failure;
      ++tally.runs;
      tally.failures += failure ? 1 : 0;
      if (!first) first = std::move(failure);
      const bool is_steady = tally.failures == tally.runs;
      const double allowed = is_steady ? 0.1
                             : first   ? budget_.seconds_to_repeat
                                       : persistence.seconds;
      if (tally.failures >= 5 || tally.runs >= persistence.runs || elapsed.seconds() >= allowed)
        break;
    }
    if (first) {
      first->failures = tally.failures;
      first->runs = tally.runs;
    }
    return first;
  }

  // A plain build crashes by luck, and late. The sanitizers shrink further, and name the line.
  void refine(Subject& subject, Finding& finding) const try {
    shrink_in_place(subject, finding);
    const RunMode sanitized{finding.mode.start, true, finding.verdict == Verdict::TLE,
                            finding.mode.junk};
    const bool is_crash = finding.verdict == Verdict::RE;
    if (finding.mode.sanitized || !subject.offers(sanitized)) return;
    Case test = case_of(finding);
    Tally tally;
    const std::optional<Finding> exact = repeat(subject, test, sanitized, {}, tally);
    if (!exact || exact->verdict != Verdict::RE || exact->blame != finding.blame) return;
    if (!is_crash && !subject.is_linked()) {
      finding.under_sanitizers = exact->reason;
      return;
    }
    if (!is_crash) {
      finding.detail = std::string(trimmed(finding.detail)) + "\nUnder the sanitizers, it " +
                       exact->reason + "\n" + exact->detail;
      return;
    }
    // An uncaught exception or a failed assertion has said all that there is to say.
    if (WIFSIGNALED(finding.status) && WTERMSIG(finding.status) == SIGABRT &&
        mentions(exact->detail, {"Sanitizer: ABRT"}))
      return;
    finding = *exact;
    shrink_in_place(subject, finding);
  } catch (const HarnessError& error) {
    // The finding is confirmed already, and must not be lost.
    remark(std::string("crosscheck: shrinking stopped early: ") + error.what());
  }

  // The failure that `test` gives, if it is the fault of `last`. A rare one gets more tries.
  std::optional<Finding> shows(Subject& subject, Case& test, RunMode mode, const Finding& last,
                               int tries) const {
    for (const Stopwatch elapsed; tries > 0 && elapsed.seconds() < 1; --tries) {
      std::optional<Finding> failure =
          try_case(task_, subject, test, mode, Proof::any_answer).failure;
      if (failure && is_same_fault(*failure, last)) return failure;
    }
    return std::nullopt;
  }

  // It goes in the quickest mode that shows the fault at all.
  ShrinkSteps descend(Subject& subject, const Finding& first) const {
    const bool is_cheap = first.verdict == Verdict::WA || first.verdict == Verdict::RE;
    const double seconds = budget_.seconds_to_shrink / (is_cheap ? 1 : 3);
    const int tries = first.is_steady() ? 1 : 2 * first.runs / first.failures;
    RunMode mode = first.mode;
    mode.hurried = first.verdict == Verdict::TLE;
    const RunMode quick{warm, mode.sanitized, mode.hurried, mode.junk};
    Case start = case_of(first);
    if (mode.start == fresh && subject.offers(quick) && shows(subject, start, quick, first, tries))
      mode = quick;

    ShrinkSteps shrunk;
    Finding last = first;
    const auto fails = [&](Case test, const std::function<bool()>& is_valid) {
      const auto found = shows(subject, test, mode, last, tries);
      if (!found || (is_valid && !is_valid())) return false;
      last = *found;
      shrunk.add(std::move(test));
      return true;
    };
    const Stopwatch elapsed;
    try {
      shrunk.why_not = task_.reducer(start, fails, [&] {
        if (elapsed.seconds() > seconds || stop_signal() != 0)
          shrunk.ending = Shrinking::out_of_time;
        return shrunk.ending == Shrinking::out_of_time;
      });
    } catch (const Interrupted&) {
      if (stop_signal() == 0) throw;
      shrunk.ending = Shrinking::out_of_time;
    }
    const bool is_worth_more = last.input.size() >= readable_bytes && stop_signal() == 0 &&
                               budget_.seconds_to_shrink < most_seconds_to_shrink;
    if (shrunk.ending == Shrinking::out_of_time && !is_worth_more)
      shrunk.ending = Shrinking::ended_early;
    if (!shrunk.why_not.empty()) shrunk.ending = Shrinking::not_done;
    return shrunk;
  }

  std::optional<Finding> confirm_step(Subject& subject, Case& test, const Finding& first) const
      try {
    Tally tally;
    const double seconds = first.is_steady() ? 0 : budget_.seconds_to_repeat;
    return repeat(subject, test, first.mode, {seconds}, tally);
  } catch (const OracleError& error) {
    // The larger counterexample has been confirmed, and stands.
    remark("crosscheck: on a smaller input, " + on_one_line(error.what()));
    return std::nullopt;
  }

  void shrink_in_place(Subject& subject, Finding& finding) const {
    if (!task_.reducer || budget_.seconds_to_shrink == 0) return;
    const bool is_slow = finding.verdict == Verdict::TLE;
    const std::string is_needed = "it takes an input this large to pass the time limit";
    // A program is slow on a worst case because that is large. A solver's limit is so loose that to
    // pass it is to hang.
    if (is_slow && !subject.is_linked() && finding.input.size() > 2000 &&
        (task_.parser || finding.is_made_to_be_slow)) {
      finding.why_not_shrunk = is_needed;
      return;
    }
    auto [steps, ending, why_not] = descend(subject, finding);
    // After Ctrl-C, the best so far still has to be confirmed.
    std::optional<Uninterrupted> to_confirm;
    if (stop_signal() != 0) to_confirm.emplace();
    if (steps.empty())
      std::tie(finding.shrinking, finding.why_not_shrunk) = std::pair(ending, why_not);
    // The last steps may sit on the edge of a limit, or rest on a warm host's quirk.
    for (std::size_t count = steps.size(); count > 0; count = is_slow ? 0 : count / 2) {
      Case& test = steps[count - 1];
      if (test.origin.empty() && !seen_.origin.empty())
        test.origin = "an input shrunk from " + seen_.origin;
      const auto confirmed = confirm_step(subject, test, finding);
      if (!confirmed || !is_same_fault(*confirmed, finding)) continue;
      if (finding.is_steady() && !confirmed->is_steady()) continue;
      if (count < steps.size()) ending = Shrinking::not_done;
      replace_by_smaller(finding, *confirmed);
      std::tie(finding.shrinking, finding.why_not_shrunk) = std::pair(ending, why_not);
      return;
    }
    if (!steps.empty())
      finding.why_not_shrunk =
          is_slow ? is_needed : "the smaller inputs did not fail in the same way again";
  }

  const Task& task_;
  const Finding& seen_;
  const TriageBudget& budget_;
  Case test_;
  std::map<std::pair<Subject*, RunMode>, Tally> tallies_;
  std::vector<Finding> findings_;
};

}  // namespace

Case case_of(const Finding& finding) {
  Case test{finding.input, finding.origin};
  if (finding.expected_is_answer) test.answer = Answer{finding.expected};
  test.is_validated = finding.is_validated;
  test.recipe = finding.recipe;
  test.group = finding.group;
  test.is_made_to_be_slow = finding.is_made_to_be_slow;
  return test;
}

bool explains(const Finding& confirmed, const Finding& seen) {
  // Where memory is corrupted, one solver can crash or go wrong for another's fault.
  return confirmed.verdict == Verdict::RE || seen.verdict == Verdict::RE ||
         confirmed.blame != Blame::subject || seen.blame != Blame::subject ||
         family_of(confirmed.subject) == family_of(seen.subject);
}

std::vector<Finding> triage(const Task& task, const std::vector<Subject*>& suspects,
                            const Finding& seen, const TriageBudget& budget) {
  return Triage(task, seen, budget).run(suspects);
}

}  // namespace crosscheck
