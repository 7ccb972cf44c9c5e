// Valid inputs for one group of tests, from all that can make them. The same calls in the same
// order give the same inputs.
#pragma once

#include "crosscheck/makers/script_inputs.hpp"
#include "crosscheck/makers/validator_inputs.hpp"
#include "crosscheck/patterns/candidates.hpp"
#include "crosscheck/slow/templates.hpp"
#include "crosscheck/suite/candidate.hpp"
#include "crosscheck/suite/effort.hpp"

namespace crosscheck::suite {

class SuiteInputs {
 public:
  // Any of the problem's groups may approve an input. `examples` are valid.
  SuiteInputs(BuiltProblem& problem, const Words& examples, std::uint64_t seed);

  // Empty if it can make inputs that are surely valid.
  const std::string& why_none() const { return why_none_; }
  const Templates& templates() const { return templates_; }

  // It is a test already.
  void avoid(const std::string& input) { seen_.add(input); }
  // It makes valid inputs, but mostly those that it has had. A problem may allow only a few.
  bool seem_exhausted() const { return repeats_ > 20; }

  // The cases have no answer. Each call is one try, and may give nothing. `parents` may be edited.
  std::optional<Candidate> next_small(const Words& parents, const Effort& effort);
  std::optional<Candidate> next_large(const Effort& effort);
  // One of its inputs has killed a mutant that most do not.
  void reward(Way way) { ++yields_[way].finds; }
  // Of the short inputs so far. If it is high, the numbers on a first line are mostly kept small.
  void set_costly_share(double share) { has_costly_numbers_ = has_costly_numbers_ || share > 0.15; }

  // These two are thread-safe.
  std::vector<Extent> extents_of(const std::string& input) const;
  double work_to_validate(std::size_t bytes) const;

 private:
  using Ground = patterns::Ground;

  struct Yield {
    int tries = 0;
    // That were new and valid.
    int inputs = 0;
    int finds = 0;
  };

  Way next_way(bool has_parents, Choices& choices);
  std::optional<Case> approved(std::string text, std::string origin);
  std::optional<Case> remix_of(const std::string& input, std::int64_t size, Choices& choices);
  void find_makers(const Words& examples);
  void add_made_up_inputs(const Words& examples);
  std::optional<Case> changed(Way way, const Words& parents, Choices& choices);
  std::optional<Case> made(Stage stage, std::int64_t size, Choices& choices);
  std::optional<Case> patterned(Ground& ground, patterns::Pattern pattern,
                                std::optional<patterns::Level> level, Choices& choices);
  std::optional<Case> any_pattern(std::optional<patterns::Level> level, Choices& choices);
  std::optional<Candidate> taken(std::optional<Case> test, Scale scale, const Effort& effort);

  BuiltProblem& problem_;
  std::uint64_t seed_;
  SeenInputs seen_;
  ScriptInputs from_script_;
  std::optional<GeneratorInputs> from_generators_;
  std::optional<ValidatorInputs> from_validator_;
  std::optional<FormatInputs> from_format_;
  // The validator's reads are traced, and give valid inputs.
  bool is_traced_ = false;
  std::vector<std::pair<InputMaker*, std::size_t>> makers_;
  std::string why_none_;
  Templates templates_;
  std::list<Ground> grounds_;
  // Of the first ground: those that go to the ends of the ranges, and the known slow ones.
  std::vector<patterns::Pattern> extremes_;
  std::vector<patterns::Pattern> recipes_;
  std::function<std::vector<Extent>(const std::string&)> read_extents_;
  std::map<Way, Yield> yields_;
  Words dictionary_;
  std::string longest_remix_;
  bool has_costly_numbers_ = false;
  std::size_t repeats_ = 0;
  std::size_t small_tries_ = 0;
  std::size_t large_tries_ = 0;
};

}  // namespace crosscheck::suite
