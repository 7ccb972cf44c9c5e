#include "crosscheck/system/clock.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <ctime>
#include <map>
#include <string_view>
#include <thread>
#include <utility>

#include "crosscheck/system/errors.hpp"

namespace crosscheck {

double ActiveClock::tick() {
  constexpr double longest_gap = 0.5;
  const double passed = std::min(std::exchange(since_tick_, {}).seconds(), longest_gap);
  seconds_ += passed;
  return passed;
}

double cpu_seconds() {
  timespec now{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

void sleep_for(double seconds) {
  std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

double parse_duration(const std::string& text) {
  static const std::map<std::string_view, double> units{{"ms", 1e-3}, {"", 1},     {"s", 1},
                                                        {"m", 60},    {"h", 3600}, {"d", 86400}};
  constexpr double year = 365.0 * 86400;
  double total = 0;
  std::string_view rest = text;
  while (!rest.empty()) {
    double amount = 0;
    const auto [end, error] =
        std::from_chars(rest.data(), rest.data() + rest.size(), amount, std::chars_format::fixed);
    if (error != std::errc{} || amount < 0) break;
    const std::string_view after = rest.substr(end - rest.data());
    const auto unit = units.find(after.substr(0, after.find_first_of("0123456789")));
    if (unit == units.end()) break;
    total += amount * unit->second;
    rest = after.substr(unit->first.size());
  }
  if (rest.empty() && total > 0 && total <= year) return total;
  throw UsageError(
      "'{}' is not a duration: give a time above zero and up to a year, such as 90s, 20m or 8h",
      text);
}

std::string format_duration(double seconds) {
  if (seconds < 1e-6) return fmt::format("{:.0f} ns", seconds * 1e9);
  if (seconds < 1e-3) return fmt::format("{:.1f} µs", seconds * 1e6);
  if (seconds < 1) return fmt::format("{:.1f} ms", seconds * 1e3);
  if (seconds < 60) return fmt::format("{:.1f} s", seconds);
  const auto whole = static_cast<long>(seconds);
  if (whole < 3600) return fmt::format("{} min {} s", whole / 60, whole % 60);
  return fmt::format("{} h {} min", whole / 3600, whole / 60 % 60);
}

}  // namespace crosscheck
