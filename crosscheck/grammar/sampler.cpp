// Values are chosen in the order of the input, each within what the rules still leave open. The
// reader has the last word.
#include "crosscheck/grammar/sampler.hpp"

#include <fmt/format.h>

#include "crosscheck/grammar/fills.hpp"
#include "crosscheck/grammar/narrowing.hpp"
#include "crosscheck/grammar/plans.hpp"
#include "crosscheck/grammar/query_rules.hpp"
#include "crosscheck/grammar/reading.hpp"
#include "crosscheck/grammar/sizes.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck::grammar {
namespace {

constexpr const char* usual_alphabet = "abcdefghijklmnopqrstuvwxyz";

// A place where a condition names a variable.
struct Use {
  const Condition* condition;
  const Expression* reference;
};

// It only compares one value of a list with what came before the list, so the range has it all.
bool is_plain_bound(const Condition& condition, std::size_t variable) {
  const Expression& test = condition.test;
  if (test.op != Op::less && test.op != Op::at_most) return false;
  const bool is_first = test.parts[0].op == Op::variable && test.parts[0].id == variable;
  const Expression& own = test.parts[is_first ? 0 : 1];
  bool is_plain =
      own.op == Op::variable && own.id == variable &&
      std::ranges::count(own.parts, Op::index, &Expression::op) == std::ssize(own.parts) &&
      (own.parts.size() < 2 || own.parts[0] != own.parts[1]);
  test.parts[is_first ? 1 : 0].visit([&](const Expression& part) {
    is_plain = is_plain && part.op != Op::index && part.op != Op::total &&
               (part.op != Op::variable || (part.id < variable && part.parts.empty()));
  });
  return is_plain;
}

std::string written(Wide value, const Variable& variable) {
  if (variable.decimals == 0) return fmt::to_string(value);
  std::string text = fmt::format("{:0{}}", value < 0 ? -value : value, variable.decimals + 1);
  text.insert(text.size() - variable.decimals, ".");
  if (!variable.has_fixed_decimals)
    text.resize(std::max(text.find_last_not_of('0'), text.find('.') + 1) + 1);
  return (value < 0 ? "-" : "") + text;
}

class Sampler {
 public:
  Sampler(const Grammar& grammar, std::int64_t size, bool is_uniform, Choices& choices,
          Filling* filling = nullptr)
      : grammar_(grammar),
        fills_(grammar, filling),
        choices_(choices),
        values_(grammar),
        sizes_(values_, size, choices),
        plans_(values_, styles_, choices, filling != nullptr),
        uses_(grammar.variables.size()),
        shares_sums_(!choices.one_in(4) || filling != nullptr),
        spots_(grammar.structures.size()) {
    const std::int64_t scale = sizes_.scale_of_values();
    // One more, for the kinds of queries.
    for (std::size_t id = 0; id <= grammar.variables.size(); ++id)
      styles_.emplace_back(scale > 0 && choices.one_in(4) ? choices.skewed(1, 4 * scale) : scale,
                           choices);
    if (is_uniform) styles_.assign(styles_.size(), Style());
    for (const Condition& condition : grammar.conditions) {
      condition.test.visit([&](const Expression& part) {
        if (part.op == Op::variable && !is_plain_bound(condition, part.id))
          uses_[part.id].push_back({&condition, &part});
      });
    }
  }

  std::optional<std::string> run() {
    if (!narrow_ranges(values_, 0)) return std::nullopt;
    steps_left_ = sizes_.most_steps();
    is_long_ = steps_left_ > 500'000;
    if (!make_scope(0, grammar_.items)) return std::nullopt;
    return std::move(text_);
  }

  // A further try would take long too.
  bool is_long() const { return is_long_; }

 private:
  using Items = std::vector<Item>;

  bool make_all(const Items& items) {
    return text_.size() < most_bytes && --steps_left_ > 0 &&
           std::ranges::all_of(items, [&](const Item& item) { return make(item); });
  }

  bool make(const Item& item) {
    switch (item.kind) {
      case Item::Kind::value: return make_value(item.id);
      case Item::Kind::keyword: text_ += item.keyword + " "; return true;
      case Item::Kind::line:
        if (!make_all(item.items)) return false;
        if (text_.ends_with(' ')) text_.pop_back();
        text_ += '\n';
        return true;
      case Item::Kind::loop: return make_loop(item);
      case Item::Kind::block: return make_scope(item.id, item.items);
      default: return make_query(item);
    }
  }

