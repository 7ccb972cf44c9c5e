#include "crosscheck/checktestdata/script.hpp"

#include <map>

#include "crosscheck/text/pattern.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck::checktestdata {
namespace {

constexpr int deepest = 400;

// The fewest and the most arguments.
const std::map<std::string, std::pair<std::size_t, std::size_t>> commands{
    {"SPACE", {0, 0}},  {"NEWLINE", {0, 0}}, {"EOF", {0, 0}},    {"INT", {2, 3}},
    {"FLOAT", {2, 4}},  {"FLOATP", {4, 6}},  {"STRING", {1, 1}}, {"REGEX", {1, 2}},
    {"ASSERT", {1, 1}}, {"SET", {1, 99}},    {"UNSET", {1, 99}}, {"REP", {1, 2}},
    {"REPI", {2, 3}},   {"WHILE", {1, 2}},   {"WHILEI", {2, 3}}, {"IF", {1, 1}}};
const std::map<std::string, std::pair<std::size_t, std::size_t>> functions{
    {"ISEOF", {0, 0}},  {"MATCH", {1, 1}}, {"UNIQUE", {1, 99}},   {"INARRAY", {2, 2}},
    {"STRLEN", {1, 1}}, {"FIXED", {0, 0}}, {"SCIENTIFIC", {0, 0}}};

// From the loosest. && and || bind alike.
const std::vector<Words> levels{
    {"="}, {"&&", "||"}, {"<", ">", "<=", ">=", "==", "!="}, {"+", "-"}, {"*", "/", "%"}};

std::string unescaped(const std::string& quoted) {
  return rewritten(quoted.substr(1, quoted.size() - 2), R"(\\(?:([0-7]{1,3})|([ntrb"\\\n])))",
                   [](const Match& escape) {
                     if (!escape[1].empty())
                       return std::string(1, static_cast<char>(std::stoi(escape[1], nullptr, 8)));
                     const std::size_t at = std::string_view("ntrb").find(escape[2]);
                     return at != std::string_view::npos ? std::string(1, "\n\t\r\b"[at])
                            : escape[2] == "\n"          ? ""
                                                         : escape[2];
                   });
}

class ScriptParser {
 public:
  explicit ScriptParser(std::string_view text) {
    std::size_t line = 1;
    for (
        const Match& word : all_matches(
            text,
            R"(\s+|#.*|"(?:[^"\\]|\\[\s\S])*+"|\d+(?:\.\d+)?(?:[eE][-+]?\d+)?|[A-Z]+|[a-z][a-z0-9]*|[<>=!]=|&&|\|\||\S)")) {
      if (!trimmed(word[0]).empty() && word[0].front() != '#') words_.emplace_back(word[0], line);
      line += std::ranges::count(word[0], '\n');
    }
    words_.emplace_back("", line);
  }

  Script run() {
    Script script = block();
    if (!next().empty()) expected("a command");
    return script;
  }

 private:
  using enum Node::Kind;

  // It keeps the tree shallow enough for every walk over it.
  struct Depth {
    explicit Depth(ScriptParser& parser) : parser(parser), before(parser.depth_) { deepen(); }
    Depth(const Depth&) = delete;
    ~Depth() { parser.depth_ = before; }
    void deepen() const {
      if (++parser.depth_ > deepest)
        parser.expected(fmt::format("at most {} levels of nesting", deepest));
    }

    ScriptParser& parser;
    int before;
  };

  const std::string& next() const { return words_[at_].first; }
  bool takes(std::string_view word) { return next() == word && ++at_ > 0; }
  Node taken(Node::Kind kind) {
    const auto& [text, line] = words_[at_++];
    return {.kind = kind, .text = kind == string ? unescaped(text) : text, .line = line};
  }
  [[noreturn]] void expected(const std::string& what) const {
    throw ScriptError(
        "line {}: expected {} {}", words_[at_].second, what,
        next().empty() ? "at the end" : "in place of '" + printable(next().substr(0, 30)) + "'");
  }
  void require(const std::string& word) {
    if (!takes(word)) expected("'" + word + "'");
  }

  Script block() {
    Script nodes;
    while (commands.contains(next())) nodes.push_back(command());
    return nodes;
  }

  Node command() {
    const Depth depth(*this);
    Node node = call(commands.at(next()));
    if (!node.is_loop() && !node.is("IF")) return node;
    node.body = block();
    if (node.is("IF") && takes("ELSE")) node.otherwise = block();
    require("END");
    return node;
  }

  Node call(std::pair<std::size_t, std::size_t> arguments) {
    Node node = taken(operation);
    if (arguments.second == 0) return node;
    require("(");
    do {
      node.parts.push_back(commands.contains(next()) ? command() : expression());
    } while (node.parts.size() < arguments.second && takes(","));
    if (node.parts.size() < arguments.first) expected("','");
    require(")");
    return node;
  }

  Node expression(std::size_t level = 0) {
    const Depth depth(*this);
    if (level == levels.size()) return factor();
    if (level == 2 && next() == "!")
      return unary(std::bind_front(&ScriptParser::expression, this, level));
    Node left = expression(level + 1);
    while (contains(levels[level], next())) {
      depth.deepen();
      Node joined = taken(operation);
      joined.parts = {std::move(left), expression(level + 1)};
      left = std::move(joined);
    }
    return left;
  }

  Node unary(const std::function<Node()>& operand) {
    Node node = taken(operation);
    node.parts = {operand()};
    return node;
  }

  Node factor() {
    const Depth depth(*this);
    if (next() == "-") return unary(std::bind_front(&ScriptParser::factor, this));
    Node base = atom();
    if (next() != "^") return base;
    Node power = unary(std::bind_front(&ScriptParser::factor, this));
    power.parts.insert(power.parts.begin(), std::move(base));
    return power;
  }

  Node atom() {
    if (takes("(")) {
      Node inside = expression(1);
      require(")");
      return inside;
    }
    if (functions.contains(next())) return call(functions.at(next()));
    const char first = next().empty() ? ' ' : next().front();
    if (first == '"' && next().size() > 1) return taken(string);
    if (first >= '0' && first <= '9') return taken(number);
    if (first < 'a' || first > 'z') expected("a value");
    Node name = taken(variable);
    if (!takes("[")) return name;
    do name.parts.push_back(expression(1));
    while (takes(","));
    require("]");
    return name;
  }

  // With their lines.
  std::vector<std::pair<std::string, std::size_t>> words_;
  std::size_t at_ = 0;
  int depth_ = 0;
};

}  // namespace

Script parse_script(std::string_view text) try {
  constexpr std::size_t most_bytes = 1 << 20;
  if (text.size() > most_bytes) throw ScriptError("it is longer than 1 MB");
  return ScriptParser(text).run();
} catch (const PatternError& error) {
  throw ScriptError(error.what());
}

}  // namespace crosscheck::checktestdata
