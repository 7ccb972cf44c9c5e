#include "crosscheck/linked/task.hpp"

namespace crosscheck {

Format format_of(const Problem& problem) {
  return {
      [&](Reader& reader) { return problem.write(problem.read(reader)); },
      [&](Choices& choices, int size) { return problem.write(problem.generate(choices, size)); },
      problem.max_size,
      [&](const std::string& text, const Format::Offer& offer) {
        problem.reshape(problem.parse(text),
                        [&](const AnyInput& simpler) { return offer(problem.write(simpler)); });
      }};
}

}  // namespace crosscheck
