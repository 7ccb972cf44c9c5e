// testlib's patterns, such as "[a-z]{1,10}" and "YES|NO". They are no regular expressions. A space
// counts only after a backslash, and a dot is just a dot. Each part takes all that it can, and
// gives nothing back. Round brackets make a group only if that runs to the end.
#pragma once

#include <bitset>
#include <climits>
#include <map>

#include "text.h"

class pattern {
 public:
  // One of some letters several times over, or else one of some sequences.
  struct Part {
    std::string letters;
    std::bitset<256> has_letter;
    // Only the last part of a sequence can be a group.
    std::vector<std::vector<Part>> options;
    int least = 1;
    int most = 1;
  };

  // A read in a loop names the same pattern each time, so the parsed ones are remembered.
  pattern(const std::string& source) : source_(source) {
    constexpr std::size_t most_remembered = 1000;
    static std::map<std::string, Part> parsed;
    const auto found = parsed.find(source);
    if (found != parsed.end())
      remembered_ = &found->second;
    else if (parsed.size() < most_remembered)
      remembered_ = &parsed.emplace(source, parse()).first->second;
    else
      own_ = parse();
  }
  pattern(const char* source) : pattern(std::string(source)) {}

  std::string src() const { return source_; }
  const Part& root() const { return remembered_ != nullptr ? *remembered_ : own_; }
  bool matches(const std::string& text) const { return matches(root(), text, 0); }

  template <typename Random>
  std::string next(Random& random) const {
    return made(root(), random);
  }

 private:
  struct Mark {
    char letter;
    bool is_escaped;

    bool is(char sign) const { return !is_escaped && letter == sign; }
  };
  using Place = const Mark*;

  void demand(bool condition) const {
    if (!condition) crosscheck_testlib::finish(_fail, "this is no pattern: " + source_);
  }

  Part parse() const {
    std::vector<Mark> marks;
    for (const char* letter = source_.c_str(); *letter != '\0'; ++letter) {
      if (*letter == '\\' && letter[1] != '\0')
        marks.push_back({*++letter, true});
      else if (*letter != ' ')
        marks.push_back({*letter, false});
    }
    return group(marks.data(), marks.data() + marks.size());
  }

  static bool take(Place& at, Place end, char sign) {
    if (at == end || !at->is(sign)) return false;
    ++at;
    return true;
  }

  // The first mark of this kind that no round brackets enclose, or the end.
  Place outermost(char sign, Place at, Place end) const {
    Place found = end;
    int depth = 0;
    for (; at != end; ++at) {
      depth += static_cast<int>(at->is('(')) - static_cast<int>(at->is(')'));
      demand(depth >= 0 || at->is('(') || at->is(')'));
      if (depth == 0 && found == end && at->is(sign)) found = at;
    }
    demand(depth == 0);
    return found;
  }

  Part group(Place at, Place end) const {
    Part whole;
    for (Place bar = at; bar != end || whole.options.empty(); at = bar + 1) {
      bar = outermost('|', at, end);
      whole.options.push_back(sequence(at, bar));
    }
    return whole;
  }

  std::vector<Part> sequence(Place at, Place end) const {
    demand(at != end);
    std::vector<Part> parts;
    while (at != end) {
      const bool has_bar = outermost('|', at, end) != end;
      if (has_bar || (at->is('(') && outermost(')', at, end) == end - 1)) {
        parts.push_back(has_bar ? group(at, end) : group(at + 1, end - 1));
        break;
      }
      const bool is_set = take(at, end, '[');
      parts.push_back(is_set ? letters_in_brackets(at, end) : Part());
      if (!is_set) add_letter(parts.back(), at++->letter);
      take_counts(parts.back(), at, end);
    }
    return parts;
  }

  static void add_letter(Part& part, int letter) {
    part.letters += static_cast<char>(letter);
    part.has_letter[static_cast<unsigned char>(letter)] = true;
  }

  Part letters_in_brackets(Place& at, Place end) const {
    const bool is_negated = take(at, end, '^');
    Part named;
    while (!take(at, end, ']')) {
      demand(end - at >= 2);
      const char first = at++->letter;
      const bool is_range = end - at >= 3 && at->is('-') && !at[1].is(']');
      const char last = is_range ? (at += 2)[-1].letter : first;
      demand(first <= last);
      for (int letter = +first; letter <= last; ++letter) add_letter(named, letter);
    }
    Part others;
    for (int letter = 0; letter < EOFC && is_negated; ++letter) {
      if (!named.has_letter[letter]) add_letter(others, letter);
    }
    std::sort(named.letters.begin(), named.letters.end());
    return is_negated ? others : named;
  }

  void take_counts(Part& part, Place& at, Place end) const {
    if (take(at, end, '{')) {
      part.least = part.most = number(at, end);
      if (take(at, end, ',') && at != end && !at->is('}')) part.most = number(at, end);
      demand(take(at, end, '}') && part.least <= part.most);
    } else if (at != end && (at->is('?') || at->is('*') || at->is('+'))) {
      part.least = at->is('+') ? 1 : 0;
      part.most = at++->is('?') ? 1 : INT_MAX;
    }
  }

  int number(Place& at, Place end) const {
    std::string text;
    while (at != end && !at->is(',') && !at->is('}')) text += at++->letter;
    char* rest = nullptr;
    const long value = std::strtol(text.c_str(), &rest, 10);
    demand(rest != text.c_str());
    return static_cast<int>(value);
  }

  static bool matches(const Part& whole, const std::string& text, std::size_t at) {
    const auto fits = [&](const std::vector<Part>& parts) { return matches(parts, text, at); };
    return std::any_of(whole.options.begin(), whole.options.end(), fits);
  }

  static bool matches(const std::vector<Part>& parts, const std::string& text, std::size_t at) {
    for (const Part& part : parts) {
      if (!part.options.empty()) return matches(part, text, at);
      int taken = 0;
      while (taken < part.most && at < text.size() &&
             part.has_letter[static_cast<unsigned char>(text[at])]) {
        ++taken;
        ++at;
      }
      if (taken < part.least) return false;
    }
    return at == text.size();
  }

  template <typename Random>
  std::string made(const Part& part, Random& random) const {
    if (part.most == INT_MAX)
      crosscheck_testlib::finish(_fail,
                                 "a pattern with no longest match cannot generate: " + source_);
    std::string text;
    for (int left = part.least < part.most ? random.next(part.least, part.most) : part.least;
         left > 0; --left) {
      if (part.options.empty()) {
        text += part.letters[part.letters.size() > 1 ? random.next(part.letters.size()) : 0];
        continue;
      }
      for (const Part& next :
           part.options[part.options.size() > 1 ? random.next(part.options.size()) : 0])
        text += made(next, random);
    }
    return text;
  }

  std::string source_;
  const Part* remembered_ = nullptr;
  Part own_;
};
