// What a result is worth: the notes and warnings that go with it, and the passes that do not count.

#include <algorithm>

#include "crosscheck/engine/checkers.hpp"
#include "crosscheck/makers/text_shrinking.hpp"
#include "crosscheck/shrink/shrink.hpp"
#include "crosscheck/stress/stress.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {

// The reference's sanitized build may have come too late for the hunt.
void Stress::sanitize_first_inputs() {
  Reference* reference = problem_.reference();
  if (reference == nullptr) return;
  for (const Case& test : first_inputs_ | std::views::take(8)) {
    unless_set_aside(test, [&] {
      if (!reference->is_beyond(test.input) && (!is_steered(test) || reference->guess(test).text))
        reference->look_for_undefined_behaviour(test);
    });
  }
}

void Stress::require_sound_reference() {
  const Reference* reference = problem_.reference();
  if (reference == nullptr) return;
  if (const auto fault = reference_fault_.get()) throw HelperError(*fault);
  const std::vector<Case> stalled = reference->stalled();
  const auto is_valid = [&](const Case& test) { return doubt(test, 1).empty(); };
  if (const auto test = std::ranges::find_if(stalled, is_valid);
      test != stalled.end() && stop_signal() == 0)
    reference->require_finish(*test);
}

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
  const bool has_maker =
      !problem_.generators().empty() || validator_inputs() != nullptr || format_inputs() != nullptr;
  report.notes.emplace_back(problem_.reference() == nullptr ? note::no_reference_for_more
                            : has_maker                     ? note::no_time_for_more
                                                            : note::no_maker_for_more);
}

Notes Stress::advice_on_large_numbers(const std::string& input) {
  constexpr std::int64_t small_rand_max = 32'768;
  const auto is_large = [&](std::string_view word) { return whole_in(word) > small_rand_max; };
  Notes notes;
  if (!generator_inputs_ || std::ranges::none_of(tokens_of(input), is_large)) return notes;
  for (const auto& generator : problem_.generators()) {
    if (generator->may_expect_small_rand())
      notes.push_back({note::rand_max, {on_one_line(generator->helper().file())}});
  }
  return notes;
}

Notes Stress::notes_on_earlier_cases() const {
  const std::size_t own =
      std::ranges::count(earlier_, program_key(submission_.name), &EarlierCase::program);
  Notes notes;
  if (own > 0) notes.push_back({note::passes_earlier, {counted(own, "earlier counterexample")}});
  if (own < earlier_.size())
    notes.push_back(
        {note::passes_other_findings, {counted(earlier_.size() - own, "earlier counterexample")}});
  return notes;
}

Notes Stress::notes_on_input(const CheckReport& report) const {
  const Finding& found = report.hunt.found.value();
  if (!found.doubt.empty())
    return {found.recipe == guessed_recipe ? note::only_guessed_inputs
                                           : note::only_doubtful_inputs};
  if (found.recipe == inferred_recipe && !found.is_validated) {
    if (!report.original || report.original->file.empty()) return {note::not_validated};
    const std::string& input = report.original->input;
    return {note::not_validated,
            {input.size() < readable_bytes ? note::original_shown : note::original_kept,
             {shown_path(report.original->file), indented(gist(input, readable_bytes))}}};
  }
  if (found.recipe == validated_recipe && spec_.is_validated_by_statement())
    return {note::made_from_statement};
  if (found.recipe == validated_recipe || found.recipe == inferred_recipe) return {note::made_up};
  return !found.is_validated && spec_.policy.leaves_out_broken_helpers
             ? Notes{note::some_validators_missing}
             : Notes{};
}

Notes Stress::notes_on_pass() {
  Notes notes;
  if (problem_.has_open_time_limit()) notes.emplace_back(note::least_time_limit);
  const Reference* reference = problem_.reference();
  if (!problem_.judges_outputs())
    notes.emplace_back(spec_.tests.empty() ? note::no_answer_compared
                                           : note::only_samples_compared);
  if (reference == nullptr) return notes;
  add_notes(notes, reference->notes());
  if (validator_inputs() != nullptr) add_notes(notes, validator_inputs()->notes());
  if (spec_.interactor) return notes;
  if (is_own_reference()) notes.emplace_back(note::own_reference);
  if (reference->answers().size() == 1 && compared().distinct > 1 && spec_.checkers.empty())
    notes.emplace_back(note::one_answer);
  return notes;
}

void Stress::annotate(CheckReport& report) {
  const Hunt& hunt = report.hunt;
  Notes& notes = report.notes;
  if (spec_.uses_files) std::erase(notes, Note(note::local_file));
  add_notes(notes, hunt.found ? notes_on_input(report) : notes_on_pass());
  const bool was_earlier = hunt.found && std::ranges::any_of(earlier_, [&](const EarlierCase& old) {
                             return old.test.input == hunt.first_seen.input;
                           });
  if (!earlier_.empty() && !was_earlier && may_judge_outputs() &&
      hunt.sources.front().has_all_passed())
    add_notes(notes, notes_on_earlier_cases());
  if (hunt.found) add_notes(notes, advice_on_large_numbers(hunt.found->input));
  if (const std::optional<HelperError> fault = reference_fault_.get())
    notes.push_back({note::reference_misbehaves, {fault->what()}});
  if (!hunt.found && joined_inputs_ && joined_inputs_->has_made_any())
    notes.emplace_back(note::cases_joined);
  report.has_judged_outputs = hunt.found || !spec_.tests.empty() || problem_.judges_outputs();
  if (format_inputs() != nullptr) add_notes(notes, format_inputs()->notes(!hunt.found));
  const Reference* reference = problem_.reference();
  if (generator_inputs_)
    add_notes(notes, generator_inputs_->notes(
                         !hunt.found && (reference != nullptr || spec_.does_without_reference)));
  if (const std::string why =
          reference != nullptr ? reference->helper().program().why_not_sanitized() : "";
      !why.empty())
    notes.push_back({note::reference_not_sanitized, {why}});
  add_notes(notes, problem_.notes().get());
}

}  // namespace crosscheck
