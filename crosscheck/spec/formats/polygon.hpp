// The parts of the Polygon format that have to do with groups. A test in none has the group "".
#pragma once

#include "crosscheck/spec/formats/formats.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {

Group settings_of(const std::string& testset, const std::string& group);
std::vector<std::size_t> tests_in_group(const ProblemSpec& spec, const std::string& group);
NewTestNames new_tests_in(ProblemSpec& spec, const Node& testset, const std::string& group);
// Nothing if no test and no group has points.
std::optional<Scoring> scoring_of(ProblemSpec& spec, const Node& testset);

}  // namespace crosscheck
