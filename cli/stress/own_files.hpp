// What `stress` and `slow` share: a problem made of the user's own files, and how a hunt is run.
#pragma once

#include "cli/commands.hpp"
#include "crosscheck/spec/problem_spec.hpp"
#include "crosscheck/stress/hunting.hpp"

namespace crosscheck {

// The reference is - if there is none.
ProblemSpec spec_of_files(const std::string& reference, const Words& generators,
                          const Options& options);

bool is_in_a_campaign(const Options& options, const HuntOptions& hunting);

using BeginHunt = std::function<std::unique_ptr<Hunting>()>;
CheckReport hunt_alone(const HuntOptions& options, const BeginHunt& begin);

// Runs the hunt that it is given, alone or as part of a campaign.
using RunHunt = std::function<CheckReport(const BeginHunt&)>;
using ChooseRunHunt = RunHunt (*)(const Submission& program, const Options& options,
                                  const Path& dir, const HuntOptions& hunting);

int run_stress(const Options& options, ChooseRunHunt choose);

}  // namespace crosscheck
