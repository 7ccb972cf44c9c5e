#include <algorithm>

#include "crosscheck/traced/recipe.hpp"

namespace crosscheck {
namespace {

using reading::ConstraintKind;

class ConstraintGuesser {
 public:
  ConstraintGuesser(Recipe& recipe, const KnownSites& sites, std::size_t index,
                    const std::vector<std::int64_t>& numbers, Choices& choices)
      : recipe_(recipe),
        sites_(sites),
        index_(index),
        site_(sites[index]),
        numbers_(numbers),
        choices_(choices) {}

  void run() {
    if (site_.is_word()) return choices_.one_in(2) ? bind_length() : bind_letters();
    if (site_.repeats && !site_.is_size && !choices_.one_in(4)) return bind_list();
    bind_to_another();
  }

  void run_as_usual() {
    if (site_.is_word()) return bind_word_as_usual();
    if (site_.is_whole() && site_.repeats && !site_.is_size && site_.high <= 9 &&
        choices_.one_in(4))
      return bind_landmarks(recipe_[index_].number);
    if (index_ == 0 || !site_.is_whole() || site_.is_size) return;
    const KnownSite& before = sites_[index_ - 1];
    const bool is_paired = before.is_whole() && !before.is_size &&
                           before.repeats == site_.repeats && before.high == site_.high &&
                           recipe_[index_ - 1].number.kind == none;
    if (is_paired && site_.repeats && !choices_.one_in(3)) {
      choices_.one_in(3) ? bind(distinct_pairs, before.name) : bind_edges(index_ - 1);
    } else if (is_paired) {
      choices_.one_in(2) ? bind(unequal, before.name) : bind_above(before.name, at_least, 1);
    } else if (site_.repeats && site_.high > 9 && choices_.one_in(2) &&
               (index_ + 1 == sites_.size() || sites_[index_ + 1].high != site_.high)) {
      bind(choices_.one_of({distinct, rising}), 0, 1);
    }
  }

 private:
  using enum ConstraintKind;

  void bind(reading::Rule& rule, ConstraintKind kind, std::uint32_t other = 0,
            std::int64_t amount = 0, std::int64_t limit = 0) {
    const auto salt = static_cast<std::uint64_t>(choices_.pick(0, INT64_MAX));
    rule = {rule.distribution, kind, false, false, other, salt, rule.cap, amount, limit};
  }
  void bind(ConstraintKind kind, std::uint32_t other = 0, std::int64_t amount = 0,
            std::int64_t limit = 0) {
    bind(recipe_[index_].number, kind, other, amount, limit);
  }

  // The nearest earlier site is the likeliest. Its own name if there is none.
  std::uint32_t earlier(const std::function<bool(const KnownSite&)>& fits) const {
    std::vector<std::uint32_t> names;
    for (std::size_t other = index_; other-- > 0;) {
      if (fits(sites_[other])) names.push_back(sites_[other].name);
    }
    if (names.empty()) return site_.name;
    return names[choices_.one_in(2) ? 0 : choices_.pick(0, names.size() - 1)];
  }
  std::uint32_t earlier_number() const {
    return earlier([](const KnownSite& other) { return !other.is_word(); });
  }
  std::uint32_t earlier_count() const {
    return earlier([&](const KnownSite& other) {
      return other.is_whole() && (other.is_size || !other.repeats || site_.is_word());
    });
  }

  std::int64_t any_number() const {
    return numbers_.empty() ? 100 : numbers_[choices_.pick(0, numbers_.size() - 1)];
  }
  void bind_between() {
    const std::int64_t limit = std::max(any_number(), any_number());
    bind(between, 0,
         choices_.one_of<std::int64_t>({0, 1, 1, 2, -limit, std::min(any_number(), limit)}), limit);
  }
  void bind_multiple() {
    const auto step = choices_.one_of<std::int64_t>(
        {2, 2, 2, 3, std::clamp<std::int64_t>(any_number(), 2, 1000)});
    bind(multiple, 0, step, step == 2 ? choices_.pick(0, 1) : 0);
  }

  // A grid's start and goal are most often its highest symbols, as letters sort after . and #.
  void bind_landmarks(reading::Rule& rule) {
    bind(rule, has_one, 0, choices_.pick(0, 1), choices_.pick(1, 3));
  }

