// A user's generator, with its draws in our hands where its language allows.
#pragma once

#include "crosscheck/draws/steering.hpp"
#include "crosscheck/helpers/commands.hpp"
#include "crosscheck/helpers/validators.hpp"

namespace crosscheck {

// Thread-safe.
class Generator {
 public:
  Generator(const Helper& built, const GeneratorPlan& plan);
  // Runs it to learn how to steer it. Call one of these two before all that follows.
  void study(double seconds);
  // For one of a folder's, which may be one of many, and may print only huge inputs.
  void study_briefly(Validators& validators, double seconds);

  const Helper& helper() const { return helper_; }
  const Steering& steering() const { return *steering_; }
  const Commands& commands() const { return commands_; }
  // Its source has a bare rand(), which stays below 32768 only on Windows.
  bool may_expect_small_rand() const;
  bool is_always_large() const { return is_always_large_; }
  bool is_random() const {
    return is_always_large_ || steering_->has_draws() || commands_.has_variety();
  }

  // Throws HelperError if it fails on a natural script.
  std::optional<Sample> run(Script script);
  Generate as_function() { return std::bind_front(&Generator::run, this); }

  Case case_of(const Sample& sample) const;
  // The sample behind one of its cases, with its log, if it still makes that input.
  std::optional<Sample> sample_of(const Case& test);
  // A case of an earlier run, with today's recipe. Nothing if it cannot print that input.
  std::optional<Case> made_again(const Case& saved);

 private:
  // These five are in generator_call.cpp.
  void learn_call();
  void learn_use_of_stdin(HelperRun& first);
  void learn_sizes(const HelperRun& first);
  HelperRun probe(std::int64_t number, double seconds) const;
  [[noreturn]] void blame_for(const HelperRun& run, const std::string& when) const;

  HelperRun run_once(const Script& script, const Words& arguments, std::optional<RunMode> mode,
                     double seconds, std::optional<std::int64_t> seed = {}) const;
  void call_with(Commands commands);
  Sample run_naturally(Script script);

  Commands commands_;
  Helper helper_;
  // A hash of its text, and of the files that it may read.
  std::string version_;
  std::string input_file_;
  // Empty for a folder's, whose author needs no advice.
  std::string users_text_;
  bool reads_seed_from_stdin_ = false;
  std::atomic<bool> has_printed_ = false;
  bool has_sizes_;
  std::size_t group_;
  int tries_;
  bool is_always_large_ = false;
  std::atomic<double> slowest_seconds_ = 0;
  std::optional<Steering> steering_;
};

inline bool has_printed(const HelperRun& run) { return run.ok() && !run.output.empty(); }

// The script in the recipe of a generator's case.
std::optional<Script> script_of(const Case& test);
// Its generator may hardly ever print it by itself.
bool is_steered(const Case& test);

// What a generator printed, or else wrote to the last of its files.
const std::string& input_made_in(const HelperRun& run, bool may_be_in_file);

}  // namespace crosscheck
