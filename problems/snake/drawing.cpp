#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "problems/snake/story.hpp"

namespace crosscheck::snake {
namespace {

// One axis with its long gaps closed up, so that a miss by one cell shows on any board.
class Axis {
 public:
  Axis(const Life& life, std::int64_t Point::* coordinate) {
    for (const std::int64_t wall : {-life.limit, life.limit}) places_[wall] = 0;
    for (const Point point : life.points) places_[point.*coordinate] = 0;
    constexpr std::int64_t widest_gap = 3;
    std::int64_t previous = places_.begin()->first;
    for (auto& [value, place] : places_) {
      is_compressed_ = is_compressed_ || value - previous > widest_gap;
      place = last_ += static_cast<int>(std::min(value - previous, widest_gap));
      previous = value;
    }
  }

  int place(std::int64_t value) const { return places_.at(value); }
  int last() const { return last_; }
  bool is_compressed() const { return is_compressed_; }
  const std::map<std::int64_t, int>& places() const { return places_; }

 private:
  std::map<std::int64_t, int> places_;
  int last_ = 0;
  bool is_compressed_ = false;
};

class Picture {
 public:
  explicit Picture(const Life& life)
      : life_(life),
        xs_(life, &Point::x),
        ys_(life, &Point::y),
        cell_x_(std::min(64.0, side / (xs_.last() + 1))),
        cell_y_(std::min(64.0, side / (ys_.last() + 1))),
        stroke_(std::clamp(std::min(cell_x_, cell_y_) / 4, 1.0, 9.0)) {}

  std::string svg() const {
    const std::size_t last = life_.runs() - 1;
    std::string shapes = board() + labels();
    for (std::size_t run = 1; run <= life_.runs(); ++run)
      shapes += line(run, "", run - 1, last, stroke_);
    const double bold = std::max(stroke_, 2.5);
    if (life_.hit) shapes += line(*life_.hit, "bad", last, last, bold);
    for (std::size_t run = 1; run <= life_.runs(); ++run)
      shapes += line(run, "warm", run - 1, run - 1, bold);
    const Point fatal = life_.points.back();
    shapes += fmt::format(R"(<circle class="mark good" cx="{:.1f}" cy="{:.1f}" r="{:.1f}"/>)", x(0),
                          y(0), bold + 2);
    shapes += fmt::format(R"(<circle class="line bad" data-from="{0}" data-to="{0}" cx="{1:.1f}" )"
                          R"(cy="{2:.1f}" r="{3:.1f}" stroke-width="3"/>)",
                          last, x(fatal.x), y(fatal.y), bold + 8);
    return fmt::format(
        R"(<svg viewBox="-{0} -12 {1:.0f} {2:.0f}" style="max-width:{1:.0f}px" font-size="12" role="img" )"
        R"(aria-label="The path">{3}</svg>)",
        margin, std::max(width(), 400.0) + margin + 45, height() + 68, shapes);
  }

 private:
  static constexpr double side = 640;
  static constexpr double margin = 84;

  double width() const { return (xs_.last() + 1) * cell_x_; }
  double height() const { return (ys_.last() + 1) * cell_y_; }
  double x(std::int64_t value) const { return (xs_.place(value) + 0.5) * cell_x_; }
  double y(std::int64_t value) const { return height() - (ys_.place(value) + 0.5) * cell_y_; }

  std::string board() const {
    const int limit = life_.limit;
    return fmt::format(
        R"(<rect class="board" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}"/>)",
        x(-limit) - cell_x_ / 2, y(limit) - cell_y_ / 2, x(limit) - x(-limit) + cell_x_,
        y(-limit) - y(limit) + cell_y_);
  }

  // As many coordinates as fit without touching.
  std::string labels() const {
    std::string svg;
    double free_from = -margin;
    for (const auto& [value, place] : xs_.places()) {
      const double half = 4.0 * static_cast<double>(std::to_string(value).size()) + 4;
      if (x(value) - half < free_from) continue;
      free_from = x(value) + half;
      svg += fmt::format(
          R"(<path class="rule" d="M{0:.1f} 0V{1:.1f}"/><text class="faint" x="{0:.1f}" y="{1:.1f}" )"
          R"(dy="14" text-anchor="middle">{2}</text>)",
          x(value), height() + 4, value);
    }
    free_from = height();
    for (const auto& [value, place] : ys_.places()) {
      if (y(value) > free_from) continue;
      free_from = y(value) - 28;
      svg += fmt::format(
          R"(<path class="rule" d="M-4 {0:.1f}H{1:.1f}"/><text class="faint" x="-8" y="{0:.1f}" )"
          R"(dy="4" text-anchor="end">{2}</text>)",
          y(value), width(), value);
    }
    const bool compressed = xs_.is_compressed() || ys_.is_compressed();
    return svg + fmt::format(R"(<text y="{:.1f}"><tspan class="mark good">● start</tspan> )"
                             R"(<tspan class="mark warm" dx="8">━ this run</tspan> )"
                             R"(<tspan class="mark bad" dx="8">○ death</tspan> )"
                             R"(<tspan class="faint" dx="8">{}</tspan></text>)",
                             height() + 44, compressed ? "long gaps are closed up" : "");
  }

  std::string line(std::size_t run, const char* style, std::size_t from, std::size_t to,
                   double stroke) const {
    const Point a = life_.points[run - 1];
    const Point b = life_.points[run];
    return fmt::format(R"(<path class="line {}" data-from="{}" data-to="{}" stroke-width="{:.1f}" )"
                       R"(d="M{:.1f} {:.1f}L{:.1f} {:.1f}"/>)"
                       "\n",
                       style, from, to, stroke, x(a.x), y(a.y), x(b.x), y(b.y));
  }

  const Life& life_;
  Axis xs_;
  Axis ys_;
  double cell_x_;
  double cell_y_;
  double stroke_;
};

}  // namespace

std::string draw_as_text(const Life& life) {
  const Axis xs(life, &Point::x);
  const Axis ys(life, &Point::y);
  if (xs.last() > 36 || ys.last() > 24) return "";
  std::vector grid(ys.last() + 1, std::vector<const char*>(xs.last() + 1, " "));
  const auto fill = [&](Point a, Point b, const char* letter) {
    for (int y = ys.place(std::min(a.y, b.y)); y <= ys.place(std::max(a.y, b.y)); ++y) {
      for (int x = xs.place(std::min(a.x, b.x)); x <= xs.place(std::max(a.x, b.x)); ++x) {
        grid[ys.last() - y][x] = letter;
      }
    }
  };
  fill({-life.limit, -life.limit}, {life.limit, life.limit}, "·");
  for (std::size_t run = 1; run <= life.runs(); ++run) {
    const Point move = life.points[run] - life.points[run - 1];
    fill(life.points[run - 1], life.points[run],
         move.x > 0   ? "→"
         : move.x < 0 ? "←"
         : move.y > 0 ? "↑"
                      : "↓");
  }
  fill({}, {}, "S");
  fill(life.points.back(), life.points.back(), "X");

  std::string text = "S is the start, (0, 0), and X the fatal cell.";
  text += xs.is_compressed() || ys.is_compressed() ? " Long gaps are closed up.\n" : "\n";
  for (const auto& row : grid) {
    text += ' ';
    for (const char* letter : row) text += std::string(" ") + letter;
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

std::string draw_as_svg(const Life& life) { return Picture(life).svg(); }

}  // namespace crosscheck::snake
