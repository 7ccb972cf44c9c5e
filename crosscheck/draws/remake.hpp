// Makes a saved input again, with a generator that may have been edited since.
#pragma once

#include "crosscheck/draws/script.hpp"

namespace crosscheck {

// An edit gives the sites new names, so the script's tapes are dealt out to them anew. Nothing if
// the generator no longer prints this text.
std::optional<Sample> remake(const Generate& generate, Script saved, const std::string& text);

}  // namespace crosscheck
