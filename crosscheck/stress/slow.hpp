// Searches for the input on which one program is slowest, from start to verdict.
#pragma once

#include "crosscheck/helpers/built_problem.hpp"
#include "crosscheck/stress/hunting.hpp"

namespace crosscheck {

// What a problem gives the search. Each function is called once, on some thread of the search.
struct SlowProblem {
  Task task;
  Settings settings;
  ProblemId id;
  // Each gives an input that is run as it is, or nothing. Not all of the later ones need be run.
  std::vector<std::function<std::optional<Case>()>> given = {};
  std::vector<std::function<std::optional<Case>()>> stored = {};
  std::vector<std::function<std::vector<patterns::InputTemplate>()>> templates = {};
  // Whether an input of an earlier run is still valid. It also notes who vouches for it.
  std::function<bool(Case&)> admits = {};
  decltype(patterns::SearchOptions::edit) edit = {};
  // Why an input that is not validated may be illegal.
  std::function<std::string(const Case&)> doubt = {};
  // Once nothing has failed. It throws HarnessError if that says too little.
  std::function<Notes(const std::string& largest)> notes_on_pass = {};
  bool has_reference = false;
  // That is a user's own, which need not cope with a large input.
  bool has_brute_force = false;
};

// The built problem must outlive it.
SlowProblem slow_problem_of(BuiltProblem& problem, const std::string& program, std::uint64_t seed);

struct SlowScope {
  patterns::Recipes recipes = patterns::Recipes::on;
  // It keeps its best patterns, and goes on from those of the last run.
  bool is_campaign = false;
  bool explains = true;
};

class Slow final : public Hunting {
 public:
  Slow(SlowProblem problem, Submission submission, Path dir, SlowScope scope);

  const std::string& problem() const override { return problem_.task.name; }
  const std::vector<EarlierCase>& earlier() const override { return earlier_; }
  InputCounts compared() const override { return judged_.counts(); }
  bool may_judge_outputs() const override { return problem_.has_reference; }

  // A broken helper throws HelperError.
  CheckReport run(const HuntOptions& options) override;

 private:
  using Search = patterns::PatternSearch;

  Path own_file(const std::string& ending) const;
  Json saved_patterns() const;
  void add_chores(Search& search, const patterns::Clues& clues, const Json& saved, double seconds);
  patterns::Cost judge(Subject& subject, const Case& test);
  std::vector<SourceCount> counts_of(const Search& search) const;
  void search_for(Search& search, const Program& program, const ProgramMeters& meters,
                  const Json& saved, const HuntOptions& options);
  void conclude(CheckReport& report, const patterns::Judged& worst);

  SlowProblem problem_;
  Submission submission_;
  Path dir_;
  SlowScope scope_;
  std::vector<EarlierCase> earlier_;
  std::atomic<std::uint64_t> earlier_passed_ = 0;
  SeenInputs judged_;
  Shared<std::string> longest_;
  Shared<std::string> why_left_out_;
  NoteLog notes_;
};

}  // namespace crosscheck
