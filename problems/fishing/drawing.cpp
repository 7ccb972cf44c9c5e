#include <fmt/format.h>

#include <algorithm>

#include "crosscheck/text/lists.hpp"
#include "problems/fishing/story.hpp"

namespace crosscheck::fishing {
namespace {

constexpr int margin = 34;

class Canvas {
 public:
  explicit Canvas(const Input& input)
      : input_(input), cell_(std::clamp(700 / std::max(input.rows, input.columns), 7, 70)) {}

  std::string frame(const std::string& contents) const {
    const int width = cell_ * input_.columns;
    const int height = cell_ * input_.rows;
    std::string grid;
    std::string labels;
    const int every = has_labels() ? 1 : 10;
    const auto is_named = [&](int line) { return line == 1 || line % every == 0; };
    for (int column = 1; column <= input_.columns; ++column) {
      if (column % every == 0) grid += fmt::format("M{} 0v{}", column * cell_, height);
      if (is_named(column))
        labels += text("faint", middle(column), -margin / 2, std::to_string(column));
    }
    for (int row = 1; row <= input_.rows; ++row) {
      if (row % every == 0) grid += fmt::format("M0 {}h{}", row * cell_, width);
      if (is_named(row)) labels += text("faint", -margin / 2, middle(row), std::to_string(row));
    }
    labels += text("mark good", 30, height + 18, "■ caught") +
              text("mark bad", 170, height + 18, "□ a shark was just eaten");
    return fmt::format(
        R"(<svg viewBox="-{0} -{0} {1} {2}" style="max-width:{1}px" font-size="13" text-anchor="middle" role="img" )"
        R"(aria-label="The board"><rect class="board" width="{3}" height="{4}"/>)"
        R"(<path class="rule" d="{5}"/>{6}{7}</svg>)",
        margin, std::max(width, 260) + 2 * margin, height + 2 * margin, width, height, grid, labels,
        contents);
  }

  std::string step(const reference::Second& second,
                   const std::vector<reference::Meal>& meals) const {
    std::string svg =
        fmt::format(R"(<g data-from="{0}" data-to="{0}"><rect class="wash good" )"
                    R"(x="{1}" width="{2}" height="{3}"/>)",
                    second.column - 1, (second.column - 1) * cell_, cell_, input_.rows * cell_);
    svg += fmt::format(R"(<path class="mark" d="{}"/>)", squares(second.before));
    for (const Shark& shark : second.before) {
      if (shark.size == second.caught)
        svg += fmt::format(R"(<path class="mark good" d="{}"/>)", squares({shark}));
      if (!has_labels()) continue;
      svg += text("on-mark", middle(shark.column), middle(shark.row) - 8, label_of(shark));
      svg += text("on-mark", middle(shark.column), middle(shark.row) + 9,
                  fmt::format("s {}", shark.speed));
    }
    const std::vector<Shark> eaters = mapped(meals, &reference::Meal::eater);
    return svg + fmt::format(R"(<path class="line bad" stroke-width="{}" d="{}"/></g>)"
                             "\n",
                             has_labels() ? 4 : 1, squares(eaters));
  }

 private:
  bool has_labels() const { return cell_ >= 50; }
  int middle(int line) const { return line * cell_ - cell_ / 2; }

  static std::string text(const char* style, int x, int y, const std::string& words) {
    return fmt::format(R"(<text class="{}" x="{}" y="{}" dy="4">{}</text>)", style, x, y, words);
  }

  // Where cells are too small for labels, neighbours merge, which keeps a full board's page small.
  std::string squares(const std::vector<Shark>& sharks) const {
    std::vector taken(input_.rows + 1, std::vector<bool>(input_.columns + 2));
    for (const Shark& shark : sharks) taken[shark.row][shark.column] = true;
    const int inset = std::max(1, cell_ / 14);
    std::string path;
    for (int row = 1; row <= input_.rows; ++row) {
      for (int column = 1; column <= input_.columns; ++column) {
        if (!taken[row][column]) continue;
        const int first = column;
        while (!has_labels() && taken[row][column + 1]) ++column;
        path += fmt::format("M{0} {1}h{2}v{3}h-{2}z", (first - 1) * cell_ + inset,
                            (row - 1) * cell_ + inset, (column - first + 1) * cell_ - 2 * inset,
                            cell_ - 2 * inset);
      }
    }
    return path;
  }

  const Input& input_;
  int cell_;
};

}  // namespace

std::string draw(const Input& input, const std::vector<reference::Second>& seconds) {
  const Canvas canvas(input);
  std::string steps = canvas.step(seconds[0], {});
  for (std::size_t i = 1; i < seconds.size(); ++i)
    steps += canvas.step(seconds[i], seconds[i - 1].meals);
  return canvas.frame(steps);
}

}  // namespace crosscheck::fishing
