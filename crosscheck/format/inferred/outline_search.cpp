// The likeliest outline is the one that leaves least to chance. Each choice has a cost, and a
// number that counts something is cheaper than one that merely stands there.
#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "crosscheck/format/inferred/outline.hpp"
#include "crosscheck/text/lists.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t most_fields = 8;
constexpr std::size_t most_kept = 6;

template <typename Value>
struct Priced {
  Value value;
  double cost;
};

// What a run of lines has in common.
struct Likeness {
  bool has_one_width = true;
  // The first word of each gives its width, from a small table.
  bool has_kinds = true;
  std::size_t kinds = 0;
  // The field that counts the words after it.
  std::optional<std::size_t> own_count;
};

Likeness likeness_of(const Lines& lines, std::size_t first, std::size_t count) {
  Likeness found;
  std::map<std::string_view, std::size_t> widths;
  std::array counts_rest{true, true};
  for (std::size_t index = first; index < first + count; ++index) {
    const Line line = lines[index];
    found.has_one_width = found.has_one_width && line.size() == lines[first].size();
    found.has_kinds = found.has_kinds && line.size() <= most_fields && widths.size() <= 12 &&
                      whole_in(line[0]).value_or(0) <= 12 &&
                      widths.try_emplace(line[0], line.size()).first->second == line.size();
    for (std::size_t field = 0; field < counts_rest.size(); ++field) {
      counts_rest[field] = counts_rest[field] && line.size() > field &&
                           whole_in(line[field]) == std::ssize(line) - 1 - field;
    }
  }
  found.kinds = widths.size();
  if (counts_rest[0] || counts_rest[1]) found.own_count = counts_rest[0] ? 0 : 1;
  return found;
}

class OutlineSearch {
 public:
  OutlineSearch(const Lines& lines, const OutlineFilter& will_do)
      : lines_(lines), will_do_(will_do) {}

  std::vector<Outline> run() {
    if (lines_.size() == 0) return {};
    // In a long list, chance offers countless outlines of many parts. So those of few come first.
    for (const std::size_t parts : {2, 3, 4, 6, 14}) {
      known_parts_ = std::exchange(most_parts_, parts);
      steps_left_ = parts < 14 ? 500 : 3000;
      extend(0, 0);
    }
    std::vector<Outline> outlines = mapped(std::views::values(found_));
    outlines.push_back({{{open_extent, 0, open_extent}}});
    return outlines;
  }

 private:
  struct Number {
    std::size_t part;
    std::size_t field;
    std::int64_t value;
  };

  struct Step {
    Part part;
    std::size_t lines;
  };

  bool is_used(const Number& number) const {
    return std::ranges::any_of(parts_,
                               [&](const Part& part) { return part.is_counted_by(number); });
  }

  // The ways in which the numbers so far could count something, each with the amount it gives.
  std::vector<std::pair<Priced<Extent>, std::int64_t>> extents() const {
    constexpr std::array<std::tuple<int, int, double>, 4> forms{
        {{1, 0, 0}, {1, -1, 0.4}, {1, 1, 0.9}, {2, 0, 0.9}}};
    std::vector<std::pair<Priced<Extent>, std::int64_t>> all;
    double lateness = 0;
    for (const Number& number : numbers_) {
      // Lists tend to come in the order of their counts, and soon after them.
      const bool is_new = !is_used(number);
      const double cost = (is_new ? lateness - 0.7 : 0) + 0.02 * (parts_.size() - number.part);
      lateness += is_new ? 0.01 : 0;
      for (const auto& [factor, offset, oddness] : forms) {
        all.push_back(
            {{{Extent::Kind::counted, offset, factor, number.part, number.field}, cost + oddness},
             number.value * factor + offset});
      }
    }
    return all;
  }

  void add_rows(std::vector<Priced<Step>>& steps, const Priced<Extent>& height, std::size_t at,
                std::size_t count) const {
    const std::size_t width = lines_[at].size();
    for (const auto& [row, amount] : extents()) {
      if (amount != static_cast<std::int64_t>(width)) continue;
      // A square earns no second bonus for its one number.
      const bool is_square = height.value.is_counted_by(row.value);
      const double cost = is_square ? std::max(row.cost, 0.0) : row.cost;
      steps.push_back({{{height.value, 0, row.value}, count}, height.cost + cost + 1.7});
    }
  }

