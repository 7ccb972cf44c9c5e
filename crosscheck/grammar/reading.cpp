#include "crosscheck/grammar/reading.hpp"

#include <fmt/ranges.h>

#include <utility>

#include "crosscheck/grammar/query_rules.hpp"
#include "crosscheck/grammar/structures.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck::grammar {
namespace {

// The digits after its point. Nothing if it is no number.
std::optional<std::size_t> decimals_in(std::string_view token) {
  if (token.starts_with('-')) token.remove_prefix(1);
  const std::size_t point = token.find('.');
  if (token.empty() || token.find_first_not_of("0123456789.") != std::string_view::npos ||
      point != token.rfind('.') || point == 0 || point + 1 == token.size())
    return std::nullopt;
  return point == std::string_view::npos ? 0 : token.size() - point - 1;
}

Real number_of(std::string_view token) {
  const std::optional<std::int64_t> whole = whole_in(token);
  return whole ? *whole : number_in(token).value_or(HUGE_VALL);
}

class InputReader {
 public:
  InputReader(const Grammar& grammar, std::string_view text, const SeeToken& see)
      : grammar_(grammar),
        text_(text),
        lines_(text),
        see_(see),
        values_(grammar),
        queries_(grammar),
        letters_(grammar.structures.size()),
        // Lists that take up no text must come to an end too.
        steps_left_(100'000 + 50 * std::ssize(text)) {}

  std::optional<std::string> run() {
    if (read_scope(0, grammar_.items) && line_ < lines_.size()) fail("the end of the input");
    return complaint_;
  }

 private:
  using Items = std::vector<Item>;

  bool fail(const std::string& expected) {
    if (line_ >= lines_.size()) {
      complaint_ = "it ends where the format has " + expected;
      return false;
    }
    const Line line = lines_[line_];
    const std::string_view before = text_.substr(0, line.front().data() - text_.data());
    complaint_ = fmt::format(
        "line {} has {} where the format has {}", std::ranges::count(before, '\n') + 1,
        word_ < line.size() ? "'" + printable(line[word_].substr(0, 30)) + "'" : "no more",
        expected);
    return false;
  }

  bool read_scope(std::size_t scope, const Items& items) {
    values_.begin_scope(scope);
    queries_.begin_scope(scope);
    if (!read_all(items)) return false;
    if (const QueryRule* rule = queries_.lacking(scope))
      complaint_ = "it breaks the rule " + rule->rule;
    values_.note_ranges(scope);
    for (const Condition& condition : grammar_.conditions) {
      if (condition.scope == scope && !values_.may_hold(condition))
        complaint_ = complaint_.value_or("it breaks the rule " + condition.rule);
    }
    for (std::size_t id = 0; id < letters_.size() && !complaint_; ++id) {
      const Structure& structure = grammar_.structures[id];
      if (grammar_.variables[structure.variables.front()].scope == scope &&
          !holds(structure, values_, std::exchange(letters_[id], 0)))
        complaint_ = "it breaks the rule " + structure.rule;
    }
    return !complaint_;
  }

  bool read_all(const Items& items) {
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (--steps_left_ < 0) return fail("a list of countless empty lines");
      if (!read(items[i], i + 1 < items.size() ? &items[i + 1] : nullptr)) return false;
    }
    return true;
  }

  bool read(const Item& item, const Item* next) {
    switch (item.kind) {
      case Item::Kind::value: return read_value(item.id);
      case Item::Kind::keyword:
        if (token() != item.keyword) return fail("'" + item.keyword + "'");
        return ++word_ > 0;
      case Item::Kind::line: return read_line(item);
      case Item::Kind::loop: return read_loop(item, next);
      case Item::Kind::block: return read_scope(item.id, item.items);
      default: return read_query(item);
    }
  }

  bool read_query(const Item& item) {
    const auto kind = std::ranges::find_if(item.items, [&](const Item& one) { return fits(one); });
    if (kind == item.items.end()) return fail("another kind of line");
    const Line line = lines_[line_];
    const QueryRule* rule = grammar_.query_rules.empty()
                                ? nullptr
                                : queries_.add(item.id, std::string(line[0]),
                                               fmt::to_string(fmt::join(line.subspan(1), " ")));
    if (rule != nullptr) complaint_ = "it breaks the rule " + rule->rule;
    return rule == nullptr && read_line(*kind);
  }

  // Whether the next line has this one's keywords, and as many words.
  bool fits(const Item& line) const {
    if (line_ >= lines_.size() || line.kind != Item::Kind::line) return false;
    const Line words = lines_[line_];
    for (std::size_t i = 0; i < line.items.size(); ++i) {
      const Item& item = line.items[i];
      if (item.kind == Item::Kind::loop) return true;
      if (i == words.size() || (item.kind == Item::Kind::keyword && item.keyword != words[i]))
        return false;
    }
    return words.size() == line.items.size();
  }

