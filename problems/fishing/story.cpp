#include "problems/fishing/story.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "crosscheck/system/terminal.hpp"
#include "crosscheck/text/strings.hpp"
#include "problems/fishing/problem.hpp"

namespace crosscheck::fishing {
namespace {

using reference::Second;

std::string board_text(const Input& input, const Second& second) {
  std::vector cells(input.rows + 1, std::vector<std::string>(input.columns, "·"));
  for (int column = 1; column <= input.columns; ++column) {
    cells[0][column - 1] = column == second.column ? "F" : "";
  }
  for (const Shark& shark : second.before) {
    cells[shark.row][shark.column - 1] =
        fmt::format("{}{}{}", shark.size == second.caught ? "*" : "", label_of(shark), shark.speed);
  }
  return indented(table(cells, cells[0].size()));
}

std::string caption_of(const Input& input, const Second& second, int total) {
  std::string caption = fmt::format("Second {0}: the fisher in column {0} catches ", second.column);
  const auto caught = std::ranges::find(second.before, second.caught, &Shark::size);
  caption += caught == second.before.end()
                 ? "nothing."
                 : fmt::format("size {} in row {} (total {}).", caught->size, caught->row, total);
  if (second.column == input.columns || second.meals.empty()) return caption;
  constexpr std::size_t most_named = 4;
  caption += " After the move,";
  for (std::size_t i = 0; i < std::min(second.meals.size(), most_named); ++i) {
    const auto& [eater, eaten] = second.meals[i];
    caption += fmt::format("{} {} eats {} at ({}, {})", i > 0 ? ";" : "", eater.size, eaten.size,
                           eater.row, eater.column);
  }
  if (second.meals.size() <= most_named) return caption + ".";
  return caption + fmt::format("; {} more are eaten.", second.meals.size() - most_named);
}

}  // namespace

std::string label_of(const Shark& shark) {
  static constexpr std::array arrows{"↑", "↓", "→", "←"};
  return std::to_string(shark.size) + arrows[static_cast<int>(shark.direction) - 1];
}

Story Fishing::explain(const Input& input) {
  std::vector<Second> seconds;
  reference::solve(input, [&](const Second& second) { seconds.push_back(second); });
  const bool is_small = input.rows <= 12 && input.columns <= 12;
  constexpr int most_events = 12;

  Story story;
  story.text =
      is_small
          ? "Each shark is size, direction, speed. F is the fisher, and * the catch.\n"
          : fmt::format(
                "{} sharks on {} rows and {} columns. The first seconds with a catch or a meal:\n",
                input.sharks.size(), input.rows, input.columns);
  int total = 0;
  int catches = 0;
  int events = 0;
  for (const Second& second : seconds) {
    total += second.caught;
    catches += second.caught > 0 ? 1 : 0;
    const std::string& caption = story.captions.emplace_back(caption_of(input, second, total));
    if (is_small) {
      story.text += caption + "\n" + (second.before.empty() ? "" : board_text(input, second));
    } else if ((second.caught > 0 || !second.meals.empty()) && ++events <= most_events) {
      story.text += caption + "\n";
    }
  }
  const auto left = std::ssize(seconds.back().before) - (seconds.back().caught > 0 ? 1 : 0);
  story.text += fmt::format("{} caught, {} eaten, {} left. The answer is {}.\n", catches,
                            std::ssize(input.sharks) - catches - left, left, total);
  story.svg = draw(input, seconds);
  return story;
}

}  // namespace crosscheck::fishing
