#pragma once

#include <unordered_set>

#include "crosscheck/format/edits.hpp"
#include "crosscheck/shrink/editable.hpp"
#include "crosscheck/shrink/smallest.hpp"

namespace crosscheck {

using TextFails = std::function<bool(const std::string&)>;

// The smallest text, as a parser reads it.
class EditableText final : public Editable {
 public:
  // It is asked once a round, and may give null.
  using ChooseParser = std::function<std::shared_ptr<const Parser>(const std::string& text)>;

  // With Reach::beyond, the format is only a guess, and `fails` must ask a validator.
  EditableText(Smallest& smallest, ChooseParser choose, TextFails fails,
               Reach reach = Reach::within)
      : smallest_(smallest), choose_(std::move(choose)), fails_(std::move(fails)), reach_(reach) {}

  // A few small parts of a long text. Where one of them fails, that saves many slow runs.
  void offer_small_parts();

  void begin_round() override { parser_.reset(); }
  std::size_t dimensions() override { return is_ready() ? dimensions_.size() : 0; }
  std::int64_t items(std::size_t dimension) override {
    return dimension < dimensions() ? dimensions_[dimension].items : 0;
  }
  bool offer_without(std::size_t dimension, std::int64_t first, std::int64_t count) override;
  std::size_t places() override { return is_ready() ? input_->cells.size() : 0; }
  std::optional<Number> number_at(std::size_t place) override;
  bool offer_changed(const Places& places, const Change& change) override;
  void round_off(const Places& places) override;
  void offer_own_edits() override;
  void offer_random_edit(Choices& choices) override;

 private:
  // Whether the smallest text has the format. It is parsed if it has changed.
  bool is_ready();
  bool offer(const std::string& text);
  bool offer(const InputFormat& format, const Cells& cells);

  Smallest& smallest_;
  ChooseParser choose_;
  TextFails fails_;
  Reach reach_;
  std::optional<std::shared_ptr<const Parser>> parser_;
  std::size_t parsed_step_ = 0;
  std::optional<ParsedInput> input_;
  std::vector<Dimension> dimensions_;
  // One cut of a long text serves many random edits.
  std::optional<ParsedInput> part_;
  std::unordered_set<std::size_t> repaired_;
};

// Shrinks a text with no validator, within what it and the samples show of their format.
// `is_well_read` says whether the reference reads a text as it should, which tells between layouts.
std::string shrunk_by_examples(const std::string& text, const std::vector<std::string>& samples,
                               const TextFails& is_well_read, const TextFails& fails,
                               const IsOver& is_over);

}  // namespace crosscheck
