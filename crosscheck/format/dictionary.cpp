#include "crosscheck/format/dictionary.hpp"

#include <map>
#include <set>

#include "crosscheck/text/pattern.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck {
namespace {

// A letter is dropped, changed, added, or swapped with the next.
std::string misspelt(std::string word, int slips, const std::string& letters, Choices& choices) {
  for (; slips > 0 && word.size() > 1; --slips) {
    const std::size_t at = choices.pick(0, word.size() - 1);
    const char other = letters[choices.pick(0, letters.size() - 1)];
    switch (choices.pick(0, 3)) {
      case 0: word.erase(at, 1); break;
      case 1: word[at] = other; break;
      case 2: word.insert(at, 1, other); break;
      default: std::swap(word[at], word[at == 0 ? 1 : at - 1]);
    }
  }
  return word;
}

}  // namespace

Words dictionary_of(const Words& sources, const Words& examples) {
  constexpr std::size_t weight_if_seen = 8;
  const std::string seen = sum_of(examples);
  const bool has_letters = first_match(seen, "[^-0-9.\\s]").begin != std::string::npos;
  std::map<std::string, std::size_t> weights;
  for (const std::string& source : sources) {
    std::set<std::string> own;
    for (const Match& match : all_matches(
             source, R"(#include.*|(["'])([^"'\\%\n]{0,24})\1|(?<![\w.])(\d{2,18})(?![\w.]))")) {
      if (!match[3].empty() || (has_letters && trimmed(match[2]).size() > 1))
        own.insert(match[2] + match[3]);
    }
    for (const std::string& word : own)
      weights[word] += whole_in(word) ? 1 : mentions(seen, {word}) ? weight_if_seen : 2;
  }
  Words dictionary;
  for (const auto& [word, weight] : weights) dictionary.insert(dictionary.end(), weight, word);
  return dictionary;
}

std::string with_words_of(const Words& dictionary, const std::string& input, Choices& choices) {
  const auto any_of = [&](const auto& items) { return items[choices.pick(0, items.size() - 1)]; };
  Words chosen{any_of(dictionary)};
  const std::optional<std::int64_t> number = whole_in(chosen[0]);
  for (int more = number ? 0 : choices.pick(0, 3); more > 0; --more) {
    if (const std::string word = any_of(dictionary); !whole_in(word)) chosen.push_back(word);
  }
  // A name of several words takes a whole line.
  const bool by_line = mentions(sum_of(chosen), {" "});
  const Words lines = split(input);
  const std::vector<std::string_view> tokens = tokens_of(input);
  const int one_in = number               ? static_cast<int>(tokens.size() / 2 + 1)
                     : tokens.size() == 1 ? 1
                                          : choices.pick(1, 3);
  const int most_slips = tokens.size() <= 3 ? 3 : choices.one_in(3) ? 1 : 0;
  const bool splices = choices.one_in(tokens.size() <= 3 ? 2 : 6);
  const auto changed = [&](const std::string& old) {
    const bool is_number = old.find_first_not_of("-0123456789. ") == std::string::npos;
    if (old.empty() || is_number != number.has_value() || !choices.one_in(one_in)) return old;
    if (number) return std::to_string(*number + choices.pick(-1, 1));
    const std::string word = any_of(chosen);
    const std::string put = misspelt(word, choices.pick(0, most_slips), word + old, choices);
    return splices ? std::string(old).replace(choices.pick(0, old.size()),
                                              choices.one_in(2) ? put.size() : 0, put)
                   : put;
  };
  return sum_of(lines, [&](const std::string& line) {
    if (by_line) return changed(line) + "\n";
    std::string all =
        sum_of(split(line, ' '), [&](const std::string& word) { return changed(word) + " "; });
    return all.substr(0, all.size() - 1) + "\n";
  });
}

}  // namespace crosscheck
