// An outside program as a subject of the engine.
#pragma once

#include <map>

#include "crosscheck/engine/trial.hpp"
#include "crosscheck/run/host.hpp"
#include "crosscheck/run/machine.hpp"
#include "crosscheck/run/program.hpp"
#include "crosscheck/system/errors.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {

class ProgramSubject final : public Subject {
 public:
  ProgramSubject(std::string name, const Program& program)
      : name_(std::move(name)), program_(program) {}

  bool is_linked() const override { return false; }
  bool offers(RunMode mode) const override { return program_.command(mode) != nullptr; }
  bool is_still_building() const override { return program_.is_still_building(); }
  Run run(const Case& test, RunMode mode) override {
    using enum RunMode::Start;
    Run run = run_once(test, mode);
    while (was_filling_a_cache(run)) run = run_once(test, mode);
    if (mode.sanitized || mode.start == warm) return run;
    rule_out_machine(run);
    if (program_.may_not_start && did_not_start(run))
      throw HarnessError("the program did not start: " + gist(run.errors, 3, 4000));
    if (may_lack_stack(run) &&
        !(offers({fresh, true}) &&
          reports_undefined_behaviour(run_once(test, {fresh, true}).errors))) {
      throw_stack_too_small();
    }
    return run;
  }

 private:
  static bool did_not_start(const Run& run) {
    const int code = run.exit_code().value_or(0);
    return (code == exit_not_started || code == exit_not_started - 1) && run.output.empty() &&
           !run.errors.empty();
  }

  // Some languages build a copy under another name, and a cached build names one that is long gone.
  static std::string with_own_name(std::string errors, const std::string& name) {
    const std::string copy = "/hosts/main" + Path(name).extension().string();
    for (std::size_t at = 0; !name.empty() && (at = errors.find(copy, at)) != std::string::npos;) {
      const std::size_t start = errors.find_last_of(" \t\n\"'(", at) + 1;
      errors.replace(start, at + copy.size() - start, name);
      at = start + name.size();
    }
    return errors;
  }

  Run run_once(const Case& test, RunMode mode) {
    const RunMode kind{mode.start, mode.sanitized, false, mode.junk};
    if (!hosts_.contains(kind)) hosts_.try_emplace(kind, program_.plan(kind));
    Host& host = hosts_.at(kind);
    const Limits limits =
        program_.limits_in(mode, test.answer ? test.answer->factors : LimitFactors{});
    const bool may_be_silent =
        test.answer && test.answer->text && trimmed(*test.answer->text).empty();
    const Request request{.input = test.input, .may_be_silent = may_be_silent};
    Run run = program_.interactive_runner ? program_.interactive_runner(host, test, limits, {})
                                          : host.run(request, limits, output_limit(test, limits));
    run.subject = name_;
    run.mode = mode;
    run.source_name = program_.source_name;
    run.errors = with_own_name(std::move(run.errors), run.source_name);
    return run;
  }

  // A command such as `go run` compiles when it is first used, which is not the program's time.
  bool was_filling_a_cache(const Run& run) {
    const bool was_slow =
        run.ending == Ending::too_slow || run.cpu_seconds > run.limits.cpu_seconds;
    if (!was_slow || !program_.access.home || excuses_left_-- <= 0) return false;
    const std::int64_t before = std::exchange(cache_bytes_, bytes_below(*program_.access.home));
    // The sandbox leaves a few empty folders there.
    return cache_bytes_ > before + (1 << 18);
  }

  std::string name_;
  const Program& program_;
  std::map<RunMode, Host> hosts_;
  std::int64_t cache_bytes_ = 0;
  int excuses_left_ = 12;
};

}  // namespace crosscheck
