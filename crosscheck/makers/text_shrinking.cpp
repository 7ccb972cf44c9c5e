#include "crosscheck/makers/text_shrinking.hpp"

#include "crosscheck/helpers/helper.hpp"
#include "crosscheck/makers/validator_inputs.hpp"
#include "crosscheck/shrink/editable_text.hpp"
#include "crosscheck/shrink/shrink.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

constexpr const char* more_words = "1 2 1 2\n1 2 1 2\n";

// How much of an input the reference reads. With no validator, this is the best sign that an edited
// input still has the format: the reference should want no more of it, and no less.
class ReadsWholeInput {
 public:
  // `original` is known to be valid.
  ReadsWholeInput(const Helper& reference, const std::string& original) : reference_(reference) {
    const HelperRun plain = run(original);
    prints_ = !trimmed(plain.output).empty();
    usual_reach_ = reach_on(original, plain.output);
    ignores_more_ = run(original + more_words).output == plain.output;
  }

  // Whether the reference reads this input as far as it read the original, and runs clean on it.
  bool is_met_by(const std::string& input) const {
    const HelperRun plain = run(input);
    if (!plain.ok() || (prints_ && trimmed(plain.output).empty())) return false;
    // A reference that may stop as soon as it knows the answer need not do so on every input.
    if (usual_reach_ == Reach::last_word || usual_reach_ == Reach::stops_short) {
      const Reach reach = reach_on(input, plain.output);
      if (reach != usual_reach_ && reach != Reach::last_word) return false;
    }
    // One that reads everything at once gives away only that it wanted more.
    if (usual_reach_ == Reach::beyond || usual_reach_ == Reach::unknown) {
      if (ignores_more_ && run(input + more_words).output != plain.output) return false;
    }
    return reference_.program().command({RunMode::Start::fresh, true}) == nullptr ||
           run(input, true).trouble().empty();
  }

 private:
  enum class Reach : std::uint8_t { stops_short, last_word, beyond, unknown };

  HelperRun run(const std::string& input, bool sanitized = false) const {
    return reference_.run({input}, reference_.quickest(sanitized), reference_.most_seconds());
  }

  // Every language reads ahead into a buffer. So more blanks than that holds are put before the
  // last word and after it, and where the reference leaves off then shows what it asked for.
  ReadsWholeInput::Reach reach_on(const std::string& input, const std::string& output) const {
    constexpr std::size_t padding = 70'000;
    const std::size_t last = input.find_last_of(" \n", input.find_last_not_of(" \n")) + 1;
    const std::string padded =
        std::string(input).insert(last, padding, ' ') + std::string(padding, '\n');
    const HelperRun probe = run(padded);
    if (!probe.ok() || probe.output != output) return Reach::unknown;
    if (probe.input_read <= last + padding) return Reach::stops_short;
    return probe.input_read < padded.size() ? Reach::last_word : Reach::beyond;
  }

  const Helper& reference_;
  Reach usual_reach_;
  bool prints_;
  bool ignores_more_;
};

// A helper that fails on an input that we made up is not broken. That input is just no use.
bool holds(const std::function<bool()>& check) try { return check(); } catch (const HelperError&) {
  return false;
}

void shrink_validly(BuiltProblem& problem, const std::vector<std::string>& samples,
                    const Case& start, const std::function<bool(Case)>& fails,
                    const IsOver& is_over) {
  const auto still_fails = [&](const std::string& text) {
    Case test{.input = text, .recipe = validated_recipe, .group = start.group};
    return holds([&] { return !problem.validators().admit(test, false) && fails(test); });
  };
  Smallest smallest(start.input, is_over);
  Tracer* tracer = problem.tracer();
  // A wrong guess costs only a run of the validator, so several layouts are tried, each inferred
  // anew as the text changes.
  std::list<EditableText> forms;
  for (std::size_t rank = 0; rank < 4; ++rank) {
    forms.emplace_back(
        smallest,
        [&, rank](const std::string& text) { return InferredParser::of(text, samples, rank); },
        still_fails, Reach::beyond);
    if (rank == 0 && tracer != nullptr)
      forms.emplace_back(
          smallest, [=](const std::string&) { return tracer->parser(); }, still_fails);
  }
  ShrinkPlan plan;
  for (EditableText& form : forms) plan.forms.push_back(&form);
  if (tracer != nullptr) {
    plan.offer_new = [&](std::int64_t size, Choices& choices) {
      const std::optional<std::string> text = tracer->sampler().sample(size, choices);
      if (text && text->size() < smallest.size())
        smallest.offer(*text, [&] { return still_fails(*text); });
    };
  }
  forms.front().offer_small_parts();
  shrink(smallest, plan);
}

}  // namespace

std::string shrink_by_text(BuiltProblem& problem, const std::vector<std::string>& samples,
                           const Case& start, const Fails& fails, const IsOver& is_over) {
  const auto plainly = [&](Case test) { return fails(std::move(test), {}); };
  if (problem.strictness(start) != ValidatorStrictness::lax) {
    shrink_validly(problem, samples, start, plainly, is_over);
    return "";
  }
  if (problem.reference() == nullptr || problem.spec().interactor)
    return "no validator or generator says which smaller inputs are valid";
  const ReadsWholeInput whole_input(problem.reference()->helper(), start.input);
  const auto still_fails = [&](const std::string& text) {
    Case test{
        .input = text, .is_validated = false, .recipe = inferred_recipe, .group = start.group};
    return holds([&] {
      return !problem.validators().admit(test, false) &&
             fails(test, [&] { return whole_input.is_met_by(text); });
    });
  };
  shrunk_by_examples(start.input, samples,
                     std::bind_front(&ReadsWholeInput::is_met_by, &whole_input), still_fails,
                     is_over);
  return "";
}

}  // namespace crosscheck
