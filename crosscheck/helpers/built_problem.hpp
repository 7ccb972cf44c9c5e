// A spec's helpers, built. One build of them serves any number of programs.
#pragma once

#include "crosscheck/helpers/generator.hpp"
#include "crosscheck/helpers/interactor.hpp"
#include "crosscheck/helpers/second_opinions.hpp"
#include "crosscheck/helpers/tracer.hpp"
#include "crosscheck/helpers/validators.hpp"

namespace crosscheck {

// Whether the folder's right solutions are trusted, or are themselves on trial. If they are, the
// stored answers are taken as they are, and the reference alone answers other inputs.
enum class Solutions : bool { trusted, on_trial };

// Thread-safe. All is built at once, in the background. Each accessor waits for its part, and
// throws HelperError if that is broken.
class BuiltProblem {
 public:
  // `settings` are the user's, to which it adds the spec's.
  BuiltProblem(ProblemSpec spec, Settings settings, double run_seconds,
               Solutions solutions = Solutions::trusted);

  const ProblemSpec& spec() const { return spec_; }
  // For a program under test.
  const Settings& settings() const { return settings_; }
  double run_seconds() const { return run_seconds_; }
  NoteLog& notes() { return notes_; }

  // The limit on time is still the least that the spec's rule can give.
  bool has_open_time_limit() const { return has_open_time_limit_; }
  void settle_time_limit(double slowest_seconds);

  // Null if a folder has none that runs here.
  Reference* reference() const { return reference_.get().get(); }
  Validators& validators() const { return *validators_.get(); }
  const std::vector<Checker>& checkers() const { return checkers_.get(); }
  // For the same groups. Empty unless the checkers are programs.
  const std::vector<OutputJudge>& judges() const { return judges_.get(); }
  // The program that adds up points, if the spec has one.
  const Helper& grader();
  StoredTests& tests();
  // Those whose inputs can be judged, studied.
  const std::vector<std::unique_ptr<Generator>>& generators();
  // The first error of a folder's generator that takes any seed. It was left out.
  std::optional<HelperError> broken_generator() const { return broken_generator_.get(); }

  // Null if no validator can be traced.
  Tracer* tracer() const { return tracer_.get().get(); }
  // It begins the build.
  bool has_built_tracer() const {
    tracer_.begin();
    return tracer_.is_ready();
  }
  // Of the validators, as the first valid input that is asked about shows it. It is lax if some or
  // all are missing.
  ValidatorStrictness strictness(const Case& valid);
  // Whether the reference's output will do as the answer to a new input, or none is needed.
  bool can_answer();
  // Whether a wrong output on a new input can fail. It is known once the hunt has passed.
  bool judges_outputs();

  // Throws HelperError if the problem's own checker or interactor lets any output pass.
  void require_rejections(const std::vector<Case>& cases);

  // It has no sources. Among the right solutions, `accused` is not asked for its opinion.
  Task task(const std::string& accused = "");

 private:
  std::unique_ptr<Reference> build_reference(const Settings& settings, double run_seconds);
  std::unique_ptr<Tracer> build_tracer(const Settings& settings);
  std::vector<Checker> build_checkers();
  std::vector<std::size_t> hunted_generators();
  std::unique_ptr<Generator> ready_generator(std::size_t index, double seconds);
  bool can_judge_new_inputs();
  Answer answer_to(const std::string& accused, const Case& test, bool may_guess);

  ProblemSpec spec_;
  Settings settings_;
  Solutions solutions_;
  double run_seconds_;
  bool has_open_time_limit_;
  NoteLog notes_;
  GeneratorBuilds builds_;
  Background<std::unique_ptr<Interactor>> interactor_;
  Background<std::unique_ptr<Reference>> reference_;
  Background<std::unique_ptr<Validators>> validators_;
  Background<std::vector<OutputJudge>> judges_;
  Background<std::vector<Checker>> checkers_;
  Background<bool> building_generators_;
  Background<std::unique_ptr<Tracer>> tracer_;

  Lazy<std::unique_ptr<StoredTests>> tests_;
  Lazy<std::unique_ptr<SecondOpinions>> opinions_;
  Lazy<Helper> grader_;
  Lazy<bool> can_answer_;
  Lazy<ValidatorStrictness> strictness_;
  Lazy<std::vector<std::unique_ptr<Generator>>> generators_;
  Shared<std::optional<HelperError>> broken_generator_;
};

}  // namespace crosscheck
