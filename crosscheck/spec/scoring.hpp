// How the results on a problem's tests add up to a score.
#pragma once

#include <functional>

#include "crosscheck/engine/verdict.hpp"
#include "crosscheck/run/code.hpp"

namespace crosscheck {

// Where further tests go. Each text is a format, which takes the test's number.
struct NewTestNames {
  std::string input, answer;
  std::size_t first = 1;
  // Its settings hold there. By default, the loosest group's do.
  std::optional<std::size_t> group = {};
  // A file for the reason why the test is there, if the format has one.
  std::string description = {};
  // The file that lists the tests, if there is one, and the lines that add those numbers to it.
  std::string manifest = {};
  std::function<std::string(const std::vector<std::size_t>& numbers)> entries = {};
};

// Some tests, or some smaller subtasks, that get points together.
struct Subtask {
  enum class Aggregate : std::uint8_t { sum, average, min, max };
  // How many of its members must pass. Otherwise it gets no points.
  enum class Passing : std::uint8_t { all, any, always };

  // Empty for the whole problem.
  std::string name = {};
  // The best score, if there is one.
  std::optional<double> points = {};
  Aggregate aggregate = Aggregate::sum;
  Passing passing = Passing::all;
  bool stops_at_failure = true;
  // For a test that has no points of its own.
  double passed_points = 1;
  double failed_points = 0;
  // The samples are run, but may have no say.
  bool counts = true;
  bool is_sample = false;
  // It is run only if these earlier subtasks have no failure.
  Words needs = {};
  // With these, the problem's own grader does the adding up.
  std::optional<Words> grader_arguments = {};
  std::vector<std::size_t> tests = {};
  std::vector<Subtask> parts = {};
  NewTestNames new_tests = {};
};

struct Scoring {
  Subtask whole;
  std::optional<Code> grader = {};
};

// The subtasks that have no parts, in order, without the samples.
std::vector<const Subtask*> subtasks_of(const Subtask& whole);

// Of a test or a subtask.
struct Score {
  // That of the first failure, even if there are points all the same.
  Verdict verdict = Verdict::AC;
  bool has_passed = true;
  double points = 0;
};

struct SubtaskScore {
  const Subtask* subtask;
  // Nothing if it was not run.
  std::optional<Score> score;
};

struct Scorer {
  // Nothing for a test that is left out.
  std::function<std::optional<Score>(std::size_t test, const Subtask&)> run;
  std::function<Score(const Words& arguments, const std::vector<Score>&)> ask_grader = {};
};

// Runs only the tests that a judge would. Each subtask comes after its parts, so the whole is last.
std::vector<SubtaskScore> scores_of(const Subtask& whole, const Scorer& scorer);

}  // namespace crosscheck
