#include <fmt/format.h>

#include <algorithm>

#include "bench/driver/suite.hpp"
#include "crosscheck/problem/problem.hpp"
#include "crosscheck/report/charts.hpp"
#include "crosscheck/report/markup.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

std::string times(double ratio) { return fmt::format("{:.{}f}×", ratio, ratio < 100 ? 1 : 0); }

class ProblemTimings {
 public:
  ProblemTimings(const Timings& timings, std::string problem)
      : timings_(timings), problem_(std::move(problem)) {
    for (const std::string& whole : timings.names) {
      const BenchName name(whole);
      if (name.problem != problem_) continue;
      if (name.size > 0) {
        add_once(curves_, name.name);
      } else if (name.is_reading()) {
        add_once(read_cases_, name.name);
      } else {
        add_once(cases_, name.name);
        add_once(solvers_, name.solver);
      }
    }
    for (const std::string& solver : solvers_) {
      if (family_of(solver) == solver && base_ != "tuned") base_ = solver;
    }
  }

  std::vector<Rows> tables() const {
    std::vector<Rows> tables{by_case(), slowest(), reading(), fits()};
    std::erase_if(tables, [](const Rows& rows) { return rows.size() < 2; });
    return tables;
  }

  std::string charts() const {
    std::vector<Series> solvers;
    for (const std::string& solver : solvers_) {
      if (!is_shown(solver)) continue;
      Series& series = solvers.emplace_back(Series{solver, {}});
      for (std::size_t row = 0; row < cases_.size(); ++row) {
        if (const double time = seconds(solver, cases_[row]); time > 0)
          series.points.emplace_back(row, time);
      }
    }
    std::string html;
    for (const std::string& curve : curves_) {
      html += line_chart(curve + ", on logarithmic axes", series_of(curve),
                         {short_count, Scale::logarithmic}, {format_duration, Scale::logarithmic});
    }
    return grouped_bar_chart(
               "CPU time for one call. Each line across the bars is ten times the one before.",
               cases_, solvers, format_duration) +
           in_columns(html);
  }

 private:
  std::string key(const std::string& solver, const std::string& name) const {
    return problem_ + "/" + solver + "/" + name;
  }

  // What the case makes the reference do, which shows how hard it is.
  std::string work_unit() const {
    for (const Problem* problem : problems_named("")) {
      if (problem->name == problem_) return problem->work_unit;
    }
    return "";
  }

  bool is_shown(const std::string& solver) const {
    return base_.empty() || family_of(solver) == solver;
  }

  // 0 if it was not timed.
  double seconds(const std::string& solver, const std::string& name) const {
    return timings_.seconds.contains(key(solver, name)) ? timings_.best(key(solver, name)) : 0;
  }

  static std::string cell(double time, double base) {
    if (time == 0) return "-";
    return format_duration(time) +
           (base > 0 && base != time ? " (" + times(time / base) + ")" : "");
  }

  Rows by_case() const {
    Rows rows{{problem_}};
    std::ranges::copy_if(solvers_, std::back_inserter(rows[0]),
                         [&](const std::string& solver) { return is_shown(solver); });
    if (!timings_.work.empty()) rows[0].push_back(work_unit());
    for (const std::string& name : cases_) {
      auto& row = rows.emplace_back(1, printable(name));
      std::string work = "-";
      for (const std::string& solver : solvers_) {
        if (is_shown(solver)) row.push_back(cell(seconds(solver, name), seconds(base_, name)));
        if (timings_.work.contains(key(solver, name)))
          work = with_commas(timings_.work.at(key(solver, name)));
      }
      if (!timings_.work.empty()) row.push_back(work);
    }
    return rows;
  }

  std::pair<double, std::string> slowest_case(const std::string& solver) const {
    std::pair<double, std::string> worst;
    for (const std::string& name : cases_) worst = std::max(worst, {seconds(solver, name), name});
    return worst;
  }

  Rows slowest() const {
    Rows rows{{"slowest case of each", "case", "time"}};
    for (const std::string& solver : solvers_) {
      const auto [time, name] = slowest_case(solver);
      rows.push_back({solver, printable(name), cell(time, slowest_case(base_).first)});
    }
    return rows;
  }

  Rows reading() const {
    Rows rows{{"reading", "read", "scanf"}};
    for (const std::string& name : read_cases_) {
      const double ours = seconds("read", name);
      rows.push_back({printable(name), cell(ours, 0), cell(seconds("scanf", name), ours)});
    }
    return rows;
  }

  std::vector<Series> series_of(const std::string& curve) const {
    std::vector<Series> lines;
    for (const std::string& whole : timings_.names) {
      const BenchName name(whole);
      if (name.problem != problem_ || name.name != curve) continue;
      if (lines.empty() || lines.back().name != name.solver) lines.push_back({name.solver, {}});
      lines.back().points.emplace_back(name.size, timings_.best(whole));
    }
    return lines;
  }

  Rows fits() const {
    Rows rows{{"best fit"}};
    for (const std::string& curve : curves_) {
      auto& row = rows.emplace_back(1, curve);
      for (const Series& line : series_of(curve)) {
        add_once(rows[0], line.name);
        const auto fit = timings_.fits.find(key(line.name, curve));
        row.push_back(fit == timings_.fits.end() ? "-" : fit->second);
      }
    }
    return rows;
  }

  const Timings& timings_;
  std::string problem_;
  Words solvers_;
  Words cases_;
  Words read_cases_;
  Words curves_;
  // The solver that ratios are taken against.
  std::string base_;
};

Words problems_in(const Timings& timings) {
  Words problems;
  for (const std::string& name : timings.names) add_once(problems, BenchName(name).problem);
  return problems;
}

constexpr const char* method =
    "CPU time for one call, the least of the repetitions. Brackets give the ratio to the time that "
    "has none.";

}  // namespace

std::string results_text(const Timings& timings) {
  std::string text;
  for (const std::string& problem : problems_in(timings)) {
    for (const Rows& rows : ProblemTimings(timings, problem).tables()) text += table(rows) + "\n";
  }
  for (const std::string& note : timings.notes) text += printable(note) + "\n";
  for (const std::string& error : timings.errors)
    text += painted(Tone::bad, "FAIL ") + printable(error) + "\n";
  return text + method + "\ncrosscheck's own build: " + timings.provenance().text() + ".";
}

std::string results_page(const Timings& timings, const std::vector<std::uint64_t>& seeds) {
  Words ran;
  for (const std::string& whole : timings.names) {
    const BenchName name(whole);
    if (!name.is_reading()) add_once(ran, name.problem + " " + family_of(name.solver));
  }
  const bool is_good = timings.errors.empty();
  const Opening opening{
      is_good,
      is_good ? counted(timings.names.size(), "benchmark") + " timed, and none failed."
              : counted(timings.errors.size(), "benchmark") + " failed.",
      ran,
      seeds,
      {timings.provenance()}};
  std::string html = paragraphs({method});
  for (const std::string& error : timings.errors) html += verdict_paragraph(false, error);
  html += paragraphs(timings.notes);
  for (const std::string& problem : problems_in(timings)) {
    const ProblemTimings own(timings, problem);
    html += element("h2", problem);
    for (const Rows& rows : own.tables()) html += html_table(rows);
    html += own.charts();
  }
  return page("crosscheck benchmarks", opening, html);
}

}  // namespace crosscheck
