#include "crosscheck/report/charts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "crosscheck/report/markup.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

constexpr int colours = 6;

// Maps values to pixels.
class Ruler {
 public:
  Ruler(Axis axis, const std::vector<double>& values, double from, double to)
      : axis_(axis), from_(from), to_(to) {
    const auto [least, most] = std::ranges::minmax(values);
    low_ = is_log() ? warp(least) : 0;
    high_ = std::max(warp(most), low_ + (is_log() ? 1 : 1e-9));
  }

  double pixel(double value) const {
    return from_ + (warp(value) - low_) / (high_ - low_) * (to_ - from_);
  }

  std::vector<double> ticks(int most = 4) const {
    const double rough = (high_ - low_) / most;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double round = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : 2);
    const double step = is_log() ? std::ceil(rough) : round;
    std::vector<double> ticks;
    for (int i = static_cast<int>(std::ceil(low_ / step)); i * step <= high_; ++i) {
      ticks.push_back(is_log() ? std::pow(10, i * step) : i * step);
    }
    return ticks;
  }

 private:
  bool is_log() const { return axis_.scale == Scale::logarithmic; }
  double warp(double value) const { return is_log() ? std::log10(std::max(value, 1e-12)) : value; }

  Axis axis_;
  double from_;
  double to_;
  double low_;
  double high_;
};

std::string figure(const std::string& title, const std::string& html) {
  return "<figure class=\"chart\">" + element("figcaption", title) + html + "</figure>\n";
}

}  // namespace

std::string short_count(double count) {
  const char* suffix = "";
  for (const char* larger : {"k", "M", "G", "T"}) {
    if (count < 999.5) break;
    count /= 1000;
    suffix = larger;
  }
  return fmt::format("{:.3g}{}", count, suffix);
}

std::string line_chart(const std::string& title, const std::vector<Series>& lines, Axis x, Axis y) {
  std::vector<double> xs;
  std::vector<double> ys;
  for (const Series& line : lines) {
    for (const auto& [at, value] : line.points) {
      xs.push_back(at);
      ys.push_back(value);
    }
  }
  if (xs.empty()) return "";
  constexpr double left = 70;
  constexpr double right = 440;
  constexpr double bottom = 200;
  const Ruler across(x, xs, left, right);
  const Ruler up(y, ys, bottom, 28);

  std::string svg;
  for (const double tick : up.ticks()) {
    svg += fmt::format(
        R"(<path class="rule" d="M{0} {1:.1f}H{2}"/>)"
        R"(<text class="faint" x="{3}" y="{1:.1f}" dy="4" text-anchor="end">{4}</text>)",
        left, up.pixel(tick), right, left - 6, escaped(y.label(tick)));
  }
  // On a logarithmic axis, a few points each get a label.
  constexpr int most_labels = 7;
  const auto points_of_first = std::ssize(lines[0].points);
  for (const double tick : x.scale == Scale::linear ? across.ticks()
                           : points_of_first > most_labels
                               ? across.ticks(most_labels)
                               : std::vector(xs.begin(), xs.begin() + points_of_first)) {
    svg += fmt::format(R"(<text class="faint" x="{:.1f}" y="{}" text-anchor="middle">{}</text>)",
                       across.pixel(tick), bottom + 18, escaped(x.label(tick)));
  }
  for (std::size_t i = 0; i < lines.size(); ++i) {
    std::string points;
    for (const auto& [at, value] : lines[i].points) {
      points += fmt::format("{:.1f},{:.1f} ", across.pixel(at), up.pixel(value));
    }
    svg += fmt::format(
        R"svg(<g style="--colour:var(--s{})"><polyline class="line" stroke-width="2" )svg"
        R"(points="{}"/><text class="mark" x="{}" y="14">{}</text></g>)",
        i % colours, points, left + 100 * static_cast<double>(i), escaped(lines[i].name));
  }
  return figure(
      title, fmt::format(
                 R"(<svg viewBox="0 0 480 225" font-size="12" role="img" aria-label="{}">{}</svg>)",
                 escaped(title), svg));
}

std::string bar_chart(const std::string& title,
                      const std::map<std::string, std::uint64_t>& counts) {
  double most = 1;
  for (const auto& [name, count] : counts) most = std::max<double>(most, count);
  std::string html = "<table class=\"bars\">\n";
  for (const auto& [name, count] : counts) {
    html += fmt::format(R"(<tr><td>{}</td><td class="number">{}</td>)"
                        R"(<td><div class="bar" style="width:{:.1f}%"></div></td></tr>)"
                        "\n",
                        escaped(name), with_commas(count), 100.0 * count / most);
  }
  return figure(title, html + "</table>");
}

std::string grouped_bar_chart(const std::string& title, const std::vector<std::string>& rows,
                              const std::vector<Series>& series, std::string (*label)(double)) {
  std::vector<double> values;
  std::vector<std::vector<std::pair<std::size_t, double>>> bars(rows.size());
  for (std::size_t i = 0; i < series.size(); ++i) {
    for (const auto& [row, value] : series[i].points) {
      values.push_back(value);
      bars.at(static_cast<std::size_t>(row)).emplace_back(i, value);
    }
  }
  if (values.empty()) return "";
  // The bars start at a power of ten, well below the shortest.
  values.push_back(std::pow(10, std::floor(std::log10(std::ranges::min(values) / 2))));
  constexpr double left = 210;
  const Ruler across({label, Scale::logarithmic}, values, left, 760);

  std::string svg;
  double y = 24;
  for (std::size_t row = 0; row < rows.size(); ++row, y += 8) {
    svg += fmt::format(R"(<text x="{}" y="{}" text-anchor="end">{}</text>)", left - 8, y + 11,
                       escaped(rows[row]));
    for (const auto& [i, value] : bars[row]) {
      svg += fmt::format(
          R"svg(<g style="--colour:var(--s{})"><rect class="mark" x="{}" y="{}" width="{:.1f}" height="12"/>)svg"
          R"(<text x="{:.1f}" y="{}">{} {}</text></g>)",
          i % colours, left, y, across.pixel(value) - left, across.pixel(value) + 6, y + 11,
          escaped(label(value)), escaped(series[i].name));
      y += 15;
    }
  }
  std::string rules;
  for (int power = 0; values.back() * std::pow(10, power) <= std::ranges::max(values); ++power) {
    const double tick = values.back() * std::pow(10, power) * 1.000001;
    rules += fmt::format(
        R"(<path class="rule" d="M{0:.1f} 18V{1}"/><text class="faint" x="{0:.1f}" y="12" text-anchor="middle">{2}</text>)",
        across.pixel(tick), y, escaped(label(tick)));
  }
  return figure(
      title,
      fmt::format(R"(<svg viewBox="0 0 960 {}" font-size="12" role="img" aria-label="{}">{}</svg>)",
                  y, escaped(title), rules + svg));
}

std::string in_columns(const std::string& html) {
  return "<div class=\"columns\">\n" + html + "</div>\n";
}

}  // namespace crosscheck
