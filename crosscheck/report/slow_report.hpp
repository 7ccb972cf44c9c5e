// Why a program is slow, as text, JSON and a page.
#pragma once

#include "crosscheck/stress/check.hpp"
#include "crosscheck/system/json.hpp"

namespace crosscheck {

// These two are parts of a report that has a `slowness`.
std::string slowness_text(const CheckReport& report);
Json slowness_json(const Slowness& slowness);

// What `slow` says.
std::string slow_text(const CheckReport& report);
std::string slow_page(const CheckReport& report, std::uint64_t seed);

}  // namespace crosscheck
