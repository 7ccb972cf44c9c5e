#include "crosscheck/makers/joined_inputs.hpp"

#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

std::optional<CountedCases> single_case_in(const Case& test) {
  std::optional<CountedCases> cases = counted_cases(with_line_end(test.input));
  return cases && cases->count == 1 ? cases : std::nullopt;
}

}  // namespace

std::optional<Source> JoinedInputs::source(const std::vector<Case>& examples, std::uint64_t seed) {
  constexpr std::size_t most_pairs = 3;
  const auto singles = mapped(examples, single_case_in);
  if (problem_.reference() == nullptr || problem_.spec().interactor ||
      !std::ranges::all_of(singles, &std::optional<CountedCases>::has_value))
    return std::nullopt;
  const AskReference ask = problem_.reference()->asking(1);
  for (std::size_t i = 1; i < singles.size() && i <= most_pairs; ++i) {
    if (!answers_case_by_case(ask, {singles[i].value(), singles[i - 1].value()})) continue;
    const auto at = [this, seed](std::size_t index) {
      Random random(seed, "joined cases", index);
      return make(index, random);
    };
    return Source{.name = "joined cases",
                  .kind = Source::Kind::generated,
                  .at = at,
                  .share = 0.3,
                  .sanitized_share = 0.2,
                  .is_optional = true,
                  .is_spent = [] { return false; }};
  }
  return std::nullopt;
}

std::optional<Case> JoinedInputs::make(std::size_t index, Choices& choices) {
  // A problem bounds the sum of its sizes, so long inputs are not piled up.
  constexpr std::size_t enough_bytes = 4000;
  const std::int64_t size = choices.one_in(4)
                                ? choices.skewed(4, 300)
                                : choices.pick(1, std::min<std::int64_t>(2 + index / 8, 8));
  std::vector<CountedCases> parts;
  std::string recipe(joined_recipe);
  std::size_t bytes = 0;
  for (int left = choices.one_of({2, 2, 2, 3, 3, 5, 10});
       left > 0 && (bytes < enough_bytes || parts.size() < 2); --left) {
    const std::optional<Case> one = generators_.any(size, choices);
    const std::optional<CountedCases> part =
        one && generators_.doubt(*one, 0).empty() ? single_case_in(*one) : std::nullopt;
    if (!part) continue;
    parts.push_back(*part);
    bytes += part->body.size();
    recipe += " " + std::to_string(part->body.size());
  }
  if (parts.size() < 2) return std::nullopt;
  Case test{.input = joined_cases(parts).text(),
            .origin = "several of the generator's inputs, joined",
            .is_validated = false,
            .recipe = recipe};
  if (problem_.validators().admit(test, false)) return std::nullopt;
  has_made_any_ = true;
  return test;
}

void JoinedInputs::require_answers_case_by_case(const Case& test) const {
  const Words words = split(test.recipe, ' ');
  std::string_view rest = std::string_view(test.input).substr(test.input.find('\n') + 1);
  std::vector<CountedCases> parts;
  for (std::size_t i = 1; i < words.size(); ++i) {
    parts.push_back({1, std::string(rest.substr(0, std::stoul(words[i])))});
    rest.remove_prefix(parts.back().body.size());
  }
  const Reference& reference = *problem_.reference();
  if (!parts.empty() &&
      !answers_case_by_case(reference.asking(reference.helper().most_seconds()), parts))
    reference.helper().blame("answers cases in one input unlike the same cases apart", test.input);
}

}  // namespace crosscheck
