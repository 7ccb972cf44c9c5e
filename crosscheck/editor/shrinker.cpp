#include "crosscheck/editor/shrinker.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <unordered_set>

#include "crosscheck/editor/edits.hpp"

namespace crosscheck {
namespace {

class Shrinker {
 public:
  Shrinker(const Format& format, Draft start, const StillFails& still_fails, const IsOver& is_over)
      : format_(format), best_(std::move(start)), still_fails_(still_fails), is_over_(is_over) {}

  std::string run() {
    start_smaller(100);
    for (std::string before; before != best_.text && !is_over();) {
      before = best_.text;
      remove_records();
      reshape();
      remove_records();
      lower_numbers();
      if (best_.text == before) lower_pairs();
      if (best_.text == before) start_smaller(400);
      if (best_.text == before) remove_and_edit(600);
    }
    return best_.text;
  }

 private:
  bool is_over() const { return is_over_(); }
  const std::vector<Token>& tokens() const { return best_.document.tokens; }
  const std::vector<List>& lists() const { return best_.document.lists; }

  bool offer(std::optional<Draft> draft) {
    if (!draft || is_over() || !is_simpler(draft->document, best_.document)) return false;
    if (!tried_.insert(std::hash<std::string>{}(draft->text)).second) return false;
    if (!still_fails_(*draft)) return false;
    best_ = *std::move(draft);
    return true;
  }

  bool offer(const std::vector<Token>& edited) { return offer(draft_from_tokens(format_, edited)); }

  // The same fault often shows on a smaller input of a shape that no edit leads to.
  void start_smaller(int attempts) {
    for (int i = 0; i < attempts && !is_over(); ++i) {
      const int most = std::min(size_of(best_.document) - 1, format_.max_size);
      if (most < 1) return;
      const int few = std::min(most, 200);
      const int size = i % 2 == 0 ? random_.skewed(1, few) : random_.pick((few + 1) / 2, few);
      if (offer(draft_from_text(format_, format_.generate(random_, size)))) i = 0;
    }
  }

  // Numbers whose range ends at the list's length are taken for places in it.
  std::vector<Token> without_keeping_places(const List& list, std::size_t first,
                                            std::size_t count) const {
    std::vector<Token> edited = spliced(best_.document, list, first, count);
    const auto length = static_cast<std::int64_t>(list.size());
    for (Token& token : edited) {
      if (token.is_count || (token.high != length && token.high != length - 1)) continue;
      const std::int64_t gap = static_cast<std::int64_t>(first) + (token.high == length ? 1 : 0);
      token.value -=
          std::clamp<std::int64_t>(token.value - gap, 0, static_cast<std::int64_t>(count));
    }
    return edited;
  }

  void remove_records() {
    for (std::size_t index = lists().size(); index-- > 0;) {
      const auto size = [&] { return index < lists().size() ? lists()[index].size() : 0; };
      for (std::size_t chunk = std::bit_ceil(size()); chunk > 0;
           chunk -= chunk > 4 ? chunk / 2 : 1) {
        for (std::size_t end = size(); end > 0 && end <= size() && !is_over();) {
          const std::size_t count = std::min(chunk, end);
          const List list = lists()[index];
          const bool removed = offer(spliced(best_.document, list, end - count, count)) ||
                               offer(without_keeping_places(list, end - count, count));
          end -= removed || chunk > 4 ? count : 1;
        }
      }
    }
  }

  void reshape() {
    for (bool accepted = true; format_.reshape && accepted && !is_over();) {
      accepted = false;
      const std::string text = best_.text;
      format_.reshape(text, [&](const std::string& simpler) {
        accepted = offer(draft_from_text(format_, simpler));
        return accepted || is_over();
      });
    }
  }

  // Moves some numbers towards their simplest values together, as far as the fault allows.
  void lower(std::initializer_list<std::size_t> indices) {
    std::uint64_t step = UINT64_MAX;
    while (step > 0 && std::max(indices) < tokens().size() && !is_over()) {
      std::vector<Token> edited = tokens();
      for (const std::size_t i : indices) {
        const auto [low, high] = std::minmax({edited[i].value, simplest(edited[i])});
        const std::uint64_t room =
            static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
        step = edited[i].is_count ? 0 : std::min(step, room);
      }
      for (const std::size_t i : indices) {
        const auto value = static_cast<std::uint64_t>(edited[i].value);
        const bool is_above = edited[i].value > simplest(edited[i]);
        edited[i].value = static_cast<std::int64_t>(is_above ? value - step : value + step);
      }
      if (step > 0 && !offer(edited)) step = step > 4 ? step / 2 : step - 1;
    }
  }

  void lower_numbers() {
    for (std::size_t i = 0; i < tokens().size() && !is_over(); ++i) lower({i});
  }

  void lower_pairs() {
    constexpr std::size_t most_tokens = 24;
    for (std::size_t i = 0; i < tokens().size() && tokens().size() <= most_tokens; ++i) {
      for (std::size_t j = 0; j < i; ++j) lower({i, j});
    }
  }

  // A record is often needed only because of the numbers around it.
  void remove_and_edit(int attempts) {
    for (int i = 0; i < attempts && !lists().empty() && !is_over(); ++i) {
      const List& list = lists()[random_.pick(0, lists().size() - 1)];
      if (list.size() == 0) continue;
      const std::size_t first = random_.pick(0, list.size() - 1);
      const std::size_t count = random_.pick(1, std::min<std::size_t>(2, list.size() - first));
      auto draft = draft_from_tokens(format_, spliced(best_.document, list, first, count));
      for (int edits = random_.pick(1, 3); draft && edits > 0; --edits) {
        draft = edit_at_random(format_, *draft, random_);
      }
      if (offer(std::move(draft))) return;
    }
  }

  const Format& format_;
  Draft best_;
  const StillFails& still_fails_;
  const IsOver& is_over_;
  Random random_{0};
  std::unordered_set<std::size_t> tried_;
};

}  // namespace

std::string shrink(const Format& format, const std::string& text, const StillFails& still_fails,
                   const IsOver& is_over) {
  std::optional<Draft> start = draft_from_text(format, text);
  return start ? Shrinker(format, *std::move(start), still_fails, is_over).run() : text;
}

}  // namespace crosscheck