  std::uint32_t earlier_names() const {
    return earlier(
        [&](const KnownSite& other) { return other.is_word() && other.high == site_.high; });
  }

  void bind_word_as_usual() {
    if (const std::uint32_t names = earlier_names(); names != site_.name && choices_.one_in(3)) {
      bind(std::ranges::find(recipe_, names, &reading::SiteRules::site)->number, distinct);
      return bind(known, names, choices_.pick(0, 1));
    }
    const bool is_bounded_alike = std::ranges::count(sites_, site_.high, &KnownSite::high) > 1;
    const std::uint32_t count = earlier([&](const KnownSite& other) {
      return other.is_whole() && (!is_bounded_alike || other.high == site_.high);
    });
    if (count != site_.name && site_.low < site_.high) bind(equal, count);
    if (site_.repeats && choices_.one_in(3)) bind_landmarks(recipe_[index_].letter);
  }

  void bind_length() {
    switch (choices_.pick(0, 12)) {
      case 0: return bind(equal, earlier([](const KnownSite& other) { return other.is_word(); }));
      case 1: return bind(equal, earlier_count(), choices_.one_of({-1, 1}));
      case 2:
        return bind(choices_.one_of({at_most, at_least}),
                    earlier(std::not_fn(&KnownSite::is_size)));
      case 3: return bind_between();
      case 4: return bind_multiple();
      case 5:
      case 6: return bind(distinct);
      case 7: return bind(known, earlier_names(), choices_.pick(0, 1));
      default: return bind(equal, earlier_count());
    }
  }

  void bind_letters() {
    reading::Rule& rule = recipe_[index_].letter;
    switch (choices_.pick(0, 13)) {
      case 0: return bind(rule, choices_.one_of({distinct, rising}));
      case 1:
        return bind(rule, symmetric, choices_.one_in(4) ? 0 : earlier_count(), choices_.pick(0, 1));
      case 2: bind(multiple, 0, 2); return bind(rule, nested);
      case 3:
      case 4: return bind(rule, literal);
      case 5:
      case 6: return bind(rule, none);
      case 7: return bind(rule, distinct, 0, 0, 1);
      case 8: return bind(rule, at_most, earlier_count(), -1);
      case 9: return bind_landmarks(rule);
      default: return bind(rule, has_one, 0, choices_.one_of({0, 0, 1, 2}));
    }
  }

  // A number that may have to be above another leaves room for that.
  void bind_above(std::uint32_t other, ConstraintKind kind, int amount) {
    bind(kind, other, amount);
    const auto style = std::ranges::find(recipe_, other, &reading::SiteRules::site);
    if (amount > 0 && other != site_.name) style->number.leaves_room = true;
  }

  void bind_to_another() {
    switch (choices_.pick(0, 16)) {
      case 0:
      case 1:
      case 2: return bind_above(earlier_number(), at_least, choices_.one_of({0, 0, 1, -1}));
      case 3:
      case 4:
      case 5: return bind(at_most, earlier_number(), choices_.one_of({0, 0, -1}));
      case 6: return bind(equal, earlier_number(), choices_.one_of({0, 0, -1, 1}));
      case 7:
      case 8: return bind(unequal, earlier_number());
      case 9:
      case 10: return bind_between();
      case 11:
      case 12: return bind_multiple();
      case 13: return bind(choices_.one_of({literal, known}), earlier_number());
      case 14: return site_.is_size ? bind(edge_count, earlier_count()) : bind(none);
      case 15: return bind(prime);
      default: return bind(none);
    }
  }

