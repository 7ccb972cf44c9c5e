#include "crosscheck/statement/formulas.hpp"

#include <span>

#include "crosscheck/grammar/expression.hpp"
#include "crosscheck/text/pattern.hpp"

namespace crosscheck::statement {
namespace {

using grammar::Token;
using Span = std::span<const Token>;

bool is_name(const Token& token) {
  return token.kind == Token::Kind::name && !grammar::is_function(token.text);
}
int depth_change(const Token& token) {
  return (token.is("(") || token.is("{") ? 1 : 0) - (token.is(")") || token.is("}") ? 1 : 0);
}
bool is_operand(const Token& token) {
  return token.kind != Token::Kind::symbol && !token.is("mod");
}
std::ptrdiff_t relations_in(Span tokens) {
  return std::ranges::count_if(tokens, &Token::is_relation);
}

// Between two commas, or between words.
struct Piece {
  Span tokens;
  bool follows_comma;

  Span first_term() const {
    return {tokens.begin(), std::ranges::find_if(tokens, &Token::is_relation)};
  }
  Span last_term() const {
    return {std::find_if(tokens.rbegin(), tokens.rend(), std::mem_fn(&Token::is_relation)).base(),
            tokens.end()};
  }
};

// "A_i" or "|S|".
bool is_lone_name(Span term) {
  return (term.size() == 1 && is_name(term[0])) ||
         (term.size() == 3 && term[0].is("|") && is_name(term[1]));
}

class FormulaFinder {
 public:
  FormulaFinder(const std::string& sentence, const Words& names)
      : sentence_(sentence),
        names_(names),
        tokens_(grammar::tokens_in(sentence)),
        found_{{}, sentence} {}

  Formulas run() {
    search(tokens_, false);
    std::ranges::sort(places_);
    std::size_t last_end = 0;
    for (const auto& [begin, end, is_aside] : places_) {
      const std::string text = sentence_.substr(begin, end - begin);
      if (!found_.all.empty() &&
          whole_match(sentence_.substr(last_end, begin - last_end), ",? or ")) {
        found_.all.back().text += " or " + text;
        blank(last_end, begin);
      } else {
        found_.all.push_back({text, is_aside});
      }
      last_end = end;
    }
    return std::move(found_);
  }

 private:
  bool is_math(Span tokens, std::size_t at) const {
    const Token& token = tokens[at];
    if (token.kind == Token::Kind::symbol)
      return token.is_relation() ||
             (token.text.size() == 1 && contains(std::string_view("+-*/^(){}|"), token.text[0]) &&
              !is_dash(token));
    if (token.kind != Token::Kind::name || !token.subscript.empty() || token.is("mod")) return true;
    if (grammar::is_function(token.text)) return at + 1 < tokens.size() && tokens[at + 1].is("(");
    return contains(names_, token.text) || whole_match(token.text, "[A-Za-z]'*|[A-Z]{2}|nm|mn|hw");
  }

  bool is_dash(const Token& token) const {
    return token.is("-") &&
           (sentence_[token.end] == '-' || (token.begin > 0 && sentence_[token.begin - 1] == '-'));
  }

  void blank(std::size_t begin, std::size_t end) {
    found_.rest.replace(begin, end - begin, end - begin, ' ');
  }

  static std::size_t closing(Span tokens, std::size_t open) {
    int depth = 0;
    for (std::size_t at = open; at < tokens.size(); ++at) {
      depth += depth_change(tokens[at]);
      if (depth == 0) return at;
    }
    return tokens.size();
  }

