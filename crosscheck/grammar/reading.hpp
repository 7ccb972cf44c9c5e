// Holds an input to a grammar. Blanks and empty lines are free, but the line breaks are not.
#pragma once

#include "crosscheck/grammar/grammar.hpp"

namespace crosscheck::grammar {

using SeeToken = std::function<void(std::size_t variable, std::string_view token)>;

// What is wrong with the text, or nothing.
std::optional<std::string> complaint_on(const Grammar& grammar, std::string_view text,
                                        const SeeToken& see = {});

inline bool allows(const Grammar& grammar, std::string_view text) {
  return !complaint_on(grammar, text);
}

// It is quickest with the shortest first.
inline bool allows_all(const Grammar& grammar, const Words& texts) {
  return std::ranges::all_of(texts, [&](const std::string& text) { return allows(grammar, text); });
}

}  // namespace crosscheck::grammar
