#include <array>
#include <utility>

#include "crosscheck/grammar/expression.hpp"
#include "crosscheck/text/lists.hpp"

namespace crosscheck::grammar {
namespace {

constexpr std::string_view digits = "0123456789";

bool is_letter(char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0; }
bool is_digit(char c) { return digits.find(c) != std::string_view::npos; }

class Lexer {
 public:
  explicit Lexer(std::string_view text) : text_(text) {}

  Tokens run() {
    Tokens tokens;
    while ((at_ = text_.find_first_not_of(" \t\r\n", at_)) != std::string_view::npos) {
      const std::size_t begin = at_;
      Token& token = tokens.emplace_back(next());
      token.begin = begin;
      token.end = at_;
    }
    return tokens;
  }

 private:
  using enum Token::Kind;

  char peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }
  std::string take(std::size_t count) {
    return std::string(
        text_.substr(std::exchange(at_, std::min(at_ + count, text_.size())), count));
  }
  std::string take_while(const auto& fits) {
    std::size_t count = 0;
    while (fits(peek(count))) ++count;
    return take(count);
  }

  Token next() {
    if (is_digit(peek())) {
      std::string text = take_while(is_digit);
      if (peek() == '.' && is_digit(peek(1))) text += take(1);
      text += take_while(is_digit);
      if (peek() == 'e' && (is_digit(peek(1)) || (peek(1) == '-' && is_digit(peek(2)))))
        text += take(2);
      return {number, text + take_while(is_digit)};
    }
    if (is_letter(peek())) {
      const std::string text = take_while([](char c) { return is_letter(c) || c == '\''; });
      return {name, text, has_subscript() ? subscript() : ""};
    }
    if (const std::size_t end = text_.find('`', at_ + 2);
        peek() == '`' && end != std::string_view::npos) {
      const std::string quoted = take(end + 1 - at_);
      return {word, quoted.substr(1, quoted.size() - 2)};
    }
    for (const std::string_view sign : {"...", "<=", ">=", "!="}) {
      if (text_.substr(at_).starts_with(sign)) return {symbol, take(sign.size())};
    }
    return {symbol, take(1)};
  }

  bool has_subscript() const {
    return peek() == '_' && (peek(1) == '{' || is_letter(peek(1)) || is_digit(peek(1)));
  }

  // One letter, a number, or whatever stands in braces.
  std::string subscript() {
    take(1);
    if (peek() != '{') return is_digit(peek()) ? take_while(is_digit) : take(1);
    std::string inside;
    for (int depth = 0; peek() != '\0';) {
      depth += (peek() == '{' ? 1 : 0) - (peek() == '}' ? 1 : 0);
      inside += take(1);
      if (depth == 0) break;
    }
    std::erase(inside, ' ');
    const std::size_t cut =
        inside.starts_with("{(") && inside.ends_with(")}") && inside.find(')') + 2 == inside.size()
            ? 2
            : 1;
    return inside.size() > 2 * cut ? inside.substr(cut, inside.size() - 2 * cut) : "";
  }

  std::string_view text_;
  std::size_t at_ = 0;
};

}  // namespace

bool Token::is_relation() const {
  return kind == Kind::symbol && contains(std::array{"<", "<=", ">", ">=", "=", "!="}, text);
}

std::string Token::spelt() const {
  return kind == Kind::word ? "`" + text + "`" : indexed(text, subscript);
}

std::string indexed(const std::string& name, const std::string& subscript) {
  return subscript.empty()       ? name
         : subscript.size() == 1 ? name + "_" + subscript
                                 : name + "_{" + subscript + "}";
}

Tokens tokens_in(std::string_view text) { return Lexer(text).run(); }

std::string spaced(const Tokens& tokens) {
  std::string text;
  bool wants_operand = true;
  for (const Token& token : tokens) {
    const bool is_operator =
        token.is_relation() ||
        contains(std::array{"+", "-", "*", "/", "mod", "or", "and"}, token.spelt());
    if (is_operator && !wants_operand) {
      text += " " + token.spelt() + " ";
    } else {
      const bool is_apart = !wants_operand && token.kind == Token::Kind::name && !text.empty() &&
                            is_letter(text.back());
      text += (is_apart ? " " : "") + token.spelt() + (token.is(",") ? " " : "");
    }
    if (!token.is("|"))
      wants_operand =
          is_operator || (token.kind == Token::Kind::symbol && !token.is(")") && !token.is("}"));
  }
  return text;
}

}  // namespace crosscheck::grammar
