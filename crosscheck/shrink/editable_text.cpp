#include "crosscheck/shrink/editable_text.hpp"

namespace crosscheck {

bool EditableText::is_ready() {
  if (parser_ && parsed_step_ == smallest_.steps()) return input_.has_value();
  if (!parser_) parser_ = choose_(smallest_.text());
  parsed_step_ = smallest_.steps();
  part_.reset();
  input_ = *parser_ ? (*parser_)->parse(smallest_.text()) : std::nullopt;
  if (input_) dimensions_ = dimensions_of(*input_);
  return input_.has_value();
}

bool EditableText::offer(const std::string& text) {
  return smallest_.offer(text, [&] { return fails_(text); });
}

bool EditableText::offer(const InputFormat& format, const Cells& cells) {
  const std::string text = text_of(cells);
  if (smallest_.is_over() || text == smallest_.text() ||
      !repaired_.insert(std::hash<std::string>{}(text)).second)
    return false;
  if (reach_ == Reach::beyond && offer(text)) return true;
  const std::optional<std::string> repaired = parser_.value()->repair(format, cells);
  return repaired && offer(*repaired);
}

void EditableText::offer_small_parts() {
  constexpr std::size_t least_cells = 2000;
  if (places() < least_cells) return;
  Random random(0);
  const ParsedInput base = cut_down(*parser_.value(), input_.value(), 300, random);
  for (const int most : {4, 8, 16, 50, 300}) {
    for (int i = 0; i < 8; ++i) {
      const ParsedInput part = cut_down(**parser_, base, most, random);
      if (offer(*part.format, part.cells)) return;
    }
  }
}

bool EditableText::offer_without(std::size_t dimension, std::int64_t first, std::int64_t count) {
  using enum Renumbering;
  if (dimension >= dimensions()) return false;
  for (const Renumbering how : {follow, stay, go, are_ranked}) {
    if (offer(*input_->format, without(*input_, dimensions_[dimension], {first, count, how})))
      return true;
    if (!dimensions_[dimension].has_places) break;
  }
  return false;
}

std::optional<Number> EditableText::number_at(std::size_t place) {
  if (place >= places() || !input_->cells[place].is_editable()) return std::nullopt;
  const Cell& cell = input_->cells[place];
  const Field& field = input_->format->fields[cell.field];
  if (cell.is_letter) {
    const auto rank = std::ranges::lower_bound(field.symbols, cell.value) - field.symbols.begin();
    return Number{rank, 0, cell.field, -1, 1, 4, true};
  }
  std::int64_t goal = reach_ == Reach::beyond ? 0 : field.simplest();
  for (int digits = field.most_digits; digits > cell.digits && goal != 0; --digits)
    goal = (goal + (goal > 0 ? 9 : -9)) / 10;
  return Number{cell.value, goal, cell.field, field.high};
}

bool EditableText::offer_changed(const Places& places, const Change& change) {
  if (!is_ready() || smallest_.is_over()) return false;
  Cells cells = input_->cells;
  for (const std::size_t place : places) {
    const std::optional<Number> number = number_at(place);
    if (!number) return false;
    Cell& cell = cells[place];
    const std::int64_t value = change(place, *number);
    const std::vector<std::int64_t>& alphabet = input_->format->fields[cell.field].symbols;
    if (cell.is_letter && (value < 0 || value >= std::ssize(alphabet))) return false;
    cell.value = cell.is_letter ? alphabet[value] : value;
  }
  return offer(*input_->format, cells);
}

void EditableText::round_off(const Places& places) {
  const auto is_real = [&](std::size_t place) {
    return place < input_->cells.size() && input_->cells[place].digits > 0;
  };
  for (const int most : {0, 1, 2, 3, 6}) {
    if (!is_ready() || std::ranges::none_of(places, is_real)) return;
    Cells cells = input_->cells;
    for (const std::size_t place : places) {
      for (; is_real(place) && cells[place].digits > most; --cells[place].digits)
        cells[place].value /= 10;
    }
    if (offer(*input_->format, cells)) return;
  }
}

// For what has no lines or words to speak of.
void EditableText::offer_own_edits() {
  if (reach_ != Reach::beyond) return;
  for (std::size_t count = smallest_.size() / 2; count > 0 && smallest_.size() / count <= 400;
       count -= count > 4 ? count / 2 : 1) {
    for (std::size_t at = 0; at + count < smallest_.size() && !smallest_.is_over();) {
      if (!offer(std::string(smallest_.text()).erase(at, count))) at += count > 4 ? count : 1;
    }
  }
}

void EditableText::offer_random_edit(Choices& choices) {
  using enum Renumbering;
  if (!is_ready()) return;
  const Parser& parser = *parser_.value();
  const bool is_far = choices.one_in(2) || (input_->cells.size() > 600 && !choices.one_in(8));
  if (is_far && (!part_ || choices.one_in(200))) part_ = cut_down(parser, *input_, 60, choices);
  std::optional<ParsedInput> smaller =
      is_far ? cut_down(parser, part_.value(), choices.skewed(2, 14), choices) : input_;
  if (!is_far && !dimensions_.empty() && !choices.one_in(5)) {
    const Dimension& dimension = dimensions_[choices.pick(0, dimensions_.size() - 1)];
    const std::int64_t count =
        choices.skewed(1, std::clamp<std::int64_t>(dimension.items - 1, 1, 3));
    const Cut cut{choices.pick(0, dimension.items - count), count,
                  choices.one_of({follow, follow, stay, go})};
    smaller = parser.parse(text_of(without(*input_, dimension, cut)));
  }
  if (!smaller) return;
  const Cells cells =
      is_far && choices.one_in(4)
          ? smaller->cells
          : with_new_values(*smaller, is_far ? 0 : choices.pick(0, 4), Reach::within, choices);
  if (text_of(cells).size() < smallest_.size()) offer(*smaller->format, cells);
}

}  // namespace crosscheck
