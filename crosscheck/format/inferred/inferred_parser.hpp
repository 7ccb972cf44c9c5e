#pragma once

#include <memory>

#include "crosscheck/format/inferred/layout.hpp"
#include "crosscheck/format/input_format.hpp"

namespace crosscheck {

// The format that examples show. It keeps every constraint that they all obey. One that holds by
// chance only makes a shrunk input larger, while one that is missed could make it invalid.
class InferredParser final : public Parser {
 public:
  // From `text`, which has the layout, and from those of the samples that have it too.
  InferredParser(Layout layout, std::string_view text, const std::vector<std::string>& samples);
  // With the layout of this rank among the text's likeliest. Null if it has none.
  static std::shared_ptr<const InferredParser> of(std::string_view text,
                                                  const std::vector<std::string>& samples,
                                                  std::size_t rank = 0);

  std::optional<ParsedInput> parse(std::string_view text) const override;
  // It mends only what is simple, so the result may still not be allowed.
  std::optional<std::string> repair(const InputFormat& format, const Cells& cells) const override;
  bool allows(std::string_view text) const;
  void drop_doubtful_constraints();

 private:
  Layout layout_;
  std::shared_ptr<InputFormat> format_;
};

}  // namespace crosscheck
