// What `check` says about one program.
#pragma once

#include "crosscheck/stress/check.hpp"
#include "crosscheck/system/json.hpp"

namespace crosscheck {

// `inputs` is a line on what was tried, for a pass.
std::string report_text(const Task& task, const CheckReport& report,
                        const std::string& inputs = "");
Json report_json(const CheckReport& report);
// Program, verdict, tests and time.
std::vector<std::string> report_row(const CheckReport& report);

}  // namespace crosscheck
