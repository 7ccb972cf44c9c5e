// What a result is worth: the notes and warnings that go with it, and the passes that do not count.
#include <fmt/format.h>

#include <algorithm>

#include "crosscheck/engine/checkers.hpp"
#include "crosscheck/makers/text_shrinking.hpp"
#include "crosscheck/stress/stress.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {

// Two programs that print nothing agree on every input.
void Stress::require_some_output() {
  Reference* reference = problem_.reference();
  const bool is_vouched_for = !spec_.checkers.empty() || spec_.interactor || reference == nullptr ||
                              std::ranges::any_of(spec_.tests, &StoredTest::has_answer);
  const auto is_silent = [&] {
    return !is_vouched_for && reference->answers() == std::set<std::string>{""};
  };
  if (!is_silent()) return;
  const std::vector<Source> more = generator_inputs().sources(0);
  const Stopwatch elapsed;
  for (std::size_t i = 0; is_silent() && !more.empty() && i < 300 && elapsed.seconds() < 3; ++i) {
    if (const std::optional<Case> test = more[i % more.size()].at(i)) reference->guess(*test);
  }
  if (!is_silent()) return;
  reference->helper().blame(
      "prints nothing on any input",
      first_inputs_.empty() ? std::nullopt : std::optional(first_inputs_.front().input));
}

bool Stress::is_own_reference() const {
  const Reference* reference = problem_.reference();
  return reference != nullptr && std::ranges::any_of(spec_.solutions, [&](const Solution& one) {
           return one.code.name() == reference->helper().file() &&
                  is_same_program(submission_, one.code);
         });
}

// AC says that a wrong program could have failed.
void Stress::require_comparison(const CheckReport& report) {
  const std::vector<Case>& passed = report.hunt.passed;
  problem_.require_rejections(passed);
  if (spec_.tests.empty() && !problem_.generators().empty() && compared().distinct == 1 &&
      !passed.empty())
    generator_inputs().require_another_input(passed.front().input);

  const bool has_stored_answers =
      scope_.has_stored_tests && std::ranges::any_of(spec_.tests, &StoredTest::has_answer);
  if (scope_.may_be_reference || has_stored_answers || spec_.interactor || !is_own_reference())
    return;
  if (spec_.checkers.empty() || cannot_fail(task_, passed, Against::itself)) {
    throw HarnessError(
        "the program is the reference, and nothing else judged its answers. It ran clean, but this "
        "is not a pass");
  }
}

// A pass on a folder's samples alone says little.
void Stress::require_generated_inputs(CheckReport& report) {
  if (compared().total > given_.size() + earlier_.size()) return;
  for (const auto& error : {problem_.broken_generator(), generator_inputs().fault()}) {
    if (error) throw HelperError(*error);
  }
  if (!scope_.has_stored_tests) return;
  report.warnings.push_back(std::string("Only the folder's own tests were compared, since ") +
                            (problem_.reference() == nullptr
                                 ? "it has no right solution that runs here."
                             : problem_.generators().empty() && validator_inputs() == nullptr
                                 ? "it has no generator or validator that can make others."
                                 : "no generated input could be compared in this time."));
}

void Stress::add_notes(CheckReport& report) {
  const std::optional<Finding>& found = report.hunt.found;
  Words& notes = report.notes;
  if (spec_.uses_files)
    std::erase_if(notes,
                  [](const std::string& note) { return note.starts_with("It opens a local"); });
  if (found && !found->doubt.empty()) {
    notes.emplace_back(
        "No input that is surely valid made it fail. If the statement allows this one, give it "
        "with --input, or give a --validator.");
  } else if (found && found->recipe == inferred_recipe && !found->is_validated) {
    const std::string& original = report.hunt.first_seen.file;
    notes.push_back(
        "This input is not validated. It keeps to what the original shows of the format, so check "
        "it against the statement." +
        (original.empty() ? "" : " The original is kept as " + shown_path(original) + "."));
  } else if (found && (found->recipe == validated_recipe || found->recipe == inferred_recipe)) {
    notes.emplace_back(
        "The validator approves this input, but crosscheck made it up. A validator may allow more "
        "than the statement does.");
  } else if (found && !found->is_validated && spec_.is_folder()) {
    notes.emplace_back(
        "Not all of the folder's validators have seen this input, so make sure that it is valid.");
  }
  const bool was_earlier = found && std::ranges::any_of(earlier_, [&](const EarlierCase& old) {
                             return old.test.input == report.hunt.first_seen.input;
                           });
  if (!earlier_.empty() && !was_earlier && report.hunt.sources.front().has_all_passed())
    notes.push_back(
        fmt::format("It now passes the {}.", counted(earlier_.size(), "earlier counterexample")));
  if (problem_.has_open_time_limit() && !found)
    notes.emplace_back(
        "The folder states no time limit. This is the least that its rule can give.");
  if (generator_inputs_) notes = joined(notes, generator_inputs_->notes());
  if (const Reference* reference = problem_.reference()) {
    const std::string unsanitized = reference->helper().program().why_not_sanitized();
    if (!unsanitized.empty()) notes.push_back("In the reference: " + unsanitized);
    if (!found)
      notes = joined(notes, {reference->note_on_giving_up(), reference->note_on_raised_limits()});
  }
  std::erase(notes, "");
}

void Stress::add_warnings(CheckReport& report) {
  Words& warnings = report.warnings;
  warnings = joined(warnings, problem_.remarks().all());
  const Reference* reference = problem_.reference();
  if (report.hunt.found || reference == nullptr) return;
  warnings = joined(warnings, generator_inputs().warnings());
  if (validator_inputs() != nullptr) warnings = joined(warnings, validator_inputs()->warnings());
  if (is_own_reference() && !spec_.interactor)
    warnings.emplace_back("The program is the reference, so they agree of course.");
  if (reference->answers().size() == 1 && compared().distinct > 1 && spec_.checkers.empty() &&
      !spec_.interactor)
    warnings.emplace_back("The right answer was the same for every input, so they tested little.");
}

}  // namespace crosscheck
