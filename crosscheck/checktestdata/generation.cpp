// Makes up what a script reads, as it runs.
#include <set>

#include "crosscheck/checktestdata/evaluation.hpp"
#include "crosscheck/text/pattern.hpp"

namespace crosscheck::checktestdata {
namespace {

// A text that a regular expression is likely to match.
class RegexWriter {
 public:
  RegexWriter(std::int64_t size, Choices& choices) : size_(size), choices_(choices) {}

  std::string any_match(std::string_view regex) {
    std::vector<std::vector<Piece>> options(1);
    while (!regex.empty()) {
      const Piece piece = take_piece(regex);
      if (piece.atom == "|")
        options.emplace_back();
      else
        options.back().push_back(piece);
    }
    std::string text;
    for (const auto& [atom, least, most] : options[choices_.pick(0, options.size() - 1)]) {
      const std::string letters = atom.starts_with('(') ? "" : letters_for(atom);
      for (auto left = choices_.pick(least, std::max(least, most)); left > 0; --left) {
        text += letters.empty() ? any_match(atom.size() > 2 ? atom.substr(1, atom.size() - 2) : "")
                                : letters.substr(choices_.pick(0, letters.size() - 1), 1);
      }
    }
    return text;
  }

 private:
  struct Piece {
    std::string atom;
    std::int64_t least = 1;
    std::int64_t most = 1;
  };

  Piece take_piece(std::string_view& regex) const {
    std::size_t end = 0;
    for (int depth = 0; end < regex.size() && (end == 0 || depth > 0);) {
      depth += regex[end] == '(' ? 1 : regex[end] == ')' ? -1 : 0;
      end += match_at_start(regex.substr(end), R"((?s)\\.|\[\^?\]?(\[:\w+:\]|[^\]])*\]|.)").end;
    }
    Piece piece{std::string(regex.substr(0, end))};
    const Match times = match_at_start(regex.substr(end), R"([*+?]|\{(\d{1,6})(,?)(\d{0,9})\})");
    regex.remove_prefix(end + times.end);
    if (!times) return piece;
    piece.least = times[1].empty() ? (times[0] == "+" ? 1 : 0) : std::stol(times[1]);
    const bool is_exact = !times[1].empty() && times[2].empty();
    const std::int64_t most = is_exact           ? piece.least
                              : times[0] == "?"  ? 1
                              : times[3].empty() ? INT32_MAX
                                                 : std::stol(times[3]);
    piece.most = std::min(most, piece.least + size_);
    return piece;
  }

  // Often only a few of them, so that words repeat.
  std::string letters_for(const std::string& atom) {
    const auto [known, is_new] = letters_.try_emplace(atom);
    for (char letter = ' '; is_new && letter <= '~'; ++letter) {
      if (whole_match({&letter, 1}, atom)) known->second += letter;
    }
    if (is_new && known->second.size() > 3 && choices_.one_in(3)) known->second.resize(3);
    return known->second;
  }

  std::int64_t size_;
  Choices& choices_;
  std::map<std::string, std::string> letters_;
};

void add_counts(std::set<std::string>& names, const std::vector<Node>& nodes, bool counts) {
  for (const Node& node : nodes) {
    if (counts && node.kind == Node::Kind::variable) names.insert(node.text);
    add_counts(names, node.parts, counts || node.is_loop());
    add_counts(names, node.body, false);
    add_counts(names, node.otherwise, false);
  }
}

class ScriptWriter {
 public:
  ScriptWriter(const Script& script, std::int64_t size, Choices& choices)
      : size_(size), choices_(choices), regexes_(size, choices) {
    add_counts(counts_, script, false);
  }

  std::string operator()(const Node& command, Evaluator& values) {
    if (command.is("SPACE") || command.is("NEWLINE")) return command.is("SPACE") ? " " : "\n";
    if (command.is("STRING")) return values.string_of(command.parts[0]);
    if (command.is("REGEX")) return regexes_.any_match(values.string_of(command.parts[0]));
    if (command.is("INT")) return std::to_string(whole_for(command, values, 1));
    if (command.is("FLOAT") || command.is("FLOATP")) {
      const std::int64_t digits =
          command.is("FLOAT")
              ? 2
              : std::max(values.count_of(command.parts[2]),
                         std::min<std::int64_t>(values.count_of(command.parts[3]), 3));
      const long double unit = std::pow(10.0L, std::min<std::int64_t>(digits, 6));
      return fmt::format("{:.{}f}", whole_for(command, values, unit) / unit, digits);
    }
    // A test may ask whether the input goes on.
    return choices_.one_in(static_cast<int>(size_) + 1) ? "" : "?";
  }

 private:
  std::int64_t whole_for(const Node& command, Evaluator& values, long double unit) {
    const auto end = [&](std::size_t part) {
      return std::llround(
          std::clamp(values.number_of(command.parts[part]).get_d() * unit, -4e18L, 4e18L));
    };
    const std::int64_t low = end(0);
    const std::int64_t high = std::max<std::int64_t>(low, end(1));
    const bool is_count =
        command.is("INT") && command.parts.size() > 2 && counts_.contains(command.parts[2].text);
    // One place keeps its style for the whole input.
    const int style = styles_.try_emplace(&command, choices_.pick(0, 5)).first->second;
    if (is_count || style == 0) return choices_.pick(low, std::min(high, low + size_));
    if (style == 1) return choices_.one_in(2) ? high : choices_.skewed(low, high);
    return style == 2 ? choices_.one_of({low, high}) : choices_.pick(low, high);
  }

  std::int64_t size_;
  Choices& choices_;
  RegexWriter regexes_;
  std::set<std::string> counts_;
  std::map<const Node*, int> styles_;
};

}  // namespace

std::optional<std::string> generate(const Script& script, std::int64_t size, Choices& choices) {
  constexpr int most_tries = 8;
  for (int tries = 0; tries < most_tries; ++tries) {
    try {
      if (auto text = text_read_by(script, ScriptWriter(script, size, choices))) return text;
    } catch (const ScriptError&) {
      // A value that was made up may be one that the script cannot go on with.
      continue;
    } catch (const PatternError&) {
      break;
    }
  }
  return std::nullopt;
}

}  // namespace crosscheck::checktestdata
