// One target's part in a campaign: its share of the time, and its corpus.
#pragma once

#include <algorithm>
#include <map>
#include <set>

#include "crosscheck/engine/corpus.hpp"
#include "crosscheck/linked/task.hpp"
#include "crosscheck/system/terminal.hpp"
#include "fuzz/campaign/record.hpp"
#include "fuzz/worker.hpp"

namespace crosscheck {

class Lane {
 public:
  // Starts from the committed corpus, and whatever `dir` already holds.
  Lane(Target target, const Path& dir)
      : target_(target), folder_(campaign_corpus(dir, target.name())), files_(files_in(folder_)) {
    if (target.kind == Target::Kind::large) return;
    const Problem& problem = *target.problem;
    const std::size_t small = Target{&problem, Target::Kind::small}.most_bytes();
    const char* part = target.kind == Target::Kind::reader ? "samples" : "";
    for (const StoredCase& stored :
         load_cases(parser_of(problem), corpus_folder(problem.name, part))) {
      if ((stored.text.size() > small) == is_full_size()) store(stored.text);
    }
  }

  const Target& target() const { return target_; }

  // The lane with the least of this goes next.
  double turn() const {
    using enum Target::Kind;
    static const std::map<Target::Kind, double> shares{
        {small, 0.55}, {large, 0.25}, {full_size, 0.15}, {reader, 0.05}};
    return seconds_ / shares.at(target_.kind);
  }

  void charge(double seconds) { seconds_ += seconds; }

  // A sample of the corpus that a turn of that length can replay and still have time to fuzz.
  std::vector<std::string> starting_inputs(double seconds, Choices& choices) {
    const std::size_t most =
        is_full_size() ? 8 : static_cast<std::size_t>(std::min(1000 * seconds, 1e4));
    std::vector<std::string> inputs;
    for (std::size_t i = 0; i < std::min(most, files_.size()); ++i) {
      std::swap(files_[i], files_[choices.pick(i, files_.size() - 1)]);
      try {
        std::string input = read_file(files_[i]);
        if (!set_aside_.contains(content_name(input))) inputs.push_back(std::move(input));
      } catch (const UsageError& error) {
        remark(std::string("left out: ") + error.what());
        files_.erase(files_.begin() + static_cast<std::ptrdiff_t>(i));
      }
    }
    return inputs;
  }

  // Nothing on disk is ever removed, so the corpus simply stops growing at a limit.
  void keep(std::vector<std::string> inputs) {
    // A full-size run starts from a sample, so to it nearly everything looks new. Inputs from
    // across the range of lengths stand for the rest.
    std::ranges::sort(inputs, std::greater{}, &std::string::size);
    const std::size_t stride = is_full_size() ? inputs.size() / 6 + 1 : 1;
    const std::size_t most = is_full_size() ? 600 : 10'000;
    const CompiledParser parser = parser_of(*target_.problem);
    for (std::size_t i = 0; i < inputs.size() && files_.size() < most; i += stride) {
      // A fuzzer that was killed may leave half a file.
      if (target_.kind == Target::Kind::reader || parser.complaint(inputs[i]).empty())
        store(inputs[i]);
    }
  }

  // An input that crashes the target would end every run as it starts.
  void set_aside(const std::string& input) { set_aside_.insert(content_name(input)); }

 private:
  bool is_full_size() const { return target_.kind == Target::Kind::full_size; }

  void store(const std::string& input) {
    const Path file =
        folder_ / (content_name(input) + (target_.kind == Target::Kind::reader ? ".raw" : ".in"));
    if (fs::exists(file)) return;
    write_file(file, input);
    files_.push_back(file);
  }

  Target target_;
  Path folder_;
  // Only names are kept, since a merged corpus can be very large.
  std::vector<Path> files_;
  std::set<std::string> set_aside_;
  double seconds_ = 0;
};

}  // namespace crosscheck
