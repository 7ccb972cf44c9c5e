#include "crosscheck/engine/hunt.hpp"

#include <fmt/format.h>

#include <atomic>
#include <future>
#include <mutex>

#include "crosscheck/engine/schedule.hpp"
#include "crosscheck/engine/triage.hpp"
#include "crosscheck/engine/trial.hpp"
#include "crosscheck/system/budget.hpp"
#include "crosscheck/system/signals.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

using enum RunMode::Start;
using Account = SourceSchedule::Account;

// To find out whether a failing case is legal: while the hunt waits, and at its end.
constexpr double quick_look_seconds = 0.35;
constexpr double last_look_seconds = 2;

// What the parts of a hunt hand on to each other.
struct Progress {
  Hunt hunt;
  // The least doubtful failure on a case that may be illegal, and of those the shortest. It is not
  // confirmed yet.
  std::optional<Finding> doubted;
  std::pair<int, std::size_t> doubted_rank;
  // The origin of a case that had to be answered, and was not.
  std::optional<std::string> unanswered;
};

bool is_set_aside(const Task& task, const Case& test, const OracleError& error) {
  return task.sets_aside && task.sets_aside(test, error);
}

// Confirmed and shrunk. Nothing if it does not repeat in an ordinary process.
std::optional<Finding> confirmed(const Task& task, Subject& subject, const Finding& seen,
                                 double seconds_to_shrink) {
  if (task.before_triage) task.before_triage();
  const std::vector<Finding> findings =
      triage(task, {&subject}, seen, {seconds_to_shrink, seen.failures > 0 ? 2.0 : 1.0});
  return findings.empty() ? std::nullopt : std::optional(findings.front());
}

// Shrinking may yet lead to a case that is surely valid.
void settle_doubt(const Task& task, Subject& subject, const Finding& seen,
                  const HuntOptions& options, Hunt& hunt) try {
  std::optional<Uninterrupted> briefly;
  if (stop_signal() != 0) briefly.emplace();
  const bool is_in_doubt =
      !task.doubt(case_of(seen), briefly ? 0 : std::min(last_look_seconds, options.seconds))
           .empty();
  hunt.found = confirmed(task, subject, seen, briefly ? 1 : options.seconds_to_shrink());
  if (!hunt.found) return;
  hunt.first_seen = seen;
  if (is_in_doubt) hunt.found->doubt = task.doubt(case_of(*hunt.found), 0);
  if (!hunt.found->doubt.empty()) hunt.found->is_validated = false;
} catch (const OracleError& error) {
  if (!is_set_aside(task, case_of(seen), error)) throw;
}

class Hunter {
 public:
  // It adds to what an earlier part of the hunt has counted.
  Hunter(const Task& task, std::vector<Source> sources, const MakeSubject& make_subject,
         const HuntOptions& options, Progress& progress)
      : task_(task),
        make_subject_(make_subject),
        options_(options),
        seconds_before_(progress.hunt.seconds),
        schedule_(std::move(sources), options),
        progress_(progress),
        hunt_(progress.hunt) {}