  void bind_list() {
    const std::uint32_t before = index_ > 0 ? sites_[index_ - 1].name : site_.name;
    switch (choices_.pick(0, 20)) {
      case 0:
      case 1:
      case 2: return bind(distinct);
      case 3:
      case 4: return bind(rising, 0, choices_.one_of({0, 1, 1}));
      case 5: return bind(choices_.one_of({falling, counting}), 0, choices_.pick(0, 1));
      case 6:
      case 7: return bind(distinct_pairs, before);
      case 8: return bind_above(before, choices_.one_of({distinct_pairs, at_least, at_least}), 1);
      case 9: return bind(choices_.one_of({at_least, unequal}), before);
      case 10: return bind(points_back, 0, choices_.pick(0, 1));
      case 11:
        return bind(symmetric, earlier_count(), choices_.one_of({0, 0, 1}), choices_.pick(0, 1));
      case 12: return bind(has_one, 0, choices_.one_of({0, 0, 1, 2}));
      case 13:
        return bind(choices_.one_of({sum_within, sum_exactly}),
                    choices_.one_in(2) ? 0 : earlier_count(), 0, any_number());
      case 14: return bind(known, earlier_number());
      case 15: return bind(prime, 0, choices_.pick(0, 1));
      default: return bind_edges(any_partner());
    }
  }

  // The two ends are read side by side, with the same bounds, or by one site.
  std::size_t any_partner() const {
    std::vector<std::size_t> partners;
    for (const std::size_t other : {index_ - 1, index_ + 1}) {
      if (other < sites_.size() && sites_[other].is_whole() && sites_[other].repeats &&
          !sites_[other].is_size && std::abs(sites_[other].high / 2 - site_.high / 2) <= 1)
        partners.push_back(other);
    }
    return partners.empty() ? index_ : partners[choices_.pick(0, partners.size() - 1)];
  }

  // The number of edges most often comes straight after that of the vertices.
  void bind_edges(std::size_t partner) {
    bind(connected);
    recipe_[partner].number = recipe_[index_].number;
    std::vector<std::size_t> sizes;
    for (std::size_t other = 0; other < index_; ++other) {
      if (sites_[other].is_size) sizes.push_back(other);
    }
    if (sizes.size() < 2 || choices_.one_in(5)) return;
    const std::size_t count = choices_.pick(1, sizes.size() - 1);
    const std::size_t vertices = choices_.one_in(4) ? choices_.pick(0, count - 1) : count - 1;
    bind(recipe_[sizes[count]].number, edge_count, sites_[sizes[vertices]].name);
  }

  Recipe& recipe_;
  const KnownSites& sites_;
  std::size_t index_;
  const KnownSite& site_;
  const std::vector<std::int64_t>& numbers_;
  Choices& choices_;
};

}  // namespace

void complete(Recipe& recipe, const KnownSites& sites) {
  while (recipe.size() < sites.size()) recipe.push_back({sites[recipe.size()].name});
}

void rebind(Recipe& recipe, const KnownSites& sites, std::size_t index,
            const std::vector<std::int64_t>& numbers, Choices& choices) {
  ConstraintGuesser(recipe, sites, index, numbers, choices).run();
}

void bind_as_usual(Recipe& recipe, const KnownSites& sites, Choices& choices) {
  for (std::size_t index = 0; index < sites.size(); ++index)
    ConstraintGuesser(recipe, sites, index, {}, choices).run_as_usual();
}

void close_input(Recipe& recipe, const KnownSites& sites, Choices& choices) {
  const std::size_t index = choices.one_in(3) ? choices.pick(0, sites.size() - 1) : 0;
  if (sites[index].is_word()) {
    recipe[index].letter.kind = ConstraintKind::closes;
    recipe[index].letter.salt = choices.pick(0, INT64_MAX);
    return;
  }
  recipe[index].number.kind = ConstraintKind::closes;
  recipe[index].number.salt = choices.pick(0, 2);
  recipe[index].number.limit = sites[index].low == -1 || choices.one_in(5) ? -1 : 0;
}

bool loosen(Recipe& recipe, Choices& choices) {
  std::vector<reading::Rule*> bound;
  for (reading::SiteRules& style : recipe) {
    for (reading::Rule* rule : {&style.number, &style.letter}) {
      if (rule->kind != ConstraintKind::none || rule->leaves_room) bound.push_back(rule);
    }
  }
  if (bound.empty()) return false;
  reading::Rule& chosen = *bound[choices.pick(0, bound.size() - 1)];
  const bool is_edge = chosen.kind == ConstraintKind::connected;
  for (reading::Rule* rule : bound) {
    if (rule == &chosen || (is_edge && rule->kind == ConstraintKind::connected))
      *rule = {.distribution = rule->distribution, .salt = rule->salt, .cap = rule->cap};
  }
  return true;
}

}  // namespace crosscheck
