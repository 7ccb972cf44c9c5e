// The one search loop. It keeps the inputs that its score likes, and proposes edits of them.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include "crosscheck/engine/task.hpp"

namespace crosscheck {

// Two numbers that a program compared at one place.
struct Operands {
  Hint hint;
  std::uint32_t site;
  bool is_constant;
};

struct Rating {
  // Otherwise it is kept only for a while, for the variety that edits lack.
  bool is_gain = true;
  std::vector<Operands> comparisons = {};
};

// Thread-safe, if the score and the edit are.
class Search {
 public:
  // Nothing for an input that is not worth keeping.
  using Score = std::function<std::optional<Rating>(const Case&)>;

  // With one input kept, it climbs.
  Search(Score score, EditCase edit, std::size_t most_kept = SIZE_MAX)
      : score_(std::move(score)), edit_(std::move(edit)), most_kept_(most_kept) {}

  void offer(const Case& test);
  // An edit of a kept input. Nothing if a few tries gave none.
  std::optional<Case> next(Choices& choices);

 private:
  struct Kept {
    Case test;
    std::vector<Operands> comparisons;
  };

  std::optional<Hint> hint_for(const Kept& kept, Choices& choices);

  Score score_;
  EditCase edit_;
  std::size_t most_kept_;
  std::mutex mutex_;
  std::deque<std::shared_ptr<const Kept>> gains_;
  std::deque<std::shared_ptr<const Kept>> recent_;
  // How often each comparison has been used for an edit.
  std::map<std::uint32_t, int> uses_;
};

}  // namespace crosscheck
