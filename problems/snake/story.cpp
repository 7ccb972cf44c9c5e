#include "problems/snake/story.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "problems/snake/problem.hpp"

namespace crosscheck::snake {
namespace {

std::string cell_text(Point point) { return fmt::format("({}, {})", point.x, point.y); }

Life life_of(const Input& input, const Outcome& outcome) {
  Life life{input.limit, corners_of(input), std::nullopt};
  life.points.resize(turns_survived(input, outcome) + 1);
  const Point fatal{outcome.x, outcome.y};
  for (std::size_t run = 1; run < life.points.size() && !life.hit; ++run) {
    const Point a = life.points[run - 1] - fatal;
    const Point b = life.points[run] - fatal;
    if (a.x * b.x <= 0 && a.y * b.y <= 0) life.hit = run;
  }
  life.points.push_back(fatal);
  return life;
}

std::string death_text(const Life& life) {
  const Point fatal = life.points.back();
  if (life.hit) {
    return fmt::format("hits run {}, which lies from {} to {}", *life.hit,
                       cell_text(life.points[*life.hit - 1]), cell_text(life.points[*life.hit]));
  }
  const char* wall = fatal.x > life.limit    ? "right"
                     : fatal.x < -life.limit ? "left"
                     : fatal.y > 0           ? "top"
                                             : "bottom";
  return fmt::format("leaves the board through the {} wall", wall);
}

}  // namespace

Story Snake::explain(const Input& input) {
  const Outcome outcome = reference(input);
  const Life life = life_of(input, outcome);
  Story story{draw_as_text(life), draw_as_svg(life), {}, life.runs() - 1};
  constexpr std::size_t at_each_end = 8;
  std::int64_t second = 0;
  for (std::size_t run = 1; run <= life.runs(); ++run) {
    const Point move = life.points[run] - life.points[run - 1];
    const char* heading = move.x > 0 ? "right" : move.x < 0 ? "left" : move.y > 0 ? "up" : "down";
    second += std::abs(move.x + move.y);
    story.captions.push_back(fmt::format(
        "Run {}: {} {} to {}, at second {}{}.", run, std::abs(move.x + move.y), heading,
        cell_text(life.points[run]), second, run == life.runs() ? ". It " + death_text(life) : ""));
    if (run <= at_each_end || run + at_each_end > life.runs()) {
      story.text += story.captions.back() + "\n";
    } else if (run == at_each_end + 1) {
      story.text += fmt::format("… {} more runs …\n", life.runs() - 2 * at_each_end);
    }
  }
  story.text += fmt::format("The answer is {}.\n", outcome.second);
  return story;
}

}  // namespace crosscheck::snake
