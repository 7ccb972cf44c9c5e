// Regular expressions on UTF-8. They are ICU's, which unlike std::regex can look behind, and keep
// their stack on the heap.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

namespace crosscheck {

struct Match {
  std::size_t begin = std::string::npos;
  std::size_t end = 0;
  // The first is the whole match.
  std::vector<std::string> groups = {};

  explicit operator bool() const { return !groups.empty(); }
  const std::string& operator[](std::size_t group) const { return groups.at(group); }
};

// For a bad pattern, and for a search that takes seconds.
struct PatternError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

Match first_match(std::string_view text, const std::string& pattern);
Match whole_match(std::string_view text, const std::string& pattern);
Match match_at_start(std::string_view text, const std::string& pattern);
std::vector<Match> all_matches(std::string_view text, const std::string& pattern);

std::string rewritten(std::string_view text, const std::string& pattern,
                      const std::function<std::string(const Match&)>& replace);
// $1 to $9 stand for the groups.
std::string rewritten(std::string_view text, const std::string& pattern,
                      std::string_view replacement);
std::string filled_in(std::string_view replacement, const Match& match);

struct Rewrite {
  const char* pattern;
  const char* replacement;
};

// One after the other.
std::string rewritten(std::string text, std::initializer_list<Rewrite> rewrites);

}  // namespace crosscheck
