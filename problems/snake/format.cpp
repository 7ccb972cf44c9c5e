#include <fmt/format.h>

#include "problems/snake/problem.hpp"

namespace crosscheck::snake {

Input Snake::read(Reader& in) {
  Input input{in.integer("L", 1, max_limit), {}};
  const Reader::Count count = in.count("N", 0, max_turns);
  input.turns.reserve(count.value);
  in.records(count, [&] {
    input.turns.push_back(
        {in.integer("t", 1, max_steps), static_cast<Side>(in.letter("dir", "LR"))});
  });
  return input;
}

std::string Snake::write(const Input& input) {
  Writer out;
  out.line(input.limit).line(input.turns.size());
  for (const Turn& turn : input.turns) out.line(turn.steps, turn.side == Side::left ? 'L' : 'R');
  return out.take();
}

std::string Snake::answer(const Outcome& outcome) { return std::to_string(outcome.second); }

std::string Snake::describe(const Outcome& outcome) {
  return fmt::format("{} at ({}, {}) in second {}",
                     outcome.cause == Cause::wall ? "leaves the board" : "hits its body", outcome.x,
                     outcome.y, outcome.second);
}

}  // namespace crosscheck::snake
