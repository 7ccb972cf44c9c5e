// Times outside programs on a folder's slowest inputs. Benchmarks are called PROBLEM/PROGRAM/CASE.
#pragma once

#include <list>
#include <regex>

#include "bench/driver/gate.hpp"
#include "bench/driver/search.hpp"
#include "crosscheck/helpers/built_problem.hpp"
#include "crosscheck/run/program_subject.hpp"
#include "crosscheck/stress/check.hpp"

namespace crosscheck {

class FolderSuite {
 public:
  // Builds the programs. The inputs are the spec's given ones, or else its tests and a few
  // generated ones, which are the same in every run.
  FolderSuite(BuiltProblem& problem, const std::vector<Submission>& programs);

  // The finds of earlier searches below `dir` become inputs too, while they are valid.
  void add_joined_inputs(const Path& dir);
  // The search of `slow`, for each program in turn. Its finds are saved below `dir`, and become
  // inputs.
  std::vector<SearchResult> search(const HuntOptions& options, const Path& dir);

  // Runs each program on every input, which finds the wrong ones too. Gives the benchmarks of the
  // inputs on which some program is slowest, or with a filter, all that match it.
  Words survey(const std::string& filter);
  Timings time(const Words& names, int repetitions);
  // Those of the saved run's benchmarks that can be run now, and how to compare each with it.
  std::pair<Words, Baseline> against(const Path& file);

 private:
  struct Timed {
    std::string name;
    Submission submission;
    ScratchFolder folder = ScratchFolder();
    Program program = {};

    std::optional<ProgramSubject> subject = {};
  };

  void add_generated_inputs();
  void add_find(const Path& file);
  std::string benchmark_name(const Timed& timed, const std::string& input) const;
  // 0 if it fails, which is noted.
  double checked_seconds(Timed& timed, const std::string& input, Case& test);
  // Up to `most` for each program.
  std::set<std::string> slowest_inputs(const std::regex& pattern, std::size_t most);
  double least_seconds(const std::string& benchmark, int repetitions);
  double yardstick_seconds(const std::string& input, int repetitions);
  std::string yardstick_identity() const;

  BuiltProblem& problem_;
  Task task_;
  std::list<Timed> programs_;
  // Nothing if it turns out to be unusable.
  std::map<std::string, std::function<std::optional<Case>()>> inputs_;
  // Of this run. They are timed whether or not they are slow.
  std::set<std::string> finds_;
  std::map<std::string, std::string> errors_;
};

}  // namespace crosscheck
