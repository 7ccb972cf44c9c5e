#include "crosscheck/linked/compiled_inputs.hpp"

#include <algorithm>
#include <numeric>

#include "crosscheck/engine/corpus.hpp"
#include "crosscheck/linked/task.hpp"

namespace crosscheck {
namespace {

struct Stored {
  std::vector<Case> ordinary;
  std::vector<Case> worst;
};

// The samples come first, and then the cases that broke other programs.
Stored stored_cases(const Problem& problem) {
  const Path corpus = corpus_folder(problem.name);
  const auto part_of = [&](const StoredCase& one) {
    return one.file.lexically_relative(corpus).begin()->string();
  };
  std::vector<StoredCase> cases = load_cases(parser_of(problem), corpus);
  if (cases.empty()) throw HarnessError("no stored case to check in " + corpus.string());
  std::ranges::sort(cases, {}, [&](const StoredCase& one) {
    return std::tuple(part_of(one) != "samples", part_of(one) != "regressions", one.text.size(),
                      one.file);
  });
  Stored stored;
  for (const StoredCase& one : cases) {
    const bool is_worst = part_of(one) == "worst";
    Case test{one.text, (is_worst ? "the worst case " : "the case ") + one.file.stem().string()};
    if (one.answer) test.answer = Answer{one.answer, true};
    test.needs_fresh_process = is_worst || part_of(one) == "samples";
    (is_worst ? stored.worst : stored.ordinary).push_back(std::move(test));
  }
  return stored;
}

std::optional<Case> worst(const Problem& problem, const std::vector<Case>& searched,
                          std::size_t index) {
  if (index >= problem.worst_cases.size() + searched.size()) return std::nullopt;
  if (index >= problem.worst_cases.size()) return searched[index - problem.worst_cases.size()];
  const AnyWorstCase& made = problem.worst_cases[index];
  return Case{problem.write(problem.make(made)), "the worst case " + made.name, {}, true};
}

// Each stop once, in an order that spreads those of a short run over the whole tour.
Source tour_source(const Problem& problem, const AnyTour& tour, std::uint64_t seed) {
  std::vector<int> stops(tour.stops);
  std::iota(stops.begin(), stops.end(), 0);
  Random(seed, tour.name).shuffle(stops);
  const auto at = [&problem, &tour, seed, stops](std::size_t index) -> std::optional<Case> {
    if (index >= stops.size()) return std::nullopt;
    Random choices(seed, tour.name, index);
    return Case{problem.write(tour.make(choices, stops[index])),
                "an input of the tour \"" + tour.name + '"'};
  };
  // Its inputs are of full size, so a slow program should meet the others first.
  return {.name = tour.name,
          .kind = Source::Kind::generated,
          .at = at,
          .share = 0.3,
          .sanitized_share = 0.1,
          .handicap_seconds = 0.1,
          .is_optional = true,
          .is_extra = true};
}

}  // namespace

std::vector<Source> CompiledInputs::sources(std::uint64_t seed) {
  scopes_ = problem_.scopes(1);
  if (scopes_.empty())
    scopes_.push_back(
        {"", [this](Choices& c) { return problem_.generate(c, std::min(2, problem_.max_size)); }});
  first_scope_.emplace(3);
  const Stored stored = stored_cases(problem_);
  std::vector<Source> all{listed_source("samples", stored.ordinary, 0.3),
                          source_for(Stage::tiny, "tiny", 0.4, seed, 0),
                          source_for(Stage::growing, "growing", 0.38, seed, 150),
                          source_for(Stage::largest, "extremes", 0.22, seed, 0),
                          {"worst cases", Source::Kind::listed,
                           std::bind_front(worst, std::cref(problem_), stored.worst), 0.3, 0, 0.6}};
  all[3].sanitized_share = 0.55;
  // No input is costly to make, so each stage has its first turn before any has a second.
  for (Source& source : all) source.handicap_seconds = 0;
  for (const AnyTour& tour : problem_.tours) all.push_back(tour_source(problem_, tour, seed));
  return all;
}

// There is time to enumerate only the start of a scope, so every other case is drawn from all of
// it.
AnyInput CompiledInputs::tiny(std::int64_t index, Choices& choices) {
  const std::scoped_lock lock(mutex_);
  if (index % 2 == 1 || !first_scope_)
    return scopes_[choices.pick(0, scopes_.size() - 1)].draw(choices);
  AnyInput input = scopes_[0].draw(*first_scope_);
  if (!first_scope_->advance()) first_scope_.reset();
  return input;
}

std::optional<Case> CompiledInputs::make(const InputRequest& request, Choices& choices) {
  const auto [stage, size, index, generator] = request;
  if (stage == Stage::tiny) return Case{problem_.write(tiny(index, choices)), "a tiny input"};
  const auto of_size = [&](std::int64_t wanted) {
    return problem_.write(problem_.generate(
        choices, static_cast<int>(std::min<std::int64_t>(wanted, problem_.max_size))));
  };
  if (stage == Stage::growing) return Case{of_size(size), "a generated input"};
  // The sizes double as it goes, since one case of full size can take a slow program seconds.
  const std::int64_t least = std::min(problem_.max_size, 200);
  const std::int64_t most =
      std::min<std::int64_t>(problem_.max_size, least << std::min<std::int64_t>(index / 12, 30));
  return Case{of_size(index % 4 == 0 ? most : choices.skewed(least, most)),
              "a large generated input"};
}

std::optional<Case> CompiledInputs::edit(const Case& test, const std::optional<Hint>& hint,
                                         Choices& choices) {
  const CompiledParser parser = parser_of(problem_);
  const std::optional<ParsedInput> input = hint ? std::nullopt : parser.parse(test.input);
  for (int tries = hint ? 1 : input ? 8 : 0; tries > 0; --tries) {
    std::optional<std::string> text =
        parser.repair(hint ? hint->applied_to(test.input, choices)
                           : text_of(edited(input.value(), Reach::within, choices)));
    if (text && *text != test.input)
      return Case{*std::move(text), "an edit of an input that reached new code"};
  }
  return std::nullopt;
}

std::string CompiledInputs::mutate(const std::string& text, const std::optional<Hint>& hint,
                                   std::size_t most_bytes, Choices& choices) {
  std::optional<Case> next = hint ? edit({text}, hint, choices) : std::nullopt;
  // Edits alone take long to reach the shapes that the generator builds on purpose.
  if (!next && !choices.one_in(6)) next = edit({text}, std::nullopt, choices);
  if (next && next->input.size() <= most_bytes) return std::move(next->input);
  // No record is shorter than a digit and a blank.
  int size = choices.skewed(1, std::clamp(static_cast<int>(most_bytes / 2), 1, problem_.max_size));
  constexpr std::size_t bytes_for_full_size = 1 << 18;
  if (most_bytes >= bytes_for_full_size && choices.one_in(2)) size = problem_.max_size;
  for (int tries = 0; tries < 32; ++tries) {
    std::string fresh = problem_.write(problem_.generate(choices, size));
    if (fresh.size() <= most_bytes) return fresh;
    size = std::max(1, static_cast<int>(size * most_bytes / fresh.size()));
  }
  return text.substr(0, most_bytes);
}

}  // namespace crosscheck
