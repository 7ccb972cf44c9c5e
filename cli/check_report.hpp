// What `check` says about one program.
#pragma once

#include "crosscheck/judge/check.hpp"
#include "crosscheck/system/json.hpp"

namespace crosscheck {

std::string report_text(const Task& task, const CheckReport& report);
Json report_json(const CheckReport& report);
// Program, verdict, tests and time.
std::vector<std::string> report_row(const CheckReport& report);

}  // namespace crosscheck
