#include "crosscheck/engine/checkers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "crosscheck/text/lists.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck {
namespace {

bool is_close(std::string_view expected, std::string_view got, const Leniency& leniency) {
  const std::optional<long double> right = number_in(expected);
  const std::optional<long double> given = number_in(got);
  if (!right || !given) return false;
  const auto is_within = [&](std::optional<double> tolerance, long double scale) {
    // Neither the numbers nor the tolerance is exact in binary, and one on the edge must pass.
    const long double rounding = tolerance > 0 ? 1e-18L * std::abs(*right) : 0;
    return tolerance && std::abs(*right - *given) <= *tolerance * (1 + 1e-9L) * scale + rounding;
  };
  return is_within(leniency.tolerance, std::max(1.0L, std::abs(*right))) ||
         is_within(leniency.absolute, 1) || is_within(leniency.relative, std::abs(*right));
}

bool matches(const Leniency& leniency, std::string_view expected, std::string_view got) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  return expected == got ||
         (leniency.ignores_case && std::ranges::equal(expected, got, {}, lower, lower)) ||
         ((leniency.tolerance || leniency.absolute || leniency.relative) &&
          is_close(expected, got, leniency));
}

// "line 3, word 2", for a token that is a view of the text.
std::string place_of(std::string_view token, std::string_view text) {
  const std::string_view before = text.substr(0, token.data() - text.data());
  return fmt::format("line {}, word {}", std::ranges::count(before, '\n') + 1,
                     tokens_of(before.substr(before.rfind('\n') + 1)).size() + 1);
}

std::string shown(std::string_view token, std::size_t around) {
  constexpr std::size_t each_side = 20;
  const std::size_t from = around - std::min(around, each_side);
  return fmt::format("{}{}{}", from > 0 ? "…" : "", token.substr(from, 2 * each_side),
                     token.size() > from + 2 * each_side ? "…" : "");
}

// An empty token stands for the end of its text.
std::string difference(std::string_view right, std::string_view expected, std::string_view given,
                       std::string_view output) {
  if (given.empty())
    return fmt::format("The output ends early: {} should be {}.", place_of(right, expected),
                       shown(right, 0));
  if (right.empty())
    return fmt::format("The output goes on too long, from {}: {}.", place_of(given, output),
                       shown(given, 0));
  const std::size_t same = std::ranges::mismatch(right, given).in1 - right.begin();
  return fmt::format("The first difference is at {}{}: expected {}, got {}.",
                     place_of(given, output),
                     same >= 20 ? fmt::format(", character {}", same + 1) : "", shown(right, same),
                     shown(given, same));
}

// The blanks that lead up to a token, which is a view of the text.
std::string_view gap_before(std::string_view token, std::string_view text) {
  const std::string_view before = text.substr(0, token.data() - text.data());
  return before.substr(before.find_last_not_of(" \t\r\n\v\f") + 1);
}

std::size_t width_of(std::string_view gap) {
  return std::ranges::count(gap, '\n') + gap.size() - (gap.rfind('\n') + 1);
}

// The two have as many tokens.
std::optional<std::string> difference_in_spacing(Spacing spacing, std::string_view expected,
                                                 std::string_view output) {
  if (spacing == Spacing::any || expected == output) return std::nullopt;
  std::vector<std::string_view> rights = tokens_of(expected);
  std::vector<std::string_view> givens = tokens_of(output);
  if (spacing == Spacing::exact) {
    rights.push_back(expected.substr(expected.size()));
    givens.push_back(output.substr(output.size()));
  }
  for (std::size_t i = 0; i < rights.size(); ++i) {
    const std::string_view right = gap_before(rights[i], expected);
    const std::string_view given = gap_before(givens[i], output);
    if (spacing == Spacing::exact ? right == given : width_of(right) == width_of(given)) continue;
    return fmt::format("This problem minds blanks and empty lines, and they differ {}.",
                       givens[i].empty() ? "at the end" : "before " + place_of(givens[i], output));
  }
  return std::nullopt;
}

}  // namespace

Checker token_checker(Leniency leniency) {
  return [=](const std::string& /*input*/, const std::string& expected,
             const std::string& output) -> Complaint {
    if (expected == output) return std::nullopt;
    const std::vector<std::string_view> rights = tokens_of(expected);
    const std::vector<std::string_view> givens = tokens_of(output);
    const auto [right, given] =
        std::ranges::mismatch(rights, givens, std::bind_front(matches, leniency));
    if (right == rights.end() && given == givens.end())
      return difference_in_spacing(leniency.spacing, expected, output);
    const bool is_seen_at_a_glance =
        std::max(rights.size(), givens.size()) <= 4 && expected.size() <= 40;
    if (is_seen_at_a_glance) return "";
    return difference(right == rights.end() ? "" : *right, expected,
                      given == givens.end() ? "" : *given, output);
  };
}

std::vector<std::string> spoilt_copies(const std::string& answer) {
  std::vector<std::string> copies{"", "nonsense\n"};
  const std::vector<std::string_view> tokens = tokens_of(answer);
  if (tokens.empty()) return copies;
  for (const std::string_view token : {tokens.back(), tokens.front(), tokens[tokens.size() / 2]}) {
    std::string near(token);
    near.back() = near.back() == '1' ? '2' : '1';
    for (const std::string& other :
         {near, std::string("0"), std::string("-987654321"), std::string("987654321")}) {
      std::string copy =
          std::string(answer).replace(token.data() - answer.data(), token.size(), other);
      if (copy != answer && !contains(copies, copy)) copies.push_back(std::move(copy));
    }
  }
  return copies;
}

bool cannot_fail(const Task& task, const std::vector<Case>& cases, Against against) {
  bool has_accepted = false;
  for (const Case& test : cases) {
    const std::optional<std::string> answer =
        (test.answer ? *test.answer : task.oracle(test, true)).text;
    if (!answer) continue;
    for (const std::string& output : spoilt_copies(*answer)) {
      try {
        if (task.checkers.at(test.group)(test.input, against == Against::itself ? output : *answer,
                                         output))
          return false;
        has_accepted = true;
      } catch (const OracleError&) {
        // It need not be ready for what no program would print, nor for a wrong answer to go by.
        if (against == Against::itself) return false;
      }
    }
  }
  return has_accepted;
}

}  // namespace crosscheck
