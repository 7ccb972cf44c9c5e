#include "crosscheck/format/remix.hpp"

#include <fmt/ranges.h>

#include "crosscheck/text/lists.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t longest_remix = 1 << 22;

bool is_row_of_letters(const Words& line) {
  return line.size() == 1 && (!decimal_in(line[0]) || line[0].size() > 9);
}

class Remix {
 public:
  Remix(const std::string& input, Choices& choices)
      : lines_(mapped(split(input), [](const std::string& line) { return split(line, ' '); })),
        period_(choices.one_of({1, 1, 2, 2, 3})),
        choices_(choices) {}

  // The number is on one of the first lines, and what it counts follows it.
  void resize(std::int64_t size) {
    const std::size_t head = choices_.one_in(3) ? choices_.pick(0, lines_.size() - 1) : 0;
    for (std::size_t word = 0; word < lines_[head].size() && lines_[head].size() <= 6; ++word) {
      const std::int64_t count = whole_in(lines_[head][word]).value_or(0);
      if (count <= 0 || count > INT32_MAX || choices_.one_in(4)) continue;
      const auto wanted = static_cast<std::size_t>(choices_.pick((size + 1) / 2, size));
      const bool tries_width =
          choices_.one_in(2) || std::cmp_not_equal(count * period_, lines_.size() - head - 1);
      if ((tries_width && set_width(head + 1, count, wanted)) ||
          set_height(head + 1, count, wanted))
        lines_[head][word] = std::to_string(wanted);
    }
  }

  void redraw() {
    const int one_in = choices_.one_of({1, 2, 4, 10});
    const bool keeps_ends = choices_.one_in(2);
    const Rows old = lines_;
    for (std::size_t index = old.size() > 1 ? 1 : 0; index < old.size(); ++index) {
      const bool is_end = index <= period_ || index + period_ >= old.size();
      if (!is_end || !keeps_ends || old.size() <= 2 * period_ + 1) redraw_line(old, index, one_in);
    }
  }

  std::string text() const {
    return sum_of(lines_,
                  [](const Words& line) { return fmt::format("{}\n", fmt::join(line, " ")); });
  }

 private:
  template <typename List>
  void stretch(List& items, std::size_t size) {
    while (items.size() < size) items.push_back(items[choices_.pick(0, items.size() - 1)]);
    while (items.size() > size && items.size() < 200)
      items.erase(items.begin() + choices_.pick(0, items.size() - 1));
    items.resize(size);
  }

  bool set_width(std::size_t first, std::size_t width, std::size_t wanted) {
    if (wanted * lines_.size() > longest_remix / 8) return false;
    bool is_found = false;
    for (Words& line : lines_ | std::views::drop(first)) {
      const bool has_letters = is_row_of_letters(line) && line[0].size() == width;
      if (has_letters) stretch(line[0], wanted);
      const bool has_words = !has_letters && line.size() == width;
      if (has_words) stretch(line, wanted);
      is_found = is_found || has_letters || has_words;
    }
    return is_found;
  }

  // The first and the last record stay where they are, since those are often special.
  bool set_height(std::size_t first, std::size_t height, std::size_t wanted) {
    if (first + height * period_ > lines_.size() || wanted * text().size() / height > longest_remix)
      return false;
    Rows changed = lines_;
    changed.resize(first);
    for (std::size_t record = 0; record < wanted; ++record) {
      const std::size_t from = record == 0            ? 0
                               : record + 1 == wanted ? height - 1
                                                      : choices_.pick(0, height - 1);
      append(changed, std::span(lines_).subspan(first + from * period_, period_));
    }
    append(changed, std::span(lines_).subspan(first + height * period_));
    lines_ = std::move(changed);
    return true;
  }

  void redraw_line(const Rows& old, std::size_t index, int one_in) {
    Words& line = lines_[index];
    const auto like_it = [&]() -> const Words& {
      const std::size_t other =
          index % period_ + period_ * choices_.pick(0, (old.size() - 1) / period_);
      const bool is_alike = other > 0 && other < old.size() && old[other].size() == line.size() &&
                            is_row_of_letters(old[other]) == is_row_of_letters(line);
      return old[is_alike ? other : index];
    };
    if (is_row_of_letters(line)) {
      for (char& letter : line[0]) {
        const std::string& other = like_it()[0];
        if (!other.empty() && choices_.one_in(one_in))
          letter = other[choices_.pick(0, other.size() - 1)];
      }
      return;
    }
    for (std::size_t word = 0; word < line.size(); ++word) {
      if (choices_.one_in(one_in))
        line[word] = like_it()[line.size() > 4 ? choices_.pick(0, line.size() - 1) : word];
    }
  }

  Rows lines_;
  // So many lines are taken for one record.
  std::size_t period_;
  Choices& choices_;
};

}  // namespace

std::string remixed(const std::string& input, std::int64_t size, Choices& choices) {
  if (input.empty()) return input;
  Remix remix(input, choices);
  if (!choices.one_in(3)) remix.resize(size);
  remix.redraw();
  return remix.text();
}

}  // namespace crosscheck