  const Item& any_kind(const Item& query) {
    const Scope& scope = grammar_.scopes[query.id];
    const bool is_last =
        scope.loop && values_.cursors[*scope.loop].at == values_.cursors[*scope.loop].last;
    const QueryRule* lacking = is_last ? queries_.lacking(scope.parent) : nullptr;
    const std::size_t count = query.items.size();
    for (const Item& kind : query.items) {
      if (lacking != nullptr && kind.items.front().keyword == lacking->earlier) return kind;
    }
    if (fills_.exist()) return query.items[fills_.kind(query.id, count, choices_)];
    return query.items[choices_.one_in(2) ? choices_.pick(0, count - 1)
                                          : styles_.back().place_among(count, choices_)];
  }

  bool make_query(const Item& query) {
    if (grammar_.query_rules.empty()) return make(any_kind(query));
    for (int tries = 0; tries < 20; ++tries) {
      const Item& kind = any_kind(query);
      const std::string& keyword = kind.items.front().keyword;
      const std::size_t start = text_.size() + keyword.size();
      if (const std::optional<std::size_t> rule = queries_.rule_for(query.id, keyword)) {
        const std::optional<std::string> values = queries_.any_values(*rule, choices_);
        if (!values) continue;
        text_ += keyword + (values->empty() ? "" : " ") + *values + "\n";
      } else if (!make(kind)) {
        return false;
      }
      return queries_.add(query.id, keyword, std::string(trimmed(text_.substr(start)))) == nullptr;
    }
    return false;
  }

  bool make_scope(std::size_t scope, const Items& items) {
    const std::vector<Interval> outer = values_.ranges;
    values_.begin_scope(scope);
    values_.note_ranges(scope);
    plans_.begin_scope(scope);
    queries_.begin_scope(scope);
    fills_.begin_scope(scope);
    sizes_.begin_scope(scope, text_.size());
    const bool is_made = make_all(items);
    values_.ranges = outer;
    if (!is_made) return false;
    for (std::size_t id = 0; id < spots_.size(); ++id) {
      const Structure& structure = grammar_.structures[id];
      if (spots_[id].empty() || grammar_.variables[structure.variables.front()].scope != scope)
        continue;
      text_[spots_[id][choices_.pick(0, spots_[id].size() - 1)]] = structure.symbol.front();
      spots_[id].clear();
    }
    return true;
  }

  bool make_loop(const Item& item) {
    const Loop& loop = grammar_.loops[item.id];
    if (loop.hidden_count && !make_value(*loop.hidden_count)) return false;
    const Binding binding = values_.binding_for(item);
    const Real first = values_.of(loop.first, binding).low;
    const Real last = std::floor(values_.of(loop.last, binding).low);
    if (const Interval sane{-most_bytes, most_bytes}; !sane.has(first) || !sane.has(last))
      return false;
    Values::Cursor& cursor = values_.cursors[item.id];
    cursor = {std::llround(first), std::llround(last), std::llround(first), true};
    steps_left_ -= std::max<std::int64_t>(cursor.last - cursor.first, 0) / 4;
    if (!plans_.begin_loop(item.id, std::bind_front(&Fills::gives, &fills_))) return false;
    for (; cursor.at <= cursor.last; ++cursor.at) {
      if (!make_record(item.items)) return false;
    }
    cursor.is_open = false;
    const Item& inner = item.items.front();
    if (inner.kind == Item::Kind::value && grammar_.variables[inner.id].is_glued) text_ += ' ';
    return true;
  }

  // One dead end must not cost a whole list, so a plain line or a case gets further tries.
  bool make_record(const Items& items) {
    const bool is_block = items.size() == 1 && items.front().kind == Item::Kind::block;
    const bool is_line = items.size() == 1 && items.front().kind == Item::Kind::line &&
                         !contains(items.front().items, Item::Kind::loop, &Item::kind);
    if (!is_block && !is_line) return make_all(items);
    const std::size_t start = text_.size();
    for (int tries = 0; tries < 12; ++tries) {
      accepted_.clear();
      if (make_all(items)) return true;
      for (; is_line && !accepted_.empty(); accepted_.pop_back()) values_.pop(accepted_.back());
      text_.resize(start);
      for (std::vector<std::size_t>& spots : spots_) {
        while (!spots.empty() && spots.back() >= start) spots.pop_back();
      }
    }
    return false;
  }

