#include "crosscheck/text/pattern.hpp"

#include <unicode/regex.h>

#include <cstdint>
#include <map>
#include <memory>

namespace crosscheck {
namespace {

class PatternSearch {
 public:
  PatternSearch(std::string_view text, const std::string& pattern)
      : text_(text),
        pattern_(compiled(pattern)),
        input_(
            utext_openUTF8(nullptr, text.empty() ? "" : text.data(), std::ssize(text), &status_)),
        matcher_(pattern_->matcher(status_)) {
    // In steps of about a millisecond, and in bytes.
    matcher_->setTimeLimit(5000, status_);
    matcher_->setStackLimit(1 << 28, status_);
    // It begins with an empty text of its own, and ICU 72 crashes on one that is given in UTF-8.
    if (!text.empty()) matcher_->reset(input_.getAlias());
  }

  Match next() { return result(matcher_->find(status_)); }
  Match whole() { return result(matcher_->matches(status_)); }
  Match at_start() { return result(matcher_->lookingAt(status_)); }

 private:
  static std::shared_ptr<const icu::RegexPattern> compiled(const std::string& pattern) {
    constexpr std::size_t most_kept = 2000;
    thread_local std::map<std::string, std::shared_ptr<const icu::RegexPattern>> kept;
    if (const auto found = kept.find(pattern); found != kept.end()) return found->second;
    UErrorCode status = U_ZERO_ERROR;
    std::shared_ptr<const icu::RegexPattern> made(icu::RegexPattern::compile(
        icu::UnicodeString::fromUTF8(pattern), UREGEX_UNIX_LINES, status));
    if (U_FAILURE(status)) throw PatternError("'" + pattern + "' is no regular expression");
    if (kept.size() == most_kept) kept.clear();
    return kept[pattern] = made;
  }

  Match result(bool is_found) {
    if (U_FAILURE(status_)) throw PatternError("its text takes too long to search");
    if (!is_found) return {};
    Match match{static_cast<std::size_t>(matcher_->start64(status_)),
                static_cast<std::size_t>(matcher_->end64(status_))};
    for (int group = 0; group <= matcher_->groupCount(); ++group) {
      const std::int64_t begin = matcher_->start64(group, status_);
      match.groups.emplace_back(
          begin < 0 ? "" : text_.substr(begin, matcher_->end64(group, status_) - begin));
    }
    return match;
  }

  std::string_view text_;
  UErrorCode status_ = U_ZERO_ERROR;
  std::shared_ptr<const icu::RegexPattern> pattern_;
  icu::LocalUTextPointer input_;
  std::unique_ptr<icu::RegexMatcher> matcher_;
};

}  // namespace

Match first_match(std::string_view text, const std::string& pattern) {
  return PatternSearch(text, pattern).next();
}

Match whole_match(std::string_view text, const std::string& pattern) {
  return PatternSearch(text, pattern).whole();
}

Match match_at_start(std::string_view text, const std::string& pattern) {
  return PatternSearch(text, pattern).at_start();
}

std::vector<Match> all_matches(std::string_view text, const std::string& pattern) {
  PatternSearch search(text, pattern);
  std::vector<Match> matches;
  while (Match match = search.next()) matches.push_back(std::move(match));
  return matches;
}

std::string rewritten(std::string_view text, const std::string& pattern,
                      const std::function<std::string(const Match&)>& replace) {
  std::string result;
  std::size_t done = 0;
  PatternSearch search(text, pattern);
  while (const Match match = search.next()) {
    result += text.substr(done, match.begin - done);
    result += replace(match);
    done = match.end;
  }
  return result.append(text.substr(done));
}

std::string filled_in(std::string_view replacement, const Match& match) {
  std::string text;
  for (std::size_t at = 0; at < replacement.size(); ++at) {
    const bool is_group = replacement[at] == '$' && at + 1 < replacement.size();
    text += is_group ? match[replacement[++at] - '0'] : std::string(1, replacement[at]);
  }
  return text;
}

std::string rewritten(std::string_view text, const std::string& pattern,
                      std::string_view replacement) {
  return rewritten(text, pattern,
                   [&](const Match& match) { return filled_in(replacement, match); });
}

std::string rewritten(std::string text, std::initializer_list<Rewrite> rewrites) {
  for (const auto& [pattern, replacement] : rewrites) text = rewritten(text, pattern, replacement);
  return text;
}

}  // namespace crosscheck
