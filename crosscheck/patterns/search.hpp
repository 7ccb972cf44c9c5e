// The search for a slow input. Patterns are bred on small inputs, where a run is cheap, and those
// that stay costly go up a level at a time, until an ordinary process gets them at full size.
#pragma once

#include <list>
#include <unordered_set>

#include "crosscheck/patterns/breeder.hpp"
#include "crosscheck/patterns/recipes.hpp"

namespace crosscheck::patterns {

// An input that was judged.
struct Judged {
  Case test;
  Cost cost;
  // Null unless a pattern made it, at this scale. `words` then say what the pattern is.
  CandidatePtr candidate = {};
  double scale = 1;
  std::string words = {};
};

struct SearchOptions {
  std::uint64_t seed;
  Limits limits;
  // Whether the meters count edges.
  bool counts = true;
  Clues clues = {};
  Recipes recipes = Recipes::on;
  // With this, it breeds and judges nothing. It goes through the recipes, and hands over those that
  // look far worse than the rest.
  std::function<void(Judged)> hand_over = {};
  // For a problem that is quick to edit and run at full size. Most of the time then goes to a climb
  // from the costliest input.
  std::function<std::optional<Case>(const std::string&, Choices&)> edit = {};
  // The levels share the time that this tells, if it is given. Counted work lets a seed repeat.
  std::function<double()> clock = {};
};

struct SearchCounts {
  // For each level, and then for the climb.
  std::array<std::uint64_t, 5> runs{};
  std::array<double, 5> seconds{};
};

// Thread-safe.
class PatternSearch {
 public:
  using Chore = std::function<void(Meter&)>;

  explicit PatternSearch(SearchOptions options);

  // Chores come before all else, in this order.
  void add_chore(Chore chore);
  // `earlier` are patterns that an earlier search saved.
  Ground& add_template(InputTemplate form, const Json& earlier = Json::array());
  // For an input that no pattern makes.
  void judge(Meter& meter, Case test) { judge(meter, Judged{std::move(test), {}}); }

  // Tries one input. False if there is nothing to do, at least until another thread's step ends.
  bool step(Meter& meter);

  // Steps on so many threads, each with its own meter, for about this long. A stop signal ends it
  // too. `attend` is called many times a second.
  void run(const std::function<Meter()>& make_meter, int jobs, double seconds,
           const std::function<void(double elapsed)>& attend = {});

  // A failure if there is one: the gravest, and of those the first. Otherwise the slowest.
  std::optional<Judged> worst() const;
  // The same without its input, which may be long.
  std::pair<double, std::string> worst_seconds_and_origin() const;
  SearchCounts counts() const;
  std::int64_t peak_bytes() const;
  // Whether a pattern was judged at about the size that its template allows.
  bool has_reached_full_size() const;
  // Those that are worth keeping, of whichever template.
  Json saved_patterns() const;

 private:
  // No failure could be graver than the one that it has.
  bool is_decided() const;
  bool is_over(double elapsed, double seconds) const;
  void charge(std::size_t account, std::unique_lock<std::mutex>& lock,
              const std::function<void()>& work);
  bool is_new(std::size_t hash);
  void try_out(const Attempt& attempt, Meter& meter);
  void try_below_full_size(const Attempt& attempt, Written& written, Meter& meter);
  // False if the input was left out.
  bool judge(Meter& meter, Judged judged);
  std::optional<Judged> vouched(const CandidatePtr& candidate, Written written) const;
  void climb(Meter& meter);
  bool is_new_summit(const std::string& text, Meter& meter);
  void set_table_traps(Ground& ground, Meter& meter);

  const SearchOptions options_;
  const Stopwatch started_;

  // The threads that are in a step.
  std::atomic<int> busy_ = 0;
  std::atomic<int> open_chores_ = 0;

  mutable std::mutex mutex_;
  std::deque<Chore> chores_;
  std::list<Ground> grounds_;
  Breeder breeder_;
  SearchCounts counts_;
  // Hashes of the inputs that were run, and of the patterns that were written out at full size.
  std::unordered_set<std::size_t> seen_;
  std::optional<Judged> worst_;
  std::string summit_;
  double summit_seconds_ = 0;
  double failed_at_ = 0;
  std::int64_t peak_bytes_ = 0;
  int early_failures_ = 0;
  bool has_reached_full_size_ = false;
};

}  // namespace crosscheck::patterns
