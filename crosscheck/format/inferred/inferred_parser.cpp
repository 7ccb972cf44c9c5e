#include "crosscheck/format/inferred/inferred_parser.hpp"

#include <algorithm>

namespace crosscheck {
namespace {

class Learner {
 public:
  Learner(const Layout& layout, std::string_view text, const std::vector<std::string>& samples)
      : layout_(layout) {
    inputs_.push_back(layout.read(text).value());
    for (const std::string& sample : samples) {
      if (auto input = layout.read(sample)) inputs_.push_back(*std::move(input));
    }
    format_ = layout.measured(inputs_);
    for (Field& field : format_.fields) {
      const bool are_few = field.symbols.size() <= 12 && field.seen >= 8 * field.symbols.size();
      if (!field.is_word && (!are_few || field.is_count)) field.symbols.clear();
    }
  }

  InputFormat run() {
    for (std::size_t a = 0; a < columns().size(); ++a) {
      if (field(a).seen == 0) continue;
      if (!columns()[a].is_frozen) learn_order(a);
      learn_symbols(a);
      if (!is_whole(a)) continue;
      learn_bounds(a);
      for (std::size_t b = 0; b < columns().size(); ++b) learn_pair(a, b);
    }
    for (std::size_t a = 0; a < columns().size(); ++a) widen(a);
    return std::move(format_);
  }

 private:
  using enum ConstraintKind;

  const std::vector<Column>& columns() const { return layout_.columns(); }
  const Field& field(std::size_t column) const { return format_.fields[column]; }
  bool is_whole(std::size_t column) const {
    return !columns()[column].is_word && field(column).seen > 0 && field(column).most_digits == 0;
  }

  bool is_true(const Constraint& rule) const {
    return std::ranges::all_of(inputs_,
                               [&](const ParsedInput& input) { return rule.holds(input); });
  }

  // Keeps the first that is true, which is the strongest.
  bool keep_first(std::initializer_list<Constraint> constraints) {
    const Constraint* found =
        std::ranges::find_if(constraints, [&](const Constraint& one) { return is_true(one); });
    if (found != constraints.end()) format_.constraints.push_back(*found);
    return found != constraints.end();
  }

  void learn_order(std::size_t a) {
    const Column& column = columns()[a];
    if (field(a).seen < 3 || (column.is_single && !column.is_word) || field(a).is_count ||
        field(a).least_digits != field(a).most_digits || field(a).low == field(a).high)
      return;
    const auto along = [&](ConstraintKind kind, std::int64_t amount) {
      return Constraint{kind, a, 0, 0, amount};
    };
    const auto by_line = [&](ConstraintKind kind, std::int64_t amount) {
      return Constraint{kind, a, 0, 0, amount, false, true};
    };
    const bool has_rows = column.is_row || column.is_word;
    if (!keep_first({along(rising, 1), along(rising, 0), along(falling, 1), along(falling, 0)}) &&
        has_rows) {
      keep_first(
          {by_line(rising, 1), by_line(rising, 0), by_line(falling, 1), by_line(falling, 0)});
    }
    if (!keep_first({along(permutation, 1), along(permutation, 0), along(distinct, 0)}) && has_rows)
      keep_first({by_line(permutation, 1), by_line(permutation, 0), by_line(distinct, 0)});
    if (has_rows && field(a).seen >= 9) keep_first({along(symmetric, 0)});
    if (is_whole(a) && field(a).low >= -1 && field(a).symbols.empty() && field(a).seen >= 8)
      keep_first({along(points_back, -1), along(points_back, 0), along(points_back, 1)});
  }

  void learn_symbols(std::size_t a) {
    const std::vector<std::int64_t>& symbols = field(a).symbols;
    if (symbols.size() > 8 || field(a).seen < 2 * symbols.size() || columns()[a].is_frozen) return;
    for (const std::int64_t symbol : symbols) {
      if (!columns()[a].is_single || columns()[a].is_word) keep_first({{has_one, a, 0, 0, symbol}});
      const std::size_t pair = std::string_view("([{<").find(static_cast<char>(symbol));
      if (columns()[a].is_word && pair != std::string_view::npos)
        keep_first({{nested, a, static_cast<std::size_t>(")]}>"[pair]), 0, symbol}});
    }
  }

  // Places in a list come close to its end, if there are many of them.
  bool spans(std::size_t a, std::size_t size) const {
    const double share = std::min(0.9, 1 - 8.0 / static_cast<double>(field(a).seen));
    return static_cast<double>(field(a).high) >= share * static_cast<double>(field(size).high);
  }

  void learn_bounds(std::size_t a) {
    for (std::size_t size = 0; size < columns().size(); ++size) {
      if (size == a || !columns()[size].is_single || !is_whole(size)) continue;
      if (columns()[a].is_single) {
        learn_between_singles(a, size);
      } else if (size < a) {
        // If 0 occurs, the places are likely numbered from there.
        const bool is_doubtful = field(a).low < -1 || !spans(a, size);
        if (field(a).low != 0 || !keep_first({{at_most, a, 0, size, -1, is_doubtful}}))
          keep_first({{at_most, a, 0, size, 0, is_doubtful}});
        if (field(a).seen >= 3 && field(a).low < field(a).high)
          keep_first({{sum_exactly, a, 0, size}});
      }
      if (!columns()[a].is_single && !field(size).is_count && field(a).low >= 0)
        keep_first({{sum_within, a, 0, size, -1}, {sum_within, a, 0, size, 0}});
    }
  }

