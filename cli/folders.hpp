// The commands on a problem folder, and what they share.
#pragma once

#include "cli/stress/judging.hpp"
#include "crosscheck/helpers/built_problem.hpp"
#include "crosscheck/stress/check.hpp"
#include "crosscheck/system/temp_root.hpp"

namespace crosscheck {

// With the user's flags put over it. Throws HarnessError if there is no sandbox to run it in.
ProblemSpec open_folder(const std::string& folder, const Options& options);
ProblemSpec opened_folder(ProblemSpec spec, const Options& options);

// DIR, which is never in the folder.
Path results_folder(const Options& options, const ProblemSpec& spec);

// One of the folder's solutions is built as the folder says.
Submission submission_for(const ProblemSpec& spec, const std::string& file);
// Those of --program, or else the folder's right solutions that can be run here.
std::vector<Submission> programs_for(BuiltProblem& problem, const Options& options);

void tell_notes(const Notes& notes);
// Some commands should not wait for programs that they do not run.
ProblemSpec without_generators(ProblemSpec spec);

int check_folder(const Options& options);
int fuzz_folder(const Options& options);
int bench_folder(const Options& options);
int list_folder(const Options& options);
int solve_folder(const Options& options);
int validate_folder(const Options& options);
int gen_folder(const Options& options);
int replay_folder(const Options& options);

}  // namespace crosscheck
