#include "crosscheck/engine/hunt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>

#include "crosscheck/engine/triage.hpp"
#include "crosscheck/engine/trial.hpp"
#include "crosscheck/engine/turns.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/system/terminal.hpp"

namespace crosscheck {
namespace {

using enum Manner::Start;
using Account = Turns::Account;

class Hunter {
 public:
  // It adds to what an earlier part of the hunt has counted.
  Hunter(const Task& task, std::vector<Source> sources, const MakeSubject& make_subject,
         const HuntOptions& options, Hunt so_far)
      : task_(task),
        make_subject_(make_subject),
        options_(options),
        seconds_before_(so_far.seconds),
        turns_(std::move(sources), options),
        hunt_(std::move(so_far)) {}

  Hunt run() {
    std::vector<std::future<void>> workers;
    workers.reserve(options_.jobs);
    for (int job = 0; job < options_.jobs; ++job)
      workers.push_back(std::async(std::launch::async, [this] { work(); }));
    try {
      attend(workers);
    } catch (...) {
      over_.request_stop();
      throw;
    }
    for (auto& worker : workers) worker.get();
    return conclude();
  }

 private:
  void attend(const std::vector<std::future<void>>& workers) {
    StatusLine status;
    ActiveClock clock;
    for (const auto& worker : workers) {
      while (worker.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
        clock.tick();
        elapsed_ = clock.seconds();
        report_progress();
        if (!status.is_due()) continue;
        status.show(fmt::format("{} in {}", counted(tests_, "test"), format_duration(elapsed_)));
      }
    }
    report_progress();
  }

  std::vector<SourceCount> all_counts() const {
    std::vector<SourceCount> counts = hunt_.sources;
    std::ranges::copy(turns_.counts(), std::back_inserter(counts));
    return counts;
  }

  void report_progress() {
    std::unique_lock lock(mutex_, std::try_to_lock);
    if (!lock || !options_.on_progress) return;
    const std::vector<SourceCount> counts = all_counts();
    lock.unlock();
    options_.on_progress(counts, seconds_before_ + elapsed_);
  }

  void work() try {
    cancel_thread_with(over_.get_token());
    const std::unique_ptr<Subject> subject = make_subject_();
    std::unique_lock lock(mutex_);
    while (Account* account = over_.stop_requested() ? nullptr : turns_.begin(elapsed_)) {
      await_sanitized_build(*subject, lock);
      if (account->source.is_ready) unlocked(lock, [&] { account->source.is_ready(true); });
      const Stopwatch turn;
      const double began = elapsed_;
      const std::optional<Finding> failure = take_turn(*subject, *account, lock);
      // The shared clock is coarse, but leaves out time spent suspended.
      Turns::end(*account, std::min(turn.seconds(), elapsed_ - began + 1));
      if (failure && !over_.stop_requested()) settle(*subject, *failure);
    }
    if (!hunt_.found)
      hunt_.seconds = seconds_before_ + std::min(started_.seconds(), elapsed_ + 0.05);
  } catch (const Interrupted&) {
    return;
  } catch (...) {
    over_.request_stop();
    throw;
  }

  // A quick counterexample need not wait for that build. A pass does, and is owed the lost time.
  void await_sanitized_build(const Subject& subject, std::unique_lock<std::mutex>& lock) const {
    if (!subject.is_still_building() || elapsed_ + 0.1 < options_.seconds / 2) return;
    unlocked(lock, [&] { subject.offers({fresh, true}); });
  }

  static void unlocked(std::unique_lock<std::mutex>& lock, const std::function<void()>& work) {
    lock.unlock();
    work();
    lock.lock();
  }

  bool sets_aside(const std::string& recipe, const JuryError& error) const {
    return task_.sets_aside && task_.sets_aside(recipe, error);
  }

  std::optional<Finding> take_turn(Subject& subject, Account& account,
                                   std::unique_lock<std::mutex>& lock) {
    const std::size_t index = account.next++;
    std::optional<Case> test;
    unlocked(lock, [&] { test = account.source.at(index); });
    account.is_exhausted = account.is_exhausted || !test;
    if (!test) return std::nullopt;
    try {
      std::optional<Finding> failure = examine(subject, account, *test, lock);
      if (!failure && task_.on_pass)
        unlocked(lock, [&] { task_.on_pass(*test, account.source.name); });
      return failure;
    } catch (const JuryError& error) {
      if (!sets_aside(test->recipe, error)) throw;
      if (!lock) lock.lock();
      return std::nullopt;
    }
  }

