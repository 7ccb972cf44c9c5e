// What `check` and `stress` share.
#pragma once

#include "cli/commands.hpp"
#include "crosscheck/helpers/helper.hpp"
#include "crosscheck/spec/problem_spec.hpp"
#include "crosscheck/stress/check.hpp"
#include "crosscheck/system/json.hpp"

namespace crosscheck {

Settings settings_of(const Options& options, const Limits& limits = usual_limits);
HuntOptions hunt_options(const Options& options);
void warn_without_sandbox();

// From --input, --validator, --checker and their like.
void add_own_judges(ProblemSpec& spec, const Options& options);

// The programs, or the one --cmd.
std::vector<Submission> submissions_of(
    const Options& options, const std::function<Submission(const std::string& file)>& from_file);

// Checks each with `check`, which also says how that went. Concludes, and gives the exit code.
int check_each(const std::vector<Submission>& submissions, const Options& options, const Path& dir,
               const std::function<CheckReport(const Submission&)>& check);

}  // namespace crosscheck
