// Checks one program against a built problem.
#pragma once

#include "crosscheck/makers/format_inputs.hpp"
#include "crosscheck/makers/generator_inputs.hpp"
#include "crosscheck/makers/joined_inputs.hpp"
#include "crosscheck/makers/validator_inputs.hpp"
#include "crosscheck/stress/check.hpp"
#include "crosscheck/stress/hunting.hpp"

namespace crosscheck {

// A user's file as a judge would give it, however it was saved.
std::string read_given_input(const std::string& file, bool may_be_empty = false);
// Throws InputError if it is not valid.
Case given_case(BuiltProblem& problem, const std::string& file);

// For a statement that gave no layout, or a validator that makes no input.
std::string no_format_message(const ProblemSpec& spec);

// Whether it is this program, or a copy of it.
bool is_same_program(const Submission& submission, const Code& code);

struct StressScope {
  bool has_stored_tests = true;
  // Inputs from earlier runs are tried, and a new counterexample is kept for later ones.
  bool has_memory = true;
  // It is one of the folder's right solutions, and is no witness in its own case.
  bool is_accused = false;
  // Inputs are also made from the validator, and from the format.
  bool makes_up_inputs = true;
  // If the program is the reference, it is enough that it runs clean.
  bool may_be_reference = false;
};

ProblemId id_of(BuiltProblem& problem);
// The short stored tests, and then these.
Words samples_of(BuiltProblem& problem, const std::vector<Case>& given);

class Stress final : public Hunting {
 public:
  // Here and in `run`, a broken helper throws HelperError.
  Stress(BuiltProblem& problem, Submission program, Path dir, StressScope scope = {});

  const std::string& problem() const override { return task_.name; }
  const std::vector<EarlierCase>& earlier() const override { return earlier_; }
  InputCounts compared() const override { return compared_.counts(); }
  bool may_judge_outputs() const override {
    return !spec_.does_without_reference || !spec_.checkers.empty() || spec_.interactor;
  }

  CheckReport run(const HuntOptions& options) override;

 private:
  void begin_building();
  GeneratorInputs& generator_inputs();
  // Null if no validator can vouch for its inputs.
  ValidatorInputs* validator_inputs();
  // Null if none are wanted.
  FormatInputs* format_inputs();
  Answer answer_to(const Oracle& ask, const Case& test, bool may_guess);
  const std::vector<std::string>& samples();
  void connect_task();
  std::string doubt(const Case& test, double seconds);
  int degree_of_doubt(const Case& test);
  bool sets_aside(const Case& test, const OracleError& error);
  void unless_set_aside(const Case& test, const std::function<void()>& work);
  std::string shrink(const Case& start, const Fails& fails, const IsOver& is_over);
  std::string shrink_text(const Case& start, const Fails& fails, const IsOver& is_over);
  bool is_clean_for_reference(const Case& test);
  Finding original_of(const Hunt& hunt);
  std::optional<Case> edit(const Case& test, const std::optional<Hint>& hint, Choices& choices);
  void remember(CheckReport& report);
  void gather_earlier_cases();
  void vouch_for(EarlierCase& old);
  std::vector<Source> opening();
  std::vector<Source> sources(std::uint64_t seed);
  TemplateSupply template_supply();
  void try_helpers();
  CheckReport run_to_verdict(const HuntOptions& options);
  CheckReport check(const HuntOptions& options);
  void sanitize_first_inputs();
  void require_sound_reference();
  void require_some_output();
  bool is_own_reference() const;
  void require_comparison(const CheckReport& report);
  void require_generated_inputs(CheckReport& report);
  Notes advice_on_large_numbers(const std::string& input);
  Notes notes_on_input(const CheckReport& report) const;
  Notes notes_on_earlier_cases() const;
  Notes notes_on_pass();
  void annotate(CheckReport& report);

  BuiltProblem& problem_;
  const ProblemSpec& spec_;
  Submission submission_;
  Path dir_;
  StressScope scope_;
  std::optional<ScratchFolder> folder_;
  std::optional<Background<Program>> program_;
  ProblemId id_;
  SeenInputs compared_;
  double seconds_to_shrink_ = 0;
  // It is made when it is first needed, since a folder's stored tests need not wait for generators.
  std::optional<GeneratorInputs> generator_inputs_;
  std::optional<JoinedInputs> joined_inputs_;
  Lazy<std::unique_ptr<ValidatorInputs>> validator_inputs_;
  Lazy<std::unique_ptr<FormatInputs>> format_inputs_;
  Lazy<std::vector<std::string>> samples_;
  Task task_;
  std::vector<EarlierCase> earlier_;
  std::vector<Case> given_;
  std::vector<Case> first_inputs_;
  // What a guess began to shrink.
  std::optional<Case> original_;
  std::string doubt_before_guess_;
  // A fault that a shell loop would not notice. It ends the run only if nothing else is found.
  Shared<std::optional<HelperError>> reference_fault_;
};

}  // namespace crosscheck
