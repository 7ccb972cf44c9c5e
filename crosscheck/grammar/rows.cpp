#include "crosscheck/grammar/rows.hpp"

#include "crosscheck/text/strings.hpp"

namespace crosscheck::grammar {
namespace {

bool is_indexed(const Token& token) {
  return token.kind == Token::Kind::name && !token.subscript.empty();
}

void set_extent(Entry& row, const std::string& from, const std::string& to) {
  const bool has_two =
      contains(from, ',') || (from.size() > 1 && !mentions(from, {"+", "-"})) || contains(to, ',');
  if (!has_two) {
    row.first = from;
    row.last = to;
    return;
  }
  std::tie(row.outer, row.first) = halves_of(from);
  row.last = !contains(to, ',') && to.starts_with(row.outer) ? to.substr(row.outer.size())
                                                             : halves_of(to).second;
  // The first subscript may be the one that runs.
  if (row.first == row.last && row.outer != halves_of(to).first) {
    std::swap(row.outer, row.first);
    row.last = halves_of(to).first;
  }
  if (row.first.empty() || row.last.empty()) throw SyntaxError("a row such as A_1 ... A_N");
}

// It takes the start of the row back from `entries`. Gives the place of the token after the row.
std::size_t add_row(Entries& entries, const Tokens& tokens, std::size_t dots) {
  const auto is_start = [&](const Entry& one) {
    const Token& name = one.names.front();
    return !one.is_row() && is_indexed(name) && name.text == tokens[dots + 1].text;
  };
  const auto start = dots + 1 < tokens.size() && is_indexed(tokens[dots + 1])
                         ? std::ranges::find_if(entries, is_start)
                         : entries.end();
  if (start == entries.end())
    throw SyntaxError("a row with its first and last value, such as A_1 ... A_N");
  Entry row;
  for (auto entry = start; entry != entries.end(); ++entry) {
    const Token& name = entry->names.front();
    if (entry->is_row() || !is_indexed(name))
      throw SyntaxError("a subscript on each value of a row");
    if (!contains(row.names, name.text, &Token::text)) row.names.push_back(name);
  }
  entries.erase(start, entries.end());
  std::size_t end = dots + 1;
  while (end < tokens.size() && is_indexed(tokens[end]) &&
         contains(row.names, tokens[end].text, &Token::text))
    ++end;
  if (tokens[end - 1].text != row.names.back().text)
    throw SyntaxError("a row that ends with {}", row.names.back().text);
  set_extent(row, row.names.front().subscript, tokens[end - 1].subscript);
  const auto second = std::ranges::find(tokens, row.names.front().begin, &Token::begin) + 1;
  row.is_glued = second->begin == row.names.front().end;
  entries.push_back(std::move(row));
  return end;
}

}  // namespace

std::pair<std::string, std::string> halves_of(const std::string& subscript) {
  const std::size_t comma = subscript.find(',');
  if (comma != std::string::npos) return {subscript.substr(0, comma), subscript.substr(comma + 1)};
  return {subscript.substr(0, 1), subscript.substr(std::min<std::size_t>(1, subscript.size()))};
}

Entries entries_in(const std::string& line) {
  Tokens tokens = tokens_in(line);
  Entries entries;
  for (std::size_t at = 0; at < tokens.size();) {
    Token& token = tokens[at];
    if (token.is("...")) {
      at = add_row(entries, tokens, at);
      continue;
    }
    if (token.is("-") && at + 1 < tokens.size() && tokens[at + 1].kind == Token::Kind::number) {
      tokens[++at].text.insert(0, "-");
      continue;
    }
    if (token.kind == Token::Kind::symbol)
      throw SyntaxError("a name, a number or a `keyword` in place of '{}'", printable(token.text));
    entries.push_back({{token}, token.subscript});
    ++at;
  }
  return entries;
}

}  // namespace crosscheck::grammar
