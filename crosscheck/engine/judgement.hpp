// What a run amounts to. Every verdict but CE comes from here.
#pragma once

#include "crosscheck/engine/finding.hpp"

namespace crosscheck {

// More than this is OLE.
std::size_t output_limit(const Case& test, const Limits& limits = {});

// Nothing if the run passed. Without an answer, only a wrong answer goes unnoticed.
std::optional<Finding> failure_of(const Task& task, const Case& test, const Run& run);

// Whether a sanitizer says that the behaviour was undefined, and not just that memory ran out.
bool reports_undefined_behaviour(const std::string& errors);

}  // namespace crosscheck