  // Whether `visit` is true for each instance of a condition that names the variable's next value.
  bool all_instances(std::size_t id, const auto& visit) {
    const Position position = values_.position_of(id);
    for (const auto& [condition, reference] : uses_[id]) {
      const auto on = [&](const Binding& binding) {
        return --steps_left_ > 0 && visit(condition->test, binding);
      };
      const std::optional<Binding> binding = values_.binding_at(*reference, position);
      if (!binding) continue;
      const bool is_for_each = reference->parts.empty() && condition->anchor;
      if (is_for_each ? !values_.all_bindings(*condition->anchor, on) : !on(*binding)) return false;
    }
    return true;
  }

  bool make_value(std::size_t id) {
    const Variable& variable = grammar_.variables[id];
    Interval range = values_.ranges[id];
    all_instances(id, [&](const Expression& test, const Binding& binding) {
      range = narrowed(values_, id, range, test, binding, shares_sums_);
      return true;
    });
    const std::optional<Range> whole = whole_range(variable, range);
    if (!whole) return false;
    const std::optional<Wide> planned = plans_.take(id);
    wanted_ = fills_.take(id, *whole, last_number_);
    constexpr int most_tries = 400;
    for (int tries = 0; tries < most_tries && steps_left_ > 0; ++tries) {
      const bool is_planned = planned && tries == 0;
      const auto [value, token] =
          is_planned ? numbered(*planned, variable) : candidate(id, *whole, tries);
      values_.push(id, value);
      const bool is_inside = variable.is_word() ? range.has(value.length) : range.has(value.number);
      if (is_inside && !is_reserved(id, token) &&
          all_instances(id,
                        [&](const Expression& test, const Binding& binding) {
                          return values_.may_hold(test, binding);
                        }) &&
          (is_planned || plans_.admits(id, value.number))) {
        fills_.note(id, *whole, variable.is_word() ? Wide{value.length} : last_number_);
        return accept(id, value, token);
      }
      values_.pop(id);
    }
    return false;
  }

  // A symbol that must occur just once is put in at the end.
  bool is_reserved(std::size_t id, const std::string& token) const {
    return std::ranges::any_of(grammar_.structures, [&](const Structure& one) {
      return one.kind == Structure::Kind::occurs_once && one.variables.front() == id &&
             one.symbol == token;
    });
  }

  bool accept(std::size_t id, Value value, const std::string& token) {
    const Variable& variable = grammar_.variables[id];
    accepted_.push_back(id);
    if (variable.is_hidden) return settle(id, value);
    for (std::size_t rule = 0; rule < spots_.size() && !token.empty(); ++rule) {
      const Structure& structure = grammar_.structures[rule];
      if (structure.symbol.size() == 1 && structure.variables.front() == id &&
          (variable.is_word() || token.size() == 1))
        spots_[rule].push_back(text_.size() + choices_.pick(0, token.size() - 1));
    }
    text_ += token;
    if (!variable.is_glued) text_ += ' ';
    return settle(id, value);
  }

  bool settle(std::size_t id, Value value) {
    const Variable& variable = grammar_.variables[id];
    if (!variable.loops.empty()) return true;
    values_.ranges[id] = point(variable.is_word() ? value.length : value.number);
    return !sizes_.bounds_others(id) || narrow_ranges(values_, variable.scope);
  }

  using Candidate = std::pair<Value, std::string>;

  Candidate numbered(Wide number, const Variable& variable) {
    last_number_ = number;
    return {{static_cast<Real>(number) / unit_of(variable)}, written(number, variable)};
  }

  // The first follows the style. Then come its neighbours, for multiples and primes, and any
  // values.
  Candidate candidate(std::size_t id, Range range, int tries) {
    const Variable& variable = grammar_.variables[id];
    Style& style = tries < 4 || !variable.is_word() ? styles_[id] : spare_.emplace(0, choices_);
    if (!variable.choices.empty()) {
      const std::size_t count = variable.choices.size();
      const std::string& choice = variable.choices[tries > 0 ? choices_.pick(0, count - 1)
                                                   : wanted_ ? static_cast<std::size_t>(*wanted_)
                                                             : style.place_among(count, choices_)];
      return {{variable.is_word() ? code_of(choice) : number_in(choice).value_or(0), choice.size()},
              choice};
    }
    if (variable.is_word()) {
      const std::string text = any_word(id, range, style, tries);
      return {{code_of(text), text.size()}, text};
    }
    if (wanted_ && (tries < 5 || sizes_.is_size(id)))
      return numbered(range.nearest(*wanted_ + (tries % 2 == 0 ? -tries / 2 : tries / 2 + 1)),
                      variable);
    if (tries % 100 > 4) {
      const int step = tries % 100 - 4;
      return numbered(range.nearest(last_number_ + (step % 2 == 0 ? step : -step)), variable);
    }
    if (values_.ranges[id].high > 0x1p64L && variable.decimals == 0 &&
        sizes_.scale_of_values() == 0 && tries == 0)
      return huge_number(values_.ranges[id].high);
    return numbered(tries > 100          ? uniform_in(range, choices_)
                    : sizes_.is_size(id) ? sizes_.choose(id, range, text_.size())
                                         : styled(id, range),
                    variable);
  }

