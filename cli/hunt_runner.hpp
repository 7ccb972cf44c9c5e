#pragma once

#include "cli/stress/own_files.hpp"

namespace crosscheck {

// If the options ask for a campaign, this locks its folder.
RunHunt hunt_runner(const Submission& program, const Options& options, const Path& dir,
                    const HuntOptions& hunting);

}  // namespace crosscheck
