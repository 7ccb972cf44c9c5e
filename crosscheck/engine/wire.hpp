// Whole records as bytes, from one of our processes to another of the same build.
#pragma once

#include "crosscheck/engine/finding.hpp"

namespace crosscheck {

std::string packed(const Run& run);
std::string packed(const std::vector<Finding>& findings);

Run unpack_run(const std::string& bytes);
std::vector<Finding> unpack_findings(const std::string& bytes);

}  // namespace crosscheck
