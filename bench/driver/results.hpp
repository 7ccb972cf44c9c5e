// Timings for people: a table of solver by case, and a page with charts.
#pragma once

#include "bench/driver/suite.hpp"

namespace crosscheck {

std::string results_text(const Timings& timings);
std::string results_page(const Timings& timings);

}  // namespace crosscheck
