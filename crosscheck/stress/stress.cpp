#include "crosscheck/stress/stress.hpp"

#include <algorithm>

#include "crosscheck/engine/triage.hpp"
#include "crosscheck/makers/text_shrinking.hpp"
#include "crosscheck/slow/templates.hpp"
#include "crosscheck/stress/grading.hpp"
#include "crosscheck/system/layout.hpp"
#include "crosscheck/text/encoding.hpp"
#include "crosscheck/text/strings.hpp"
#include "crosscheck/text/tokens.hpp"

namespace crosscheck {
namespace {

// For a problem with no reference.
std::string identity_of_the_rest(const ProblemSpec& spec) {
  std::string all = spec.folder;
  if (!spec.does_without_reference) return content_name(all);
  for (const auto* helpers : {&spec.checkers, &spec.validators})
    for (const HelperSpec& helper : *helpers) all += identity_of(helper.code);
  for (const GeneratorPlan& plan : spec.generators) all += identity_of(plan.code);
  if (spec.interactor) all += identity_of(spec.interactor->code);
  if (spec.statement)
    all += shell_words(joined(spec.statement->form.layout, spec.statement->form.rules));
  return content_name(all + shell_words(spec.inputs));
}

bool escapes_a_shell_loop(const HelperError& fault, const Case& test) {
  if (dynamic_cast<const ReferenceCrash*>(&fault) != nullptr) return is_steered(test);
  return dynamic_cast<const UndefinedBehaviour*>(&fault) != nullptr && script_of(test);
}

}  // namespace

ProblemId id_of(BuiltProblem& problem) {
  const Reference* reference = problem.reference();
  ProblemId id{
      reference != nullptr ? reference->helper().identity() : identity_of_the_rest(problem.spec()),
      {},
      problem.spec().name};
  for (const GeneratorPlan& plan : problem.spec().generators)
    id.generators.push_back(identity_of(plan.code));
  return id;
}

Words samples_of(BuiltProblem& problem, const std::vector<Case>& given) {
  constexpr std::size_t most_stored = 12;
  return joined(mapped(problem.tests().smallest(most_stored), &Case::input),
                mapped(given, &Case::input));
}

std::string read_given_input(const std::string& file, bool may_be_empty) {
  std::string text = replaced(decode_input(read_file(file, most_test_bytes)), "\r\n", "\n");
  if (trimmed(text).empty() && !may_be_empty) throw InputError(file + " is empty");
  return with_line_end(text);
}

Case given_case(BuiltProblem& problem, const std::string& file) {
  const ProblemSpec& spec = problem.spec();
  // A folder's problem may have no input, and a generator's may be an empty line.
  const bool is_empty_line = !spec.generators.empty() && is_file(file) &&
                             file_size(Path(file)) <= 2 && file_size(Path(file)) > 0;
  Case test{read_given_input(file, spec.policy.allows_empty_input || is_empty_line),
            file == "-" ? "this input" : "the input " + shown_path(file),
            {},
            true,
            false};
  test.group = spec.loosest_group();
  test.must_be_answered = true;
  if (const auto objection = problem.validators().admit(test))
    throw InputError("{} rejects {}: {}", spec.validator_title(), test.origin, objection->message);
  if (problem.reference() == nullptr && !spec.does_without_reference)
    throw HarnessError("this folder has no right solution to answer " + test.origin + " with");
  return test;
}

std::string no_format_message(const ProblemSpec& spec) {
  if (!spec.statement)
    return "no input can be made from this validator alone, since that takes C++ with testlib.h or "
           "validation.h, or a .ctd file with "
           "a plain layout. Add a --statement, or a sample with --input";
  const Words& unread = spec.statement->form.unread;
  return on_one_line(spec.statement_name) + ": no format could be read" +
         (unread.empty() ? ". It needs a part that is headed \"Input\"."
                         : " from this:\n    " + excerpt(unread.front(), 1, 300)) +
         "\nAdd a sample with --input, or write the format in the statement's place, like this:\n"
         "    N\n    A_1 A_2 ... A_N\n\n    1 <= N <= 10^5\n    1 <= A_i <= 10^9";
}

bool is_same_program(const Submission& submission, const Code& code) {
  if (submission.is_command) {
    // With a flag or an argument, it may do something else.
    const std::vector<std::string_view> words = tokens_of(submission.name);
    return (words.size() == 1 || words.size() == 2) && is_same_file(words.back(), code.file);
  }
  const Code own = submission.code.value_or(Code{submission.name});
  if (own.is_scripted || code.is_scripted) return own.file == code.file;
  return own.file.extension() == code.file.extension() && own.text() == code.text() &&
         (own.companions.size() <= 1 || own.companions == code.companions);
}

Stress::Stress(BuiltProblem& problem, Submission program, Path dir, StressScope scope)
    : problem_(problem),
      spec_(problem.spec()),
      submission_(std::move(program)),
      dir_(std::move(dir)),
      scope_(scope) {
  if (!spec_.policy.begins_with_stored_tests && spec_.checkers.empty() && !spec_.interactor &&
      !spec_.does_without_reference && is_same_program(submission_, spec_.solutions.front().code))
    throw UsageError(
        "the program and the reference are the same, so they would agree on any input");
  begin_building();
  for (const std::string& file : spec_.inputs) given_.push_back(given_case(problem, file));
  if (!spec_.policy.begins_with_stored_tests) generator_inputs();
  id_ = id_of(problem);
  connect_task();
  if (scope.has_memory) gather_earlier_cases();
}

void Stress::connect_task() {
  task_ = problem_.task(scope_.is_accused ? submission_.name : "");
  task_.name = id_.problem();
  task_.oracle = std::bind_front(&Stress::answer_to, this, task_.oracle);
  task_.opening = std::bind_front(&Stress::opening, this);
  task_.sources = std::bind_front(&Stress::sources, this);
  task_.reducer = std::bind_front(&Stress::shrink, this);
  task_.edit = std::bind_front(&Stress::edit, this);
  task_.sets_aside = std::bind_front(&Stress::sets_aside, this);
  task_.doubt = [this](const Case& test, double seconds) {
    const std::string why = doubt(test, seconds);
    if (!why.empty() && script_of(test) && !generator_inputs().doubt(test, 0).empty())
      generator_inputs().keep_to_rules();
    return why;
  };
  task_.degree_of_doubt = std::bind_front(&Stress::degree_of_doubt, this);
  task_.before_triage = [this] {
    if (const auto& debugging = program_->get().debugging) debugging->begin();
    problem_.tests().hold_reference();
    generator_inputs();
    problem_.tracer();
    // Shrinking by the shape alone needs it, and should not lose its time to the compiler.
    if (spec_.generators.empty() && problem_.reference() != nullptr)
      problem_.reference()->helper().program().await_sanitized_build();
  };
}

Answer Stress::answer_to(const Oracle& ask, const Case& test, bool may_guess) try {
  if (!may_guess && test.recipe == guessed_recipe && format_inputs() != nullptr)
    format_inputs()->require_whole_reading(test.input);
  if (!may_guess && is_joined(test.recipe) && joined_inputs_ && spec_.checkers.empty())
    joined_inputs_->require_answers_case_by_case(test);
  Answer answer = ask(test, may_guess);
  if (answer.will_do() && may_guess) compared_.add(test.input);
  return answer;
} catch (const HelperError& error) {
  // A brute force may have small arrays, and the program's time on a large input still counts.
  constexpr std::size_t most_small_bytes = 300;
  const bool is_too_large = (spec_.is_validated_by_statement() || test.is_made_to_be_slow) &&
                            !spec_.policy.has_fast_reference && error.role == Role::reference &&
                            test.recipe == validated_recipe &&
                            test.input.size() > most_small_bytes && error.input == test.input;
  if (!is_too_large) throw;
  problem_.notes().add(note::reference_fails_when_large);
  return {};
}

std::string Stress::doubt(const Case& test, double seconds) {
  if (problem_.tests().index_of(test) || contains(given_, test.input, &Case::input)) return "";
  for (const EarlierCase& old : earlier_) {
    if (old.test.input == test.input && old.test.recipe == test.recipe && !old.doubt.empty())
      return old.doubt;
  }
  // To name the rules takes a reading of the input for each, and only the last word is shown.
  if (test.recipe == guessed_recipe && format_inputs() != nullptr)
    return seconds > 0 ? "it was guessed" : format_inputs()->doubt(test.input);
  if (test.recipe == validated_recipe && problem_.strictness(test) == ValidatorStrictness::lax)
    return "crosscheck made it up, and the validator that approves it checks little";
  if (test.recipe == doubted_recipe) return doubt_before_guess_;
  if (is_joined(test.recipe) && !test.is_validated)
    return "it has several cases, and the generator always prints one";
  return script_of(test) ? generator_inputs().doubt(test, seconds) : "";
}

int Stress::degree_of_doubt(const Case& test) {
  if (test.recipe != guessed_recipe || format_inputs() == nullptr) return 1;
  const bool is_sole_maker = spec_.generators.empty() && validator_inputs() == nullptr;
  return static_cast<int>(format_inputs()->distance_of(test.input)) + (is_sole_maker ? 0 : 1);
}

bool Stress::sets_aside(const Case& test, const OracleError& error) {
  const auto* fault = dynamic_cast<const HelperError*>(&error);
  if (fault == nullptr || fault->input != test.input) return false;
  if (test.recipe == guessed_recipe && format_inputs() != nullptr) {
    format_inputs()->drop(test.input, *fault);
    return true;
  }
  // The reference need not cope with a pattern, and the pattern may break a rule that nobody
  // stated.
  if (test.is_made_to_be_slow && fault->role == Role::reference) {
    problem_.notes().add(note::patterns_dropped, {fault->what()});
    return true;
  }
  // The hunt may yet find an input on which the right solutions agree.
  if (test.recipe == validated_recipe && fault->role == Role::reference &&
      validator_inputs() != nullptr) {
    validator_inputs()->note_dispute(*fault);
    return true;
  }
  // A helper need not cope with an illegal input.
  const std::string why = task_.doubt(test, 1);
  // The program may yet fail where the reference runs clean.
  if (why.empty() && spec_.folder.empty() && escapes_a_shell_loop(*fault, test)) {
    reference_fault_.change([&](auto& kept) {
      if (!kept || test.input.size() < kept->input.value_or("").size()) kept = *fault;
    });
    return true;
  }
  if (!why.empty()) {
    problem_.notes().add(note::doubtful_inputs,
                         {name_of(fault->role), on_one_line(fault->file), why});
  }
  return !why.empty();
}

void Stress::unless_set_aside(const Case& test, const std::function<void()>& work) try {
  work();
} catch (const OracleError& error) {
  if (!sets_aside(test, error)) throw;
}

const std::vector<std::string>& Stress::samples() {
  return samples_.get([&] { return samples_of(problem_, given_); });
}

ValidatorInputs* Stress::validator_inputs() {
  const auto make = [&] {
    return scope_.makes_up_inputs && ValidatorInputs::is_possible(problem_)
               ? std::make_unique<ValidatorInputs>(problem_, task_.oracle, compared_, samples())
               : nullptr;
  };
  return validator_inputs_.get(make).get();
}

FormatInputs* Stress::format_inputs() {
  const auto make = [&] {
    const bool is_possible = scope_.makes_up_inputs && FormatInputs::is_wanted(spec_) &&
                             problem_.can_answer() &&
                             (!spec_.interactor || !spec_.validators.empty());
    return is_possible
               ? std::make_unique<FormatInputs>(problem_, task_.oracle, compared_, samples())
               : nullptr;
  };
  return format_inputs_.get(make).get();
}

std::optional<Case> Stress::edit(const Case& test, const std::optional<Hint>& hint,
                                 Choices& choices) {
  if (validator_inputs() != nullptr && problem_.strictness(test) != ValidatorStrictness::lax)
    return validator_inputs()->edit(test, hint, choices);
  if (format_inputs() != nullptr && !script_of(test))
    return format_inputs()->edit(test, hint, choices);
  return generator_inputs().edit(test, hint, choices);
}

void Stress::begin_building() {
  program_.reset();
  folder_.emplace();
  program_.emplace([this, settings = problem_.settings(), folder = folder_->path()] {
    return prepare(submission_, folder, settings);
  });
}

GeneratorInputs& Stress::generator_inputs() {
  return generator_inputs_
             ? *generator_inputs_
             : generator_inputs_.emplace(problem_, compared_, [this] { return samples(); });
}

void Stress::gather_earlier_cases() {
  for (EarlierCase& old : earlier_cases(dir_, id_)) {
    // A stored test has an answer of its own, and may have been mended since.
    if (const auto index = problem_.tests().index_of(old.test)) {
      if (const std::optional<Case> test = problem_.tests().at(*index)) {
        old.test = *test;
        earlier_.push_back(std::move(old));
      }
      continue;
    }
    old.test.group = spec_.loosest_group();
    if (problem_.validators().admit(old.test)) {
      problem_.notes().add(note::earlier_case_rejected, {old.test.origin});
      continue;
    }
    vouch_for(old);
    earlier_.push_back(std::move(old));
  }
}

// What made it may have been mended since, or may not be part of this run.
void Stress::vouch_for(EarlierCase& old) {
  const Validators& validators = problem_.validators();
  const bool is_approved = validators.exist() && validators.are_complete();
  const bool is_given = contains(given_, old.test.input, &Case::input);
  if (old.test.recipe == patterned_recipe && spec_.has_generator() &&
      generator_inputs().doubt(old.test.input, 0.3).empty()) {
    old.test.is_validated = true;
  } else if (!is_approved && !is_given) {
    const std::optional<Case> again = generator_inputs().made_again(old.test);
    old.test.is_validated = again.has_value();
    if (again) old.test.recipe = again->recipe;
    if (!again) old.doubt = "it is from an earlier run, and nothing in this one makes it";
  }
  old.test.must_be_answered = old.doubt.empty() && exists(Path(old.file).replace_extension(".out"));
}

std::vector<Source> Stress::opening() {
  std::vector<Case> again;
  for (const EarlierCase& old : earlier_) again.insert(again.end(), old.tries, old.test);
  std::vector<Source> all{listed_source("earlier counterexamples", std::move(again), 1)};
  if (spec_.policy.begins_with_stored_tests && !given_.empty())
    all.push_back(listed_source("given inputs", given_, 1));
  if ((spec_.policy.begins_with_stored_tests || !spec_.tests.empty()) && scope_.has_stored_tests)
    all.push_back(problem_.tests().source(spec_.folder.empty() ? "samples" : "stored tests",
                                          problem_.tests().small_ones()));
  return all;
}

std::vector<Source> Stress::sources(std::uint64_t seed) {
  std::vector<Source> all = generator_inputs().sources(seed);
  if (validator_inputs() != nullptr) append(all, validator_inputs()->sources(seed));
  if (format_inputs() != nullptr) append(all, format_inputs()->sources(seed));
  if (!spec_.generators.empty()) {
    if (const auto joining =
            joined_inputs_.emplace(problem_, generator_inputs()).source(first_inputs_, seed))
      all.push_back(*joining);
  }
  // A brute force may be slow on them, so they take turns with the rest.
  if (!spec_.policy.begins_with_stored_tests && !given_.empty())
    all.insert(all.begin(), listed_source("given inputs", given_, 1));
  const std::vector<std::size_t> large = problem_.tests().large_ones();
  if (scope_.has_stored_tests && !large.empty())
    all.push_back(problem_.tests().source("largest tests", large));
  return all;
}

// A guess at the format would give only more doubt.
TemplateSupply Stress::template_supply() {
  const auto make = [this] {
    Templates all = validator_inputs() != nullptr ? validator_templates(problem_) : Templates{};
    if (all.empty() && format_inputs() != nullptr && format_inputs()->is_vouched_for())
      all = format_templates(problem_, *format_inputs());
    Random random(0);
    const auto& generators = problem_.generators();
    constexpr std::int64_t least_reach = 4000;
    if (all.empty() && !generators.empty() &&
        generators.front()->steering().reach() > least_reach) {
      if (const std::optional<Case> large = large_input(generator_inputs(), 0, random))
        all = example_templates(problem_, generator_inputs(), large->input, samples());
    }
    all.resize(std::min<std::size_t>(all.size(), 1));
    return all;
  };
  const auto is_ready = [this](bool waits) {
    return waits || ((validator_inputs() == nullptr || problem_.has_built_tracer()) &&
                     (format_inputs() == nullptr || format_inputs()->has_learnt()));
  };
  return scope_.makes_up_inputs ? TemplateSupply{make, is_ready} : TemplateSupply{};
}

// A folder's helpers prove themselves on its stored tests instead.
void Stress::try_helpers() {
  first_inputs_ = generator_inputs().first_inputs();
  append(first_inputs_, given_);
  // A statement's samples come first in the hunt, and try the reference there.
  if (first_inputs_.empty() && format_inputs() != nullptr) {
    if (format_inputs()->learnt() == nullptr && !problem_.validators().generate() &&
        spec_.tests.empty())
      throw UsageError(no_format_message(spec_));
    return;
  }
  if (spec_.has_only_a_validator()) first_inputs_ = validator_inputs()->first_inputs();
  if (spec_.does_without_reference) return;
  Reference& reference = *problem_.reference();
  constexpr std::size_t most_tries = 5;
  std::vector<Case> tries = first_inputs_;
  // It gets long for its first input, so that should be no corner in which it hangs.
  if (std::ranges::any_of(tries, is_steered) && !spec_.interactor) {
    const auto some = tries | std::views::take(8);
    const auto is_quick = [ask = reference.asking(0.2)](const Case& test) {
      return ask(test.input).has_value();
    };
    if (const auto quick = std::ranges::find_if(some, is_quick); quick != some.end())
      std::iter_swap(some.begin(), quick);
  }
  for (const Case& test : tries | std::views::take(most_tries)) {
    bool is_answered = false;
    unless_set_aside(test, [&] {
      const Answer answer = reference.guess(test);
      const Checker& checker = task_.checkers.back();
      if (answer.text && !spec_.checkers.empty() && checker(test.input, *answer.text, *answer.text))
        reference.sure(test, checker);
      is_answered = answer.text.has_value();
    });
    if (is_answered) return;
  }
  if (reference_fault_.get()) return;
  reference.blame_for_not_finishing(first_inputs_.front().input);
}

CheckReport Stress::check(const HuntOptions& options) {
  const Program& program = program_->get();
  if (submission_.code) require_headers(*submission_.code, program);
  // Stored cases come at once, and should not miss the sanitized build.
  if (spec_.policy.begins_with_stored_tests ||
      std::ranges::any_of(earlier_, &EarlierCase::needs_sanitizers))
    program.await_sanitized_build();
  CheckReport report = check_program(task_, submission_.name, program, options, template_supply());
  if (report.verdict != Verdict::TLE || !problem_.has_open_time_limit()) return report;
  // What passes the least limit needs no other, and to find the true one takes long.
  const double least = problem_.settings().limits.cpu_seconds;
  derive_time_limit(problem_, options.jobs);
  if (problem_.settings().limits.cpu_seconds == least) return report;
  begin_building();
  return check_program(task_, submission_.name, program_->get(), options, template_supply());
}

// An input that only its shape vouches for may be invalid, so later runs try its original instead.
void Stress::remember(CheckReport& report) {
  Finding& found = *report.hunt.found;
  const Path folder = findings_folder(dir_, problem());
  save(found, folder);
  if (stop_signal() == 0) found.recipe = generator_inputs().lasting_recipe(case_of(found));
  if (found.recipe != inferred_recipe) return save_problem_id(found, id_, submission_.name);
  Finding& original = report.original.emplace(original_of(report.hunt));
  original.failures = found.failures;
  original.runs = found.runs;
  if (stop_signal() == 0) original.recipe = generator_inputs().lasting_recipe(case_of(original));
  if (save(original, folder, "original")) save_problem_id(original, id_, submission_.name);
}

CheckReport Stress::run(const HuntOptions& options) try {
  return run_to_verdict(options);
} catch (const NothingCompared&) {
  if (const std::optional<HelperError> fault = reference_fault_.get()) throw HelperError(*fault);
  throw;
} catch (HelperError& error) {
  // Steering may have shown the same crash on a smaller input.
  if (const auto fault = reference_fault_.get();
      fault && dynamic_cast<ReferenceCrash*>(&error) != nullptr &&
      fault->input.value_or("").size() < error.input.value_or("").size())
    error = *fault;
  if (error.role == Role::reference)
    add_notes(error.advice, advice_on_large_numbers(error.input.value_or("")));
  throw;
}

CheckReport Stress::run_to_verdict(const HuntOptions& options) {
  seconds_to_shrink_ = options.seconds_to_shrink();
  if (!spec_.policy.begins_with_stored_tests) try_helpers();
  if (spec_.has_only_a_validator() && format_inputs() == nullptr &&
      (validator_inputs() == nullptr || problem_.tracer() == nullptr))
    throw HarnessError(
        "the folder has no test and no generator to run. Give inputs with --input" +
        sum_of(spec_.left_out, [](const Note& note) { return "\n" + note.sentence(); }));
  if (problem_.reference() == nullptr && !spec_.does_without_reference &&
      std::ranges::none_of(spec_.tests, &StoredTest::has_answer))
    problem_.notes().add(note::no_answers);
  CheckReport report = check(options);
  if (report.verdict == Verdict::CE) return report;
  std::optional<Finding>& found = report.hunt.found;
  if (stop_signal() == 0) require_some_output();
  if (const auto dispute =
          !found && validator_inputs() != nullptr ? validator_inputs()->dispute() : std::nullopt)
    throw HelperError(*dispute);
  if (!found && spec_.policy.begins_with_stored_tests) require_generated_inputs(report);
  if (!found) require_comparison(report);
  if (!found) sanitize_first_inputs();
  // Only a failure on a valid input counts for more than a fault of the reference.
  if (!found || !found->doubt.empty()) require_sound_reference();
  if (found && scope_.has_memory) remember(report);
  annotate(report);
  return report;
}

}  // namespace crosscheck
