// testlib's patterns, such as "[a-z]{1,10}" and "YES|NO". A space counts only after a backslash,
// and a dot is just a dot.
#pragma once

#include <climits>
#include <map>
#include <memory>
#include <numeric>

#include "text.h"

class pattern {
 public:
  // One of some letters, or else one of some sequences, several times over.
  struct Part {
    std::string letters;
    std::vector<std::vector<Part>> options;
    int least = 1;
    int most = 1;
  };

  // A read in a loop names the same pattern each time, so the parsed ones are remembered.
  pattern(const std::string& source) : source_(source) {
    static std::map<std::string, std::shared_ptr<const Part>> parsed;
    if (parsed.size() > 1000) parsed.clear();
    std::shared_ptr<const Part>& known = parsed[source];
    if (!known) known = std::make_shared<Part>(parse());
    root_ = known;
  }
  pattern(const char* source) : pattern(std::string(source)) {}

  std::string src() const { return source_; }
  const Part& root() const { return *root_; }

  bool matches(const std::string& text) const {
    for (const std::vector<Part>& option : root_->options) {
      if (matches_greedily(option, text)) return true;
    }
    const Places ends = after(*root_, text, {0});
    return !ends.empty() && ends.back() == text.size();
  }

  template <typename Random>
  std::string next(Random& random) const {
    return made(*root_, random);
  }

 private:
  // In rising order.
  using Places = std::vector<std::size_t>;

  struct Mark {
    char letter;
    bool may_be_a_sign;
  };

  [[noreturn]] void reject() const {
    crosscheck_testlib::finish(_fail, "this is no pattern: " + source_);
  }

  Part parse() {
    for (const char* letter = source_.c_str(); *letter != '\0'; ++letter) {
      if (*letter == '\\' && letter[1] != '\0')
        marks_.push_back({*++letter, false});
      else if (*letter != ' ')
        marks_.push_back({*letter, true});
    }
    std::size_t at = 0;
    Part root = alternatives(at);
    if (at < marks_.size()) reject();
    return root;
  }

  bool is(std::size_t at, char sign) const {
    return at < marks_.size() && marks_[at].may_be_a_sign && marks_[at].letter == sign;
  }
  bool take(std::size_t& at, char sign) const {
    if (!is(at, sign)) return false;
    ++at;
    return true;
  }

  Part alternatives(std::size_t& at) const {
    Part group;
    do {
      group.options.emplace_back();
      while (at < marks_.size() && !is(at, '|') && !is(at, ')'))
        group.options.back().push_back(repeated(at));
    } while (take(at, '|'));
    return group;
  }

  Part repeated(std::size_t& at) const {
    Part part;
    if (take(at, '(')) {
      part = alternatives(at);
      if (!take(at, ')')) reject();
    } else {
      part.letters = take(at, '[') ? letters_in_brackets(at) : std::string(1, marks_[at++].letter);
    }
    if (take(at, '{')) {
      part.least = number(at);
      part.most = !take(at, ',') ? part.least : is(at, '}') ? INT_MAX : number(at);
      if (!take(at, '}') || part.least > part.most) reject();
    } else if (is(at, '?') || is(at, '*') || is(at, '+')) {
      part.least = is(at, '+') ? 1 : 0;
      part.most = is(at++, '?') ? 1 : INT_MAX;
    }
    return part;
  }

  int number(std::size_t& at) const {
    std::string digits;
    while (at < marks_.size() && std::isdigit(marks_[at].letter) != 0)
      digits += marks_[at++].letter;
    if (digits.empty() || digits.size() > 9) reject();
    return std::stoi(digits);
  }

  std::string letters_in_brackets(std::size_t& at) const {
    const bool is_negated = take(at, '^');
    std::vector<bool> is_named(256);
    while (!take(at, ']')) {
      if (at + 1 >= marks_.size()) reject();
      const unsigned char first = marks_[at++].letter;
      const bool is_range = is(at, '-') && !is(at + 1, ']') && at + 1 < marks_.size();
      const unsigned char last = is_range ? marks_[(at += 2) - 1].letter : first;
      for (int letter = first; letter <= last; ++letter) is_named[letter] = true;
    }
    std::string letters;
    for (int letter = 0; letter < 255; ++letter) {
      if (is_named[letter] != is_negated) letters += static_cast<char>(letter);
    }
    if (letters.empty()) reject();
    return letters;
  }

  // Most words match if each part takes all that it can, and that needs no lists of places.
  static bool matches_greedily(const std::vector<Part>& parts, const std::string& text) {
    std::size_t at = 0;
    for (const Part& part : parts) {
      const std::size_t stop = std::min(text.find_first_not_of(part.letters, at), text.size());
      if (!part.options.empty() || stop - at < static_cast<std::size_t>(part.least)) return false;
      at = std::min(stop, at + part.most);
    }
    return at == text.size();
  }

  static Places after_letters(const Part& part, const std::string& text, const Places& starts) {
    Places ends;
    std::size_t stop = 0;
    for (const std::size_t start : starts) {
      const std::size_t furthest = std::min(text.size(), start + part.most);
      stop = std::max(stop, start);
      while (stop < furthest && part.letters.find(text[stop]) != std::string::npos) ++stop;
      for (std::size_t end = std::max(start + part.least, ends.empty() ? 0 : ends.back() + 1);
           end <= stop; ++end)
        ends.push_back(end);
    }
    return ends;
  }

  static void tidy(Places& places) {
    std::sort(places.begin(), places.end());
    places.erase(std::unique(places.begin(), places.end()), places.end());
  }

  // Where a match of the part can end.
  static Places after(const Part& part, const std::string& text, Places starts) {
    if (part.options.empty()) return after_letters(part, text, starts);
    Places ends = part.least == 0 ? starts : Places();
    const std::size_t rounds = std::min<std::size_t>(part.most, text.size() + part.least);
    for (std::size_t round = 1; round <= rounds && !starts.empty(); ++round) {
      Places reached;
      for (const std::vector<Part>& option : part.options) {
        Places places = starts;
        for (const Part& next : option) places = after(next, text, places);
        reached.insert(reached.end(), places.begin(), places.end());
      }
      tidy(starts = reached);
      if (round >= static_cast<std::size_t>(part.least))
        ends.insert(ends.end(), starts.begin(), starts.end());
    }
    tidy(ends);
    return ends;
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
  std::vector<Mark> marks_;
  std::shared_ptr<const Part> root_;
};
