#include "crosscheck/report/slow_report.hpp"

#include "crosscheck/report/charts.hpp"
#include "crosscheck/report/check_report.hpp"
#include "crosscheck/report/markup.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

// Above this, the true growth is likely exponential.
constexpr double steepest_power = 6;

const Finding& input_of(const CheckReport& report) {
  return report.hunt.found ? *report.hunt.found : report.slowest.value();
}

std::string time_words(const CheckReport& report) {
  const Slowness& slowness = report.slowness.value();
  const patterns::Growth& growth = slowness.growth;
  const double limit = report.limits.cpu_seconds;
  std::string text = fmt::format("more than the limit of {:g} s", limit);
  if (slowness.seconds) {
    text = fmt::format("{}, which is {:.0f}% of the limit of {:g} s",
                       format_duration(*slowness.seconds), 100 * *slowness.seconds / limit, limit);
  } else if (input_of(report).verdict != Verdict::TLE) {
    text = "not known, since it was stopped";
  } else if (growth.exponent < steepest_power && growth.expected_seconds > 1.2 * limit) {
    text += ", and by its growth about " + format_duration(growth.expected_seconds);
  }
  if (const auto& random = slowness.on_random)
    text += fmt::format("; a random input of this size takes {}{}",
                        random->was_stopped ? "more than " : "", format_duration(random->seconds));
  return text;
}

std::string growth_words(const Slowness& slowness) {
  const patterns::Growth& growth = slowness.growth;
  if (!growth.exponent) return "";
  const std::string where = growth.size_name == "n" ? "" : ", where n is " + growth.size_name;
  return *growth.exponent > steepest_power
             ? fmt::format("time grows faster than n^{:g}{}", steepest_power, where)
             : fmt::format("time grows as n^{:.1f}{}", *growth.exponent, where);
}

// A label and a sentence each.
Rows findings_on(const CheckReport& report) {
  const Slowness& slowness = report.slowness.value();
  const int endless = slowness.profile.endless_line;
  Rows rows{{"pattern", slowness.pattern},
            {"time", time_words(report)},
            {"growth", growth_words(slowness)},
            {"cause", endless > 0 ? fmt::format("an endless loop at line {}", endless) : ""}};
  std::erase_if(rows, [](const Words& row) { return row[1].empty(); });
  return rows;
}

std::string memory_words(const CheckReport& report) {
  return fmt::format("{:.1f} MB of {} MB", static_cast<double>(report.hunt.peak.bytes) / (1 << 20),
                     report.limits.memory_mb);
}

std::string headline_of(const CheckReport& report) {
  const std::string runs = counted(sum_of(report.hunt.sources, &SourceCount::tests), "run");
  if (!report.hunt.found) return "no input passed a limit, in " + runs;
  return fmt::format("it {}{}, found after {}",
                     report.hunt.found->verdict == Verdict::WA ? "gives a wrong answer"
                                                               : report.hunt.found->reason,
                     report.verdict == Verdict::DIFF ? " on an input that may be illegal" : "",
                     runs);
}

std::string source_listing(const Slowness& slowness) {
  const Profile& profile = slowness.profile;
  std::string html;
  for (int number = 1; const std::string& line : split(slowness.source)) {
    const auto hot = std::ranges::find(profile.lines, number, &HotLine::number);
    const double share = hot != profile.lines.end() ? hot->share : 0;
    html += fmt::format(
        R"(<tr{}><td class="number">{}</td><td class="number">{}</td><td>{}</td></tr>)"
        "\n",
        share > 0 ? fmt::format(R"( class="hot" style="--heat:{:.0f}%")", 8 + 32 * share) : "",
        number == profile.endless_line ? "endless"
        : share > 0                    ? fmt::format("{:.0f}%", 100 * share)
                                       : "",
        number, escaped(line));
    ++number;
  }
  return R"(<div class="scroll"><table class="source">)" + html + "</table></div>\n";
}