  // One case: in the quickest manner, and as its source can afford, in the slower ones too.
  std::optional<Finding> examine(Subject& subject, Account& account, Case& test,
                                 std::unique_lock<std::mutex>& lock) {
    const auto attempt = [&](Manner manner, double* seconds) {
      lock.unlock();
      const Stopwatch running;
      Trial trial = try_case(task_, subject, test, manner);
      lock.lock();
      if (seconds != nullptr) *seconds += running.seconds();
      if (manner == Manner{fresh}) turns_.note_fresh_run(running.seconds());
      note(trial, test);
      return std::move(trial.failure);
    };

    const Manner first = test.needs_fresh_process ? Manner{fresh} : quickest(subject, false);
    std::optional<Finding> failure = attempt(first, nullptr);
    ++(test.answer.value().text || failure ? account.count.tests : account.count.skipped);
    ++tests_;
    if (!failure && first.start == warm && turns_.should_repeat(account, test))
      failure = attempt({fresh}, &account.repeated_seconds);
    if (failure || subject.is_still_building() || !subject.offers({fresh, true})) return failure;
    if (turns_.should_sanitize(account))
      return attempt(quickest(subject, true), &account.sanitized_seconds);
    if (account.source.kind == Source::Kind::listed) {
      hunt_.notes.insert("There was no time to run all the " + account.source.name +
                         " under sanitizers too; a longer --time gives more.");
    }
    return std::nullopt;
  }

  Manner quickest(const Subject& subject, bool sanitized) const {
    const Manner hosted{warm, sanitized};
    return subject.offers(hosted) && !distrusted_.contains(hosted) ? hosted
                                                                   : Manner{fresh, sanitized};
  }

  void note(const Trial& trial, const Case& test) {
    const Run& run = trial.run;
    if (trial.failure) return;
    if (!run.manner.sanitized) {
      if (run.cpu_seconds > hunt_.peak.cpu_seconds) hunt_.peak.slowest_case = test.origin;
      hunt_.peak.cpu_seconds = std::max(hunt_.peak.cpu_seconds, run.cpu_seconds);
      hunt_.peak.bytes = std::max(hunt_.peak.bytes, run.peak_bytes);
    } else if (run.status != 0 || run.ending != Ending::exited) {
      hunt_.notes.insert(
          "Some runs under sanitizers did not finish, so undefined behaviour could hide there.");
    }
  }

  // The lock is held throughout, so the other threads wait and leave the machine quiet.
  void settle(Subject& subject, const Finding& seen) try {
    const double seen_at = started_.seconds();
    if (task_.before_triage) task_.before_triage();
    const Patience patience{options_.seconds_to_shrink(), seen.failures > 0 ? 2.0 : 1.0};
    const std::vector<Finding> findings = triage(task_, {&subject}, seen, patience);
    if (!findings.empty()) {
      hunt_.found = findings.front();
      hunt_.first_seen = seen;
      hunt_.seconds = seconds_before_ + seen_at;
      over_.request_stop();
      return;
    }
    throw_if_stopped();
    distrusted_.insert(seen.manner);
  } catch (const JuryError& error) {
    if (!sets_aside(seen.recipe, error)) throw;
  }

  Hunt conclude() {
    if (!hunt_.found) throw_if_stopped();
    hunt_.sources = all_counts();
    if (!hunt_.found && turns_.lacks_generated_case())
      throw HarnessError("the reference finished no generated input, so this is not a pass");
    // A failure that comes and goes was no fault of the host's.
    if (!distrusted_.empty() && (!hunt_.found || hunt_.found->is_steady())) {
      hunt_.notes.insert(
          "It failed in a warm host but not in an ordinary process, so it got a process for each "
          "test, which is slower.");
    }
    return hunt_;
  }

  const Task& task_;
  const MakeSubject& make_subject_;
  const HuntOptions& options_;
  double seconds_before_;
  Stopwatch started_;
  std::atomic<double> elapsed_ = 0;
  std::atomic<std::uint64_t> tests_ = 0;
  std::stop_source over_;

  // Guards all that follows. It is let go only while a case is made or run.
  std::mutex mutex_;
  Turns turns_;
  std::set<Manner> distrusted_;
  Hunt hunt_;
};

}  // namespace

Hunt hunt(const Task& task, const MakeSubject& make_subject, const HuntOptions& options) {
  Hunt all;
  HuntOptions alone = options;
  alone.jobs = 1;
  for (const Source& source : task.opening ? task.opening() : std::vector<Source>{}) {
    all = Hunter(task, {source}, make_subject, alone, all).run();
    if (all.found) return all;
  }
  all = Hunter(task, task.sources(options.seed), make_subject, options, all).run();
  if (std::ranges::none_of(all.sources, &SourceCount::tests))
    throw HarnessError("no input could be compared with a right answer, so this is not a pass");
  return all;
}

}  // namespace crosscheck
