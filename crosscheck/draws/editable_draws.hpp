#pragma once

#include <algorithm>
#include "crosscheck/draws/loops.hpp"
#include "crosscheck/draws/mapping.hpp"
#include "crosscheck/draws/steering.hpp"
#include "crosscheck/shrink/editable.hpp"
#include "crosscheck/shrink/smallest.hpp"

namespace crosscheck {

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
  bool offer(const Script& script);

  void begin_round() override;
  std::size_t dimensions() override { return sizes().size(); }
  std::int64_t items(std::size_t dimension) override;
  bool offer_without(std::size_t dimension, std::int64_t first, std::int64_t count) override;
  std::size_t places() override { return draws().size(); }
  std::optional<Number> number_at(std::size_t place) override;
  bool offer_changed(const Places& places, const Change& change) override;
  void round_off(const Places& places) override;
  void offer_own_edits() override;
  void offer_random_edit(Choices& choices) override;

 private:
  const Draws& draws() const { return sample_.draws; }
  Script script_for(const Draws& draws) const;
  bool offer(const Draws& draws) { return offer(script_for(draws)); }
  bool has_simpler_draws(const Sample& other) const;
  Mapping mapping_of(const Draw& draw) const;
  std::int64_t simplest(const Draw& draw) const {
    return std::clamp(mapping_of(draw).zero, draw.low, draw.high);
  }
  // The places of the draws that govern loops.
  Places sizes() const;
  // Null if the draw there is no size.
  const Loops* loops_at(std::size_t place);
  const Loops* loops_of(std::size_t dimension);
  bool offer_with_ends_merged(const Draws& whole, const Draws& shorter);
  void contract_edges();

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

// Shrinks by one generator. If its draws are not ours, it can only try new inputs.
void shrink_draws(Smallest& smallest, const Generate& generate, const Steering& steering,
                  Sample start, const EditableDraws::Fails& fails, bool is_thorough = true);

}  // namespace crosscheck
