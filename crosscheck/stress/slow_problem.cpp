// What a user's files or a folder give the search for slow inputs.
#include "crosscheck/slow/templates.hpp"
#include "crosscheck/stress/slow.hpp"
#include "crosscheck/stress/stress.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck {
namespace {

// A shorter input is a sample, which shows the format but not its limits.
constexpr std::size_t least_large_bytes = 2000;

// Its functions are called from several threads.
class SlowInputs {
 public:
  SlowInputs(BuiltProblem& problem, std::uint64_t seed)
      : problem_(problem),
        spec_(problem.spec()),
        seed_(seed),
        given_(mapped(spec_.inputs,
                      [&](const std::string& file) { return given_case(problem, file); })) {}

  const std::vector<Case>& given() const { return given_; }

  Templates of_format() {
    Templates all = validator_templates(problem_);
    // A statement may say outright what a validator checks by hand.
    const bool is_wanted =
        spec_.statement ||
        (all.empty() && (FormatInputs::is_wanted(spec_) ||
                         (!spec_.validators.empty() && has_format_to_learn(spec_))));
    if (is_wanted) append(all, format_templates(problem_, format()));
    const bool has_other_source =
        !spec_.generators.empty() || !spec_.tests.empty() || !given_.empty();
    if (all.empty() && !has_other_source) throw UsageError(no_format_message(spec_));
    knows_limits_ = !all.empty() && (!is_wanted || format().is_vouched_for());
    return all;
  }

  Templates of_statement() {
    const bool is_wanted = !spec_.validators.empty() && FormatInputs::is_wanted(spec_);
    return is_wanted ? stated_templates(problem_, samples()) : Templates{};
  }

  std::optional<Case> of_generator(std::size_t index) {
    if (index >= problem_.generators().size()) return std::nullopt;
    Random random(seed_, "large", index);
    return large_input(generators(), index, random);
  }

  Templates of_example(std::size_t generator) {
    std::optional<Case> large = of_generator(generator);
    for (const Case& test : generator == 0 ? given_ : std::vector<Case>{}) {
      if (test.input.size() > (large ? large->input.size() : least_large_bytes)) large = test;
    }
    if (!large) return {};
    return example_templates(problem_, generators(), large->input, samples());
  }

  bool admits(Case& test) {
    test.group = spec_.loosest_group();
    if (problem_.validators().admit(test)) return false;
    test.is_validated = test.is_validated || contains(given_, test.input, &Case::input) ||
                        (spec_.has_generator() && generators().doubt(test.input, 0.3).empty());
    return test.is_validated;
  }

  std::string doubt(const Case& test) {
    return test.recipe == guessed_recipe && spec_.validators.empty() && !spec_.has_generator() &&
                   format().has_learnt()
               ? format().doubt(test.input)
               : "no validator vouches for it";
  }

  Notes notes_on_pass(const std::string& longest) const {
    Notes notes = problem_.notes().get();
    if (knows_limits_) return notes;
    if (!spec_.has_generator()) {
      notes.emplace_back(note::sizes_guessed);
      return notes;
    }
    const auto is_large = [](std::string_view word) { return number_in(word).value_or(0) >= 1e5; };
    const std::vector<std::string_view> words = tokens_of(longest);
    if (longest.size() < least_large_bytes / 4 &&
        (words.size() > 6 || std::ranges::none_of(words, is_large)))
      throw HarnessError(
          "no large input could be made, since the generator prints at most {}. Give a --statement "
          "or a --validator, or let it print inputs of full size",
          counted(longest.size(), "byte"));
    notes.push_back({note::sizes_of_generator, {counted(longest.size(), "byte")}});
    return notes;
  }

 private:
  const Words& samples() {
    return samples_.get([&] { return samples_of(problem_, given_); });
  }
  FormatInputs& format() {
    return *format_.get(
        [&] { return std::make_unique<FormatInputs>(problem_, Oracle{}, none_, samples()); });
  }
  GeneratorInputs& generators() {
    return *generators_.get([&] {
      return std::make_unique<GeneratorInputs>(problem_, none_, [this] { return samples(); });
    });
  }

  BuiltProblem& problem_;
  const ProblemSpec& spec_;
  std::uint64_t seed_;
  std::vector<Case> given_;
  SeenInputs none_;
  Lazy<Words> samples_;
  Lazy<std::unique_ptr<FormatInputs>> format_;
  Lazy<std::unique_ptr<GeneratorInputs>> generators_;
  std::atomic<bool> knows_limits_ = false;
};

}  // namespace

SlowProblem slow_problem_of(BuiltProblem& problem, const std::string& program, std::uint64_t seed) {
  const ProblemSpec& spec = problem.spec();
  const auto inputs = std::make_shared<SlowInputs>(problem, seed);
  SlowProblem slow{problem.task(program), problem.settings(), id_of(problem)};
  for (const Case& test : inputs->given()) slow.given.emplace_back([test] { return test; });
  slow.templates.emplace_back(std::bind_front(&SlowInputs::of_statement, inputs));
  slow.templates.emplace_back(std::bind_front(&SlowInputs::of_format, inputs));
  for (std::size_t index = 0; index < std::clamp<std::size_t>(spec.generators.size(), 1, 2);
       ++index)
    slow.templates.emplace_back(std::bind_front(&SlowInputs::of_example, inputs, index));
  for (std::size_t index = 0; index < spec.generators.size(); ++index)
    slow.stored.emplace_back(std::bind_front(&SlowInputs::of_generator, inputs, index));
  std::vector<std::size_t> tests = problem.tests().small_ones();
  append(tests, problem.tests().large_ones());
  for (const std::size_t index : tests | std::views::reverse)
    slow.stored.emplace_back([&problem, index] { return problem.tests().at(index); });
  slow.admits = std::bind_front(&SlowInputs::admits, inputs);
  slow.doubt = std::bind_front(&SlowInputs::doubt, inputs);
  slow.notes_on_pass = std::bind_front(&SlowInputs::notes_on_pass, inputs);
  slow.has_reference = problem.reference() != nullptr;
  slow.has_brute_force = !spec.policy.has_fast_reference;
  return slow;
}

}  // namespace crosscheck