  // A small real number is one with few digits.
  Wide styled(std::size_t id, Range range) {
    const auto unit = static_cast<Wide>(unit_of(grammar_.variables[id]));
    const Wide step =
        unit > 1 && sizes_.scale_of_values() > 0 ? unit / choices_.one_of({1, 1, 2, 10}) : 1;
    const Range coarse{range.low / step, range.high / step};
    return range.nearest(styles_[id].number(coarse, last_number_ / step, choices_) * step);
  }

  Candidate huge_number(Real high) {
    const int most_digits = static_cast<int>(std::min<Real>(std::log10(high), 4000));
    const int length = choices_.one_in(2) ? most_digits : choices_.pick(1, most_digits);
    const std::string text = std::to_string(choices_.pick(1, 9)) +
                             Style(0, choices_).word("9012345678", length - 1, choices_);
    return {{number_in(text).value_or(0)}, text};
  }

  std::string any_word(std::size_t id, Range lengths, const Style& style, int tries) {
    const Variable& variable = grammar_.variables[id];
    std::string alphabet = variable.alphabet.empty() ? usual_alphabet : variable.alphabet;
    std::erase_if(alphabet, [&](char letter) { return is_reserved(id, {letter}); });
    if (alphabet.empty()) alphabet = usual_alphabet;
    lengths = lengths.within(1, most_bytes);
    // Distinct words may need to be longer.
    const Wide length = lengths.nearest(
        (wanted_ ? *wanted_ : sizes_.choose(id, lengths, text_.size())) + tries / 8);
    steps_left_ -= static_cast<std::int64_t>(length) / 4;
    std::string text = fills_.exist() && tries == 0
                           ? fills_.word(id, alphabet, static_cast<std::size_t>(length), choices_)
                           : style.word(alphabet, static_cast<std::size_t>(length), choices_);
    if (text.empty()) return text;
    for (char* end : {&text.front(), &text.back()}) {
      if (*end == ' ') *end = alphabet.back() == ' ' ? alphabet.front() : alphabet.back();
    }
    return text;
  }

  const Grammar& grammar_;
  Fills fills_;
  Choices& choices_;
  Values values_;
  Sizes sizes_;
  std::vector<Style> styles_;
  std::optional<Style> spare_;
  Plans plans_;
  QueryRules queries_{grammar_};
  std::vector<std::vector<Use>> uses_;
  bool shares_sums_;
  // For each structure: places in the text where its symbol could go.
  std::vector<std::vector<std::size_t>> spots_;
  std::string text_;
  // The variables that the last record gave a value.
  std::vector<std::size_t> accepted_;
  bool is_long_ = false;
  Wide last_number_ = 0;
  // What a fill gives for the value that is being made.
  std::optional<Wide> wanted_;
  std::int64_t steps_left_ = 0;
};

}  // namespace

std::optional<std::string> sample(const Grammar& grammar, std::int64_t size, Choices& choices) {
  constexpr int most_tries = 30;
  for (int tries = 0; tries < most_tries; ++tries) {
    // The least input that keeps all rules may be a little larger, and uniform values clash least.
    Sampler sampler(grammar, size < 0 ? size : size + tries / 3,
                    size == by_chance || tries % 4 == 1, choices);
    std::optional<std::string> text = sampler.run();
    if (text && allows(grammar, *text)) return text;
    if (sampler.is_long() && tries >= 3) break;
  }
  return std::nullopt;
}

std::optional<std::string> sample(const Grammar& grammar, Filling& filling, Choices& choices) {
  std::optional<std::string> text = Sampler(grammar, full_size, true, choices, &filling).run();
  return text && allows(grammar, *text) ? text : std::nullopt;
}

}  // namespace crosscheck::grammar