std::string growth_chart(const CheckReport& report) {
  const patterns::Growth& growth = report.slowness.value().growth;
  if (growth.points.size() < 2) return "";
  std::vector<Series> lines{{"measured", {}}, {"limit", {}}};
  for (const auto& [size, seconds] : growth.points) lines[0].points.emplace_back(size, seconds);
  const auto& [last_size, last_seconds] = growth.points.back();
  for (const std::int64_t size : {growth.points.front().size, growth.largest})
    lines[1].points.emplace_back(size, report.limits.cpu_seconds);
  if (growth.exponent < steepest_power && growth.expected_seconds > 0 && last_size < growth.largest)
    lines.push_back(
        {"expected", {{last_size, last_seconds}, {growth.largest, growth.expected_seconds}}});
  return line_chart("CPU time against " + growth.size_name, lines,
                    {short_count, Scale::logarithmic}, {format_duration, Scale::logarithmic});
}

}  // namespace

std::string slowness_text(const CheckReport& report) {
  constexpr std::size_t most_shown = 5;
  const Slowness& slowness = report.slowness.value();
  std::string text;
  for (const Words& row : findings_on(report))
    text += fmt::format("{:<10}{}\n", row[0] + ":", on_one_line(row[1]));
  const Words source = split(slowness.source);
  for (const char* label = "hot:";
       const auto& [number, share] : slowness.profile.lines | std::views::take(most_shown)) {
    const std::string code(number <= std::ssize(source) ? trimmed(source[number - 1]) : "");
    text += fmt::format("{:<9}{:>4.0f}%  line {}: {}\n", std::exchange(label, ""), 100 * share,
                        number, on_one_line(excerpt(code, 1, 90)));
  }
  return text;
}

Json slowness_json(const Slowness& slowness) {
  const auto or_null = [](const auto& value) { return value ? Json(*value) : Json(); };
  const auto point_json = [](const patterns::GrowthPoint& point) {
    return Json{{"size", point.size}, {"seconds", point.seconds}};
  };
  const auto line_json = [](const HotLine& line) {
    return Json{{"line", line.number}, {"share", line.share}};
  };
  const auto& random = slowness.on_random;
  const int endless = slowness.profile.endless_line;
  return {{"pattern", slowness.pattern},
          {"growth",
           {{"exponent", or_null(slowness.growth.exponent)},
            {"size", slowness.growth.size_name},
            {"points", mapped(slowness.growth.points, point_json)}}},
          {"hot_lines", mapped(slowness.profile.lines, line_json)},
          {"endless_loop", endless > 0 ? Json(endless) : Json()},
          {"random",
           random ? Json{{"seconds", random->seconds}, {"stopped", random->was_stopped}} : Json()}};
}

std::string slow_text(const CheckReport& report) {
  if (!report.slowness) return report_text({}, report);
  const Finding& input = input_of(report);
  std::string text = fmt::format(
      "{} {}: {}\n", painted(report.hunt.found ? Tone::bad : Tone::good, name_of(report.verdict)),
      on_one_line(report.program), on_one_line(headline_of(report)));
  if (!input.file.empty())
    text += fmt::format("saved:    {} ({})\n", shown_path(input.file),
                        counted(input.input.size(), "byte"));
  if (report.verdict == Verdict::DIFF) text += "in doubt: " + printable(input.doubt) + "\n";
  text += slowness_text(report);
  if (!report.hunt.found) text += "memory:   at most " + memory_words(report) + "\n";
  for (const std::string& note : joined(remarks_in(report.notes), warnings_in(report.notes)))
    text += printable(note) + "\n";
  return text + "\n";
}

std::string slow_page(const CheckReport& report, std::uint64_t seed) {
  std::string html;
  const bool has_input = report.hunt.found || report.slowest;
  if (report.slowness) {
    Rows rows = findings_on(report);
    rows.insert(rows.begin(), {"input", shown_path(input_of(report).file)});
    if (!report.hunt.found) rows.push_back({"memory", "at most " + memory_words(report)});
    html += html_table(rows, 2) +
            in_columns(growth_chart(report) + "<div>" + element("h3", "The input begins") +
                       element("pre", excerpt(input_of(report).input, 12, 600)) + "</div>");
    if (!report.slowness->profile.lines.empty())
      html += element("h2", "Where the time goes") + source_listing(*report.slowness);
  } else if (has_input) {
    html += element("pre", excerpt(input_of(report).input, 12, 600));
  }
  return page("Slowest input for " + report.program,
              {report.verdict == Verdict::AC,
               name_of(report.verdict) + (has_input ? ": " + headline_of(report) : ""),
               {report.program},
               {seed},
               {own_provenance()}},
              html + paragraphs(sentences_of(report.notes)));
}

}  // namespace crosscheck
