#include "crosscheck/mutation/mutant_build.hpp"

#include <cstring>
#include <regex>

#include "crosscheck/engine/trial.hpp"
#include "crosscheck/mutation/schemata.hpp"
#include "crosscheck/text/encoding.hpp"
#include "crosscheck/text/strings.hpp"

namespace crosscheck::mutation {
namespace {

// More would take too long to compile. They are those of a pasted library, most of which never
// runs.
constexpr std::size_t most_sites = 1500;

Settings settings_for_mutants(Settings settings) {
  settings.is_sanitized = false;
  settings.is_slow_to_precompile = false;
  return settings_for(Role::reference, settings, 60);
}

Dialect known_dialect(const Code& code) {
  const std::optional<Dialect> dialect = dialect_of(code);
  if (!dialect) throw HarnessError("it is not in C, C++, Python 3 or Java");
  return *dialect;
}

std::set<int> lines_with_errors(const std::string& errors) {
  static const std::regex place(R"(:(\d+):(\d+:)? +(error|required from))");
  std::set<int> lines;
  for (const std::string& line : split(errors)) {
    const std::string start = line.substr(0, 400);
    if (std::smatch match; std::regex_search(start, match, place) && !start.starts_with("/usr"))
      lines.insert(std::stoi(match[1]));
  }
  return lines;
}

}  // namespace

MutantBuild::MutantBuild(const Code& code, const Settings& settings, std::size_t most_apart)
    : code_(code),
      settings_(settings_for_mutants(settings)),
      dialect_(known_dialect(code)),
      text_(with_line_end(replaced(decode_source(code.text()), "\r\n", "\n"))),
      sites_(sites_in(text_, syntax_of(code, text_, settings), dialect_)),
      helper_(built_without_bad_sites()) {
  std::size_t builds_apart = 0;
  for (std::size_t site = 0; site < sites_.size(); ++site) {
    for (std::size_t change = 0; change < sites_[site].changes.size(); ++change) {
      mutants_.push_back({site, change});
      if (sites_[site].kind != Site::Kind::fixed) continue;
      if (builds_apart++ < most_apart) mutants_.back().own_build = built_alone(mutants_.size() - 1);
      if (!mutants_.back().own_build) mutants_.pop_back();
    }
  }
}

Helper MutantBuild::built(const std::string& text) const {
  Code code = code_;
  code.companions[code.file.filename()] = text;
  return {code, settings_, {.written_files = {state_file}}};
}

std::optional<Helper> MutantBuild::built_alone(std::size_t mutant) const try {
  return mutants_[mutant].own_build ? mutants_[mutant].own_build : built(source_of(mutant));
} catch (const HelperError&) {
  return std::nullopt;
}

// A parser does not know all that a compiler will refuse, such as a change of type in a template.
Helper MutantBuild::built_without_bad_sites() {
  constexpr int most_tries = 5;
  if (sites_.size() > most_sites) sites_.erase(sites_.begin(), sites_.end() - most_sites);
  for (int tries = 1; !sites_.empty(); ++tries) {
    try {
      return built(schemata_of(text_, sites_, dialect_));
    } catch (const HelperError& error) {
      const std::set<int> lines = lines_with_errors(error.detail);
      // An error may also be far from its cause: a statement that must not be dropped.
      if (tries == most_tries ||
          (std::erase_if(sites_, [&](const Site& one) { return lines.contains(one.line); }) == 0 &&
           std::erase_if(sites_,
                         [](const Site& one) { return one.kind == Site::Kind::statement; }) == 0))
        throw HarnessError("its mutants do not compile: " + gist(error.detail, 2));
    }
  }
  throw HarnessError("it has nothing that can be changed");
}

std::string MutantBuild::words_of(std::size_t mutant) const {
  return words_for(text_, sites_, mutants_[mutant].site, mutants_[mutant].change);
}

std::string MutantBuild::source_of(std::size_t mutant) const {
  return mutated(text_, sites_[mutants_[mutant].site], mutants_[mutant].change, dialect_);
}

MutantRun MutantBuild::run(const Case& test, std::span<const std::size_t> chosen, Allowed allowed,
                           const Helper* alone) const {
  std::vector<std::int64_t> state(1 + 2 * sites_.size());
  state[0] = allowed.steps;
  const Helper* helper = alone != nullptr ? alone : &helper_;
  for (const std::size_t index : chosen) {
    const Mutant& mutant = mutants_[index];
    state[2 * mutant.site + 1] = static_cast<std::int64_t>(mutant.change) + 1;
    if (mutant.own_build) helper = &*mutant.own_build;
  }
  const std::string_view bytes(reinterpret_cast<const char*>(state.data()), 8 * state.size());
  const auto once = [&](Host& host, const Limits& limits) {
    const InteractiveRunner& talk = helper->program().interactive_runner;
    return talk ? talk(host, test, limits, {.files = {bytes}})
                : host.run({.input = test.input, .files = {bytes}}, limits, output_limit(test));
  };
  MutantRun run{helper->drive(once, allowed.needs_fresh_process ? RunMode{} : helper->quickest(),
                              allowed.seconds)};
  const std::string& left = run.written.front();
  if (left.size() != bytes.size()) return run;
  std::memcpy(state.data(), left.data(), left.size());
  run.ran_out_of_steps = state[0] < 0;
  run.steps = allowed.steps - std::clamp<std::int64_t>(state[0], 0, allowed.steps);
  for (std::size_t site = 0; chosen.empty() && site < sites_.size(); ++site)
    run.hits.push_back(state[2 * site + 2]);
  return run;
}

}  // namespace crosscheck::mutation
