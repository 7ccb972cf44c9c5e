// Sentences for the user, which several threads gather.
#pragma once

#include <algorithm>
#include <mutex>

#include "crosscheck/system/process.hpp"

namespace crosscheck {

class Remarks {
 public:
  void add(std::string sentence) {
    const std::scoped_lock lock(mutex_);
    if (std::ranges::count(sentences_, sentence) == 0) sentences_.push_back(std::move(sentence));
  }
  // "Left out: the validator a.ctd, since …"
  void leave_out(const std::string& why) {
    add("Left out: " + why + (why.ends_with('.') ? "" : "."));
  }

  Words all() const {
    const std::scoped_lock lock(mutex_);
    return sentences_;
  }

 private:
  mutable std::mutex mutex_;
  Words sentences_;
};

}  // namespace crosscheck
