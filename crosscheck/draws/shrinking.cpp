#include "crosscheck/draws/shrinking.hpp"

#include <algorithm>

#include "crosscheck/draws/loops.hpp"
#include "crosscheck/draws/mapping.hpp"
#include "crosscheck/shrink/editable.hpp"
#include "crosscheck/shrink/shrink.hpp"

namespace crosscheck {
namespace {

std::int64_t in_range(const Draw& draw, __int128 value) {
  return static_cast<std::int64_t>(std::clamp<__int128>(
      value, draw.is_raw() ? std::min<std::int64_t>(draw.value, 0) : draw.low, draw.high));
}

// The smallest input, as the draws that made it. Each edit runs the generator again, so its result
// is one that the generator can print.
class EditableDraws final : public Editable {
 public:
  using Fails = std::function<bool(const Sample&)>;

  // Without its log, `start` cannot be edited until a new input takes its place.
  EditableDraws(Smallest& smallest, Generate generate, Sample start, Fails fails)
      : smallest_(smallest),
        generate_(std::move(generate)),
        sample_(std::move(start)),
        fails_(std::move(fails)) {}

  // Simpler draws for the same text are taken untested.
  bool offer(const Script& script) {
    if (smallest_.is_over() || !tried_.insert(std::hash<std::string>{}(text_of(script))).second)
      return false;
    std::optional<Sample> made = generate_(script);
    if (!made ||
        !(made->text == sample_.text ? has_simpler_draws(*made)
                                     : smallest_.offer(made->text, [&] { return fails_(*made); })))
      return false;
    sample_ = *std::move(made);
    loops_.clear();
    return true;
  }

  void begin_round() override {
    const Generate while_there_is_time = [&](const Script& script) {
      return smallest_.is_over() ? std::nullopt : generate_(script);
    };
    for (const auto& [site, mapping] : measure_mappings(while_there_is_time, sample_))
      mappings_[site] = mapping;
    // A raw draw is easier to edit as the remainder that the generator makes of it.
    for (const auto& [site, mapping] : mappings_) {
      if (mapping.period == 0) continue;
      Script script = script_for(draws());
      for (std::int64_t& value : script.rules[site].tape)
        value = static_cast<std::int64_t>(static_cast<std::uint64_t>(value) % mapping.period);
      if (auto made = while_there_is_time(script); made && made->text == sample_.text)
        sample_ = *std::move(made);
    }
    loops_.clear();
    // A site gets a few chances to show that it draws sizes.
    std::map<Site, int> tries;
    for (std::size_t place = 0; place < draws().size(); ++place) {
      const Draw& draw = draws()[place];
      if (!size_sites_.contains(draw.site) && draw.value != simplest(draw) &&
          ++tries[draw.site] <= 3 && loops_at(place) != nullptr)
        size_sites_.insert(draw.site);
    }
  }

  std::size_t dimensions() override { return sizes().size(); }

  std::int64_t items(std::size_t dimension) override {
    const Loops* loops = loops_of(dimension);
    return loops != nullptr ? static_cast<std::int64_t>(loops->items()) : 0;
  }

  bool offer_without(std::size_t dimension, std::int64_t first, std::int64_t count) override {
    return first + count <= items(dimension) &&
           std::ranges::any_of(loops_of(dimension)->without(first, count),
                               [&](const Draws& edit) { return offer(edit); });
  }

  std::size_t places() override { return draws().size(); }

  std::optional<Number> number_at(std::size_t place) override {
    if (place >= draws().size()) return std::nullopt;
    const Draw& draw = draws()[place];
    const std::int64_t period = mapping_of(draw).period;
    Number number{draw.value, simplest(draw), draw.site, period > 0 ? period : draw.high,
                  draw.unit};
    while (number.unit > draw.grain() && draw.value % number.unit != 0) number.unit /= 10;
    // With an unknown modulus, the same remainder must be found by trying.
    if (draw.is_raw() && period == 0 && draws().size() < 100) number.near = 21;
    return number;
  }

