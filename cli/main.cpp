#include "cli/command_line/entry.hpp"
#include "cli/folders.hpp"
#include "cli/hunt_runner.hpp"

namespace crosscheck {
namespace {

template <auto for_built_in, auto for_folder>
int either(const Options& options) {
  return (options.is_folder() ? for_folder : for_built_in)(options);
}

int gen_any(const Options& options) {
  if (options.problem.empty()) return gen_from_sources(options);
  if (!options.validator.empty() || !options.inputs.empty())
    throw UsageError("give either a PROBLEM, or --validator and --input");
  return either<gen_command, gen_folder>(options);
}

CommandTable all_commands() {
  return {
      {"stress", [](const Options& options) { return run_stress(options, hunt_runner); }},
      {"slow", slow_command},
      {"suite", suite_command},
      {"list", either<list_command, list_folder>},
      {"solve", either<solve_command, solve_folder>},
      {"validate", either<validate_command, validate_folder>},
      {"format", format_command},
      {"gen", gen_any},
      {"explain", explain_command},
      {"verify", verify_command},
      {"replay", either<replay_command, replay_folder>},
      {"mutants", mutants_command},
      {"fuzz", either<fuzz_command, fuzz_folder>},
      {"report", report_command},
      {"fold", fold_command},
      {"bench", either<bench_command, bench_folder>},
      {"check", either<check_command, check_folder>},
      {"new", new_command},
  };
}

}  // namespace
}  // namespace crosscheck

int main(int argc, char** argv) {
  return crosscheck::run_command_line(argc, argv, crosscheck::all_commands());
}