  void add_steps(std::vector<Priced<Step>>& steps, const Priced<Extent>& height, std::size_t at,
                 std::size_t count) {
    const auto [entry, is_new] = likenesses_.try_emplace({at, count});
    if (is_new) entry->second = likeness_of(lines_, at, count);
    const Likeness& like = entry->second;
    const bool is_alone = height.value.is_fixed();
    const std::size_t width = lines_[at].size();
    const auto add = [&](Part part, double cost) {
      part.lines = height.value;
      steps.push_back({{part, count}, height.cost + cost});
    };
    if (like.has_one_width) add_rows(steps, height, at, count);
    if (like.has_one_width && width <= most_fields)
      add({.fields = width}, is_alone ? 1.0 + static_cast<double>(width) : 1.5);
    if (like.has_one_width && width > most_fields && !is_alone)
      add({.row = {Extent::Kind::fixed, static_cast<int>(width)}}, 4);
    if (like.own_count) {
      add({.fields = *like.own_count + 1,
           .row = {Extent::Kind::counted, 0, 1, parts_.size(), *like.own_count}},
          2.6 + static_cast<double>(*like.own_count));
    }
    // Few lines, or the hubs of a tree, look like kinds by chance.
    const bool are_kinds_clear =
        like.kinds > 1 && like.kinds <= 6 && count >= 16 && width > 1 && height.value.offset >= 0;
    if (like.has_kinds && !is_alone) add({.has_kinds = true}, are_kinds_clear ? 1.4 : 3.5);
    add({.row = open_extent}, is_alone ? 9 : 30);
  }

  std::vector<Priced<Step>> steps_at(std::size_t at) {
    std::vector<Priced<Step>> steps;
    const std::size_t left = lines_.size() - at;
    add_steps(steps, {{}, 0}, at, 1);
    for (const auto& [height, amount] : extents()) {
      if (amount > 0 && static_cast<std::size_t>(amount) <= left)
        add_steps(steps, height, at, amount);
    }
    if (left > 2) add_steps(steps, {open_extent, 8}, at, left);
    std::ranges::sort(steps, {}, [&](const Priced<Step>& step) {
      return step.cost - (step.value.lines > 3 && step.cost < 5 ? 5 : 0);
    });
    return steps;
  }

  bool is_hopeless(double cost) const {
    return !found_.empty() && (cost > found_.begin()->first + 2.5 ||
                               (found_.size() == most_kept && cost >= found_.rbegin()->first));
  }

  void consider(Outline outline, double cost) {
    if (is_hopeless(cost) || !walk(outline, lines_) || (will_do_ && !will_do_(outline))) return;
    found_.emplace(cost, std::move(outline));
    if (found_.size() > most_kept) found_.erase(std::prev(found_.end()));
  }

  bool ends_with_a_mark() const {
    constexpr std::array<std::string_view, 7> marks{"0", "-1", "#", ".", "*", "END", "end"};
    return std::ranges::all_of(lines_[lines_.size() - 1],
                               [&](std::string_view word) { return contains(marks, word); });
  }

  // The last few parts may be the first of many cases.
  void consider_repeats(std::size_t at, double cost) {
    for (std::size_t first = 0; first < parts_.size(); ++first) {
      const bool is_one_line = first + 1 == parts_.size() && parts_.back().lines.is_fixed();
      for (const auto& [cases, amount] : extents()) {
        if (!is_one_line && cases.value.part < first && cases.value.offset == 0 &&
            cases.value.factor == 1 && (amount > 1 || (amount == 1 && first == 1)))
          consider({parts_, first, cases.value}, cost + cases.cost + 0.5);
      }
      if (at == lines_.size() || first > 1) continue;
      if (ends_with_a_mark()) consider({parts_, first, open_extent, true}, cost + 2);
      if (!is_one_line) consider({parts_, first, open_extent}, cost + 6);
    }
  }

  void extend(std::size_t at, double cost) {
    if (--steps_left_ < 0 || is_hopeless(cost)) return;
    if (parts_.size() > known_parts_) {
      if (at == lines_.size()) consider({parts_}, cost);
      consider_repeats(at, cost);
    }
    if (at == lines_.size() || parts_.size() == most_parts_) return;
    for (const auto& [step, price] : steps_at(at)) {
      const std::size_t known = numbers_.size();
      for (std::size_t field = 0; field < step.part.fields && step.part.lines.is_fixed(); ++field) {
        const std::int64_t value = whole_in(lines_[at][field]).value_or(-1);
        if (value >= 0 && value <= INT32_MAX) numbers_.push_back({parts_.size(), field, value});
      }
      parts_.push_back(step.part);
      extend(at + step.lines, cost + price);
      parts_.pop_back();
      numbers_.resize(known);
    }
  }

  const Lines& lines_;
  const OutlineFilter& will_do_;
  std::vector<Part> parts_;
  std::vector<Number> numbers_;
  std::map<std::pair<std::size_t, std::size_t>, Likeness> likenesses_;
  std::multimap<double, Outline> found_;
  std::size_t known_parts_ = 0;
  std::size_t most_parts_ = 0;
  int steps_left_ = 0;
};

}  // namespace

std::vector<Outline> outlines_of(const Lines& lines, const OutlineFilter& will_do) {
  return OutlineSearch(lines, will_do).run();
}

}  // namespace crosscheck
