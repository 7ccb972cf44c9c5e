#pragma once

#include <mutex>

#include "crosscheck/engine/input_maker.hpp"
#include "crosscheck/problem/problem.hpp"

namespace crosscheck {

// The inputs of a compiled problem: its stored and worst cases, its generator's, and edits.
class CompiledInputs final : public InputMaker {
 public:
  explicit CompiledInputs(const Problem& problem) : problem_(problem) {}

  std::vector<Source> sources(std::uint64_t seed) override;
  std::optional<Case> make(const InputRequest& request, Choices& choices) override;
  std::optional<Case> edit(const Case& test, const std::optional<Hint>& hint,
                           Choices& choices) override;
  // What a fuzzer runs next: an edit of `text`, or now and then a new input. It is valid and at
  // most `most_bytes` long, unless no input is that short.
  std::string mutate(const std::string& text, const std::optional<Hint>& hint,
                     std::size_t most_bytes, Choices& choices);

 private:
  AnyInput tiny(std::int64_t index, Choices& choices);

  const Problem& problem_;
  std::mutex mutex_;
  std::vector<AnyScope> scopes_;
  std::optional<Enumerator> first_scope_;
};

}  // namespace crosscheck
