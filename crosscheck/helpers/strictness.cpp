#include "crosscheck/helpers/strictness.hpp"

#include "crosscheck/format/inferred/layout.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {

ValidatorStrictness strictness_of(Validators& validators, const Case& valid) {
  const std::string& text = valid.input;
  const std::size_t last = text.find_last_of(" \n", text.find_last_not_of(" \n")) + 1;
  const std::string head = text.substr(0, last);
  const auto accepts = [&](std::string spoilt) {
    return !validators.objection({.input = std::move(spoilt), .group = valid.group}, false);
  };
  const std::string shorter = std::string(trimmed(head)) + "\n";
  if (accepts(shorter)) {
    const std::vector<Layout> layouts = layouts_of(text, {});
    if (!layouts.empty() && !layouts.front().read(shorter)) return ValidatorStrictness::lax;
  }
  if (!decimal_in(trimmed(std::string_view(text).substr(last)))) return ValidatorStrictness::strict;
  const std::string huge = std::string(25, '9') + "\n";
  if (accepts(head + "-" + huge)) return ValidatorStrictness::lax;
  return accepts(head + huge) ? ValidatorStrictness::open_ended : ValidatorStrictness::strict;
}

}  // namespace crosscheck