  void run() {
    std::vector<std::future<void>> workers(options_.jobs);
    for (auto& worker : workers) worker = std::async(std::launch::async, [this] { work(); });
    try {
      attend(workers);
    } catch (...) {
      over_.request_stop();
      throw;
    }
    for (auto& worker : workers) worker.get();
    conclude();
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
    append(counts, schedule_.counts());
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
    while (Account* account = over_.stop_requested() ? nullptr : schedule_.begin(elapsed_)) {
      await_sanitized_build(*subject, lock);
      if (account->source.is_ready) unlocked(lock, [&] { account->source.is_ready(true); });
      const Stopwatch turn;
      const double began = elapsed_;
      const std::optional<Finding> failure = take_turn(*subject, *account, lock);
      // The shared clock is coarse, but leaves out time spent suspended.
      SourceSchedule::end(*account, std::min(turn.seconds(), elapsed_ - began + 1));
      if (failure && !over_.stop_requested() && !holds_back(*failure, *account))
        settle(*subject, *failure);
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

  std::optional<Finding> take_turn(Subject& subject, Account& account,
                                   std::unique_lock<std::mutex>& lock) {
    const std::size_t index = account.next++;
    std::optional<Case> test;
    const auto& work_so_far = account.source.work_so_far;
    double work = 0;
    unlocked(lock, [&] {
      work -= work_so_far ? work_so_far() : 0;
      test = account.source.at(index);
      work += work_so_far ? work_so_far() : 0;
      if (!test && account.source.is_spent) sleep_for(0.005);
    });
    // A turn that gives nothing counts for more.
    account.last_work =
        test ? work + Budget::usual_seconds(test->input.size(), account.source.least_work)
             : 3 * work + 0.01;
    account.work += account.last_work;
    if (!test) {
      if (!account.source.is_spent || account.source.is_spent()) account.is_exhausted = true;
      return std::nullopt;
    }
    try {
      std::optional<Finding> failure = examine(subject, account, *test, lock);
      if (!failure && task_.on_pass)
        unlocked(lock, [&] { task_.on_pass(*test, account.source.name); });
      return failure;
    } catch (const OracleError& error) {
      if (!is_set_aside(task_, *test, error)) throw;
      if (!lock) lock.lock();
      return std::nullopt;
    }
  }

  // One case: in the quickest mode, and as its source can afford, in the slower ones too.
  std::optional<Finding> examine(Subject& subject, Account& account, Case& test,
                                 std::unique_lock<std::mutex>& lock) {
    const auto attempt = [&](RunMode mode, double* seconds) {
      lock.unlock();
      const Stopwatch running;
      Trial trial = try_case(task_, subject, test, mode);
      lock.lock();
      if (seconds != nullptr) *seconds += running.seconds();
      if (mode == RunMode{fresh}) schedule_.note_fresh_run(running.seconds());
      note(trial, test);
      return trial;
    };

    const RunMode first = test.needs_fresh_process ? RunMode{fresh} : quickest(subject, false);
    const Trial quick = attempt(first, nullptr);
    std::optional<Finding> failure = quick.failure;
    const bool is_compared = test.answer.value().will_do() || failure;
    ++(is_compared ? account.count.tests : account.count.skipped);
    ++tests_;
    if (!is_compared && test.must_be_answered) progress_.unanswered = test.origin;

    if (!failure && first.start == warm && schedule_.should_repeat(account, test)) {
      const Trial ordinary = attempt({fresh}, &account.repeated_seconds);
      failure = ordinary.failure;
      // A program that draws random numbers differs from itself too.
      if (!failure && ordinary.run.output != quick.run.output &&
          attempt({fresh}, &account.repeated_seconds).run.output == ordinary.run.output)
        distrusted_.insert(first);
    }
    if (failure || subject.is_still_building() || !subject.offers({fresh, true})) return failure;
    if (schedule_.should_sanitize(account)) {
      for (const RunMode mode : sanitized_modes(subject, account)) {
        if (!failure) failure = attempt(mode, &account.sanitized_seconds).failure;
      }
      return failure;
    }
    if (account.source.kind == Source::Kind::listed) {
      add_notes(hunt_.notes, {{note::no_time_for_sanitizers, {account.source.name}}});
    }
    return std::nullopt;
  }

  RunMode quickest(const Subject& subject, bool sanitized,
                   std::optional<std::uint8_t> junk = {}) const {
    RunMode mode{warm, sanitized, false, junk};
    if (!subject.offers(mode) || distrusted_.contains(mode)) mode.start = fresh;
    return mode;
  }

  // A listed case comes only once, so it gets both kinds of junk. The others take turns.
  std::vector<RunMode> sanitized_modes(const Subject& subject, const Account& account) {
    const RunMode usual = quickest(subject, true);
    const bool is_listed = account.source.kind == Source::Kind::listed;
    if (subject.is_linked() || (!is_listed && elapsed_ < options_.seconds_for_quick_verdict()))
      return {usual};
    const RunMode other = quickest(subject, true, other_junk);
    if (is_listed) return {usual, other};
    return {sanitized_++ % 2 == 0 ? usual : other};
  }

  void keep_example(const Case& test, const Run& run) {
    constexpr std::size_t most_kept = 6;
    constexpr std::size_t most_bytes = 1 << 20;
    std::vector<Case>& kept = hunt_.passed;
    if (kept.size() == most_kept) return;
    const std::optional<std::string> answer =
        test.answer.value().is_needless ? run.output : test.answer->text;
    if (!answer || (!kept.empty() && test.input.size() + answer->size() > most_bytes)) return;
    if (std::ranges::none_of(kept, [&](const Case& other) { return other.answer->text == answer; }))
      kept.emplace_back(test).answer = Answer{answer};
  }

  void note(const Trial& trial, const Case& test) {
    const Run& run = trial.run;
    if (trial.failure) return;
    if (!run.mode.sanitized || !test.answer.value().is_needless) keep_example(test, run);
    if (!run.mode.sanitized) {
      if (run.cpu_seconds > hunt_.peak.cpu_seconds) hunt_.peak.slowest_case = test.origin;
      hunt_.peak.cpu_seconds = std::max(hunt_.peak.cpu_seconds, run.cpu_seconds);
      hunt_.peak.bytes = std::max(hunt_.peak.bytes, run.peak_bytes);
    } else if (run.status != 0 || run.ending != Ending::exited) {
      add_notes(hunt_.notes, {note::sanitized_run_unfinished});
    }
  }

  // The hunt goes on for a failure on a case that is surely valid.
  bool holds_back(const Finding& seen, Account& account) {
    if (!task_.doubt || task_.doubt(case_of(seen), quick_look_seconds).empty()) return false;
    ++account.count.doubted;
    std::optional<Finding>& held = progress_.doubted;
    const std::pair rank(task_.degree_of_doubt ? task_.degree_of_doubt(case_of(seen)) : 1,
                         seen.input.size());
    if (held && progress_.doubted_rank <= rank) return true;
    held = seen;
    progress_.doubted_rank = rank;
    if (rank.first == 0) schedule_.end_generated_sources();
    return true;
  }

  // The lock is held throughout, so the other threads wait and leave the machine quiet.
  void settle(Subject& subject, const Finding& seen) try {
    const double seen_at = started_.seconds();
    hunt_.found = confirmed(task_, subject, seen, options_.seconds_to_shrink());
    if (hunt_.found) {
      hunt_.first_seen = seen;
      hunt_.seconds = seconds_before_ + seen_at;
      over_.request_stop();
      return;
    }
    throw_if_stopped();
    distrusted_.insert(seen.mode);
  } catch (const OracleError& error) {
    if (!is_set_aside(task_, case_of(seen), error)) throw;
  }

  void conclude() {
    if (!hunt_.found && !progress_.doubted) throw_if_stopped();
    hunt_.sources = all_counts();
    if (!hunt_.found && stop_signal() == 0 && schedule_.lacks_generated_case())
      throw NothingCompared("the reference finished no generated input, so this is not a pass");
    // A failure that comes and goes was no fault of the host's.
    if (!distrusted_.empty() && (!hunt_.found || hunt_.found->is_steady())) {
      add_notes(hunt_.notes, {note::host_differs});
    }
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
  SourceSchedule schedule_;
  std::set<RunMode> distrusted_;
  std::uint64_t sanitized_ = 0;
  Progress& progress_;
  Hunt& hunt_;
};

}  // namespace

Hunt hunt(const Task& task, const MakeSubject& make_subject, const HuntOptions& options) {
  Progress progress;
  Hunt& all = progress.hunt;
  const auto goes_on = [&] { return !all.found && (!progress.doubted || stop_signal() == 0); };
  HuntOptions alone = options;
  alone.jobs = 1;
  for (const Source& source : task.opening ? task.opening() : std::vector<Source>{}) {
    if (goes_on()) Hunter(task, {source}, make_subject, alone, progress).run();
  }
  if (goes_on()) Hunter(task, task.sources(options.seed), make_subject, options, progress).run();
  if (!all.found && progress.doubted)
    settle_doubt(task, *make_subject(), *progress.doubted, options, all);
  if (all.found) return all;

  throw_if_stopped();
  if (progress.unanswered)
    throw NothingCompared("the reference cannot finish " + *progress.unanswered +
                          ", so this is not a pass");
  if (std::ranges::none_of(all.sources, &SourceCount::tests))
    throw NothingCompared("no input could be compared with a right answer, so this is not a pass");
  return all;
}

}  // namespace crosscheck