  void search(Span tokens, bool is_aside) {
    std::vector<Piece> pieces;
    std::size_t start = 0;
    bool follows_comma = false;
    const auto cut = [&](std::size_t end, std::size_t next, bool is_comma) {
      if (end > start) pieces.push_back({tokens.subspan(start, end - start), follows_comma});
      follows_comma = is_comma && end > start;
      start = next;
    };
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const std::size_t close = depth_change(tokens[at]) > 0 ? closing(tokens, at) : at;
      if (close == tokens.size() || depth_change(tokens[at]) < 0 || !is_math(tokens, at)) {
        cut(at, at + 1, tokens[at].is(","));
        continue;
      }
      const Span group = tokens.subspan(at, close + 1 - at);
      const bool has_words = std::ranges::any_of(indices_of(group), [&](std::size_t i) {
        return !group[i].is(",") && !is_math(group, i);
      });
      if (close > at && (relations_in(group) > 0 || has_words)) {
        cut(at, close + 1, false);
        search(group.subspan(1, group.size() - 2), true);
      } else if (at > start && tokens[at].begin > tokens[at - 1].end &&
                 (is_operand(tokens[at]) || close > at) &&
                 (is_operand(tokens[at - 1]) || tokens[at - 1].is(")"))) {
        cut(at, at, false);
      }
      at = close;
    }
    cut(tokens.size(), 0, false);
    gather(pieces, is_aside);
  }

  // The comma of "1 <= a, b <= 9" joins a list, and that of "1 <= a <= 9, b <= 5" ends a chain.
  void gather(const std::vector<Piece>& pieces, bool is_aside) {
    for (std::size_t first = 0, last = 0; first < pieces.size(); first = ++last) {
      std::ptrdiff_t relations = relations_in(pieces[first].tokens);
      for (; last + 1 < pieces.size() && pieces[last + 1].follows_comma; ++last) {
        const Piece& next = pieces[last + 1];
        const Span so_far(pieces[first].tokens.begin(), pieces[last].tokens.end());
        const bool is_equation = std::ranges::any_of(
            so_far, [](const Token& one) { return one.is("=") || one.is("!="); });
        const bool is_closed = relations > 1 || (relations == 1 && is_equation);
        const bool are_numbers = is_equation && relations == 1 && relations_in(next.tokens) == 0 &&
                                 !is_lone_name(next.tokens);
        if (are_numbers || !is_lone_name(pieces[last].last_term()) ||
            !is_lone_name(next.first_term()) ||
            (is_closed && (relations_in(next.tokens) > 0 || !is_aside)))
          break;
        relations += relations_in(next.tokens);
      }
      if (relations > 0) keep({pieces[first].tokens.begin(), pieces[last].tokens.end()}, is_aside);
    }
  }

  void keep(Span chain, bool is_aside) {
    while (!chain.empty() && chain.back().kind == Token::Kind::symbol && !chain.back().is("|") &&
           depth_change(chain.back()) == 0 && !chain.back().is_relation())
      chain = chain.first(chain.size() - 1);
    if (chain.empty() || chain.front().is_relation() || chain.back().is_relation()) return;
    places_.emplace_back(chain.front().begin, chain.back().end, is_aside);
    blank(chain.front().begin, chain.back().end);
    const std::string before = sentence_.substr(0, chain.front().begin);
    if (is_aside || !first_match(before, R"(\b(integers?|numbers?|values?|and) $)") ||
        (before.ends_with(" and ") &&
         !first_match(before, R"(\b(integers|numbers) [^.;:]{1,40} and $)")))
      return;
    // The names are the first term, or the one after a number.
    const auto name = std::ranges::find_if(chain, is_name);
    for (auto token = name; token != chain.end() && !token->is_relation(); ++token)
      found_.rest.replace(token->begin, token->end - token->begin, sentence_, token->begin,
                          token->end - token->begin);
  }

  const std::string& sentence_;
  const Words& names_;
  grammar::Tokens tokens_;
  Formulas found_;
  std::vector<std::tuple<std::size_t, std::size_t, bool>> places_;
};

}  // namespace

Formulas formulas_in(const std::string& sentence, const Words& names) {
  return FormulaFinder(sentence, names).run();
}

}  // namespace crosscheck::statement
