// A problem for the tests: add up some cards. The variable MOOD chooses how its code misbehaves,
// so that one build serves every test. Its name ends like that of a reader's fuzz target.
#pragma once

#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

using Cards = std::vector<int>;

inline bool in_mood(const std::string& mood) {
  static const char* const moods = std::getenv("MOOD");
  return moods != nullptr && std::string(moods).find(mood) != std::string::npos;
}

std::optional<long> add_naively(const Cards& cards);
long add_first_way(const Cards& cards);
long add_second_way(const Cards& cards);
