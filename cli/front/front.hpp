// The static program in front of crosscheck-main. It takes `solve PROBLEM [FILE]` on a valid input
// in plain ASCII. Whatever else comes, the main program sees it untouched, and so has the only
// error messages.
#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "crosscheck/input/reader.hpp"
#include "crosscheck/problem/parts.hpp"

namespace crosscheck {

// Prints the answer and ends the process, unless the input cannot be read or is refused.
void try_to_answer(const char* file, const std::function<std::string(Reader&)>& answer);

// To the launcher, or else to the main program. Gives an exit code if that returns.
int hand_over(std::span<char*> words);

template <typename P>
void solve_if_asked(std::string_view name, std::span<char*> words) {
  if (words.size() < 3 || words.size() > 4 || words[1] != std::string_view("solve")) return;
  if (words[2] != name && words[2] != std::string_view(P::alias)) return;
  const auto solvers = P::solvers();
  const auto tuned = std::ranges::find(solvers, "tuned", &P::Solver::name);
  if (tuned == solvers.end()) return;
  try_to_answer(words.size() == 4 ? words[3] : nullptr, [&](Reader& reader) {
    const typename P::Input input = P::read(reader);
    reader.finish();
    return P::answer(tuned->solve(input));
  });
}

}  // namespace crosscheck
