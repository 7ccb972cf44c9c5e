#include "crosscheck/linked/slow_inputs.hpp"

#include "crosscheck/format/edits.hpp"
#include "crosscheck/linked/task.hpp"
#include "crosscheck/patterns/templates.hpp"

namespace crosscheck {
namespace {

// Gives one field a new value in a stretch of the records. One number alone seldom shows in the
// cost.
Cells edited_in_bulk(const ParsedInput& input, Choices& choices) {
  Cells cells = input.cells;
  const std::size_t first = choices.pick(0, cells.size() - 1);
  const Cell model = cells[first];
  const Field& field = input.format->fields[model.field];
  const std::int64_t value =
      model.is_letter ? field.symbols[choices.pick(0, field.symbols.size() - 1)]
                      : choices.one_of({model.value, choices.skewed(field.low, field.high),
                                        choices.pick(field.low, field.high)});
  for (std::size_t left = choices.skewed(1, cells.size()); left-- > 0;) {
    Cell& cell = cells[(first + left) % cells.size()];
    if (cell.field == model.field && !cell.is_count) cell.value = value;
  }
  return cells;
}

}  // namespace

Case full_size_case(const Problem& problem, Choices& choices) {
  return {problem.write(problem.generate(choices, problem.max_size)), "a large generated input"};
}

std::vector<patterns::InputTemplate> templates_of(const Problem& problem, int count,
                                                  Choices& choices) {
  const auto parser = std::make_shared<const CompiledParser>(parser_of(problem));
  std::vector<patterns::InputTemplate> all;
  for (int i = 0; i < count; ++i) {
    // A generator may choose to stay small.
    const auto length = [](const Case& test) { return test.input.size(); };
    const auto any = [&] { return full_size_case(problem, choices); };
    auto form =
        patterns::template_of(std::ranges::max({any(), any(), any()}, {}, length).input, parser);
    if (!form) continue;
    // The reader has repaired each text.
    form->vouch = [](std::string text) {
      return Case{.input = std::move(text), .needs_fresh_process = true};
    };
    all.push_back(*std::move(form));
  }
  return all;
}

std::optional<Case> intensified(const Problem& problem, const std::string& text, Choices& choices) {
  const CompiledParser parser = parser_of(problem);
  const int way = choices.pick(0, 5);
  if (way == 0) return full_size_case(problem, choices);
  const auto edit = [&](const ParsedInput& input) {
    return text_of(way == 1 ? edited(input, Reach::within, choices)
                            : edited_in_bulk(input, choices));
  };
  const std::optional<std::string> changed =
      parser.repair(way > 2 ? problem.write(problem.intensify(problem.parse(text), choices))
                            : edit(parser.parse(text).value()));
  return changed ? std::optional(Case{*changed, "an input that was edited to cost more"})
                 : std::nullopt;
}

}  // namespace crosscheck
