// Every kind of note, with its wording. Each {} is one fact.
#pragma once

#include <cstdint>

namespace crosscheck {

struct NoteKind {
  enum class Level : std::uint8_t { remark, warning, left_out };
  using enum Level;

  const char* wording;
  Level level = remark;
};

namespace note {

using enum NoteKind::Level;

// On a failure.
inline constexpr NoteKind checker_says{"{}"};
inline constexpr NoteKind reason{"It {}"};
inline constexpr NoteKind reason_and_errors{"It {}:\n{}"};
inline constexpr NoteKind limit_passed{"It {}, on {}."};
inline constexpr NoteKind stderr_text{"Its stderr on this input:\n{}"};
inline constexpr NoteKind compile_error{"{}"};
inline constexpr NoteKind under_sanitizers{"Under the sanitizers, it {}"};
inline constexpr NoteKind unsteady{
    "It failed in {} of {} on this input, so it does not always repeat."};
inline constexpr NoteKind only_case_differs{
    "Only capital letters differ. If the judge allows that, add --ignore-case."};
inline constexpr NoteKind numbers_are_close{
    "The numbers are nearly the same. If the judge allows an error, give it with --tolerance."};
inline constexpr NoteKind debug_prints{
    "The right answer is there, among other output. Remove the debug prints."};
inline constexpr NoteKind flush{
    "The interactor sees a line only once the program has flushed its output."};

inline constexpr NoteKind debug_output{"With LOCAL defined, its {} on this input:\n{}"};

// On why something does not work.
inline constexpr NoteKind missing_header{
    "The header {} was not found. If you have it, name the folder that it starts in: --flags '-I "
    "FOLDER'."};
inline constexpr NoteKind generator_reads_stdin{
    "Are the files in the wrong order? It is PROGRAM REFERENCE GENERATOR. If this is the "
    "generator, "
    "have it take its sizes as arguments, as in 'gen.py {{seed}} 8'. Only a seed may come from "
    "stdin."};
inline constexpr NoteKind generator_arguments{
    "If it needs arguments, give them with it, as in {}."};
inline constexpr NoteKind rand_max{
    "{} uses rand() with no %. RAND_MAX is 32767 on Windows, but 2147483647 here. If a number is "
    "meant to be small, write rand() % 32768."};
inline constexpr NoteKind checker_needs_answer{
    "With - for the reference, the answer file is empty. Give a reference, or a checker that "
    "judges by the input alone."};

// On what vouches for its input.
inline constexpr NoteKind only_doubtful_inputs{
    "No input that is surely valid made it fail. If the statement allows this one, give it with "
    "--input, or give a --validator."};
inline constexpr NoteKind not_validated{
    "This input is not validated. It keeps to what the original shows of the format, so check it "
    "against the statement."};
inline constexpr NoteKind original_kept{"The original is kept as {}."};
inline constexpr NoteKind original_shown{"The original fails too, and is kept as {}:\n{}"};
inline constexpr NoteKind made_up{
    "The validator approves this input, but crosscheck made it up. A validator may allow more than "
    "the statement does."};
inline constexpr NoteKind made_from_statement{
    "This input keeps every rule of the statement, as `format` prints them."};
inline constexpr NoteKind only_guessed_inputs{
    "If the statement allows this input, give it with --input. To have every input vouched for, "
    "correct "
    "what `format` prints, and give that with --statement."};
inline constexpr NoteKind some_validators_missing{
    "Not all of the folder's validators have seen this input, so make sure that it is valid."};
inline constexpr NoteKind fault_on_smaller_input{"On a smaller input, {}:\n{}"};

// On the program.
inline constexpr NoteKind visual_studio{
    "It calls {}, which only Visual Studio has. Here that works, but a judge would refuse it."};
inline constexpr NoteKind local_file{
    "It opens a local file, such as input.txt. Here that stood for stdin or stdout, but a judge "
    "would refuse it."};
inline constexpr NoteKind main_class{
    "Its main class is {}, and many judges take only Main, in no package.", warning};
inline constexpr NoteKind own_header{
    "It includes a header of your own, and most judges take one file.", warning};
inline constexpr NoteKind own_flags{"It was built with --flags, which a judge may not have.",
                                    warning};
inline constexpr NoteKind own_import{"It imports {}, which a judge may not have.", warning};
inline constexpr NoteKind passes_earlier{"It now passes the {}."};
inline constexpr NoteKind passes_other_findings{
    "It passes the {} in this folder, which may be another program's."};

// On how it was run.
inline constexpr NoteKind no_sandbox{"There was no sandbox: {}."};
inline constexpr NoteKind not_sanitized{
    "Undefined behaviour was not looked for, since the sanitized build failed: {}"};
inline constexpr NoteKind not_guided{
    "The program did not guide the search, since its guided build failed: {}"};
inline constexpr NoteKind no_time_for_sanitizers{
    "There was no time to run all the {} under sanitizers too; a longer --time gives more."};
inline constexpr NoteKind sanitized_run_unfinished{
    "Some runs under sanitizers did not finish, so undefined behaviour could hide there."};
inline constexpr NoteKind host_differs{
    "It behaved differently in a warm host than in an ordinary process, so it got a process for "
    "each test, which is slower."};
inline constexpr NoteKind least_time_limit{
    "The folder states no time limit. This is the least that its rule can give."};
inline constexpr NoteKind limits_raised{
    "On this machine the reference itself comes close to the limits, so on those inputs they were "
    "raised, by up to {}% for time and {}% for memory."};

// On the reference, and other solutions.
inline constexpr NoteKind reference_not_sanitized{
    "In the reference: Undefined behaviour was not looked for, since the sanitized build failed: "
    "{}"};
inline constexpr NoteKind reference_gave_up{
    "The reference gets {} for an input. The shortest that it did not finish has {}{}"};
inline constexpr NoteKind reference_fails_when_large{
    "The reference crashes on some large inputs, so no answer was compared on those.", warning};
inline constexpr NoteKind reference_misses_test{"The reference does not finish {}.", warning};
inline constexpr NoteKind own_reference{"The program is the reference, so they agree of course.",
                                        warning};
inline constexpr NoteKind one_answer{
    "The right answer was the same for every input, so they tested little.", warning};
inline constexpr NoteKind no_answers{
    "The folder has no right solution that runs here, and no stored answer. Only a crash or a "
    "limit can be found.",
    warning};
inline constexpr NoteKind no_answer_compared{
    "There is no reference or checker, so no answer was compared. Only a crash or a limit could be "
    "found.",
    warning};
inline constexpr NoteKind only_samples_compared{
    "There is no reference or checker, so no answer was compared but the samples'.", warning};
inline constexpr NoteKind reference_misbehaves{
    "Some inputs were left out, since {}. On this input it runs clean.", warning};
inline constexpr NoteKind solution_fails_test{"The solution {} was not asked, since it fails {}.",
                                              warning};
inline constexpr NoteKind solution_does_not_compile{
    "The solution {} was not asked, since it does not compile.", warning};
inline constexpr NoteKind answers_are_hints{
    "all inputs without a stored answer, since the reference's output will not do for one",
    left_out};
inline constexpr NoteKind solution_cannot_run{"the solution {} cannot be run: {}", left_out};
inline constexpr NoteKind solution_not_judged{"the solution {}, which could not be judged",
                                              left_out};
inline constexpr NoteKind solution_needs_more_tests{
    "the solution {}, which may fail only on a test that was not run", left_out};

// On the inputs.
inline constexpr NoteKind steered_rejected{
    "With steered draws, {} printed {} that the validator rejects. Those were left out."};
inline constexpr NoteKind argument_is_size{"{} reads its argument as a size, so it got {} to {}."};
inline constexpr NoteKind cases_joined{
    "The generator prints one case at a time, so some inputs joined several."};
inline constexpr NoteKind narrow_generator{
    "The generator {} repeats itself: {} gave {}. Wider ranges would test more.", warning};
inline constexpr NoteKind unseeded_generator{
    "The generator {} repeats itself: {} gave {}. Seed it with its argument.", warning};
inline constexpr NoteKind some_generators{
    "New inputs come from the {} generators that make the most tests, of {}.", warning};
inline constexpr NoteKind validator_not_traced{
    "The validator {} only approves inputs, and makes none, since it does not compile with "
    "crosscheck's own testlib.h.",
    warning};
inline constexpr NoteKind validator_too_strict{
    "No valid input could be made from the validator, whose rules are too strict for that.",
    warning};
inline constexpr NoteKind earlier_case_rejected{"The validator rejects {}, so that was left out.",
                                                warning};
inline constexpr NoteKind no_reference_for_more{
    "Only the folder's own tests were compared, since it has no right solution that runs here.",
    warning};
inline constexpr NoteKind no_maker_for_more{
    "Only the folder's own tests were compared, since nothing in it that can be run makes others.",
    warning};
inline constexpr NoteKind no_time_for_more{
    "Only the folder's own tests were compared, since no generated input could be compared in this "
    "time.",
    warning};
inline constexpr NoteKind generator_failures{"some inputs, since {}: {}", left_out};
inline constexpr NoteKind reference_failures{
    "{} that the validator allows, since {}. The validator may allow more than the statement does. "
    "The shortest was:\n{}",
    left_out};
inline constexpr NoteKind doubtful_inputs{
    "inputs that may be illegal, on which the {} {} fails. For one, {}", left_out};

inline constexpr NoteKind sizes_of_generator{
    "No input was larger than the generator's own, of {}. If the problem allows more, give a "
    "--statement or a --validator.",
    warning};
inline constexpr NoteKind sizes_guessed{
    "The limits on the input are guessed, so the real ones may allow slower inputs. Give a "
    "--statement with all of them, or a --validator.",
    warning};
inline constexpr NoteKind patterns_dropped{"some patterns, since {}", left_out};
inline constexpr NoteKind search_resumed{"The search went on from the {} of an earlier run."};

// On inputs that were made from a format.
inline constexpr NoteKind sizes_compared{"Answers were compared on made-up inputs with {}."};
inline constexpr NoteKind sizes_only_run{"With no answer to compare, it ran on {}."};
inline constexpr NoteKind rules_assumed{
    "The inputs keep these assumed rules, so a fault beyond them is not seen: {}", warning};
inline constexpr NoteKind sentences_unread{"This was not understood: {}", warning};
inline constexpr NoteKind rules_taught{
    "The reference seems to need these rules, so later inputs kept them: {}"};
inline constexpr NoteKind no_format{
    "No new input was made, since no one layout fits all the samples. Give a --statement.",
    warning};
inline constexpr NoteKind none_made_from_format{
    "No input that was made from the format could be used.", warning};
inline constexpr NoteKind inputs_dropped{"{}, since {}. The shortest was:\n{}", left_out};
inline constexpr NoteKind statement_not_read{"the statement {}, since {}", left_out};

// On a folder. A format's reader says what it cannot run, and the second fact may name a file.
inline constexpr NoteKind part_not_run{"{}", left_out};
inline constexpr NoteKind tests_not_run{"{}", left_out};
inline constexpr NoteKind validator_not_run{
    "the validator {}, which is in a language that we do not run", left_out};
inline constexpr NoteKind helper_failed{"{}", left_out};
inline constexpr NoteKind validator_cannot_run{"the validator {} cannot be run: {}", left_out};
inline constexpr NoteKind invalid_test{"{}, since {}", left_out};
inline constexpr NoteKind test_not_made{"the test {}, since {}", left_out};
inline constexpr NoteKind generator_cannot_run{"{}, and so its tests cannot be made", left_out};
inline constexpr NoteKind tests_not_validated{"whether the tests are valid, since no validator ran",
                                              left_out};
inline constexpr NoteKind no_makers{
    "the hunt for weak tests, since nothing in the folder that can be run makes inputs", left_out};
inline constexpr NoteKind no_new_inputs{
    "the hunt for weak tests, since no generator or validator gives new inputs that can be judged",
    left_out};
inline constexpr NoteKind no_input_in_time{
    "the hunt for weak tests, since no valid input could be made from the validator in this time",
    left_out};

// Of `suite`.
inline constexpr NoteKind not_mutated{"the mutants of {}, since {}", left_out};
inline constexpr NoteKind some_mutated{
    "The mutants are those of {} right solutions, of {}. With a longer --time, more get theirs."};
inline constexpr NoteKind suite_cut_short{
    "The clock ended some of the work early, so this seed may give another result next time."};
inline constexpr NoteKind survivors_unconfirmed{
    "more mutants that seem to be holes, since there was no time to confirm them. Give a longer "
    "--time",
    left_out};
inline constexpr NoteKind suite_used_slow{
    "The search of `slow` was run on {}. It goes by the clock, so a seed may not repeat its find."};
inline constexpr NoteKind reference_fails_on_new{"some new inputs, since {}", left_out};
inline constexpr NoteKind checker_not_probed{
    "the checker's probes, since it accepts the right output of no short test", left_out};
inline constexpr NoteKind validator_not_held_to_statement{
    "whether the validator keeps to the statement, since none could be read. Give one with "
    "--statement",
    left_out};

}  // namespace note

}  // namespace crosscheck
