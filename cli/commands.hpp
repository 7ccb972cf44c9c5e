// One function for each command. Each returns the exit code.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "crosscheck/problem/problem.hpp"
#include "crosscheck/system/files.hpp"

namespace crosscheck {

bool is_built_in(const std::string& name);
// A built-in name wins.
bool names_a_folder(const std::string& problem);
// All of them for an empty name. For an unknown one, the UsageError says what else would work.
Problems built_in_problems(const std::string& name);

struct CampaignRecord;

struct Options {
  std::string problem;
  // `verify` takes several.
  Words problem_list;
  std::string file = "-";
  Words files;
  std::string dir = "crosscheck-out";
  bool json = false;

  std::uint64_t seed = 0;
  bool has_seed = false;
  std::string time;
  // 0 for the default, which takes a few reads of /proc to find.
  int jobs = 0;
  std::string solver;
  Words solvers;
  std::string mutant;

  bool strict = false;
  std::string worst;
  int count = 0;
  std::string html;
  std::string junit;
  bool fail_fast = false;
  std::string into;
  std::string filter;
  std::string against;
  std::string search;
  double threshold = 5;
  std::string command;
  std::string time_limit;
  int memory_limit = 0;
  Words flags;
  Words fixed;
  std::string name;
  bool has_dir = false;
  bool pypy = false;
  Words inputs;
  std::string statement;
  std::string validator;
  std::string checker;
  std::optional<double> tolerance;
  bool ignore_case = false;
  std::string interactor;
  Words programs;
  bool trust = false;
  std::string reference;
  bool has_no_recipes = false;
  bool builds = false;
  std::string shard;
  bool is_kattis = false;
  bool watches = false;

  // Throws UsageError for a flag that does not go with that kind of problem.
  bool is_folder() const;
  // Linked solvers have limits of their own.
  void require_no_limits() const;
  Problems problems() const { return built_in_problems(problem); }
  // Throws UsageError unless that is exactly one.
  const Problem& one_problem() const;
  AnyInput read_input() const;
  int job_count() const;
  double seconds_or(double otherwise) const;
};

int list_command(const Options& options);
int solve_command(const Options& options);
int validate_command(const Options& options);
int gen_command(const Options& options);
int gen_from_sources(const Options& options);
int format_command(const Options& options);
int explain_command(const Options& options);

int verify_command(const Options& options);
int replay_command(const Options& options);
int mutants_command(const Options& options);

int fuzz_command(const Options& options);
int report_command(const Options& options);
int fold_command(const Options& options);

int bench_command(const Options& options);
int check_command(const Options& options);
int slow_command(const Options& options);
int suite_command(const Options& options);
// For `report`.
int merge_suites(const Options& options);
int new_command(const Options& options);

// For `gen`.
void warn_of_guesses();

// Says how a campaign stands, and gives the exit code.
int conclude_campaign(const CampaignRecord& record, const Path& dir, const Options& options);

// Writes --count inputs with their answers, if they have any, which `make` gives by number.
void write_pairs(
    const Path& dir, const std::string& name, const Options& options,
    const std::function<std::pair<std::string, std::optional<std::string>>(int)>& make);

// The command's result, which goes to stdout even where `say` does not.
void emit(const std::string& text);

}  // namespace crosscheck