  bool offer_changed(const Places& places, const Change& change) override {
    Draws edited = draws();
    bool has_changed = false;
    for (const std::size_t place : places) {
      // An edit that was taken may have left fewer draws.
      if (place >= edited.size()) continue;
      edited[place].value = in_range(edited[place], change(place, number_at(place).value()));
      has_changed |= edited[place].value != draws()[place].value;
    }
    return has_changed && offer(edited);
  }

  void round_off(const Places& places) override {
    for (const std::int64_t finer : {1, 10, 100, 1000}) {
      const auto rounded = [&](std::size_t place, const Number& number) {
        return number.value -
               number.value % std::max(draws()[place].grain(), draws()[place].unit / finer);
      };
      if (offer_changed(places, rounded)) return;
    }
  }

  void offer_own_edits() override {
    constexpr std::size_t most_draws = 600;
    const std::size_t before = smallest_.size();
    // For draws that the generator threw away, and loops that no size governs.
    for (std::size_t count = std::max<std::size_t>(draws().size() / 2, 4);
         count > 0 && draws().size() / count <= most_draws; count -= count > 8 ? count / 2 : 1) {
      for (std::size_t first = 1; first + count <= draws().size() && !smallest_.is_over();) {
        Draws edited = draws();
        edited.erase(edited.begin() + first, edited.begin() + first + count);
        const std::size_t known = draws().size();
        if (!offer(edited) || draws().size() == known) first += count > 4 ? count : 1;
      }
    }
    if (smallest_.size() == before) contract_edges();
    if (draws().size() <= most_draws) divide_reals();
    // A size may come from the generator's argument. Then the first draws stay, or the last.
    for (std::int64_t seed = 1; seed < 12 && !draws().empty() && !smallest_.is_over(); ++seed) {
      if (offer(replay_of(seed, draws()))) continue;
      const std::optional<Sample> other = generate_(replay_of(seed, draws()));
      if (other && other->draws.size() < draws().size())
        offer(replay_of(seed, {draws().end() - std::ssize(other->draws), draws().end()}));
    }
  }

  void offer_random_edit(Choices& choices) override {
    Draws edited = draws();
    const std::size_t dimension = choices.pick(0, std::max<std::size_t>(dimensions(), 1) - 1);
    if (const std::int64_t all = items(dimension); all > 0 && !choices.one_in(4)) {
      const std::int64_t count = choices.skewed(1, std::min<std::int64_t>(all, 3));
      const std::vector<Draws> cuts =
          loops_of(dimension)->without(choices.pick(0, all - count), count);
      edited = cuts[choices.pick(0, cuts.size() - 1)];
    }
    for (int left = choices.pick(1, 4); left > 0 && !edited.empty(); --left) {
      Draw& draw = edited[choices.pick(0, edited.size() - 1)];
      const Draw& other = edited[choices.pick(0, edited.size() - 1)];
      const std::int64_t period = mapping_of(draw).period;
      const __int128 steps = choices.pick(-2, 9);
      draw.value = in_range(
          draw, choices.one_of<__int128>({simplest(draw) + steps * draw.unit,
                                          simplest(draw) + steps / 3 * draw.unit,
                                          draw.value + steps / 2 * draw.unit,
                                          other.unit == draw.unit ? other.value : draw.value,
                                          period > 0 ? period - 1 : draw.high}));
    }
    offer(edited);
  }

 private:
  const Draws& draws() const { return sample_.draws; }

  Script script_for(const Draws& draws) const {
    Script script = replay_of(sample_.script.seed, draws);
    for (const auto& [site, mapping] : mappings_)
      script.rules.try_emplace(site, script.otherwise).first->second.zero = mapping.zero;
    return script;
  }

  bool offer(const Draws& draws) { return offer(script_for(draws)); }

  bool has_simpler_draws(const Sample& other) const {
    if (other.draws.size() != draws().size())
      return draws().empty() || other.draws.size() < draws().size();
    const auto weight = [&](const Draw& draw) {
      return std::abs(static_cast<long double>(draw.value) - simplest(draw));
    };
    return std::ranges::lexicographical_compare(other.draws, draws(), {}, weight, weight);
  }

