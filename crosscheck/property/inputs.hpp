// A problem's inputs for RapidCheck: made by its generator, and shrunk by crosscheck's editor, so
// that every one of them is valid. Link crosscheck::NAME_problem to use it.
#pragma once

#include <rapidcheck.h>

#include <memory>

#include "crosscheck/problem/erase.hpp"

namespace crosscheck {

// Of `least` to `most` records. RapidCheck's size goes from the first to all of that range.
rc::Gen<AnyInput> any_inputs(std::shared_ptr<const Problem> problem, int least, int most);

template <Described P>
rc::Gen<typename P::Input> inputs(int most_records = P::max_size) {
  static const auto problem = std::make_shared<const Problem>(erase_types<P>(""));
  return rc::gen::map(any_inputs(problem, 1, most_records), [](AnyInput input) {
    return std::any_cast<typename P::Input>(std::move(input));
  });
}

}  // namespace crosscheck
