#include "crosscheck/traced/templates.hpp"

#include <fmt/format.h>

#include <bit>
#include <map>
#include <regex>

#include "crosscheck/system/clock.hpp"
#include "crosscheck/text/lists.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"
#include "crosscheck/traced/sampler.hpp"

namespace crosscheck {
namespace {

using patterns::Anchor;
using patterns::Fill;
using patterns::Slot;

// A higher bound on a size is none at all, and the validator checks another by hand.
constexpr std::int64_t longest_list = 10'000'000;

constexpr reading::Plan survey_plan{.most_values = 20'000,
                                    .most_microseconds = 300'000,
                                    .forgives = true,
                                    .ends_when_stalled = true};

bool reads_kinds(const KnownSite& site) {
  return site.is_whole() && site.repeats && !site.is_size && site.low >= 0 && site.high <= 6;
}

class TemplateMaker {
 public:
  TemplateMaker(const RunTraced& trace, KnownSites sites, const std::string& source)
      : trace_(trace), sites_(std::move(sites)), source_(split(source)) {}

  // The sampler's own probes run past broken rules, and may never come to the later sites.
  void find_more_sizes(const Recipe& valid) {
    for (std::size_t index = 0; index < sites_.size(); ++index) {
      KnownSite& site = sites_[index];
      if (site.is_size || !site.is_whole() || site.high < 12) continue;
      const auto values_with = [&](std::int64_t value) {
        std::vector<Fill> fills(2 * valid.size());
        fills[2 * index] = {{value, Anchor::zero}};
        const TraceResult result = trace_({{1, 100'000, 200'000}, valid, {}, {}, fills});
        const reading::Site* own = result.site(site.name);
        return result.is_valid() && own != nullptr ? result.values() / own->reads : -1;
      };
      const std::int64_t few = values_with(4);
      site.is_size = few > 0 && values_with(12) >= few + 8;
    }
  }

  // The sampler may have kept to those kinds of query that are easy to make valid.
  void add_other_kinds(std::vector<Recipe>& recipes) {
    constexpr reading::Rule any{reading::Distribution::any};
    const auto index = std::ranges::find_if(sites_, reads_kinds) - sites_.begin();
    if (index == std::ssize(sites_)) return;
    for (std::int64_t kind = sites_[index].low; kind <= sites_[index].high; ++kind) {
      std::vector<Fill> fills = fills_for(recipes.front(), [] { return 20; });
      fills[2 * index] = {{kind, Anchor::zero}};
      const TraceResult result = trace_({survey_plan, recipes.front(), {}, {}, fills});
      for (const reading::Site& site : result.sites) {
        if (contains(sites_, site.name, &KnownSite::name)) continue;
        sites_.push_back({site, false, true});
        for (Recipe& recipe : recipes) recipe.push_back({site.name, false, any, any});
      }
    }
  }

  // A sampler's recipe has values that are meant to be odd, and rules that hold by chance.
  std::vector<Recipe> plainest(const std::vector<Recipe>& recipes) const {
    constexpr std::size_t most_tried = 12;
    std::map<std::pair<int, int>, Recipe> ranked;
    for (const Recipe& recipe : recipes | std::views::take(most_tried)) {
      Recipe plain = with_values(recipe, reading::Distribution::any);
      const unsigned passes = probes_passed_by(plain);
      if (passes % 8 != 0) loosen_all(plain, passes);
      const auto rules = std::ranges::count_if(plain, [](const reading::SiteRules& one) {
        return one.number.kind != ConstraintKind::none;
      });
      // Where uniform values are never valid, the recipe's own may be.
      ranked.try_emplace({passes % 8 == 0 ? 0 : -std::popcount(passes), rules},
                         passes % 8 == 0 ? recipe : plain);
      if (passes == all_probes) break;
    }
    const bool is_sure = !ranked.empty() && ranked.begin()->first.first == -probes;
    std::vector<Recipe> best = mapped(std::views::values(ranked));
    best.resize(std::min<std::size_t>(best.size(), is_sure ? 1 : 2));
    // A pattern may keep the rules by itself.
    if (best.empty() || ranked.begin()->first.first == 0) {
      complete(best.emplace_back(), sites_);
      best.back() = with_values(best.back(), reading::Distribution::any);
    }
    return best;
  }

