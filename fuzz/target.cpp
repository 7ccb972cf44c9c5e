#include "fuzz/target.hpp"

#include "crosscheck/system/layout.hpp"

namespace crosscheck {

std::string Target::name() const {
  if (kind == Kind::small) return problem->name;
  if (kind == Kind::large) return problem->name + "-large";
  return problem->name + (kind == Kind::reader ? "-reader" : "-full");
}

std::optional<Path> Target::program() const {
  return helper_program("fuzz-" + (kind == Kind::reader ? name() : problem->name));
}

std::size_t Target::most_bytes() const { return kind == Kind::full_size ? 1 << 20 : 128; }

Words Target::command(const Selection& selection) const {
  const std::optional<Path> path = program();
  if (!path) throw HarnessError(why_no_fuzzers);
  // libFuzzer would turn these signals into an exit code, and a kill would look like a failure.
  Words words{*path, "-handle_int=0", "-handle_term=0"};
  if (kind == Kind::reader) return words;
  if (!selection.mutant.empty()) return joined(words, {"--mutant=" + selection.mutant});
  for (const std::string& solver : selection.solvers) words.push_back("--solver=" + solver);
  return words;
}

}  // namespace crosscheck
