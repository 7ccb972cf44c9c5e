// Why a program is slow on an input.
#pragma once

#include "crosscheck/patterns/growth.hpp"
#include "crosscheck/patterns/search.hpp"
#include "crosscheck/run/profile.hpp"

namespace crosscheck {

struct Slowness {
  // The input in one sentence.
  std::string pattern = {};
  // Nothing if the program passed a limit.
  std::optional<double> seconds = {};
  // On a random input of the same size, if one could be made.
  std::optional<patterns::Cost> on_random = {};
  patterns::Growth growth = {};
  Profile profile = {};
  std::string source = {};
};

// `parser` is for an input that no pattern made. If it is null, the format is inferred.
Slowness explain_slowness(const Program& program, const patterns::Judged& slow,
                          std::shared_ptr<const Parser> parser);

}  // namespace crosscheck
