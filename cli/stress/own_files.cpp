#include "cli/stress/own_files.hpp"

#include "cli/stress/judging.hpp"
#include "crosscheck/helpers/commands.hpp"
#include "crosscheck/system/shell.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {
namespace {

// 'gen.py {seed} 8' is a file and its arguments.
GeneratorPlan generator_in(const std::string& argument) {
  Words words = is_file(argument) ? Words{argument} : split_arguments(argument);
  if (words.size() < 2) words = {argument};
  if (!is_file(words.front()) && words.size() > 1 && is_file(words[1]))
    throw UsageError("a GENERATOR begins with its file, and no shell reads it. Leave out " +
                     on_one_line(words.front()));
  require_runnable(words.front());
  const Code code{words.front()};
  words.erase(words.begin());
  if (!Commands({words}).takes_seed()) words.emplace_back(seed_mark);
  return {code, {words}};
}

}  // namespace

ProblemSpec spec_of_files(const std::string& reference, const Words& generators,
                          const Options& options) {
  ProblemSpec spec{.does_without_reference = reference == "-"};
  if (!spec.does_without_reference) {
    require_runnable(reference);
    spec.solutions = {{Code{reference}, {}}};
  }
  spec.generators = mapped(generators, generator_in);
  add_own_judges(spec, options);
  return spec;
}

// Quick runs share the default folder, perhaps with a campaign that is going on, and must not lock
// it.
bool is_in_a_campaign(const Options& options, const HuntOptions& hunting) {
  return options.has_dir || hunting.seconds > 60 || !options.fixed.empty();
}

CheckReport hunt_alone(const HuntOptions& options, const BeginHunt& begin) {
  const std::unique_ptr<Hunting> hunting = begin();
  CheckReport report = hunting->run(options);
  report.inputs = hunting->compared();
  return report;
}

}  // namespace crosscheck
