// One site, and how it writes its next value: from the plan's reads, or else made up.
#pragma once

#include <deque>
#include <memory>
#include <string_view>

#include "words.h"

namespace crosscheck_reading {

using Span = crosscheck_testlib::Author::Span;

struct Field {
  Site site{0, Kind::whole, 0, 0, INT64_MAX, INT64_MIN, INT64_MIN};
  bool is_size = false;
  Sequence number;
  Sequence letter;
  std::deque<std::string_view> tape;
  std::int64_t era = -1;
  // The site whose words it repeats.
  const Field* lender = nullptr;

  void note(Range range, Wide value, Wide values) {
    site.low = static_cast<std::int64_t>(std::min<Wide>(site.low, range.low));
    site.high = static_cast<std::int64_t>(std::max<Wide>(site.high, range.high));
    site.greatest = static_cast<std::int64_t>(std::max<Wide>(site.greatest, value));
    site.least = static_cast<std::int64_t>(std::min<Wide>(site.least, value));
    site.values += static_cast<std::int64_t>(values);
  }

  void begin_lists(Wide length) {
    number.begin_list(length);
    letter.begin_list(0);
    ++number.use.lists;
    forget(words_);
    spelt_.clear();
  }

  std::optional<std::string> taped() {
    if (tape.empty()) return std::nullopt;
    std::string token(tape.front());
    tape.pop_front();
    return token;
  }

  Wide whole(Range range, Context& context) {
    const std::optional<std::string> token = taped();
    if (!token) return number.next(range, context);
    number.note(range.nearest(std::strtoll(token->c_str(), nullptr, 10)));
    return number.last();
  }

  // It is drawn as a whole number of its last digits.
  std::string real(double low, double high, int least_digits, int most_digits, Context& context) {
    if (const std::optional<std::string> token = taped()) {
      const double value = std::strtod(token->c_str(), nullptr);
      if (low <= value && value <= high) return *token;
    }
    const int choices = std::min(most_digits - least_digits, 6) + 1;
    int digits = least_digits + static_cast<int>(number.rule.salt % std::max(choices, 1));
    while (digits < most_digits && (high - low) * std::pow(10, digits) < 2) ++digits;
    const long double scale = std::pow(10.0L, std::min(digits, 12));
    const auto scaled = [&](double bound) { return std::clamp(bound * scale, -1e15L, 1e15L); };
    const auto least = static_cast<Wide>(std::ceil(scaled(low) - 1e-4L));
    const auto most = static_cast<Wide>(std::floor(scaled(high) + 1e-4L));
    const Wide value = number.next({least, std::max(least, most)}, context);
    return format("%.*Lf", digits, static_cast<long double>(value) / scale);
  }

  // Gives the lengths that were allowed.
  Range word(std::string& text, Span span, const pattern* given,
             const std::vector<std::string>& literals, Context& context) {
    const pattern& shape =
        given != nullptr && !takes_any_byte(*given) ? *given : guess(span, literals);
    const Range lengths = lengths_of(shape.root());
    std::optional<std::string> token = taped();
    if (token && given != nullptr && static_cast<Wide>(token->size()) > lengths.high)
      token->resize(lengths.high);
    if (!token && lender != nullptr) token = borrowed(text, context);
    if (!token && letter.rule.kind == ConstraintKind::literal)
      token = one_of(literals, span, given, context);
    if (!token && letter.rule.kind == ConstraintKind::closes && site.reads > 1 &&
        !literals.empty() && context.rng.below(letter.rule.amount) == 0)
      token = literals[letter.rule.salt % literals.size()];
    if (token && (given == nullptr || given->matches(*token))) {
      number.note(static_cast<Wide>(token->size()));
      text += *token;
      return lengths;
    }
    // A site's words differ as wholes, and not in length.
    const bool must_be_new = number.rule.kind == ConstraintKind::distinct;
    const std::size_t start = text.size();
    for (int tries = 0;
         tries == 0 || (must_be_new && tries < 50 && !words_.insert(text.substr(start)).second);
         ++tries) {
      text.resize(start);
      spell(text, shape,
            must_be_new ? lengths.within(lengths.low + tries / 3, lengths.high) : lengths, context);
    }
    spelt_.emplace_back(start, text.size() - start);
    return lengths;
  }

 private:
  std::optional<std::string> borrowed(const std::string& text, Context& context) const {
    const auto count = static_cast<Wide>(lender->spelt_.size());
    if (count == 0) return std::nullopt;
    const Wide index =
        number.rule.amount > 0 ? (number.rule.salt + site.reads) % count : context.rng.below(count);
    const auto [start, length] = lender->spelt_[index];
    return text.substr(start, length);
  }

  void spell(std::string& text, const pattern& shape, Range lengths, Context& context) {
    const ConstraintKind kind = number.rule.kind;
    if (kind == ConstraintKind::distinct) number.rule.kind = ConstraintKind::none;
    const Wide length = number.next(lengths, context);
    number.rule.kind = kind;
    if (lengths.low < lengths.high || length > 3 || letter.use.lists == 0) ++letter.use.lists;
    const bool is_in_a_grid =
        letter.rule.kind == ConstraintKind::has_one || letter.other != nullptr;
    if (!is_in_a_grid) letter.begin_list(length);
    const bool is_exact = kind != ConstraintKind::none || !number.cursor.fill.empty() ||
                          number.rule.distribution == Distribution::highest ||
                          number.rule.distribution == Distribution::highest_once;
    Speller(text, letter, context, length - lengths_of(shape.root()).low, is_exact)
        .spell(shape.root());
  }

  std::optional<std::string> one_of(const std::vector<std::string>& literals, Span span,
                                    const pattern* shape, Context& context) {
    const auto count = static_cast<Wide>(literals.size());
    for (Wide tries = 0; tries < 4 * count; ++tries) {
      const std::string& word =
          literals[tries == 0 ? letter.option(count, context) : context.rng.below(count)];
      const bool fits = span == Span::letter ? word.size() == 1
                                             : span == Span::line || word.find(' ') == word.npos;
      if (fits && (shape == nullptr || shape->matches(word))) return word;
    }
    return std::nullopt;
  }

  // For a read with no pattern, whose word the validator takes apart by hand.
  const pattern& guess(Span span, const std::vector<std::string>& literals) {
    if (guessed_) return *guessed_;
    std::string own;
    for (const std::string& word : literals) {
      if (word.size() == 1 && (word != " " || span != Span::word)) own += "\\" + word;
    }
    own = own.empty() ? "[a-zA-Z0-9]" : "[" + own + "]";
    std::vector<std::string> shapes{own + "+", own + "+", "[a-z]+", "[A-Z]+", "[0-9]+", "[01]+"};
    if (span == Span::letter) {
      for (std::string& shape : shapes) shape.pop_back();
    } else {
      shapes.insert(shapes.end(), {"[1-9][0-9]*", "[1-9][0-9]?.[0-9]{1,2}", "[0-9].[0-9]{2}"});
    }
    if (span == Span::line)
      shapes.insert(shapes.end(), {"[a-z]{1,4}(\\ [a-z]{1,4})*", "[1-9](\\ [1-9])*"});
    guessed_ = std::make_unique<pattern>(shapes[scrambled(letter.rule.salt) % shapes.size()]);
    return *guessed_;
  }

  std::unique_ptr<pattern> guessed_;
  std::unordered_set<std::string> words_;
  // The start and length of each word of the list.
  std::vector<std::pair<std::size_t, std::size_t>> spelt_;
};

}  // namespace crosscheck_reading