  std::vector<Slot> slots_for(const Recipe& recipe, std::int64_t largest_literal) const {
    const TraceResult few = with_sizes(recipe, 20);
    const TraceResult many = with_sizes(recipe, 2000);
    const TraceResult most = with_sizes(recipe, longest_list);
    std::vector<Slot> slots;
    std::int64_t largest = 0;
    for (std::size_t index = 0; index < sites_.size(); ++index) {
      const KnownSite& site = sites_[index];
      const auto high_in = [&](const TraceResult& result) {
        return result.site(site.name) != nullptr ? result.site(site.name)->high : 0;
      };
      std::int64_t high = std::max({site.high, high_in(many), high_in(most)});
      if (high_in(most) == 0 && high_in(many) > high_in(few)) high = std::max(high, largest);
      const reading::Rule& rule = recipe[index].number;
      if (rule.kind == ConstraintKind::between) high = std::min(high, rule.limit);
      if (high > longest_list) high = largest_literal;
      const bool is_size = sets_size(recipe, sites_, index);
      const bool is_free = is_size && rule.kind != ConstraintKind::equal && site.low < high;
      if (is_free) largest = std::max(largest, high);
      const std::string name = name_of(site);
      slots.push_back({site.is_word() ? "|" + name + "|" : name,
                       is_size ? Slot::Kind::size : Slot::Kind::number, is_free ? high : 0});
      slots.push_back({name, Slot::Kind::letter});
    }
    return slots;
  }

  // A bit for each. The first three have uniform values, and the others few, which shows the rules
  // against repeats.
  unsigned probes_passed_by(const Recipe& recipe, unsigned wanted = 0) const {
    unsigned passes = 0;
    for (int probe = 0; probe < probes; ++probe) {
      Random random(probe);
      const Recipe styled = probe < 3 ? recipe : with_values(recipe, reading::Distribution::lowest);
      const auto size = [&] { return probe % 3 == 0 ? 40 : random.pick(8, 60); };
      const TraceResult result = run(styled, {random.next(), 400'000, 500'000}, size);
      if (result.is_valid() && !is_stunted(result))
        passes |= 1 << probe;
      else if ((wanted >> probe & 1) != 0)
        break;
    }
    return passes;
  }

 private:
  static constexpr int probes = 6;
  static constexpr unsigned all_probes = (1 << probes) - 1;

  // A recipe may keep the rules only by holding a size down.
  bool is_stunted(const TraceResult& result) const {
    return std::ranges::any_of(sites_, [&](const KnownSite& site) {
      const reading::Site* own = result.site(site.name);
      return site.is_size && own != nullptr && own->high >= 60 && own->greatest < 4;
    });
  }

  std::string name_of(const KnownSite& site) const {
    return name_of_site(site, {sites_.begin(), sites_.end()}, source_);
  }

  Recipe with_values(Recipe recipe, reading::Distribution distribution) const {
    for (std::size_t index = 0; index < recipe.size(); ++index) {
      reading::SiteRules& style = recipe[index];
      style.is_size = sets_size(recipe, sites_, index) && !sites_[index].is_word();
      style.letter.distribution = reading::Distribution::any;
      style.number.distribution = distribution;
      style.number.cap = 2;
      style.number.is_plain = true;
    }
    return recipe;
  }

  std::vector<Fill> fills_for(const Recipe& recipe,
                              const std::function<std::int64_t()>& size) const {
    std::vector<Fill> fills(2 * recipe.size());
    for (std::size_t index = 0; index < recipe.size(); ++index) {
      if (sets_size(recipe, sites_, index)) fills[2 * index] = {{size(), Anchor::zero}};
    }
    return fills;
  }

  TraceResult run(const Recipe& recipe, reading::Plan plan,
                  const std::function<std::int64_t()>& size) const {
    return trace_({.plan = plan, .styles = recipe, .fills = fills_for(recipe, size)});
  }

  TraceResult with_sizes(const Recipe& recipe, std::int64_t size) const {
    return run(recipe, survey_plan, [=] { return size; });
  }

  void loosen_all(Recipe& recipe, unsigned passes) const {
    for (std::size_t index = recipe.size(); index-- > 0;) {
      for (const auto part : {&reading::SiteRules::number, &reading::SiteRules::letter}) {
        const reading::Rule& rule = recipe[index].*part;
        // A small input says nothing of such a bound.
        const bool is_sole_bound =
            rule.kind == ConstraintKind::between && sites_[index].high > longest_list;
        if ((rule.kind == ConstraintKind::none && !rule.leaves_room) || is_sole_bound) continue;
        Recipe looser = recipe;
        looser[index].*part = {.distribution = rule.distribution, .salt = rule.salt};
        if (rule.kind == ConstraintKind::connected && index > 0 &&
            looser[index - 1].number.kind == rule.kind)
          looser[index - 1].number = looser[index].number;
        if ((probes_passed_by(looser, passes) & passes) == passes)
          recipe = with_values(looser, reading::Distribution::any);
      }
    }
  }

