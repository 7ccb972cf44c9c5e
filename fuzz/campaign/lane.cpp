#include "fuzz/campaign/lane.hpp"

#include <algorithm>

#include "crosscheck/engine/corpus.hpp"
#include "fuzz/campaign/record.hpp"

namespace crosscheck {

Lane::Lane(Target target, const Path& dir)
    : target_(target), folder_(campaign_corpus(dir, target.name())) {
  for (const Path& file : files_in(folder_)) {
    const std::string input = read_file(file);
    inputs_[content_name(input)] = input;
  }
  const Problem& problem = *target.problem;
  const std::size_t small = Target{&problem, Target::Kind::small}.most_bytes();
  const char* part = target.kind == Target::Kind::reader ? "samples" : "";
  for (const StoredCase& stored : load_cases(problem, corpus_folder(problem, part))) {
    if ((stored.text.size() > small) == is_full_size()) store(stored.text);
  }
}

double Lane::turn() const {
  const double share = target_.kind == Target::Kind::small ? 0.75 : is_full_size() ? 0.2 : 0.05;
  return seconds_ / share;
}

std::vector<std::string> Lane::starting_inputs(Choices& choices) const {
  std::vector<std::string> inputs;
  inputs.reserve(inputs_.size());
  for (const auto& [name, input] : inputs_) inputs.push_back(input);
  // Replaying every large input would use up the run.
  constexpr std::size_t most_large = 8;
  if (is_full_size() && inputs.size() > most_large) {
    choices.shuffle(inputs);
    inputs.resize(most_large);
  }
  return inputs;
}

void Lane::keep(std::vector<std::string> inputs) {
  // A full-size run starts from a sample, so to it nearly everything looks new. Inputs from
  // across the range of lengths stand for the rest.
  std::ranges::sort(inputs, std::greater{}, &std::string::size);
  const std::size_t stride = is_full_size() ? inputs.size() / 6 + 1 : 1;
  const std::size_t most = is_full_size() ? 600 : 10'000;
  for (std::size_t i = 0; i < inputs.size() && inputs_.size() < most; i += stride) store(inputs[i]);
}

void Lane::store(const std::string& input) {
  const std::string name = content_name(input);
  if (!inputs_.emplace(name, input).second) return;
  write_file(folder_ / (name + (target_.kind == Target::Kind::reader ? ".raw" : ".in")), input);
}

}  // namespace crosscheck