  void learn_between_singles(std::size_t a, std::size_t size) {
    // Two equal counts are more often both at their limit than bound to each other.
    const bool is_mutual = a < size && is_true({at_most, size, 0, a});
    if (field(a).is_count && is_mutual) return;
    if (!field(a).is_count && keep_first({{at_most, a, 0, size, -1, field(a).high < 0}})) return;
    keep_first({{at_most, a, 0, size, 0, field(a).is_count}});
  }

  void learn_pair(std::size_t a, std::size_t b) {
    const Column& first = columns()[a];
    const Column& second = columns()[b];
    if (a == b || !is_whole(b) || first.part != second.part || first.is_single || first.is_row ||
        second.is_row || first.is_frozen || second.is_frozen)
      return;
    if (first.kind != second.kind) {
      if (field(a).symbols.empty() || field(a).high > 2)
        keep_first({{known, a, b, 0, 1}, {known, a, b, 0, 0}});
      return;
    }
    const bool is_ordered = keep_first({{at_least, a, b, 0, 1}, {at_least, a, b, 0, 0}});
    if (second.field != first.field + 1) return;
    if (!is_ordered) keep_first({{unequal, a, b}});
    keep_first({{distinct_pairs, a, b, 0, 1}, {distinct_pairs, a, b, 0, 0}});
    learn_graph(a, b);
  }

  // The vertices are counted by the least number that is large enough.
  void learn_graph(std::size_t a, std::size_t b) {
    const std::int64_t base = std::min(field(a).low, field(b).low) == 0 ? 0 : 1;
    std::optional<std::size_t> vertices;
    for (std::size_t size = 0; size < a; ++size) {
      if (!columns()[size].is_single || !is_whole(size) ||
          !is_true({at_most, a, 0, size, base - 1}) || !is_true({at_most, b, 0, size, base - 1}))
        continue;
      if (!vertices || field(size).high < field(*vertices).high) vertices = size;
    }
    if (!vertices) return;
    const std::size_t before = format_.constraints.size();
    keep_first({{connected, a, b, *vertices, base}});
    keep_first({{forest, a, b, *vertices, base}, {acyclic, a, b, *vertices, base}});
    if (format_.constraints.size() == before) return;
    for (const std::size_t end : {a, b})
      format_.constraints.push_back({at_most, end, 0, *vertices, base - 1});
  }

  // One value says little of a range, and counts and places must be free to fall. A count stops at
  // 2, since many problems do not allow 1.
  void widen(std::size_t a) {
    Field& one = format_.fields[a];
    if (columns()[a].is_word || columns()[a].is_frozen || one.seen == 0) return;
    const bool is_place = std::ranges::any_of(format_.constraints, [&](const Constraint& rule) {
      return rule.a == a && !columns()[a].is_single &&
             (rule.kind == permutation || (rule.kind == at_most && !rule.is_doubtful));
    });
    // A count that is always large was fixed by a generator, and not by the problem.
    const bool is_well_known = one.seen >= (columns()[a].is_single || one.is_count ? 32 : 8) &&
                               (!one.is_count || one.low <= 5);
    if (is_well_known && !is_place) return;
    std::int64_t unit = 1;
    for (int digits = 0; digits < one.most_digits; ++digits) unit *= 10;
    one.low = std::min(one.low, (columns()[a].is_single || one.is_count ? 2 : 1) * unit);
    one.high = std::max(one.high, -unit);
    one.symbols.clear();
  }

  const Layout& layout_;
  InputFormat format_;
  std::vector<ParsedInput> inputs_;
};

}  // namespace

InferredParser::InferredParser(Layout layout, std::string_view text,
                               const std::vector<std::string>& samples)
    : layout_(std::move(layout)),
      format_(std::make_shared<InputFormat>(Learner(layout_, text, samples).run())) {}

std::shared_ptr<const InferredParser> InferredParser::of(std::string_view text,
                                                         const std::vector<std::string>& samples,
                                                         std::size_t rank) {
  std::vector<Layout> layouts = layouts_of(text, samples);
  if (rank >= layouts.size() || !layouts[rank].read(text)) return nullptr;
  return std::make_shared<InferredParser>(std::move(layouts[rank]), text, samples);
}

std::optional<ParsedInput> InferredParser::parse(std::string_view text) const {
  std::optional<ParsedInput> input = layout_.read(text);
  if (input) input->format = format_;
  return input;
}

std::optional<std::string> InferredParser::repair(const InputFormat& /*format*/,
                                                  const Cells& cells) const {
  const std::optional<ParsedInput> input = parse(text_of(cells));
  return input ? std::optional(text_of(mended(*input))) : std::nullopt;
}

bool InferredParser::allows(std::string_view text) const {
  const std::optional<ParsedInput> input = parse(text);
  return input && format_->allows(*input);
}

void InferredParser::drop_doubtful_constraints() {
  std::erase_if(format_->constraints, std::mem_fn(&Constraint::is_doubtful));
}

}  // namespace crosscheck