  std::string_view token() const {
    return line_ < lines_.size() && word_ < lines_[line_].size() ? lines_[line_][word_] : "";
  }

  bool read_line(const Item& line) {
    if (!read_all(line.items)) return false;
    // An empty row takes no line.
    if (word_ == 0 && letter_ == 0) return true;
    if (!token().empty()) return fail("the end of the line");
    ++line_;
    word_ = 0;
    return true;
  }

  // A list with no count ends with its line, at a line of keywords, or with the input.
  bool goes_on(const Loop& loop, const Item* next) const {
    if (loop.is_row) return !token().empty();
    const bool is_marked = next != nullptr && !next->items.empty() &&
                           next->items.front().kind == Item::Kind::keyword && fits(*next);
    return line_ < lines_.size() && !is_marked;
  }

  bool read_loop(const Item& item, const Item* next) {
    const Loop& loop = grammar_.loops[item.id];
    const Binding binding = values_.binding_for(item);
    const Interval first = values_.of(loop.first, binding);
    const Interval last = loop.hidden_count ? point(1e9) : values_.of(loop.last, binding);
    if (!first.is_point() || !last.is_point() || std::abs(first.low) > 1e9 || last.low > 1e9 ||
        last.low < first.low - 2)
      return fail("a list whose count makes no sense");
    Values::Cursor& cursor = values_.cursors[item.id];
    cursor = {std::llround(first.low), std::llround(std::floor(last.low)), std::llround(first.low),
              true};
    for (; loop.hidden_count ? goes_on(loop, next) : cursor.at <= cursor.last; ++cursor.at) {
      if (!read_all(item.items)) return false;
    }
    cursor.is_open = false;
    if (!loop.hidden_count) return true;
    values_.push(*loop.hidden_count, {static_cast<Real>(cursor.at - 1)});
    if (see_) see_(*loop.hidden_count, std::to_string(cursor.at - 1));
    return true;
  }

  std::string_view next_token(const Variable& variable) const {
    const std::string_view whole = token();
    if (variable.is_glued) return whole.substr(letter_, 1);
    if (whole.empty() || !contains(variable.alphabet, ' ')) return whole;
    return {whole.begin(), lines_[line_].back().end()};
  }

  static bool has_type(const Variable& variable, std::string_view token, bool is_first) {
    // An empty line is not seen, so only a word after another can be empty.
    if (token.empty()) return variable.is_word() && variable.choices.empty() && !is_first;
    if (!variable.choices.empty() && !contains(variable.choices, token)) return false;
    if (variable.is_word())
      return variable.alphabet.empty() ||
             token.find_first_not_of(variable.alphabet) == std::string_view::npos;
    const std::optional<std::size_t> decimals = decimals_in(token);
    return variable.type == Variable::Type::untyped ||
           (decimals &&
            (variable.has_fixed_decimals ? std::cmp_equal(*decimals, variable.decimals)
                                         : std::cmp_less_equal(*decimals, variable.decimals)));
  }

  bool read_value(std::size_t id) {
    const Variable& variable = grammar_.variables[id];
    const std::string_view text = next_token(variable);
    if (!has_type(variable, text, word_ == 0 || variable.is_glued || !variable.loops.empty()))
      return fail(variable.spelt());
    const bool is_word =
        variable.is_word() || (variable.type == Variable::Type::untyped && !decimals_in(text));
    values_.push(id, {is_word ? code_of(text) : number_of(text), text.size()});
    if (see_) see_(id, text);
    for (std::size_t rule = 0; is_word && text.size() > 1 && rule < letters_.size(); ++rule) {
      const Structure& structure = grammar_.structures[rule];
      if (structure.symbol.size() == 1 && structure.variables.front() == id)
        letters_[rule] += std::ranges::count(text, structure.symbol.front());
    }
    if (variable.is_glued && ++letter_ < token().size()) return true;
    if (variable.is_glued &&
        values_.cursors[variable.loops.back()].at < values_.cursors[variable.loops.back()].last &&
        !grammar_.loops[variable.loops.back()].hidden_count)
      return fail("a longer word");
    letter_ = 0;
    word_ = contains(text, ' ') ? lines_[line_].size() : word_ + 1;
    return true;
  }

  const Grammar& grammar_;
  std::string_view text_;
  Lines lines_;
  const SeeToken& see_;
  Values values_;
  QueryRules queries_;
  // For each structure: how often its symbol stood within a word.
  std::vector<std::size_t> letters_;
  std::int64_t steps_left_;
  std::size_t line_ = 0;
  std::size_t word_ = 0;
  std::size_t letter_ = 0;
  std::optional<std::string> complaint_;
};

}  // namespace

std::optional<std::string> complaint_on(const Grammar& grammar, std::string_view text,
                                        const SeeToken& see) {
  return InputReader(grammar, text, see).run();
}

}  // namespace crosscheck::grammar
