// The one shrinker: for linked solvers, outside programs and RapidCheck.
#pragma once

#include "crosscheck/shrink/editable.hpp"
#include "crosscheck/shrink/smallest.hpp"

namespace crosscheck {

// A person can read this much, so it is not worth a risk or a long search to go below it.
inline constexpr std::size_t readable_bytes = 100;

struct ShrinkPlan {
  // The forms of the smallest input. A later one is used where those before it are stuck.
  std::vector<Editable*> forms;
  // Optional. Offers a new input of about this size, since the same fault often shows on one of a
  // shape that no edit leads to.
  std::function<void(std::int64_t size, Choices&)> offer_new = {};
  // Optional. Offers simpler inputs that only the problem knows of.
  std::function<void()> reshape = {};
  // Otherwise it leaves out what takes longest, since more shrinking is to follow.
  bool is_thorough = true;
};

// It ends when nothing that it tries fails and is shorter, or when time is over.
void shrink(const Smallest& smallest, const ShrinkPlan& plan);

}  // namespace crosscheck
