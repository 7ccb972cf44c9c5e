#include "crosscheck/mutation/operators.hpp"

#include <regex>

#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck::mutation {
namespace {

using Kind = SyntaxNode::Kind;
using Type = SyntaxNode::Type;

// A longer expression is copied too often, and says too little in a report.
constexpr std::size_t longest_expression = 240;

struct OperatorSlips {
  Words others;
  // Whether the left or the right operand may be all that is left.
  bool keeps_left = false;
  bool keeps_right = false;
};

const std::map<std::string, OperatorSlips>& operator_slips() {
  static const std::map<std::string, OperatorSlips> table{{"<", {{"<=", ">"}}},
                                                          {"<=", {{"<", "==", ">="}}},
                                                          {">", {{">=", "<"}}},
                                                          {">=", {{">", "==", "<="}}},
                                                          {"==", {{"!=", "<=", ">="}}},
                                                          {"!=", {{"==", "<", ">"}}},
                                                          {"+", {{"-"}, true, true}},
                                                          {"-", {{"+"}, true}},
                                                          {"*", {{"+"}, true, true}},
                                                          {"/", {{"*"}, true}},
                                                          {"//", {{"*"}, true}},
                                                          {"%", {{}, true}},
                                                          {"&&", {{"||"}, true, true}},
                                                          {"||", {{"&&"}, true, true}},
                                                          {"and", {{"or"}, true, true}},
                                                          {"or", {{"and"}, true, true}},
                                                          {"<<", {{">>"}}},
                                                          {">>", {{"<<"}}},
                                                          {"&", {{"|"}}},
                                                          {"|", {{"^", "&"}}},
                                                          {"^", {{"|"}}},
                                                          {"+=", {{"-=", "="}}},
                                                          {"-=", {{"+="}}},
                                                          {"*=", {{"+="}}},
                                                          {"|=", {{"=", "^="}}},
                                                          {"&=", {{"="}}}};
  return table;
}

// Brackets close in order, and no comma or semicolon stands outside them.
bool is_one_piece(std::string_view piece) {
  int depth = 0;
  for (const char letter : piece) {
    depth += mentions("([{", {{&letter, 1}}) ? 1 : mentions(")]}", {{&letter, 1}}) ? -1 : 0;
    if (depth < 0 || (depth == 0 && (letter == ',' || letter == ';'))) return false;
  }
  return depth == 0;
}

bool is_one_word(const std::string& piece) {
  static const std::regex word(R"([\w.']+([eE][-+]\d+)?)");
  return std::regex_match(piece, word);
}

std::string bracketed(const std::string& piece) {
  return is_one_word(piece) ? piece : "(" + piece + ")";
}

class Operators {
 public:
  Operators(const std::string& text, Dialect dialect) : text_(text), dialect_(dialect) {}

  // Nothing if the node is no place for a mutant.
  std::optional<Words> changes_to(const SyntaxNode& node) const {
    const std::string own = node.span.in(text_);
    if (node.kind == Kind::statement)
      return is_statement(node.span) ? std::optional(Words{""}) : std::nullopt;
    if (own.size() > longest_expression || mentions(own, {"\n"}) || !is_one_piece(own))
      return std::nullopt;
    const Words changes = of_expression(node, own);
    return changes.empty() && node.kind != Kind::value ? std::nullopt : std::optional(changes);
  }

 private:
  bool is_python() const { return dialect_ == Dialect::python; }

  bool is_statement(Span span) const {
    return is_python() || trimmed(std::string_view(text_).substr(span.end, 40)).starts_with(';');
  }

  Words of_expression(const SyntaxNode& node, const std::string& own) const {
    switch (node.kind) {
      case Kind::binary: return of_binary(node);
      case Kind::constant: return of_constant(node, own);
      case Kind::call: return of_call(node, own);
      case Kind::condition:
        return is_python()              ? Words{"False", "True"}
               : dialect_ == Dialect::c ? Words{"0", "1"}
                                        : Words{"false", "true"};
      case Kind::bound: return {own + " - 1", own + " + 1"};
      case Kind::size: return is_small(own) ? Words{} : Words{bracketed(own) + " / 2"};
      case Kind::alias: return of_alias(own);
      default: return node.type == Type::wide ? narrowed(node, own) : Words{};
    }
  }