  Mapping mapping_of(const Draw& draw) const {
    const auto found = mappings_.find(draw.site);
    return found != mappings_.end() ? found->second : Mapping{};
  }

  std::int64_t simplest(const Draw& draw) const {
    return std::clamp(mapping_of(draw).zero, draw.low, draw.high);
  }

  // The places of the draws that govern loops.
  Places sizes() const {
    Places found;
    for (std::size_t place = 0; place < draws().size(); ++place) {
      if (size_sites_.contains(draws()[place].site)) found.push_back(place);
    }
    return found;
  }

  // Null if the draw there is no size.
  const Loops* loops_at(std::size_t place) {
    const auto [entry, is_new] = loops_.try_emplace(place);
    std::optional<Loops>& loops = entry->second;
    const Draw& size = draws()[place];
    // A real number that gives a size must fall further before the size does.
    for (std::int64_t step = size.grain();
         is_new && !loops && step <= size.unit && __int128{size.value} - size.low >= step &&
         !smallest_.is_over();
         step *= 10) {
      Draws edited = draws();
      edited[place].value -= step;
      const std::optional<Sample> smaller = generate_(script_for(edited));
      if (smaller && smaller->text.size() < sample_.text.size() &&
          loops.emplace(draws(), place, step, smaller->draws).items() == 0)
        loops.reset();
    }
    return loops ? &*loops : nullptr;
  }

  const Loops* loops_of(std::size_t dimension) {
    const Places all = sizes();
    return dimension < all.size() ? loops_at(all[dimension]) : nullptr;
  }

  // A round real number such as 0.01 has no steps left, and may still give two digits.
  void divide_reals() {
    for (std::size_t place = 0; place < draws().size(); ++place) {
      if (draws()[place].unit > 1)
        offer_changed({place}, [](std::size_t, const Number& number) { return number.value / 10; });
    }
  }

  // Two draws in a row may be the ends of an edge. Each in turn takes the other's name.
  bool offer_with_ends_merged(const Draws& whole, const Draws& shorter) {
    for (std::size_t i = 1; i < whole.size(); ++i) {
      for (const auto& [from, to] : {std::pair(whole[i - 1], whole[i]), {whole[i], whole[i - 1]}}) {
        if (from.low != to.low || from.high != to.high) continue;
        Draws edited = shorter;
        for (Draw& draw : edited) {
          if ((draw.site == from.site || draw.site == to.site) && draw.value == from.value)
            draw.value = to.value;
        }
        if (offer(edited)) return true;
      }
    }
    return false;
  }

  // A path that the fault needs gets shorter only so.
  void contract_edges() {
    constexpr std::size_t most_draws = 40;
    const std::size_t most_tried = tried_.size() + 300;
    for (std::size_t dimension = 0; draws().size() <= most_draws && dimension < dimensions();
         ++dimension) {
      for (std::int64_t item = items(dimension); item-- > 0 && tried_.size() < most_tried;) {
        if (offer_with_ends_merged(Draws(draws()), loops_of(dimension)->without(item, 1).front()))
          return;
      }
    }
  }

  Smallest& smallest_;
  Generate generate_;
  Sample sample_;
  Fails fails_;
  Mappings mappings_;
  std::set<Site> size_sites_;
  // By place, for today's sample.
  std::map<std::size_t, std::optional<Loops>> loops_;
  std::unordered_set<std::size_t> tried_;
};

}  // namespace

void shrink_draws(Smallest& smallest, const Generate& generate, const Steering& steering,
                  Sample start, const EditableDraws::Fails& fails, bool is_thorough) {
  EditableDraws draws(smallest, generate, std::move(start), fails);
  const auto offer_new = [&](std::int64_t size, Choices& choices) {
    Script script =
        steering.has_draws() ? steering.script(choices, size) : Script{any_seed(choices)};
    script.keeps_log = true;
    // Some generators take a size from their argument.
    if (choices.one_in(4)) script.seed = choices.pick(1, 12);
    draws.offer(script);
  };
  std::vector<Editable*> forms;
  if (steering.obstacle().empty()) forms.push_back(&draws);
  shrink(smallest, {forms, offer_new, {}, is_thorough});
}

}  // namespace crosscheck
