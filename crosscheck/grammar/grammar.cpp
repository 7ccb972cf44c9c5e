// What a name in a formula stands for.
#include "crosscheck/grammar/grammar.hpp"

#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck::grammar {
namespace {

Expression index_named(char letter) {
  return {Op::index, {}, 0, std::min<std::size_t>(std::string_view("ijk").find(letter), 3)};
}

// "i,j", or "ij" where two are needed.
Words subscripts_in(const std::string& subscript, std::size_t needed) {
  if (subscript.empty()) return {};
  Words parts{""};
  int depth = 0;
  for (const char c : subscript) {
    depth += (c == '{' || c == '(' ? 1 : 0) - (c == '}' || c == ')' ? 1 : 0);
    if (c == ',' && depth == 0)
      parts.emplace_back();
    else
      parts.back() += c;
  }
  if (needed == 2 && parts.size() == 1 && subscript.size() > 1)
    return {subscript.substr(0, 1), subscript.substr(1)};
  return parts;
}

}  // namespace

Real Variable::measure(std::string_view token) const {
  return is_word() ? token.size() : number_in(token).value_or(0);
}

std::optional<std::size_t> Grammar::find(const std::string& name, bool is_list) const {
  const auto found = std::ranges::find_if(variables, [&](const Variable& one) {
    return one.name == name && one.loops.empty() != is_list;
  });
  return found == variables.end() ? std::nullopt
                                  : std::optional<std::size_t>(found - variables.begin());
}

Expression Grammar::reference_to(std::size_t variable) const {
  Expression reference{Op::variable, {}, 0, variable};
  for (std::size_t i = 0; i < variables[variable].loops.size(); ++i)
    reference.parts.push_back({Op::index, {}, 0, i});
  return reference;
}

Expression Grammar::resolve(const Token& name) const {
  constexpr std::size_t longest_name = 40;
  if (name.spelt().size() > longest_name)
    throw SyntaxError("a name of at most {} letters, with its subscript", longest_name);
  if (const auto single = find(name.spelt(), false)) return reference_to(*single);
  if (const auto list = find(name.text, true)) {
    Expression reference = reference_to(*list);
    const Words subscripts = subscripts_in(name.subscript, reference.parts.size());
    if (!subscripts.empty() && subscripts.size() != reference.parts.size())
      throw SyntaxError("{} in place of {}", variables[*list].spelt(), printable(name.spelt()));
    const auto inside = [&](const Token& token) {
      const bool is_index =
          token.spelt().size() == 1 && std::islower(token.text[0]) != 0 && !find(token.text, false);
      return is_index ? index_named(token.text[0]) : resolve(token);
    };
    if (!subscripts.empty())
      reference.parts =
          mapped(subscripts, [&](const std::string& one) { return parse_term(one, inside); });
    return reference;
  }
  if (name.is("i") || name.is("j") || name.is("k")) return index_named(name.text[0]);
  // HW is a product.
  if (const auto first = find(name.text.substr(0, 1), false); first && name.text.size() == 2)
    return {Op::multiply,
            {reference_to(*first), resolve({name.kind, name.text.substr(1), name.subscript})}};
  throw SyntaxError("a name from the layout in place of '{}'", printable(name.spelt()));
}

bool Grammar::is_within(std::size_t scope, std::size_t outer) const {
  while (scope > outer) scope = scopes[scope].parent;
  return scope == outer;
}

bool Grammar::is_count(std::size_t variable) const {
  bool is_found = false;
  for (const Loop& loop : loops) {
    loop.last.visit([&](const Expression& part) {
      is_found = is_found || (part.op == Op::variable && part.id == variable);
    });
  }
  return is_found;
}

void Grammar::settle_types() {
  for (Variable& variable : variables) {
    if (variable.type == Variable::Type::untyped) variable.type = Variable::Type::number;
  }
}

Grammar Grammar::with_types_only() const {
  Grammar bare = *this;
  bare.conditions.clear();
  bare.structures.clear();
  bare.sums.clear();
  bare.query_rules.clear();
  return bare;
}

std::string short_alphabet(std::string letters) {
  std::ranges::sort(letters);
  letters.erase(std::ranges::unique(letters).begin(), letters.end());
  const bool has_dash = std::erase(letters, '-') > 0;
  std::string text;
  for (std::size_t at = 0, end = 0; at < letters.size(); at = end) {
    for (end = at + 1; end < letters.size() && letters[end] == letters[end - 1] + 1;) ++end;
    text += end - at > 3 ? std::string{letters[at], '-', letters[end - 1]}
                         : letters.substr(at, end - at);
  }
  return has_dash ? text + "-" : text;
}

std::string letters_of(std::string_view alphabet) {
  std::string letters;
  for (std::size_t at = 0; at < alphabet.size(); ++at) {
    const bool is_range = at + 2 < alphabet.size() && alphabet[at + 1] == '-';
    const int last = static_cast<unsigned char>(alphabet[is_range ? at + 2 : at]);
    for (int letter = static_cast<unsigned char>(alphabet[at]); letter <= last; ++letter) {
      if (!contains(letters, static_cast<char>(letter))) letters += static_cast<char>(letter);
    }
    if (is_range) at += 2;
  }
  return letters;
}

}  // namespace crosscheck::grammar