  static bool is_small(const std::string& size) { return number_in(size).value_or(100) < 16; }

  static Words narrowed(const SyntaxNode& node, const std::string& own) {
    if (node.type != Type::wide && node.type != Type::real) return {};
    return {(node.type == Type::wide ? "(int)" : "(float)") + bracketed(own)};
  }

  static Words of_alias(const std::string& own) {
    static const std::regex wide(R"(\b(long long( int)?|(std::)?int64_t)\b)");
    const std::string narrow = std::regex_replace(own, wide, "int");
    return narrow == own || mentions(own, {"<", "unsigned"}) ? Words{} : Words{narrow};
  }

  Words of_binary(const SyntaxNode& node) const {
    const auto [begin, end] = node.span;
    const Span left = node.operands.at(0);
    const Span right = node.operands.at(1);
    if (begin > left.begin || left.end >= right.begin || right.end > end) return {};
    // Python leaves an operand's brackets out of it.
    const std::size_t from = text_.find_first_not_of(" \t)", left.end);
    const std::size_t to = text_.find_last_not_of(" \t(", right.begin - 1) + 1;
    const std::string sign = from < to ? Span{from, to}.in(text_) : "";
    const auto found = operator_slips().find(sign);
    if (found == operator_slips().end()) return {};
    const bool is_logical = contains(Words{"&&", "||", "and", "or"}, sign);
    const auto& [others, keeps_left, keeps_right] = found->second;
    const std::string before = Span{begin, from}.in(text_);
    const std::string after = Span{to, end}.in(text_);
    if (node.type == Type::other && !is_logical)
      return sign == "==" || sign == "!=" ? Words{before + others.front() + after} : Words{};
    Words changes =
        mapped(others, [&](const std::string& other) { return before + other + after; });
    if (keeps_left) changes.emplace_back(trimmed(before));
    if (keeps_right) changes.emplace_back(trimmed(after));
    if (contains(Words{"*", "+", "-", "%", "<<", "/"}, sign))
      append(changes, narrowed(node, node.span.in(text_)));
    if (sign == "//") changes.push_back("int(" + before + "/" + after + ")");
    return changes;
  }

  Words of_constant(const SyntaxNode& node, const std::string& own) const {
    static const std::map<std::string, std::string> opposites{
        {"true", "false"}, {"false", "true"}, {"True", "False"}, {"False", "True"}};
    if (opposites.contains(own)) return {opposites.at(own)};
    if (!is_one_word(own)) return {};
    const std::optional<long double> value = number_in(own);
    if (value && *value > 0 && *value < 0.01) return {"0", own + " * 10000"};
    if (const auto whole = whole_in(own); whole && *whole < 20)
      return {std::to_string(*whole + 1), std::to_string(*whole - 1)};
    const std::string over = is_python() && !mentions(own, {".", "e"}) ? " // " : " / ";
    Words changes{own + " + 1", own + " - 1", own + over + "10"};
    if (node.type != Type::number || value.value_or(0) > 1e8)
      changes.push_back(own + over + "100000");
    return changes;
  }

  Words of_call(const SyntaxNode& node, const std::string& own) const {
    static const std::regex call(R"(((?:\w+(?:::|\.))*)(\w+)(\s*\(.*\)))");
    static const std::map<std::string, std::string> twins{
        {"min", "max"},    {"lower_bound", "upper_bound"},
        {"floor", "ceil"}, {"bisect_left", "bisect_right"},
        {"any", "all"},    {"front", "back"}};
    std::smatch match;
    if (!std::regex_match(own, match, call)) return {};
    const std::string name = match[2];
    Words changes;
    for (const auto& [one, other] : twins) {
      if (name == one || name == other)
        changes.push_back(match.str(1) + (name == one ? other : one) + match.str(3));
    }
    const bool picks = (name == "min" || name == "max") && node.operands.size() == 2;
    if (!picks && !contains(Words{"abs", "fabs", "llabs", "sorted", "reversed", "round"}, name))
      return changes;
    for (const Span operand : node.operands) {
      if (operand.begin > node.span.begin && operand.end < node.span.end &&
          is_one_piece(operand.in(text_)))
        changes.push_back(operand.in(text_));
      if (!picks) break;
    }
    return changes;
  }

