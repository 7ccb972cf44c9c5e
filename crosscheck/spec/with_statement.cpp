#include "crosscheck/spec/with_statement.hpp"

#include "crosscheck/grammar/reading.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck {

Statement read_statement_file(const Path& file, const Words& inputs) {
  const std::string bytes = read_file(file, most_statement_bytes);
  try {
    Statement alone = read_statement(bytes);
    if (inputs.empty()) return alone;
    if (alone.form.vouches()) {
      grammar::Grammar layout = alone.form.grammar().with_types_only();
      layout.settle_types();
      const auto fitting = std::ranges::count_if(
          inputs, [&](const std::string& one) { return grammar::allows(layout, one); });
      if (!alone.samples.empty() || 2 * fitting >= std::ssize(inputs)) return alone;
    }
    return read_statement(bytes, inputs);
  } catch (const UsageError& error) {
    throw UsageError("{}: {}", on_one_line(file.string()), error.what());
  }
}

void add_statement(ProblemSpec& spec, const Path& file, Statement statement) {
  if (spec.groups.empty()) spec.groups.emplace_back();
  for (std::size_t i = 0; i < statement.samples.size(); ++i) {
    const auto& [input, answer] = statement.samples[i];
    spec.tests.push_back({.name = fmt::format("sample {} of {}", i + 1, file.filename().string()),
                          .group = spec.loosest_group(),
                          .input_text = input,
                          .answer_text = answer,
                          .is_sample = true});
  }
  // A folder of plain tests says nothing of these.
  if (spec.format.empty() || spec.format == "plain") {
    spec.limits.cpu_seconds = statement.seconds.value_or(spec.limits.cpu_seconds);
    // AtCoder and Kattis allow this much, and their statements are often copied without it.
    constexpr int usual_mb = 1024;
    spec.limits.memory_mb = statement.megabytes.value_or(usual_mb);
    spec.groups.back().leniency = {statement.tolerance, statement.ignores_case};
    spec.lacks_checker = statement.has_several_answers;
  }
  spec.statement = std::move(statement);
  spec.statement_name = file;
}

}  // namespace crosscheck
