#pragma once

#include "crosscheck/format/input_format.hpp"
#include "crosscheck/input/reader.hpp"

namespace crosscheck {

// The format that a compiled reader shows as it reads. The reader has the last word on each edit.
class CompiledParser final : public Parser {
 public:
  // Reads one input, and gives it in the judge's layout. Throws InputError.
  using Rewrite = std::function<std::string(Reader&)>;

  explicit CompiledParser(Rewrite rewrite) : rewrite_(std::move(rewrite)) {}

  // In these three, numbers out of range are moved into it.
  std::optional<ParsedInput> parse(std::string_view text) const override;
  std::optional<std::string> repair(const InputFormat& /*format*/,
                                    const Cells& cells) const override {
    return repair(text_of(cells));
  }
  std::optional<std::string> repair(const std::string& text) const;

  // A whole file's bytes, however they were saved, in the judge's layout. Throws InputError.
  std::string tidy(std::string bytes, std::string_view file = "input") const;
  // What is wrong with them, or nothing.
  std::string complaint(const std::string& bytes, std::string_view file = "input") const;

 private:
  std::optional<std::string> read(const std::string& text, ReadListener& listener) const;

  Rewrite rewrite_;
};

}  // namespace crosscheck
