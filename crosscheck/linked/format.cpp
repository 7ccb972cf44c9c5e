#include "crosscheck/linked/task.hpp"
#include "crosscheck/shrink/shrink.hpp"

namespace crosscheck {

CompiledParser parser_of(const Problem& problem) {
  return CompiledParser([&](Reader& reader) { return problem.write(problem.read(reader)); });
}

std::string shrunk(const Problem& problem, const std::string& text, const TextFails& fails,
                   const IsOver& is_over) {
  auto parser = std::make_shared<const CompiledParser>(parser_of(problem));
  const std::optional<std::string> start = parser->repair(text);
  if (!start) return text;
  Smallest smallest(*start, is_over);
  EditableText editable(smallest, [&](const std::string&) { return parser; }, fails);
  const auto offer = [&](const AnyInput& input) {
    const std::optional<std::string> valid = parser->repair(problem.write(input));
    return valid && smallest.offer(*valid, [&] { return fails(*valid); });
  };
  const auto offer_new = [&](std::int64_t size, Choices& choices) {
    // A fault may need many records, and then only inputs of nearly this size have it.
    std::int64_t most = 1;
    for (std::size_t i = 0; i < editable.dimensions(); ++i)
      most = std::max(most, editable.items(i));
    most = std::min<std::int64_t>(most, problem.max_size);
    if (size > std::min<std::int64_t>(most, 30)) size = choices.pick((most + 1) / 2, most);
    offer(problem.generate(choices, static_cast<int>(size)));
  };
  const auto reshape = [&] {
    for (std::size_t before = SIZE_MAX;
         std::exchange(before, smallest.steps()) != smallest.steps();)
      problem.reshape(problem.parse(smallest.text()),
                      [&](const AnyInput& simpler) { return offer(simpler) || is_over(); });
  };
  shrink(smallest, {{&editable}, offer_new, reshape});
  return smallest.text();
}

}  // namespace crosscheck