  const RunTraced& trace_;
  KnownSites sites_;
  Words source_;
};

// Past a broken rule, a validator may loop for ever. On small inputs, a short wait shows that.
RunTraced with_short_waits(const RunTraced& trace) {
  return [trace, quickest = 0.0](TraceRequest request) mutable {
    request.plan.ends_when_stalled = true;
    std::int64_t& limit = request.plan.most_microseconds;
    if (quickest > 0) limit = std::min<std::int64_t>(limit, 8000 + std::llround(3e6 * quickest));
    const Stopwatch elapsed;
    TraceResult result = trace(request);
    if (result.is_valid())
      quickest = quickest > 0 ? std::min(quickest, elapsed.seconds()) : elapsed.seconds();
    return result;
  };
}

patterns::Draft draft_of(const patterns::Order& order, const Recipe& recipe,
                         const RunTraced& trace) {
  TraceResult result = trace(
      {.plan = {.seed = order.seed,
                .most_values = order.most_values,
                .most_microseconds = std::min<std::int64_t>(300'000 + order.most_values, 6'000'000),
                .forgives = order.is_survey,
                .ends_when_stalled = true},
       .styles = recipe,
       .fills = order.fills});
  patterns::Draft draft;
  for (const reading::SiteRules& style : recipe) {
    const reading::Site* site = result.site(style.site);
    draft.uses.push_back(site != nullptr ? site->numbers : patterns::SlotUse{});
    draft.uses.push_back(site != nullptr ? site->letters : patterns::SlotUse{});
  }
  if (result.is_valid()) draft.text = std::move(result.text);
  return draft;
}

// Unless a fill says otherwise, every query is of this kind.
RunTraced with_one_kind(const RunTraced& trace, std::uint32_t site, std::int64_t kind) {
  return [=](TraceRequest request) {
    auto style = std::ranges::find(request.styles, site, &reading::SiteRules::site);
    if (style == request.styles.end()) style = request.styles.insert(style, {site});
    const auto slot = static_cast<std::size_t>(2 * (style - request.styles.begin()));
    if (slot < request.fills.size() && !request.fills[slot].empty()) return trace(request);
    std::vector<Fill> fills(request.fills.begin(), request.fills.end());
    fills.resize(2 * request.styles.size());
    fills[slot] = {{kind, Anchor::zero}};
    request.fills = fills;
    return trace(request);
  };
}

struct Learnt {
  std::vector<patterns::InputTemplate> templates;
  KnownSites sites;
  // Uniform values are valid in its first template.
  bool is_plain = false;
};

// The hunt's own sampler would give other recipes each time.
Learnt learn(const RunTraced& trace, const std::string& source) {
  const Words literals = literals_in(source);
  ValidatorSampler sampler(with_short_waits(trace), literals);
  Random random(0);
  for (int misses = 0, made = 0; misses < 12 && made < 7;)
    ++(sampler.sample(made == 0 ? 3 : made < 5 ? 25 : 100, random) ? made : misses);
  if (sampler.sites().empty()) return {};
  std::int64_t largest_literal = 0;
  for (const std::string& literal : literals) {
    if (const auto number = whole_in(literal); number <= longest_list && number > largest_literal)
      largest_literal = *number;
  }
  TemplateMaker maker(trace, sampler.sites(), source);
  const std::vector<Recipe> recipes = sampler.recipes();
  for (const Recipe& recipe : recipes | std::views::take(3)) maker.find_more_sizes(recipe);
  std::vector<Recipe> best = maker.plainest(recipes);
  maker.add_other_kinds(best);
  const auto template_of = [&](const Recipe& recipe) {
    return patterns::InputTemplate{
        maker.slots_for(recipe, largest_literal < 100 ? longest_list : largest_literal),
        [=](const patterns::Order& order) { return draft_of(order, recipe, trace); }};
  };
  return {mapped(best, template_of), sampler.sites(),
          maker.probes_passed_by(best.front()) % 8 != 0};
}

}  // namespace

// One kind of query may need what earlier ones have built, as to cut an edge does. Random inputs
// are then valid only without it.
// A line that serves several sites is in a helper, whose variable says nothing.
std::string name_of_site(const reading::Site& site, const std::vector<reading::Site>& all,
                         const std::vector<std::string>& source) {
  if (site.label[0] != '\0') return site.label.data();
  static const std::regex assigned(
      R"((\w+)(\[\w+\])* *= *(inf\.read(Int|Long|Unsigned|Double)|Int\(|SpacedInts))");
  const std::uint32_t line = site.source_line;
  const bool is_its_own = line > 0 && line <= source.size() &&
                          std::ranges::count(all, line, &reading::Site::source_line) == 1;
  const std::string text = is_its_own ? source[line - 1].substr(0, 1000) : "";
  std::smatch match;
  return std::regex_search(text, match, assigned)
             ? match.str(1)
             : fmt::format("value {} of line {}", site.word, site.line);
}

std::vector<patterns::InputTemplate> traced_templates(const RunTraced& trace,
                                                      const std::string& source) {
  Learnt all = learn(trace, source);
  const auto kinds = std::ranges::find_if(all.sites, reads_kinds);
  if (all.is_plain || kinds == all.sites.end()) return all.templates;
  for (std::int64_t kind = kinds->high; kind >= kinds->low; --kind) {
    const Learnt one = learn(with_one_kind(trace, kinds->name, kind), source);
    if (one.is_plain) return {one.templates.front(), all.templates.back()};
  }
  return all.templates;
}

}  // namespace crosscheck
