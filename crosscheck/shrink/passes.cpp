#include "crosscheck/shrink/passes.hpp"

#include <algorithm>

#include "crosscheck/system/clock.hpp"

namespace crosscheck {
namespace {

// A pass that only tries its luck gives up sooner if the programs are slow to start.
constexpr double seconds_in_vain = 2;

}  // namespace

bool Passes::is_ready() {
  const std::size_t hash = std::hash<std::string>{}(least_.text());
  if (hash != std::exchange(hash_, hash)) {
    input_ = shape_.layout.read(least_.text());
    dimensions_ = input_ ? dimensions_of(shape_, *input_) : std::vector<Dimension>{};
  }
  return input_ && !least_.is_over();
}

bool Passes::offer(std::string text) {
  if (!least_.would_try(text) || (reach_ == Reach::seen && !shape_.allows(text))) return false;
  return least_.offer(std::move(text));
}

bool Passes::offer_mended(const std::string& text) {
  if (reach_ == Reach::beyond && offer(text)) return true;
  const std::optional<std::string> better = mended(shape_, text);
  return better && offer(*better);
}

bool Passes::offer_cut(const Dimension& dimension, std::int64_t first, std::int64_t count) {
  using enum Places;
  for (const Places places : {follow, stay, go, are_ranked}) {
    if (offer_mended(without(shape_, *input_, dimension, {first, count, places}))) return true;
    if (!dimension.has_places || least_.is_over()) break;
  }
  return false;
}

void Passes::leap(Choices& choices) {
  constexpr std::size_t least_cells = 2000;
  if (!is_ready() || input_->cells.size() < least_cells) return;
  const ParsedInput base = cut_down(shape_, *input_, 300, choices);
  const Stopwatch in_vain;
  for (const int most : {4, 8, 16, 50, 300}) {
    for (int i = 0; i < 8 && (i == 0 || in_vain.seconds() < seconds_in_vain); ++i) {
      if (offer_mended(text_of(cut_down(shape_, base, most, choices).cells))) return;
    }
  }
}

bool Passes::cut_dimension(std::size_t index, std::int64_t parts) {
  const auto items = [&] {
    return is_ready() && index < dimensions_.size() ? dimensions_[index].items : 0;
  };
  const auto chunk = [&] { return std::max<std::int64_t>(items() / parts, 1); };
  std::int64_t count = chunk();
  for (std::int64_t end = items(); end > 0 && items() > 0;) {
    const std::int64_t first = std::max<std::int64_t>(end - count, 0);
    const bool has_cut = offer_cut(Dimension(dimensions_[index]), first, end - first);
    end = std::min(first, items());
    if (!has_cut || parts > 4) continue;
    // While large cuts work, each round costs half as much as the last.
    count = chunk();
    end = items();
  }
  return count > 1;
}

void Passes::cut(std::int64_t finest) {
  bool can_be_finer = true;
  for (std::int64_t parts = 2; parts <= finest && can_be_finer; parts *= 2) {
    can_be_finer = false;
    for (std::size_t index = 0; is_ready() && index < dimensions_.size(); ++index) {
      // The lists inside records wait until few records are left.
      if (std::cmp_greater(index, 2 * finest)) break;
      can_be_finer = cut_dimension(index, parts) || can_be_finer;
    }
  }
  // Some rules, such as an even length, let items go only two at a time.
  for (std::size_t index = 0; is_ready() && index < std::min<std::size_t>(dimensions_.size(), 8);
       ++index) {
    for (std::int64_t first = 0; is_ready() && index < dimensions_.size() &&
                                 dimensions_[index].items <= std::min<std::int64_t>(finest, 40) &&
                                 first + 2 <= dimensions_[index].items;)
      first += offer_cut(Dimension(dimensions_[index]), first, 2) ? 0 : 1;
  }
}

bool Passes::offer_values(const std::vector<Place>& places,
                          const std::function<void(Cell&)>& change) {
  if (!is_ready() || places.empty() || places.back() >= input_->cells.size()) return false;
  std::vector<Cell> cells = input_->cells;
  for (const Place place : places) {
    if (!cells[place].is_editable()) return false;
    change(cells[place]);
  }
  return offer_mended(text_of(cells));
}

bool Passes::offer_mapped(std::size_t column, const std::function<void(Cell&)>& change) {
  std::vector<Place> places;
  for (Place place = 0; input_ && place < input_->cells.size(); ++place) {
    if (input_->cells[place].column == column) places.push_back(place);
  }
  return offer_values(places, change) && is_ready();
}

std::int64_t Passes::goal_of(const Cell& cell) const {
  const Spread& spread = shape_.spreads[cell.column];
  if (cell.is_letter) return spread.symbols.empty() ? cell.value : spread.symbols.front();
  if (reach_ == Reach::beyond) return 0;
  std::int64_t goal = spread.simplest();
  for (int digits = spread.most_digits; digits > cell.digits; --digits)
    goal = (goal + (goal > 0 ? 9 : -9)) / 10;
  return goal;
}

void Passes::lower_columns() {
  for (std::size_t column = 0; column < shape_.spreads.size() && is_ready(); ++column) {
    const auto to_goal = [&](std::int64_t more) {
      return offer_mapped(column, [&](Cell& cell) { cell.value = goal_of(cell) + more; });
    };
    const bool is_word = shape_.layout.columns()[column].is_word;
    if (to_goal(0) || is_word || to_goal(1)) continue;
    for (const int most : {0, 1, 2, 3, 6}) {
      offer_mapped(column, [&](Cell& cell) {
        for (; cell.digits > most; --cell.digits) cell.value /= 10;
      });
    }
    std::vector<std::int64_t> used;
    for (std::size_t place = 0; input_ && place < input_->cells.size(); ++place) {
      if (input_->cells[place].column == column) used.push_back(input_->cells[place].value);
    }
    std::ranges::sort(used);
    used.erase(std::ranges::unique(used).begin(), used.end());
    const auto to_ranks = [&](std::int64_t more) {
      return offer_mapped(column, [&](Cell& cell) {
        cell.value =
            goal_of(cell) + more + (std::ranges::lower_bound(used, cell.value) - used.begin());
      });
    };
    if (to_ranks(0) || to_ranks(1)) continue;
    for (const int divisor : {1000, 10, 2}) {
      while (offer_mapped(column, [&](Cell& cell) {
        cell.value = goal_of(cell) + (cell.value - goal_of(cell)) / divisor;
      })) {
      }
    }
  }
}

// They move by the same step, so their differences stay.
void Passes::lower_together(const std::vector<Place>& places) {
  if (!is_ready() || places.back() >= input_->cells.size()) return;
  const Cell lead = input_->cells[places.front()];
  if (!lead.is_editable()) return;
  if (lead.is_letter) {
    for (const std::int64_t letter : shape_.spreads[lead.column].symbols) {
      if (letter >= lead.value || letter > goal_of(lead) + 3) return;
      if (offer_values(places, [&](Cell& cell) { cell.value = letter; })) return;
    }
    return;
  }
  std::int64_t now = lead.value;
  approach(lead.value, goal_of(lead), [&](std::int64_t value) {
    const bool is_taken = offer_values(places, [&](Cell& cell) { cell.value += value - now; });
    if (is_taken) now = value;
    return is_taken;
  });
  if (now < 0) offer_values(places, [](Cell& cell) { cell.value = std::abs(cell.value); });
}

void Passes::lower_cells() {
  constexpr std::size_t most_cells = 600;
  if (!is_ready() || input_->cells.size() > most_cells) return;
  std::map<std::pair<bool, std::int64_t>, std::vector<Place>> equal;
  for (Place place = 0; place < input_->cells.size(); ++place) {
    const Cell& cell = input_->cells[place];
    if (cell.is_editable()) equal[{cell.is_letter, cell.value}].push_back(place);
  }
  for (const auto& [value, places] : equal) {
    if (places.size() > 1) lower_together(places);
  }
  Resistance resistance(least_);
  for (Place place = 0; is_ready() && place < input_->cells.size(); ++place) {
    const Cell& own = input_->cells[place];
    resistance.try_lowering(own.is_letter ? 0 : own.value, [&] { lower_together({place}); });
    while (offer_values({place}, [](Cell& cell) {
      if (cell.digits == 0) return;
      --cell.digits;
      cell.value /= 10;
    })) {
    }
  }
}

void Passes::lower_pairs() {
  constexpr std::size_t most_cells = 16;
  for (Place second = 1; is_ready() && input_->cells.size() <= most_cells && second < most_cells;
       ++second) {
    for (Place first = 0; first < second && is_ready() && second < input_->cells.size(); ++first) {
      const auto is_long = [&](Place place) {
        return !input_->cells[place].is_letter && std::abs(input_->cells[place].value) > 9;
      };
      if (is_long(first) && is_long(second)) lower_together({first, second});
    }
  }
}

void Passes::start_smaller(int attempts, Choices& choices) {
  Stopwatch in_vain;
  std::optional<ParsedInput> base;
  for (int i = 0; i < attempts && in_vain.seconds() < seconds_in_vain && is_ready(); ++i) {
    // One cut of a long text serves many tries.
    if (!base || i % 200 == 0) base = cut_down(shape_, *input_, 60, choices);
    const ParsedInput small = cut_down(shape_, *base, choices.skewed(2, 14), choices);
    const bool keeps_values = choices.one_in(4);
    if (!offer_mended(keeps_values ? text_of(small.cells)
                                   : with_new_values(shape_, small, 0, Reach::seen, choices)))
      continue;
    base.reset();
    in_vain = {};
  }
}

void Passes::cut_and_change(int attempts, Choices& choices) {
  const Stopwatch in_vain;
  for (int i = 0; i < attempts && in_vain.seconds() < seconds_in_vain && is_ready(); ++i) {
    std::optional<ParsedInput> smaller = input_;
    if (!dimensions_.empty() && !choices.one_in(5)) {
      const Dimension& dimension = dimensions_[choices.pick(0, dimensions_.size() - 1)];
      const std::int64_t count =
          choices.skewed(1, std::clamp<std::int64_t>(dimension.items - 1, 1, 3));
      const Cut cut{choices.pick(0, dimension.items - count), count,
                    choices.one_of({Places::follow, Places::follow, Places::stay, Places::go})};
      smaller = shape_.layout.read(without(shape_, *input_, dimension, cut));
    }
    if (!smaller || smaller->cells.empty()) continue;
    const std::size_t before = least_.text().size();
    const std::string text =
        with_new_values(shape_, *smaller, choices.pick(0, 4), Reach::seen, choices);
    if (text.size() < before && offer_mended(text)) return;
  }
}

}  // namespace crosscheck
