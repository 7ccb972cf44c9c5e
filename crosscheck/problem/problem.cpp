#include "crosscheck/problem/problem.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "crosscheck/text/encoding.hpp"

namespace crosscheck {

std::string magnitude_of(std::int64_t count) {
  if (count == 0) return "0";
  std::int64_t least = 1;
  while (least <= count / 10) least *= 10;
  return fmt::format("{} to {}", least, least * 10 - 1);
}

std::string family_of(const std::string& solver) { return solver.substr(0, solver.find(':')); }

AnyInput Problem::parse(std::string bytes, std::string_view file) const {
  const std::string text = decode_input(std::move(bytes));
  Reader reader(text, file);
  AnyInput input = read(reader);
  reader.finish();
  return input;
}

AnyInput Problem::generate_up_to(Choices& choices, int most) const {
  return generate(choices, choices.skewed(1, most));
}

AnyInput Problem::make(const AnyWorstCase& worst_case, std::uint64_t seed) const {
  Random random(seed, name + "/" + worst_case.name);
  return worst_case.make(random);
}

bool Problem::is_right(const AnyInput& input, const AnyOutcome& expected,
                       const AnyOutcome& got) const {
  return same_outcome(expected, got) || (accepts && accepts(input, answer(expected), answer(got)));
}

const AnySolver& Problem::default_solver() const {
  const AnySolver* last = nullptr;
  for (const AnySolver& solver : solvers) {
    if (solver.name == "tuned") return solver;
    if (!solver.is_variant()) last = &solver;
  }
  if (last == nullptr) throw HarnessError(name + " has no solver");
  return *last;
}

void reject_name(const std::string& kind, const std::string& name,
                 const std::vector<std::string>& known) {
  if (known.empty()) throw UsageError("unknown {} '{}': there are none", kind, name);
  throw UsageError("unknown {} '{}': choose from {}", kind, name, fmt::join(known, ", "));
}

}  // namespace crosscheck
