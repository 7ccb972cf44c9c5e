#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace crosscheck {

enum class Scale : std::uint8_t { linear, logarithmic };

struct Axis {
  std::string (*label)(double);
  Scale scale = Scale::linear;
};

struct Series {
  std::string name;
  std::vector<std::pair<double, double>> points;
};

// "950", "12k", "3.4M".
std::string short_count(double count);

std::string line_chart(const std::string& title, const std::vector<Series>& lines, Axis x, Axis y);

std::string bar_chart(const std::string& title, const std::map<std::string, std::uint64_t>& counts);

// A bar for each series in each row, all on one logarithmic scale. A point is a row's number and a
// value above zero.
std::string grouped_bar_chart(const std::string& title, const std::vector<std::string>& rows,
                              const std::vector<Series>& series, std::string (*label)(double));

// Side by side where there is room.
std::string in_columns(const std::string& html);

}  // namespace crosscheck
