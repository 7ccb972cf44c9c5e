#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdlib>
#include <functional>

#include "crosscheck/problem/choices.hpp"

namespace crosscheck {

// A RapidCheck property that draws from our own choices. The seed is fixed, unless RC_PARAMS is
// set.
inline void expect_always(const std::function<void(Choices&)>& property) {
  setenv("RC_PARAMS", "seed=1", 0);
  EXPECT_TRUE(rc::check([&] {
    Random random(
        *rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>())));
    property(random);
  }));
}

inline bool never() { return false; }

}  // namespace crosscheck