  const std::string& text_;
  Dialect dialect_;
};

Site::Kind kind_of(const SyntaxNode& node) {
  return node.kind == Kind::statement                          ? Site::Kind::statement
         : node.kind == Kind::size || node.kind == Kind::alias ? Site::Kind::fixed
                                                               : Site::Kind::expression;
}

}  // namespace

std::vector<Site> sites_in(const std::string& text, const std::vector<SyntaxNode>& nodes,
                           Dialect dialect) {
  std::vector<std::size_t> line_starts{0};
  for (const std::string& line : split(text))
    line_starts.push_back(line_starts.back() + line.size() + 1);
  const Operators operators(text, dialect);
  std::map<std::tuple<std::size_t, std::size_t, Site::Kind>, Site> by_place;
  for (const SyntaxNode& node : nodes) {
    const auto next = std::ranges::upper_bound(line_starts, node.span.begin);
    const std::string_view line = std::string_view(text).substr(next[-1], *next - next[-1]);
    // What a program only checks or logs is no part of its answer.
    if (line.size() > 2000 || mentions(line, {"assert", "cerr", "stderr", "System.err"}) ||
        trimmed(line).starts_with('#'))
      continue;
    const std::optional<Words> changes = operators.changes_to(node);
    if (!changes) continue;
    const Site empty{node.span, kind_of(node), static_cast<int>(next - line_starts.begin())};
    Site& site =
        by_place.try_emplace({node.span.begin, ~node.span.end, empty.kind}, empty).first->second;
    for (const std::string& change : *changes) {
      if (change != node.span.in(text)) add_once(site.changes, change);
    }
  }
  std::vector<Site> sites;
  std::vector<std::size_t> open_ends;
  for (const Site& site : std::views::values(by_place)) {
    while (!open_ends.empty() && open_ends.back() <= site.span.begin) open_ends.pop_back();
    if (!open_ends.empty() && site.span.end > open_ends.back()) continue;
    open_ends.push_back(site.span.end);
    sites.push_back(site);
  }
  return sites;
}

std::string words_for(const std::string& text, const std::vector<Site>& sites, std::size_t site,
                      std::size_t change) {
  const Span span = sites[site].span;
  const std::string own = span.in(text);
  const std::string& other = sites[site].changes.at(change);
  if (other.empty())
    return "`" + own.substr(0, own.find('\n')) + (mentions(own, {"\n"}) ? " …" : "") +
           "` is dropped";
  Span shown = span;
  for (const Site& outer : sites | std::views::take(whole_in(own) ? site : 0)) {
    const std::string_view all =
        std::string_view(text).substr(outer.span.begin, outer.span.end - outer.span.begin);
    if (outer.span.end >= span.end && all.size() < 80 && !mentions(all, {"\n"})) shown = outer.span;
  }
  const std::string put = shown == span || whole_in(other) ? other : "(" + other + ")";
  return "`" + shown.in(text) + "` becomes `" + Span{shown.begin, span.begin}.in(text) + put +
         Span{span.end, shown.end}.in(text) + "`";
}

std::string mutated(const std::string& text, const Site& site, std::size_t change,
                    Dialect dialect) {
  std::string other = site.changes.at(change);
  if (site.kind == Site::Kind::expression) other = "(" + other + ")";
  if (other.empty() && dialect == Dialect::python) other = "pass";
  return std::string(text).replace(site.span.begin, site.span.end - site.span.begin, other);
}

}  // namespace crosscheck::mutation
